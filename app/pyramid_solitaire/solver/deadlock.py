"""The second test: can the pairs that the talon cannot supply be made inside the pyramid?

Each such pair must wait for the cards that cover it, and two pairs may wait for each other.
With unlimited passes, and only the pyramid to clear, nothing else can go wrong.
"""

from typing import TypeAlias

from ..pyramid import CardSet, members
from .puzzle import Puzzle

Pair: TypeAlias = tuple[CardSet, CardSet]
"""Two cards, and all that must leave before them."""

MAX_TRIALS = 40
"""Keeps one call short. Giving up only means that the search must find out for itself."""


class Deadlocks:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.trials = 0
        self.families = [
            (cards, puzzle.of_value[wants])
            for value, wants in enumerate(puzzle.rules.pairing)
            if value <= wants and (cards := puzzle.of_value[value]) | puzzle.of_value[wants]
        ]

    def reserve(self, left: CardSet) -> CardSet | None:
        """Pyramid cards that can make those pairs, or None if no cards can."""
        shape = left & self.puzzle.pyramid
        talon = left ^ shape
        wanted = []
        for low, high in self.families:
            if low == high:
                count = ((low & shape).bit_count() - (low & talon).bit_count() + 1) // 2
            else:
                count = max(
                    (low & shape).bit_count() - (high & talon).bit_count(),
                    (high & shape).bit_count() - (low & talon).bit_count(),
                )
            if count > 0:
                wanted.append((count, self._pairs(low & shape, high & shape)))
        self.trials = 0
        return self._choose(wanted)

    def _pairs(self, low: CardSet, high: CardSet) -> list[Pair]:
        partners, before = self.puzzle.partners, self.puzzle.geometry.before
        return [
            (pair := 1 << card | 1 << other, (before[card] | before[other]) & ~pair)
            for card in members(low)
            for other in members(partners[card] & high)
            if low != high or card < other
        ]

    def _choose(self, wanted: list[tuple[int, list[Pair]]]) -> CardSet | None:
        """Take so many pairs from each list, the list with the least to spare first."""
        if not wanted:
            return 0
        wanted.sort(key=_spare)
        count, pairs = wanted[0]
        for at in range(len(pairs) - count + 1):
            self.trials += 1
            if self.trials > MAX_TRIALS:
                return self.puzzle.pyramid
            cards, waits_for = pairs[at]
            rest = [(count - 1, pairs[at + 1 :]), *wanted[1:]] if count > 1 else wanted[1:]
            reserved = self._choose(
                [(more, _compatible(others, cards, waits_for)) for more, others in rest]
            )
            if reserved is not None:
                return reserved | cards
        return None


def _spare(wanted: tuple[int, list[Pair]]) -> int:
    return len(wanted[1]) - wanted[0]


def _compatible(pairs: list[Pair], cards: CardSet, waits_for: CardSet) -> list[Pair]:
    """The pairs still possible beside a chosen one. Who waits for it inherits its wait."""
    return [
        (others, waits | waits_for | cards if waits & cards else waits)
        for others, waits in pairs
        if not (others & cards or (waits & cards and waits_for & others))
    ]
