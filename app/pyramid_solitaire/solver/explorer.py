"""Depth-first search over which pair leaves next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from ..pyramid import CardSet, members
from .deadlock import Deadlocks
from .horizon import Horizon
from .meter import Meter, Sliced
from .puzzle import Puzzle
from .talon import NEVER, PASS, Offer, OnePile, SeveralPiles, Time

SHARDS = 509
"""Many small tables: growing or freeing one large one would block the page."""
FIRST_PATIENCE = 1.5
"""Positions to visit before starting again, for each place in the pyramid."""
PATIENCE_GROWTH = 1.05
DETOUR_ODDS = 5


class _StartAgainError(Exception):
    pass


class Explorer:
    """Most deals fall to the first, greedy descent.

    A wrong early choice can hide a win behind a huge lost subtree, so after that the search starts
    again and again, with more patience and a few detours each time. It keeps every position proven
    lost, so the proof for an unwinnable deal is not begun afresh.
    """

    def __init__(self, puzzle: Puzzle, meter: Meter) -> None:
        self.puzzle = puzzle
        self.meter = meter
        self.talon = SeveralPiles(puzzle) if puzzle.rules.waste_piles > 1 else OnePile(puzzle)
        self.deadlocks = Deadlocks(puzzle, meter)
        self.horizon: Horizon | None = None
        self.lost: defaultdict[int, dict[CardSet, Time]] = defaultdict(dict)
        """For the cards left, the earliest time at which they are known to lose."""
        self.patience = 0
        self.seed = 1
        self.plan: list[CardSet] = []
        """After a win, its pairs."""
        self.recycles = 0
        """After a win, how many it took."""

    def run(self) -> Sliced[bool]:
        puzzle = self.puzzle
        if any(puzzle.shortages(puzzle.left)):
            return False
        reserved = yield from self.deadlocks.reserve(puzzle.left)
        if reserved is None:
            return False
        partners = puzzle.partners[:]
        # With unlimited passes no choice that passes the tests is wrong, so this is never used up.
        patience = FIRST_PATIENCE * puzzle.pyramid.bit_count()
        while True:
            self.patience = int(patience)
            try:
                return (yield from self._wins(puzzle.left, puzzle.position.cut, reserved))
            except _StartAgainError:
                puzzle.partners[:] = partners
                patience *= PATIENCE_GROWTH
            yield self.meter.pause()
            self.horizon = self.horizon or Horizon(puzzle)

    def forget(self) -> Sliced[None]:
        """Free the tables a few at a time."""
        freed = 0
        while self.lost:
            freed += len(self.lost.popitem()[1])
            if freed > 5_000:
                freed = 0
                yield self.meter.share

    def _wins(self, left: CardSet, time: Time, reserved: CardSet) -> Sliced[bool]:
        puzzle, talon, meter = self.puzzle, self.talon, self.meter
        left = puzzle.without_free_kings(left)
        if not left & puzzle.goal or (not left & puzzle.pyramid and self._pairs_off(left, time)):
            self.recycles = time // PASS
            return True
        self.patience -= 1
        if self.patience < 0 and not talon.unlimited:
            raise _StartAgainError
        if time >= talon.last_pass and not (left := self._unburied(left, time)):
            return False
        time = talon.settle(left, time)
        lost = self.lost[left % SHARDS]
        if lost.get(left, NEVER) <= time:
            return False
        meter.work += talon.cost(left)
        offers = self._offers(left, time)
        detours = 0
        if self.horizon:
            meter.work += left.bit_count() // 2
            if not self.horizon.in_time(left, time, talon.last_pass):
                offers = iter(())
            elif self._feels_like_a_detour() and (first := list(islice(offers, 2))):
                offers, detours = chain(first[-1:], first, offers), 1

        partners, values, shortage = puzzle.partners, puzzle.values, puzzle.shortage
        struck = []
        for when, card, other, dug in offers:
            meter.work += 4
            if meter.work > meter.due:
                yield meter.pause()
            pair = 1 << card | 1 << other
            after = left ^ pair ^ sum(dug) if dug else left ^ pair
            mine, theirs = values[card], values[other]
            if not (shortage(mine, after) or shortage(theirs, after)):
                family = puzzle.of_value[mine] | puzzle.of_value[theirs]
                if (
                    dug
                    or not pair & puzzle.pyramid
                    or (pair & reserved and pair != family & reserved)
                ):
                    still_reserved = yield from self.deadlocks.reserve(after)
                else:
                    still_reserved = reserved & after
                if still_reserved is not None and (
                    yield from self._wins(after, when, still_reserved)
                ):
                    self.plan += (pair, *dug)
                    return True
            if dug or detours:
                detours = 0
                continue
            # Making a pair early never hurts. So if it loses now, no later line can win with it.
            struck.append((card, other))
            partners[card] ^= 1 << other
            partners[other] ^= 1 << card
            if shortage(mine, left) or shortage(theirs, left):
                break
        for card, other in struck:
            partners[card] |= 1 << other
            partners[other] |= 1 << card
        lost[left] = 0 if talon.unlimited else time
        return False

    def _offers(self, left: CardSet, time: Time) -> Iterator[Offer]:
        """Every pair that could leave next, earliest first."""
        partners, geometry = self.puzzle.partners, self.puzzle.geometry
        others, free = geometry.free(left & self.puzzle.pyramid)
        wanted = 0
        for card in free:
            others ^= 1 << card
            wanted |= partners[card]
            if options := partners[card] & (others | geometry.covers[card]):
                for other in members(options):
                    if not geometry.covered_by[other] & left & ~(1 << card):
                        yield time, card, other, ()
        yield from self.talon.offers(left, time, free, wanted)

    def _pairs_off(self, talon: CardSet, time: Time) -> bool:
        pairs = self.talon.leftovers(talon, time)
        self.plan += pairs
        return bool(pairs)

    def _unburied(self, left: CardSet, time: Time) -> CardSet:
        """The cards that can still matter on the last pass, or none if they are too few to win."""
        puzzle = self.puzzle
        buried = puzzle.buried(left, left & ~puzzle.pyramid & ((1 << time % PASS) - 1))
        if not buried:
            return left
        left ^= buried
        self.meter.work += buried.bit_count()
        wanting = {puzzle.rules.pairing[puzzle.values[card]] for card in members(buried)}
        if buried & puzzle.goal or any(puzzle.shortage(value, left) for value in wanting):
            return 0
        return left

    def _feels_like_a_detour(self) -> bool:
        self.seed = (self.seed * 48271) % (2**31 - 1)
        return self.seed % DETOUR_ODDS == 0
