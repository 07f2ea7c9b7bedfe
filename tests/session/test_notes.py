"""Which notice and error are on show. In deal 1, p1 is covered and p22 pairs with p28."""

import pytest
from tab import Tab

from pyramid_solitaire.text.language import BRITAIN

COVERED = "Only uncovered cards can be played."


def notes(tab):
    return tab.scene["notes"]["notice"], tab.scene["notes"]["error"]


@pytest.fixture
def told():
    """A tab with an error on show, and a notice beside it."""
    tab = Tab("deal=1")
    tab.send("link", text="#deal=0")
    tab.send("report", what="link_copied")
    assert all(notes(tab))
    return tab


def test_words_stand_though_they_are_new_only_once(told):
    before = notes(told)
    told.send("refresh")
    assert (notes(told), told.notice, told.error) == (before, "", "")


@pytest.mark.parametrize(
    ("event", "details", "notice_stays", "error_stays"),
    [
        ("notice_read", {}, False, True),
        ("tap", {"place": "p22"}, True, False),
        ("judge", {}, False, True),
        ("draw", {"held": False}, False, False),
        ("dismiss", {}, False, False),
        ("clear_notes", {}, False, False),
        ("restore", {"size": 10}, False, False),
        ("setting", {"name": "sound", "value": True}, True, True),
    ],
)
def test_what_each_event_leaves(told, event, details, notice_stays, error_stays):
    notice, error = notes(told)
    told.send(event, **details)
    assert notes(told) == (notice if notice_stays else None, error if error_stays else None)


def test_a_new_error_takes_the_notices_place(told):
    told.send("link", text="#game=none")
    assert notes(told) == (None, told.error)


def test_turning_the_menus_page_clears_them_but_closing_it_does_not(told):
    told.menu = {"page": "home"}
    told.send("refresh")
    assert notes(told) == (None, None)
    told.send("report", what="link_copied")
    told.menu = None
    told.send("refresh")
    assert notes(told) == ("Link copied. Paste it into a message.", None)


def test_a_notice_gives_way_to_a_panel_at_the_next_touch():
    tab = Tab("deal=1")
    tab.send("judge")
    tab.tap("p22", "p20")
    assert COVERED in notes(tab)[0]
    tab.tap("p22")
    assert (notes(tab), tab.panel["kind"]) == ((None, None), "advice")


def test_progress_takes_a_panels_place(slow_work):
    tab = Tab("deal=1")
    tab.play_greedily()
    tab.send_once("judge")
    tab.send_once("think")
    assert (bool(tab.scene["busy"]), tab.panel) == (True, None)
    tab.send("cancel")
    assert (tab.panel["kind"], notes(tab)[0]) == ("stuck", tab.notice)


def test_whatever_is_on_show_follows_the_language():
    tab = Tab("deal=1")
    tab.send("report", what="unreadable_file")
    tab.send("report", what="link_copied")
    words = {english: [{"": f"訳{number}"}] for number, english in enumerate(notes(tab))}
    tab.speech = {"catalogue": {"messages": words, "plurals": ""}, "locale": BRITAIN}
    tab.send("refresh")
    assert notes(tab) == ("訳0", "訳1")
