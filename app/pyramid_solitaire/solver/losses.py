"""The positions proven lost, remembered so that each also settles those that are no better."""

from collections import defaultdict
from typing import TypeAlias

from ..pyramid import CardSet
from .meter import Meter, Sliced
from .puzzle import Puzzle
from .talon import PASS, Time

Summary: TypeAlias = tuple[CardSet, CardSet, Time]
"""The cards that can still be played, those of them that lie on a useless one, and how late."""

SHARDS = 509
"""Many small tables: growing or freeing one large one would block the page."""
TIME_BITS = 16
TIME_MASK = (1 << TIME_BITS) - 1


class Losses:
    """With the same cards to play, a later time is no better, nor is another card in the way."""

    def __init__(self, puzzle: Puzzle, meter: Meter) -> None:
        self.puzzle = puzzle
        self.meter = meter
        self.timeless = puzzle.position.recycles_left is None
        self.tables: defaultdict[int, dict[CardSet, tuple[int, ...]]] = defaultdict(dict)

    def summary(self, left: CardSet, time: Time) -> Summary:
        puzzle = self.puzzle
        if self.timeless:
            return left, 0, 0
        if puzzle.rules.waste_piles > 1:
            return left, 0, time
        playable = left
        if not puzzle.talon_pairs and puzzle.rules.goal != "all":
            partners = puzzle.partners
            playable = rest = left & puzzle.pyramid
            while rest:
                card = rest.bit_length() - 1
                rest ^= 1 << card
                playable |= partners[card]
            playable &= left
        cut = time % PASS
        in_talon = playable & ~puzzle.pyramid
        useless = left ^ playable
        # Adding carries each useless card up to the next playable one.
        lying_on_useless = (useless + ~in_talon) & in_talon
        top = (in_talon & ((1 << cut) - 1)).bit_length()
        is_covered = (useless & ((1 << cut) - 1)) >> top > 0
        return playable, lying_on_useless, time - cut + 2 * top + is_covered

    def include(self, summary: Summary) -> bool:
        playable, obstacles, time = summary
        known = self.tables[playable % SHARDS].get(playable)
        if known:
            self.meter.work += len(known) // 8
            for loss in known:
                if loss & TIME_MASK <= time and not loss >> TIME_BITS & ~obstacles:
                    return True
        return False

    def add(self, summary: Summary) -> None:
        playable, obstacles, time = summary
        table = self.tables[playable % SHARDS]
        table[playable] = (obstacles << TIME_BITS | time, *table.get(playable, ()))

    def forget(self) -> Sliced[None]:
        """Free the tables a few at a time."""
        freed = 0
        while self.tables:
            freed += len(self.tables.popitem()[1])
            if freed > 2_000:
                freed = 0
                yield self.meter.share
