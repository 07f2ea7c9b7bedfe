"""Best clears and the most of a rank."""

import random
from itertools import pairwise

import pytest

from engine.hands import EVERY_RULE_SET, after, laid_out, numbered, rule_set_id, small_hand, wander
from pyramid_solitaire import best_clear, most_of
from pyramid_solitaire.card_sets import members
from pyramid_solitaire.position import Deal
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.solver.best import BestSearch, _stacking
from pyramid_solitaire.solver.meter import SLICE, Meter, finish
from pyramid_solitaire.solver.problem import Problem, is_steady
from pyramid_solitaire.solver.verdict import decide_by_moves, decide_by_pairs
from shared_data import golden_rows, shared_rows
from solver.brute_force import SMALL_RULE_SETS, every_remainder
from solver.slices import run


def assert_replays(position, counted, best):
    left = after(position, best.line).left
    assert (left & counted).bit_count() == best.left
    assert ((position.left ^ left) & counted).bit_count() == best.removed


@pytest.mark.parametrize("rows", [golden_rows, shared_rows])
def test_reference_figures(rows):
    for game, number, what, figure in rows("best.tsv"):
        start = numbered(int(number), game)
        best = best_clear(start) if what == "left" else most_of(start, what)
        assert (best[0], best.proved) == (int(figure), True), (game, number, what)
        left = after(start, best.line).left
        if what == "left":
            assert (left & start.deal.goal).bit_count() == best.left
        else:
            gone = [start.deal.deck[card][0] for card in members(start.left ^ left)]
            assert gone.count(what) == best.removed


@pytest.mark.parametrize("rules", SMALL_RULE_SETS, ids=rule_set_id)
def test_small_pyramids_against_brute_force(rules):
    chance = random.Random(rule_set_id(rules))
    for _ in range(4):
        position = small_hand(rules, chance)
        remainders = every_remainder(position)
        for counted in (position.deal.goal, *filter(None, position.deal.of_value)):
            best = finish(BestSearch(position, counted).run())
            assert best.proved
            assert best.left == min((left & counted).bit_count() for left in remainders)
            assert_replays(position, counted, best)


@pytest.mark.parametrize("rules", SMALL_RULE_SETS, ids=rule_set_id)
def test_any_smaller_goal_against_brute_force(rules):
    """A lucky line can hide a search's mistake from the test above, so this asks each directly."""
    chance = random.Random(rule_set_id(rules))
    for _ in range(5):
        position = small_hand(rules, chance)
        remainders, (above, below) = every_remainder(position), _stacking(position)
        cards = [*members(position.left)]
        for _ in range(4):
            goal = staying = 0
            for card in chance.sample(cards, min(len(cards), chance.randint(1, 4))):
                goal |= 1 << card | above[card]
            for card in chance.sample(cards, chance.randint(0, 1)):
                staying = (1 << card | below[card]) * (not goal >> card & 1)
            can = any(not left & goal and left & staying == staying for left in remainders)
            searches = [decide_by_moves]
            if is_steady(rules) and (
                staying & position.deal.goal or not goal & ~position.deal.goal
            ):
                searches.append(decide_by_pairs)
            for search in searches:
                verdict, line = finish(search(Problem(position, goal, staying), Meter(10**6)))
                assert verdict == ("winnable" if can else "unwinnable")
                assert not can or not after(position, line).left & goal


@pytest.mark.parametrize("game", GAMES)
def test_every_line_replays_to_its_figure_whenever_it_is_read(game):
    chance = random.Random(game)
    for rules in chance.sample([rules for rules in EVERY_RULE_SET if rules.game == game], 3):
        position = wander(Deal(rules, rules.numbered(8)).start(), chance.choice([0, 30]), chance)
        for counted in (position.deal.goal, position.deal.of_value[chance.randint(1, 10)]):
            search = BestSearch(position, counted, budget=8_000)
            seen = [search.best for _ in search.run()] + [search.best]
            found = [
                best for best, earlier in zip(seen, [None, *seen], strict=False) if best != earlier
            ]
            assert seen[:20].count(None) < 20
            assert [best.left for best in found] == sorted(
                (best.left for best in found), reverse=True
            )
            assert not any(best.proved for best in found[:-1])
            for best in found:
                assert_replays(position, counted, best)


def test_a_win_ends_the_count():
    assert most_of(laid_out("5 KK", "88", "one-pass"), 8).removed == 1
    assert most_of(laid_out("K KK", "KK", "one-pass"), "kings").removed == 5
    assert most_of(laid_out("5 KK", "8K", "one-pass"), "K").removed == 3


def test_a_known_line_is_kept_unless_it_is_beaten():
    start = numbered(12, "one-pass")
    best = best_clear(start)
    for made in (0, 5, len(best.line)):
        position = after(start, best.line[:made])
        again = finish(BestSearch(position, start.deal.goal, best.line[made:]).run())
        assert (again.left, again.line, again.proved) == (best.left, best.line[made:], True)


def test_a_spent_budget_gives_a_line_that_is_not_proved():
    start, budget = numbered(8, "one-pass", goal="all"), 20_000
    shares, best = run(BestSearch(start, start.deal.goal, budget=budget).run())
    assert best.line and not best.proved
    assert all(0 <= (later - share) * budget < 2 * SLICE for share, later in pairwise([0, *shares]))
