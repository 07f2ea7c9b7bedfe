import random
from functools import cache

import pytest

from engine.hands import EVERY_RULE_SET, after, laid_out, numbered, small_hand
from pyramid_solitaire import solve
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.solver.problem import is_steady
from solver.brute_force import played

ENDLESS = [
    ("classic", {"overlap": "yes"}),
    ("classic", {"goal": "all"}),
    ("open-stock", {"passes": "unlimited"}),
    ("triangle", {"passes": "unlimited", "goal": "all"}),
]
RULE_SETS = [*((game, {}) for game in GAMES), *ENDLESS]


@cache
def winnable_deals(game, **house):
    """The first twenty or so, each with its line."""
    found = []
    for number in range(1, 300):
        start = numbered(number, game, **house)
        if line := solve(start, 3_000).solution:
            found.append((start, line))
        if len(found) == 20:
            break
    assert found
    return found


def follow_fresh_hints(position):
    seen = set()
    while not position.won:
        table = (position.left, position.stock_left, position.recycles_left)
        assert table not in seen
        seen.add(table)
        position = position.play(solve(position).solution[0])


@pytest.mark.parametrize(("game", "house"), RULE_SETS)
def test_solving_afresh_after_every_move_wins_and_never_cycles(game, house):
    for start, _ in winnable_deals(game, **house)[:4]:
        follow_fresh_hints(start)


def test_so_it_does_on_small_pyramids():
    chance = random.Random(1)
    for rules in EVERY_RULE_SET * 2:
        if solve(position := small_hand(rules, chance)).solution:
            follow_fresh_hints(position)


@pytest.mark.parametrize(("game", "house"), RULE_SETS)
def test_every_trip_through_the_stock_removes_something(game, house):
    for _, line in winnable_deals(game, **house):
        for trip in " ".join(line).split("recycle"):
            assert set(trip.split()) - {"draw"}


def removals(position, line):
    made = []
    for move in line:
        following = played(position, move)
        made += [position.left ^ following.left] if following.left != position.left else []
        position = following
    return made


def wins_with(position, plan, passes):
    """Whether just these removals, each made as soon as it is legal, win in so many passes."""
    while not position.won and position.pass_number <= passes:
        options = (played(position, move) for move in position.legal_moves())
        allowed = (*plan, 0)
        position = next((new for new in options if position.left ^ new.left in allowed), None)
        if not position:
            return False
    return position.won


@pytest.mark.parametrize("game", [game for game in GAMES if is_steady(GAMES[game])])
def test_no_removal_and_no_pass_can_be_left_out(game):
    for start, line in winnable_deals(game)[:12]:
        plan, passes = removals(start, line), 1 + line.count("recycle")
        assert wins_with(start, plan, passes)
        assert not wins_with(start, plan, passes - 1)
        for extra in plan:
            if not extra & start.laid_out_left:
                assert not wins_with(start, set(plan) - {extra}, passes)


def test_a_king_in_the_waste_is_left_unless_it_is_in_the_way():
    assert solve(laid_out("7", "K6", "one-pass")).solution == ["draw", "draw", "p1+w"]
    buried = after(laid_out("7", "6K", "one-pass"), "draw draw")
    assert solve(buried).solution == ["w", "p1+w"]


def test_waste_cards_are_paired_off_to_reach_one_beneath():
    hand = after(laid_out("7", "658", passes="1"), "draw draw")
    assert solve(hand).solution == ["draw", "u+w", "p1+w"]


def test_a_buried_king_keeps_two_waste_cards_apart():
    hand = after(laid_out("7", "65K8", passes="1"), "draw draw draw draw")
    assert solve(hand).verdict == "unwinnable"


def test_a_won_hand_needs_no_move():
    assert solve(after(laid_out("K"), "p1")) == ("winnable", [])
