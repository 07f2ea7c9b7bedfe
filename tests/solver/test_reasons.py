"""The words for each kind of cause. test_causes.py checks that the causes are true."""

import pytest

from engine.hands import after, laid_out
from pyramid_solitaire import solve
from pyramid_solitaire.coach.causes import search_cause
from pyramid_solitaire.solver.meter import finish
from pyramid_solitaire.text.reasons import reason_steps

EXAMPLES = {
    "no partner": (
        laid_out("2 KK"),
        None,
        [("The 2♣ needs a jack.", "p1"), ("No partner is left for the 2♣.", "p1")],
    ),
    "buried": (
        laid_out("A QK"),
        None,
        [
            ("The A♣ needs a queen.", "p1"),
            ("The Q♣ buries the A♣, so they can never pair.", "p1 p2"),
            ("No partner is left for the A♣.", "p1"),
        ],
    ),
    "burying": (
        laid_out("A QK KKK", "Q"),
        None,
        [
            ("The Q♣ needs an ace.", "p2"),
            ("The Q♣ buries the A♣, so they can never pair.", "p1 p2"),
            ("No partner is left for the Q♣.", "p2"),
        ],
    ),
    "too few": (
        laid_out("K 66", "7"),
        None,
        [
            ("The 6♣ and 6♦ each need a seven.", "p2 p3"),
            ("That leaves only one 7 for two 6s.", "p2 p3"),
        ],
    ),
    "lost in the waste": (
        after(laid_out("7", "62", "one-pass"), "draw draw"),
        None,
        [
            ("The 7♣ needs a six.", "p1"),
            ("The 7♣ can never reach the 6♣ (waste).", "p1"),
            ("No partner is left for the 7♣.", "p1"),
        ],
    ),
    "too late": (
        laid_out("2 K6", "J37", "one-pass"),
        None,
        [("It could be won only with more passes through the stock.", "")],
    ),
    "the last partner": (
        after(laid_out("2 J2", "J2"), "draw"),
        "p3+w",
        [
            ("The 2♣ needs a jack.", "p1"),
            ("The J♣ buries the 2♣, so they can never pair.", "p1 p2"),
            ("Using the J♦ leaves no partner for the 2♣.", "p1 w"),
        ],
    ),
    "crossed": (
        after(laid_out("K 2J T58 5AQ3", "8"), "p8+p9 draw"),
        "p5+w",
        [
            ("That leaves no choice but to pair 10♣ + 3♣ and 8♣ + 5♦.", "p10 p4 p6 p7"),
            ("10♣ + 3♣ must wait until the 5♦ has gone.", "p10 p4 p7"),
            ("8♣ + 5♦ must wait until the 3♣ has gone.", "p10 p6 p7"),
            ("Each pair waits for another, so none can go.", "p10 p4 p6 p7"),
        ],
    ),
    "drawn past": (
        after(laid_out("7", "62", "one-pass"), "draw"),
        "draw",
        [("The 7♣ needs the 6♣.", "p1 w"), ("No pass is left to bring that card back.", "w")],
    ),
    "a king drawn past": (
        after(laid_out("K", "8K5", passes="1", goal="all"), "draw draw"),
        "draw",
        [("The K♦ must be played first.", "w"), ("No pass is left to bring that card back.", "w")],
    ),
}


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_cause_is_put_in_steps_that_mark_their_cards(example):
    before, move, expected = EXAMPLES[example]
    assert solve(before.play(move) if move else before).verdict == "unwinnable"
    assert not move or solve(before).verdict == "winnable"
    steps = reason_steps(before, move, finish(search_cause(before, move)))
    assert [(str(words), " ".join(sorted(marks))) for words, marks in steps] == expected


def test_no_cause_is_given_unproved():
    before = after(laid_out("7", "62", "one-pass"), "draw")
    assert finish(search_cause(before, "draw", budget=0)) is None
