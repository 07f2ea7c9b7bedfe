"""Remembers the positions that a verdict's search has proved lost.

One loss settles many positions. With the same cards to play, it is no better to be further through
the stock, or to have more useless cards in the way.
"""

from collections import defaultdict
from typing import TypeAlias

from ..card_sets import CardSet, dealt_before, last_of, union
from .meter import TABLES, Meter
from .problem import UNLIMITED, Problem
from .stock import PASS, Time

Summary: TypeAlias = tuple[CardSet, CardSet, Time]
"""The cards that can still be played, the handicaps, and how late it is. A handicap is a playable
card that lies on a useless one, or a spare card that has been used up."""

TIME_BITS = 16
TIME_MASK = (1 << TIME_BITS) - 1


class LostPositions:
    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.problem = problem
        self.meter = meter
        self.tables: defaultdict[int, dict[CardSet, tuple[int, ...]]] = defaultdict(dict)
        """For each set of playable cards, the handicaps and time of each loss, in one number."""

    def summary(self, left: CardSet, time: Time) -> Summary:
        problem = self.problem
        if problem.recycles == UNLIMITED:
            return left, 0, 0
        if len(problem.piles) > 1:
            return left, 0, time
        playable = left
        if not problem.has_stock_pairs:
            wanted = union(problem.partners, left & problem.pyramid | problem.spare)
            playable &= problem.pyramid | problem.goal | wanted
        cut = time % PASS
        stock_cards = playable & ~problem.pyramid
        useless = left ^ playable
        # The addition carries each useless card's bit up to the next playable card.
        lying_on_useless = (useless + ~stock_cards) & stock_cards
        handicaps = lying_on_useless | problem.spare & ~left
        # Time moves one step when a playable card is drawn, and another when it is covered.
        top = last_of(dealt_before(stock_cards, cut))
        is_covered = last_of(dealt_before(useless, cut)) > top
        return playable & ~problem.spare, handicaps, time - cut + 2 * (top + 1) + is_covered

    def include(self, summary: Summary) -> bool:
        """Tell whether this position, or one at least as good, has been proved lost."""
        playable, handicaps, time = summary
        known = self.tables[playable % TABLES].get(playable, ())
        self.meter.work += len(known) // 8
        for loss in known:
            if loss & TIME_MASK <= time and not loss >> TIME_BITS & ~handicaps:
                return True
        return False

    def add(self, summary: Summary) -> None:
        playable, handicaps, time = summary
        table = self.tables[playable % TABLES]
        table[playable] = (handicaps << TIME_BITS | time, *table.get(playable, ()))
