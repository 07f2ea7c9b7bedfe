import random
from unittest.mock import patch

import pytest

from engine.hands import EVERY_RULE_SET, after, numbered, rule_set_id, small_hand, wander
from pyramid_solitaire import solve
from pyramid_solitaire.position import Deal
from pyramid_solitaire.solver import DEFAULT_BUDGET, plain, verdict
from pyramid_solitaire.solver.meter import Meter, finish
from solver.brute_force import SMALL_RULE_SETS, assert_wins, can_be_won, played


def check(position):
    """A line that wins is its own proof, so only a loss needs brute force. Both searches answer."""
    result = solve(position)
    # Small hands never exhaust the usual patience, and so never meet restarts or the pass limit.
    with patch.multiple(verdict, FIRST_PATIENCE=0.05, FIRST_TURN=0):
        impatient = solve(position)
    with patch.multiple(plain, FIRST_PATIENCE=1):
        plainly = finish(verdict.decide_plainly(position, Meter(DEFAULT_BUDGET)))
    assert result.verdict == impatient.verdict == plainly.verdict
    if result.verdict == "winnable":
        for line in {tuple(found.solution) for found in (result, impatient, plainly)}:
            assert_wins(position, line)
    else:
        assert result.verdict == "unwinnable"
        assert not can_be_won(position)


@pytest.mark.parametrize("rules", SMALL_RULE_SETS, ids=rule_set_id)
def test_small_pyramids(rules):
    chance = random.Random(rule_set_id(rules))
    for _ in range(25):
        check(small_hand(rules, chance))


def won_deal(rules, first):
    for number in range(first, first + 3_000):
        start = Deal(rules, rules.numbered(number)).start()
        if line := solve(start, 500 if rules.has_stock and rules.draw == 1 else 3_000).solution:
            return start, line
    pytest.fail("no deal was won, so nothing was checked")


@pytest.mark.parametrize(
    "rules", [rules for rules in EVERY_RULE_SET if rules.decks == 1], ids=rule_set_id
)
def test_real_deals_in_mid_game(rules):
    """Follow a win until brute force can cope, then stray from it."""
    chance = random.Random(rule_set_id(rules))
    # With few passes a win takes long to find, so the way there has as many as it needs.
    lenient = rules._replace(passes=None) if rules.takes("passes") else rules
    position, line = won_deal(lenient, chance.randint(1, 10**6))
    for move in line:
        if position.laid_out_left.bit_count() <= 9 and position.left.bit_count() <= 20:
            break
        position = played(position, move)
    this_pass = chance.randint(1, rules.passes or 1)
    position = position._replace(deal=Deal(rules, position.deal.deck), pass_number=this_pass)
    check(wander(position, chance.randint(0, 30), chance))


def test_brute_force_tells_a_win_from_a_loss():
    start = numbered(1, "three-pass")
    nearly_won = after(start, solve(start).solution[:-1])
    assert can_be_won(nearly_won)
    while nearly_won.turn():
        nearly_won = nearly_won.play(nearly_won.turn())
    assert not can_be_won(nearly_won)
