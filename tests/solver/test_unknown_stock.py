"""What is said of an unknown stock must hold for every stock that the table could have."""

import random
from collections import Counter
from contextlib import suppress
from itertools import permutations

import pytest

from engine.hands import EVERY_RULE_SET, after, numbered, wander
from pyramid_solitaire import best_clear, reshuffle, solve, winning_plan
from pyramid_solitaire.api import bettering
from pyramid_solitaire.card_sets import members
from pyramid_solitaire.cards import PACK
from pyramid_solitaire.decks.tables import TableError
from pyramid_solitaire.layout import pyramids
from pyramid_solitaire.position import Deal, position_of, table_of
from pyramid_solitaire.rules import ALONE
from pyramid_solitaire.solver.meter import finish
from pyramid_solitaire.solver.unknown_stock import search_any_order
from solver.brute_force import can_be_won, every_remainder


def with_unknown_stock(position):
    return position_of(table_of(position)._replace(stock=None), position.deal.rules)


def follow(position, plan):
    """Play a plan as a person would, drawing until each rank comes up."""
    for removal in plan:
        position = next(
            turned.without(cards)
            for turned in position.turns()
            for cards in turned.removals()
            if removal == "+".join(name(turned.deal, card) for card in members(cards))
        )
    return position


def name(deal, card):
    return deal.layout.cells[card].place if card < deal.layout.size else deal.deck[card][0]


def every_table(unknown):
    """Each position that a table with an unknown stock could be."""
    table, ranks = table_of(unknown), [card[0] for card in unknown.deal.deck[unknown.cut :]]
    ranks = ranks[: unknown.stock_left.bit_count()]
    has_begun = table != table_of(Deal(unknown.deal.rules, unknown.deal.deck).start())._replace(
        stock=None
    )
    for count in range(len(ranks) + 1) if has_begun else [len(ranks)]:
        for stock in set(permutations(ranks, count)):
            with suppress(TableError):
                yield position_of(table._replace(stock=stock), unknown.deal.rules)


def small_table(chance):
    rules = chance.choice([rules for rules in EVERY_RULE_SET if rules.has_stock])
    layout = pyramids(3, inverted=chance.random() < 0.3)
    pairing = chance.choice([(0, 2, 1, ALONE), (0, 3, 2, 1)])
    rules = rules._replace(layout=layout, pack=PACK[:12], pairing=pairing)
    start = Deal(rules, chance.sample(rules.pack, 12)).start()
    return with_unknown_stock(wander(start, chance.choice([0, 0, 2, 4, 8]), chance))


@pytest.mark.parametrize("seed", range(3))
def test_small_tables_against_every_stock(seed):
    chance, verdicts = random.Random(seed), Counter()
    for _ in range(100):
        unknown = small_table(chance)
        if unknown.deal.stock_known or unknown.stock_left.bit_count() > 6:
            continue
        answer = finish(search_any_order(unknown))
        verdicts[answer.verdict] += 1
        if answer.plan:
            assert after(answer.plan.position, answer.plan.line).won
            assert all(follow(table, answer.plan.removals).won for table in every_table(unknown))
        elif answer.verdict == "unwinnable":
            assert not any(map(can_be_won, every_table(unknown)))
        value = chance.randrange(4)

        def counted(deal, value=value):
            return deal.of_value[value] or deal.goal

        if best := finish(bettering(unknown, counted(unknown.deal), 100_000)):
            for table in every_table(unknown):
                cards = counted(table.deal)
                assert best.left == min(
                    (left & cards).bit_count() for left in every_remainder(table)
                )
                assert best.left == (follow(table, best.line).left & cards).bit_count()
    assert len(verdicts) == 3


@pytest.mark.parametrize("game", ["classic", "make-ten"])
@pytest.mark.parametrize("overlap", ["yes", "no"])
def test_with_unlimited_passes_the_pyramid_settles_it(game, overlap):
    for number in range(10, 21):
        start = numbered(number, game, overlap=overlap)
        unknown, shuffled = with_unknown_stock(start), reshuffle(start, number)
        assert solve(unknown) == (solve(shuffled).verdict, None)
        if plan := winning_plan(unknown):
            assert follow(shuffled, plan).won
        else:
            best = best_clear(unknown)
            assert best.left == best_clear(shuffled).left > 0
            assert best.left == follow(shuffled, best.line).laid_out_left.bit_count()


@pytest.mark.parametrize(
    ("position", "verdict", "doubt"),
    [
        (numbered(1, "three-pass"), "unknown", "order"),
        (numbered(1, "tuts-tomb"), "unknown", "order"),
        (numbered(12, "one-pass"), "unwinnable", None),
        (after(numbered(1), "AH+QH"), "unknown", "cards"),
        (after(numbered(42), "5C+8D draw KH draw"), "unknown", "cards"),
        (after(numbered(1), solve(numbered(1)).solution[:-1]), "winnable", None),
    ],
)
def test_otherwise_it_says_what_it_can(position, verdict, doubt):
    answer = finish(search_any_order(with_unknown_stock(position)))
    assert (answer.verdict, answer.doubt) == (verdict, doubt)


def test_a_spent_budget_is_not_blamed_on_the_stock():
    assert finish(search_any_order(with_unknown_stock(numbered(1)), 1)).doubt == "budget"
