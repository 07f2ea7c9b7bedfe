from itertools import islice, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.hands import numbered, seeded
from pyramid_solitaire import DeckError, MalformedMoveError, PyramidError
from pyramid_solitaire.cards import PACK, numbered_deck, parse_deal_number
from pyramid_solitaire.daily import parse_date
from pyramid_solitaire.decks import MAX_LINE_LENGTH, MAX_TEXT_LENGTH, parse_deck, read_decks
from pyramid_solitaire.moves import parse_move

DECK = numbered_deck(1)
TEXT = " ".join(DECK)
ROWS = [DECK[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
AS_A_PYRAMID = "\n".join([*(" ".join(row).center(24) for row in ROWS), "", " ".join(DECK[28:])])


def with_suits(*signs):
    return " ".join(rank + signs["CDHS".index(suit)] for rank, suit in DECK)


FORMS = {
    "plain": TEXT,
    "lower case": TEXT.lower(),
    "tens": TEXT.replace("T", "10"),
    "filled suits": with_suits(*"♣♦♥♠"),
    "outlined suits": with_suits(*"♧♢♡♤"),
    "emoji suits": with_suits(*(sign + "\ufe0f" for sign in "♣♦❤♠")),
    "commas": ",".join(DECK) + ",",
    "semicolons": "; ".join(DECK),
    "tabs": "\t".join(DECK),
    "no-break spaces": "\u00a0".join(DECK),
    "quoted": f"“{TEXT}”",
    "a JSON list": str(list(DECK)),
    "byte-order mark": "\ufeff" + TEXT,
    "comments": f"# first: AS\n\n{TEXT} # KS\n",
    "title": f"Deal 1, as played\r\n{TEXT}\r\n",
    "label": f"Deal #1: {TEXT}",
    "pyramid": AS_A_PYRAMID,
    "labelled pyramid": "Pyramid:\n" + AS_A_PYRAMID.replace("\n\n", "\nStock: "),
    "a card a line": "\n".join(DECK),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_writing_a_deck(form):
    assert parse_deck(FORMS[form]) == DECK
    assert list(read_decks([*FORMS[form].splitlines(), TEXT])) == [DECK, DECK]


def test_two_decks():
    double = numbered_deck(1, 2)
    assert parse_deck(" ".join(double), 2) == double
    with pytest.raises(DeckError, match="104 cards, not 52"):
        parse_deck(TEXT, 2)
    with pytest.raises(DeckError, match="52 cards, not 104"):
        parse_deck(" ".join(double))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (TEXT.replace("9H ", ""), "^9H is missing"),
        (TEXT.replace("9H", "JD"), "^JD appears twice, and 9H is missing"),
        (TEXT + " AS", "^AS appears twice"),
        (TEXT.replace("9H", "9X"), '^"9X" is not a card'),
        (AS_A_PYRAMID.replace("5D", "1D"), '^Line 3: "1D" is not a card'),
        (AS_A_PYRAMID.replace("5D", "JD"), "^Line 3: JD appears twice, and 5D is missing"),
        (AS_A_PYRAMID.replace("5D", ""), "^Lines 1 to 9: 5D is missing"),
        ("hello", '"hello" is not a card'),
        (" \n# nothing", "no cards"),
        ("\n" * (MAX_TEXT_LENGTH + 1), "too long"),
    ],
    ids=lambda given: given[:30],
)
def test_a_wrong_deck_names_the_card(text, complaint):
    with pytest.raises(DeckError, match=complaint):
        parse_deck(text)


@pytest.mark.parametrize(
    ("wrong", "complaint"),
    [
        (TEXT.replace("9H ", ""), "^Line 3: 9H is missing"),
        (TEXT.replace("9H", "JD"), "^Line 3: JD appears twice"),
        ("not a deck", '^Line 3: "not" is not a card'),
        (TEXT.ljust(MAX_LINE_LENGTH + 1), "^Line 3 is over 10,000 characters"),
    ],
    ids=["short", "doubled", "unreadable", "long"],
)
def test_a_wrong_deck_in_a_file_names_its_line(wrong, complaint):
    decks = read_decks(["# three decks", TEXT.ljust(MAX_LINE_LENGTH) + "\n", wrong, TEXT])
    assert next(decks) == DECK
    with pytest.raises(DeckError, match=complaint):
        next(decks)


def test_a_short_pyramid_is_not_blamed_on_the_next_one():
    lines = f"{AS_A_PYRAMID.replace('5D', '')}\n\n{AS_A_PYRAMID}".splitlines()
    with pytest.raises(DeckError, match=r"^Lines 1 to 9: 5D is missing"):
        list(read_decks(lines))


def test_a_file_is_read_only_as_far_as_needed():
    assert list(islice(read_decks(repeat(TEXT)), 3)) == [DECK] * 3


@pytest.mark.parametrize(
    ("text", "move"),
    [(" Draw ", "draw"), ("W + P22", "p22+w"), ("w+u", "u+w"), ("p10+p9", "p9+p10")],
)
def test_a_move_has_one_spelling(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize("text", ["", "p", "p0", "p1+", "p1+p2+p3", "KS", "draw+w", "p" + "1" * 99])
def test_what_is_not_a_move(text):
    with pytest.raises(MalformedMoveError, match="is not a move"):
        parse_move(text)


fragments = [*PACK[::5], TEXT, *" \n\r,:#+-♠pwsu", "10", "draw", "2026", "12"]
near_misses = st.lists(st.sampled_from(fragments)).map("".join)


@pytest.mark.parametrize(
    "read",
    [
        parse_deck,
        lambda text: list(read_decks(text.split("\n"))),
        parse_move,
        numbered(1).play,
        parse_deal_number,
        parse_date,
    ],
    ids=["deck", "deck file", "move", "play", "deal number", "date"],
)
@seeded(200)
@given(text=st.one_of(st.text(), near_misses))
def test_any_text_gives_a_result_or_one_short_line(read, text):
    try:
        assert read(text) is not None
    except PyramidError as error:
        assert str(error).isprintable()
        assert 10 < len(str(error)) < 200
