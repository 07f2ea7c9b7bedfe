import pytest

from engine.hands import after, laid_out, numbered, sample_hands, shrunk
from pyramid_solitaire import IllegalMoveError, MalformedMoveError
from pyramid_solitaire.moves import split_moves
from pyramid_solitaire.position import Deal, by_cards, read_line, read_move
from pyramid_solitaire.rules import GAMES

START = numbered(1)
"""Its bottom row is AS AH 3C 4C 5C TS QH."""


@pytest.mark.parametrize(
    "text",
    [
        *("AH+QH", "qh + ah", "A♥+Q♥", "HA+HQ", "AhQh", "AH QH", "AH-QH", "AH, QH"),
        *("AH+p28", "P28 + P23", "p23 p28", "AH+Q", "ace of hearts + queen of hearts"),
    ],
)
def test_each_way_of_writing_a_pair(text):
    assert START.play(text) == START.play("p23+p28")


def test_kings_tens_and_the_piles():
    assert read_move(START, "10s+3c") == read_move(START, "3+10") == "p24+p27"
    hand = after(laid_out("2 K3", "6K7", "open-stock"), "draw")
    assert (read_move(hand, "KC"), read_move(hand, "KD")) == ("p2", "s")
    assert read_move(hand.play("KD"), "6C+7C") == "s+w"
    assert read_move(after(laid_out("K 22", "67"), "draw draw"), "7C+6C") == "u+w"


def test_twins_are_told_apart_by_place_only_when_both_would_do():
    rules = shrunk(GAMES["double-pyramid"], 2)
    hand = Deal(rules, ["6C", "6C", "7D", "6C"]).start()
    with pytest.raises(IllegalMoveError, match=r"p2\+p3 or p3\+s"):
        hand.play("6C+7D")
    assert by_cards(hand, "p2+p3") == "p2+p3"
    assert read_move(hand, "s+7D") == "p3+s"
    covered_twin = Deal(rules, ["6C", "6C", "7D", "2C"]).start()
    assert by_cards(covered_twin, "p2+p3") == "6C+7D"


@pytest.mark.parametrize(
    ("text", "objection"),
    [
        ("JD+2D", "JD at p1 is covered"),
        ("AH+QS", "no QS is in sight"),
        ("AH+3C", "not a pair"),
        ("AH+AH", "itself"),
        ("AH", "does not leave alone"),
        ("A+Q", r"p22\+p28 or p23\+p28"),
    ],
)
def test_a_move_by_cards_that_is_not_legal_says_why(text, objection):
    with pytest.raises(IllegalMoveError, match=objection):
        START.play(text)


@pytest.mark.parametrize("text", ["", "AH+", "AH+QH+KS", "AhQhKs", "AX", "13", "67", "draw+AH"])
def test_what_is_not_a_move(text):
    with pytest.raises(MalformedMoveError):
        START.play(text)


@pytest.mark.parametrize(
    "text",
    [
        "AH+QH draw 3C + TS",
        '["p23+p28", "draw", "p24+p27"]',
        '(("Ah" "Qh") "Draw" ("3c" "Ts"))',
        "1. Remove Ah and Qh\n2. Draw\n3. Match 3♣ 10♠",
    ],
)
def test_a_line_of_play_as_it_is_pasted(text):
    moves, _ = read_line(START, split_moves(text, START.deal.rules))
    assert moves == ["p23+p28", "draw", "p24+p27"]


def test_kings_named_in_turn_are_a_pair_only_where_kings_pair():
    assert split_moves("KS KH", GAMES["classic"]) == ["KS", "KH"]
    assert split_moves("KS KH", GAMES["eleven-triangle"]) == ["KS+KH"]


def test_a_move_written_by_its_cards_reads_back():
    for position in sample_hands()[200:]:
        legal = position.legal_moves()
        assert [read_move(position, by_cards(position, move)) for move in legal] == legal
