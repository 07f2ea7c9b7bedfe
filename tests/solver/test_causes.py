import pytest
from hypothesis import given

from engine.hands import after, hands_in_progress, laid_out, seeded
from pyramid_solitaire.solver import explain, solve

EXAMPLES = [
    (laid_out("A QK"), "This ace's only queen lies on top of it.", (0, 1)),
    (laid_out("2 KK"), "No jack is left to pair with this two.", (0,)),
    (laid_out("A AQ KQK"), "This ace's only queens lie on top of it.", (0, 2, 4)),
    (
        laid_out("A QK KKK", "Q"),
        "This queen's only ace lies beneath her.",
        (1, 0),
    ),
    (
        laid_out("K 66", "7"),
        "These two sixes can reach only one seven between them.",
        (1, 2, 3),
    ),
    (
        after(laid_out("7", "62", "one-pass"), "draw draw"),
        "This seven's only six lies buried in the waste.",
        (0, 1),
    ),
    (
        laid_out("K", "67", "three-pass", goal="all"),
        "This six's only seven is outside the pyramid too, so they can never meet.",
        (1, 2),
    ),
    (
        laid_out("JK K", "K", "eleven-triangle"),
        "No other jack is left to pair with this jack.",
        (0,),
    ),
]


@pytest.mark.parametrize(("position", "text", "cards"), EXAMPLES, ids=[row[1] for row in EXAMPLES])
def test_a_simple_cause_is_put_in_words(position, text, cards):
    assert explain(position) == (text, cards)


def test_overlap_lifts_a_cause():
    assert explain(laid_out("A QK", overlap="yes")) is None


def test_a_buried_card_is_no_cause_while_a_pass_is_left():
    assert explain(after(laid_out("7", "62", "three-pass"), "draw draw")) is None


@seeded(300)
@given(hands_in_progress())
def test_a_cause_is_only_given_for_a_lost_hand_and_marks_cards_still_there(position):
    if cause := explain(position):
        assert solve(position).verdict == "unwinnable"
        assert all(position.left >> card & 1 for card in cause.cards)
        assert len(set(cause.cards)) == len(cause.cards)
        assert cause.text.endswith(".")
