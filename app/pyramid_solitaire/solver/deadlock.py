"""Finds pairs that block each other.

If the stock has too few partners for them, some pyramid cards must pair with each other. Each such
pair must wait for the cards on top of it, and it is a deadlock if two pairs wait for each other.
If the stock must be cleared too, the same goes for stock pairs, which wait for the cards between
them. With unlimited passes, a position with no shortage and no deadlock can always be won.
"""

from typing import TypeAlias

from ..card_sets import CardSet, dealt_between, members
from .meter import Meter, Sliced
from .problem import Problem

Pair: TypeAlias = tuple[CardSet, CardSet]
"""The two cards of a pair, and all the cards that must leave before them."""

Demand: TypeAlias = tuple[int, list[Pair]]
"""How many pairs must be made, and the pairs to choose them from."""


class Deadlocks:
    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.problem = problem
        self.meter = meter
        self.pyramid = problem.to_clear | problem.position.deal.layout.pyramid
        """A reserve that need not be cleared is left out, and counts as part of the stock."""
        all_must_go = problem.rules.goal == "all" and problem.goal == problem.position.left
        self.clears_stock = all_must_go and len(problem.piles) == 1

    def set_aside(self, left: CardSet) -> Sliced[CardSet | None]:
        """Choose cards for all the pairs that must be made. Return None if there is no way."""
        shape = left & self.problem.to_clear
        pyramid = left & self.pyramid
        stock_cards = left ^ pyramid
        inside: list[Demand] = []
        outside: list[Demand] = []
        for low, high in self.problem.ranks:
            if (count := _surplus(low, high, shape, stock_cards)) > 0:
                inside.append((count, self._in_pyramid(low & pyramid, high & pyramid)))
            if self.clears_stock and (count := _surplus(low, high, stock_cards, shape)) > 0:
                outside.append((count, self._in_stock(low & stock_cards, high & stock_cards)))
        self.meter.work += len(self.problem.ranks)
        set_aside = 0
        for demands in (inside, outside):
            if demands:
                chosen = yield from self._choose(demands)
                if chosen is None:
                    return None
                set_aside |= chosen
        return set_aside

    def _in_pyramid(self, low: CardSet, high: CardSet) -> list[Pair]:
        """List the pairs of these cards that remove one of the goal's."""
        problem = self.problem
        partners, on_top, goal = problem.partners, problem.geometry.on_top, problem.goal
        return [
            (pair := 1 << card | 1 << other, (on_top[card] | on_top[other]) & ~pair)
            for card in members(low)
            for other in members(partners[card] & (high if goal >> card & 1 else high & goal))
            if low != high or card < other
        ]

    def _in_stock(self, low: CardSet, high: CardSet) -> list[Pair]:
        pairs = [
            (1 << card | 1 << other, dealt_between(min(card, other), max(card, other)))
            for card in members(low)
            for other in members(self.problem.partners[card] & high)
            if low != high or card < other
        ]
        self.meter.work += len(pairs)
        return sorted(pairs, key=lambda pair: pair[1].bit_count())

    def _choose(self, demands: list[Demand]) -> Sliced[CardSet | None]:
        """Choose pairs to meet every demand, starting with the one that has the least choice."""
        meter = self.meter
        demands.sort(key=_slack)
        count, pairs = demands[0]
        cost = 2 + sum([len(others) for _, others in demands]) // 8
        for at in range(len(pairs) - count + 1):
            meter.work += cost
            if meter.work > meter.due:
                yield meter.pause()
            cards, waits_for = pairs[at]
            rest = [(count - 1, pairs[at + 1 :]), *demands[1:]] if count > 1 else demands[1:]
            if not rest:
                return cards
            set_aside = yield from self._choose(
                [(more, _compatible(others, cards, waits_for)) for more, others in rest]
            )
            if set_aside is not None:
                return set_aside | cards
        return None


def _surplus(low: CardSet, high: CardSet, here: CardSet, there: CardSet) -> int:
    """Count the pairs of two ranks that must be made within `here`, as `there` has too few."""
    lows = (low & here).bit_count() - (high & there).bit_count()
    if low == high:
        return (lows + 1) // 2
    return max(lows, (high & here).bit_count() - (low & there).bit_count())


def _slack(demand: Demand) -> int:
    return len(demand[1]) - demand[0]


def _compatible(pairs: list[Pair], cards: CardSet, waits_for: CardSet) -> list[Pair]:
    """Keep the pairs that can be made as well as `cards`. One that waits for it waits longer."""
    return [
        (others, waits | waits_for | cards if waits & cards else waits)
        for others, waits in pairs
        if not (others & cards or (waits & cards and waits_for & others))
    ]
