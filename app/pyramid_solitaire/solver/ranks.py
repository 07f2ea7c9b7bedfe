"""The cards of two ranks that pair: can they all find partners, and in how few moves?"""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from ..layout import CardSet, members
from .meter import Meter
from .problem import Memo, union, unmatched
from .removals import Remaining, Removals, RemovalSet

T = TypeVar("T")

Savings: TypeAlias = int
"""A card set for each pass, side by side: the cards whose draw a removal could save."""

Ways: TypeAlias = tuple[RemovalSet, frozenset[CardSet]]
"""The removals that some way of pairing off uses, and the cards that each way takes."""

Counts: TypeAlias = tuple[range, tuple[tuple[CardSet, int], ...]]
"""How many pairs can be made. For each rank, its stock cards and how many the pyramid holds."""

HOPELESS = 1 << 20
"""Moves: more than any win takes."""
MOST_LISTED = 16
"""With more removals than this, which takes two decks, there are too many ways to list."""
MOST_REMEMBERED = 1_500


class Outcome:
    __slots__ = ("cost", "useful")

    def __init__(self, useful: Remaining, cost: Memo[int]) -> None:
        self.useful = useful
        """A mask that drops the removals that no way uses, and everything if there is no way."""
        self.cost = cost
        """By the savings: the fewest pairs that will do, less the draws that they save."""


class TwoRanks(dict[Remaining, Outcome]):
    """The outcome for whatever remains of `mask`, worked out when first asked for."""

    __slots__ = ("costs", "highs", "lows", "mask", "meter", "removals", "savings_mask", "ways")

    def __init__(self, removals: Removals, lows: CardSet, highs: CardSet, meter: Meter) -> None:
        self.removals = removals
        self.meter = meter
        self.lows, self.highs = lows, highs
        cards = lows | highs
        self.mask: Remaining = cards | union(removals.using, cards)
        # A bound ends at the first pass that frees no card, so this many are enough.
        every_pass = _in_every_pass(removals.size + 2, removals.size)
        self.savings_mask: Savings = (cards & removals.stock_cards) * every_pass
        self.ways: dict[Remaining, Ways] = {}
        self.costs: dict[object, Memo[int]] = {}

    def __missing__(self, remaining: Remaining) -> Outcome:
        if len(self) + len(self.ways) > MOST_REMEMBERED:
            for table in (self, self.ways, self.costs):
                table.clear()
        allowed = remaining & ~self.removals.all_cards
        if allowed.bit_count() <= MOST_LISTED or self.lows == self.highs:
            useful, ways = self._ways(remaining)
            outcome = Outcome(~(allowed ^ useful) if ways else 0, self._cost(_cheapest, ways))
        elif self._enough_partners(remaining):
            outcome = Outcome(-1, self._cost(_cheapest_by_counting, self._counts(remaining)))
        else:
            outcome = Outcome(0, self._cost(_cheapest, frozenset()))
        self[remaining] = outcome
        return outcome

    def _cost(self, cheapest: Callable[[T, int, Meter, Savings], int], choices: T) -> Memo[int]:
        """Shared, as many positions come to the same choices."""
        if choices not in self.costs:
            self.costs[choices] = Memo(partial(cheapest, choices, self.removals.size, self.meter))
        return self.costs[choices]

    def _ways(self, remaining: Remaining) -> Ways:
        if known := self.ways.get(remaining):
            return known
        self.meter.work += 1
        removals = self.removals
        useful = 0
        ways: set[CardSet] = set()
        if must_pair := remaining & removals.problem.goal:
            options = remaining & removals.using[(must_pair & -must_pair).bit_length() - 1]
        elif remaining > removals.all_cards:  # A stock pair may be made or not.
            options = 1 << remaining.bit_length() - 1
            useful, without = self._ways(remaining ^ options)
            ways |= without
        else:
            options, ways = 0, {0}
        for index in members(options):
            also_useful, rest = self._ways(remaining & removals.after[index])
            if rest:
                useful |= also_useful | 1 << index
                cards = removals.cards[index]
                ways.update([cards | others for others in rest])
        self.ways[remaining] = known = (useful, frozenset(ways))
        return known

    def _enough_partners(self, remaining: Remaining) -> bool:
        removals = self.removals
        must_pair = remaining & removals.problem.goal
        self.meter.work += 2 + must_pair.bit_count()
        partners = [0] * removals.size
        for card in members(must_pair):
            partners[card] = removals.cards_in[remaining & removals.using[card]] & ~(1 << card)
        return not unmatched(must_pair, partners, remaining & removals.all_cards)

    def _counts(self, remaining: Remaining) -> Counts:
        removals, problem = self.removals, self.removals.problem
        lows, highs, goal = remaining & self.lows, remaining & self.highs, problem.goal
        pyramid, to_clear = problem.pyramid, problem.to_clear
        inside = removals.cards_in[remaining & removals.in_pyramid] & to_clear
        sharing = min((inside & lows).bit_count(), (inside & highs).bit_count())
        fewest = ((lows | highs) & to_clear).bit_count() - sharing
        fewest = max(fewest, (lows & goal).bit_count(), (highs & goal).bit_count())
        most = ((lows | highs) & pyramid | remaining & removals.stock_pairs).bit_count()
        pairs = range(fewest, max(fewest, min(most, lows.bit_count(), highs.bit_count())) + 1)
        ranks = [(rank & ~pyramid, (rank & to_clear).bit_count()) for rank in (lows, highs)]
        return pairs, tuple(ranks)


def _in_every_pass(passes: int, size: int) -> int:
    """Multiplying a card set by this repeats it for each pass."""
    return ((1 << passes * size) - 1) // ((1 << size) - 1)


def _cheapest(ways: frozenset[CardSet], size: int, meter: Meter, savings: Savings) -> int:
    if not ways:
        return HOPELESS
    meter.work += len(ways) // 16
    every_pass = _in_every_pass(savings.bit_length() // size + 1, size)
    return min(
        [cards.bit_count() // 2 - (cards * every_pass & savings).bit_count() for cards in ways]
    )


def _cheapest_by_counting(counts: Counts, size: int, meter: Meter, savings: Savings) -> int:
    """As though any low card could pair with any high one, for each number of pairs."""
    meter.work += 1
    pairs, ranks = counts
    savers = [
        ((savings >> shift & stock_cards).bit_count(), in_pyramid)
        for shift in range(0, savings.bit_length(), size)
        for stock_cards, in_pyramid in ranks
    ]
    return min(
        [
            count - sum([min(cards, count - in_pyramid) for cards, in_pyramid in savers])
            for count in pairs
        ]
    )
