"""The search for games that draw several cards onto one pile, against slower ways."""

import random

import pytest

from engine.hands import filled, numbered, ranks_of, rule_set_id, wander
from pyramid_solitaire import solve
from pyramid_solitaire.position import Deal
from pyramid_solitaire.solver import plain
from pyramid_solitaire.solver.meter import Meter, finish
from pyramid_solitaire.solver.problem import draws_in_batches
from pyramid_solitaire.solver.verdict import decide_plainly
from solver.brute_force import SMALL_RULE_SETS, assert_wins, can_be_won


@pytest.mark.parametrize("rules", [*filter(draws_in_batches, SMALL_RULE_SETS)], ids=rule_set_id)
def test_long_stocks_with_restarts_against_brute_force(rules, monkeypatch):
    monkeypatch.setattr(plain, "FIRST_PATIENCE", 2)
    chance = random.Random(rule_set_id(rules))
    for draw in (2, 3, 3) * 15:
        deck = filled(rules, 18, chance.sample(ranks_of(rules), 4), chance, kings=0.12)
        position = wander(
            Deal(rules._replace(draw=draw), deck).start(), chance.randrange(9), chance
        )
        verdict, line = solve(position)
        if verdict == "winnable":
            assert_wins(position, line)
        else:
            assert verdict == "unwinnable"
            assert not can_be_won(position)


@pytest.mark.parametrize("passes", ["2", "3", "unlimited"])
def test_whole_deals_against_the_plain_search(passes):
    agreed = 0
    for start in (numbered(number, "tuts-tomb", passes=passes) for number in range(1, 31)):
        plainly = finish(decide_plainly(start, Meter(8_000))).verdict
        if plainly != "unknown":
            assert solve(start).verdict == plainly
            agreed += 1
    assert agreed >= 5
