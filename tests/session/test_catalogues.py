"""Every catalogue is whole, and whatever would spoil one is noticed."""

import ast
import copy
import re
from datetime import date
from functools import cache

import pytest
from tab import Tab

from pyramid_solitaire.builder import catalogues
from pyramid_solitaire.builder.catalogues_source import html_messages, source_messages
from pyramid_solitaire.builder.engine import engine_sources
from pyramid_solitaire.builder.workspace import LOCALES
from pyramid_solitaire.messages import Percent, _, listed, ngettext, sentences, verbatim
from pyramid_solitaire.scene.menu.pages import PAGES
from pyramid_solitaire.text.cards import card_name
from pyramid_solitaire.text.language import BRITAIN, Language

CODES = sorted(path.stem for path in LOCALES.glob("*.po"))
source = cache(source_messages)


@cache
def catalogue(code):
    return catalogues.read(LOCALES / f"{code}.po")


def speech(code):
    return {"catalogue": catalogues.compiled_form(catalogue(code)), "locale": BRITAIN}


def test_the_promised_languages_are_there():
    assert set(CODES) >= {"de", "es", "fr", "ja", "pt", "ru"}


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_stale_or_wrong_in_its_placeholders(code):
    assert list(catalogues.faults(catalogue(code), source())) == [], "python3 build.py --translate"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda spoilt: spoilt.delete("Undo"), "missing"),
        (lambda spoilt: spoilt.add("No longer said", "x"), "stale"),
        (lambda spoilt: spoilt["Undo"].flags.add("fuzzy"), "stale"),
        (lambda spoilt: setattr(spoilt["Undo"], "string", ""), "untranslated"),
        (lambda spoilt: setattr(spoilt["Remove the {card}."], "string", "{carta}"), "placeholders"),
        (
            lambda spoilt: setattr(spoilt["Remove the {card}."], "string", "{card} {"),
            "placeholders",
        ),
        (lambda spoilt: setattr(spoilt["Remove the {card}."], "string", "{card:zz}"), "form zz"),
    ],
)
def test_a_spoilt_catalogue_is_noticed(spoil, fault):
    spoilt = copy.deepcopy(catalogue("es"))
    spoil(spoilt)
    (found,) = catalogues.faults(spoilt, source())
    assert fault in found


def test_every_call_gives_a_literal_and_exactly_its_placeholders():
    literals = {"_": 1, "pgettext": 2, "ngettext": 2}
    calls = [
        (name, node)
        for name, text in engine_sources().items()
        if name.endswith(".py")
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in literals
    ]
    assert len(calls) > 400
    for name, call in calls:
        words = call.args[: literals[call.func.id]]
        assert all(isinstance(word, ast.Constant) for word in words), (name, call.lineno)
        given = {keyword.arg for keyword in call.keywords}
        count = {"count"} if call.func.id == "ngettext" else set()
        wanted = set(re.findall(r"\{(\w+)\}", words[-1].value)) - count
        # Values passed by ** cannot be seen from here; the tests of reasons say those aloud.
        assert None in given or wanted == given, (name, call.lineno)


def test_the_html_gives_up_its_text_and_spoken_names():
    html = (
        '<p title="A b">One\n two<br><i translate="no">K<b>Q</b></i><svg><path/></svg> 13</p>Last'
    )
    assert list(html_messages(html + "<script>let x</script>")) == ["A b", "One two", "Last"]


def test_russian_plurals_follow_the_count():
    say = Language(**speech("ru")).say
    words = {
        count: say(ngettext("{count} card", "{count} cards", count)).split()[-1]
        for count in (1, 2, 5, 11, 21, 101, 112, 1001, 1014, 1022)
    }
    assert len({words[1], words[2], words[5]}) == 3
    assert words[1] == words[21] == words[101] == words[1001]
    assert words[2] == words[1022]
    assert words[5] == words[11] == words[112] == words[1014]


@pytest.mark.parametrize("speaks", [Language, lambda: Language(**speech("de"))])
def test_only_one_takes_the_singular_in_english_and_german(speaks):
    say = speaks().say
    counts = (1, 0, 2, 99, 100, 101, 201, 1001)
    one, *others = (say(ngettext("{count} card", "{count} cards", n)).split()[-1] for n in counts)
    assert len(set(others)) == 1 and one not in others


def test_a_form_reaches_each_card_of_a_list():
    messages = {
        "Removed {cards}.": [{"": "{cards:acc} weg."}],
        "{rank} of {suit}": [{"": "{rank} {suit:plain}"}],
        "rank\x04queen": [{"": "дама", "acc": "даму"}],
        "rank\x04jack": [{"": "валет", "acc": "валета"}],
    }
    say = Language({"messages": messages, "plurals": ""}).say
    cards = listed(map(card_name, ["QH", "JS"]))
    assert say(_("Removed {cards}.", cards=cards)) == "Даму hearts and валета spades weg."
    assert say(sentences(card_name("QH"), card_name("JS"))) == "Дама hearts Валет spades"


def test_figures_follow_the_locale_and_outside_text_is_left_as_it_is():
    spain = BRITAIN | {"group": ".", "least_grouped": 10_000, "percent": "{number} %"}
    say = Language(locale=spain | {"dates": ["{day} de enero de {year}"] * 12}).say
    values = 1260, 12_600, Percent(0.666), date(2027, 1, 2), "{x} as typed"
    assert [say(verbatim(value)) for value in values] == [
        "1260",
        "12.600",
        "67 %",
        "2 de enero de 2027",
        "{x} as typed",
    ]


@pytest.mark.parametrize("code", CODES)
def test_a_hand_and_the_whole_menu_come_out_with_no_markup_showing(code):
    tab, scenes = Tab("game=three-pass&deal=8", speech=speech(code)), []
    while tab.scene["state"] == "playing":
        tab.play(tab.position.legal_moves()[0])
        scenes.append(tab.scene["say"])
    scenes += [tab.send("judge")["say"], *map(tab.look_at, PAGES), tab.frame]
    assert not re.findall(r"\{\w+(?::\w+)?\}|\|\w+=", str(scenes))
    assert "Drew" not in str(scenes)
