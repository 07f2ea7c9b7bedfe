"""The search that blame uses in games with one pass, against brute force and the usual search."""

import random
from itertools import islice

import pytest

from engine.hands import numbered, rule_set_id, small_hand, wander
from pyramid_solitaire import solve
from pyramid_solitaire.coach.blame import reshuffles
from pyramid_solitaire.solver.meter import Meter, OutOfBudgetError, finish
from pyramid_solitaire.solver.orders import OrderSearch, suits_order_search
from solver.brute_force import SMALL_RULE_SETS, can_be_won


def check(position, orders, is_winnable):
    """One search solves every order, so whatever it remembers is tested too."""
    search = OrderSearch(position)
    for order in islice(reshuffles(position), orders):
        expected = [move for move in order.legal_moves() if is_winnable(order.play(move))]
        assert finish(search.moves_that_win(order, Meter(10**6))) == expected


@pytest.mark.parametrize("rules", [*filter(suits_order_search, SMALL_RULE_SETS)], ids=rule_set_id)
def test_small_pyramids(rules):
    chance = random.Random(rule_set_id(rules))
    for _ in range(30):
        check(small_hand(rules, chance), 3, can_be_won)


@pytest.mark.parametrize("game", ["one-pass", "eleven-triangle"])
def test_whole_deals_where_the_waste_grows_deep(game):
    chance = random.Random(game)
    for number in range(1, 31):
        position = wander(numbered(number, game, overlap="yes" if number % 2 else "no"), 3, chance)
        check(position, 2, lambda after: solve(after).verdict == "winnable")


def test_a_spent_budget_gives_no_answer():
    position = numbered(109, "one-pass")
    with pytest.raises(OutOfBudgetError):
        finish(OrderSearch(position).moves_that_win(position, Meter(10)))
