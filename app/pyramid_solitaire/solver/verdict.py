"""Can a position be won? The fast path: a depth-first search over which pair leaves next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple, TypeAlias

from ..layout import CardSet, members
from ..moves import Move
from ..position import Position
from .deadlock import Deadlocks
from .meter import Meter, OutOfBudgetError, Sliced, finish, freed
from .pass_limit import PassLimit
from .plain import winning_line
from .plans import tidy_line
from .problem import UNLIMITED, Problem, is_steady, union
from .stock import PASS, NextPair, OnePile, SeveralPiles, Time, by_spare_cards

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_BUDGET = 5_000_000
FIRST_TURN = 4_000
"""Work for the full search before one that leaves out stock pairs has a turn."""
NARROW_TURN = 30_000
FIRST_PATIENCE = 1.5
"""Positions to visit before starting again, for each place in the pyramid."""
PATIENCE_GROWTH = 1.08
DETOUR_ODDS = 5


class Result(NamedTuple):
    verdict: Verdict
    solution: list[Move] | None = None
    """Moves that win, where the verdict is `winnable`."""


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """Whether the position can be won, and how. `budget` bounds the work, and so the memory."""
    return finish(search(position, budget))


def search(position: Position, budget: int = DEFAULT_BUDGET) -> Sliced[Result]:
    """Solve in short slices, yielding the share of the budget spent. Drop it to cancel."""
    return decide(position, Meter(budget))


def decide(position: Position, meter: Meter) -> Sliced[Result]:
    """`search`, as one part of some larger work."""
    if not is_steady(position.deal.rules):
        return (yield from decide_plainly(position, meter))
    verdict, winner = yield from _searched(position, meter)
    if not winner:
        return Result(verdict, [] if position.won else None)
    line = yield from tidy_line(winner.problem, winner.plan, winner.recycles, meter)
    return Result(verdict, line)


def decide_plainly(position: Position, meter: Meter) -> Sliced[Result]:
    """By the search that serves every game."""
    try:
        line = yield from winning_line(position, meter)
    except OutOfBudgetError:
        return Result("unknown")
    return Result("unwinnable" if line is None else "winnable", line)


def verdict_of(position: Position, meter: Meter) -> Sliced[Verdict]:
    """Quicker than `decide`, as it writes no line."""
    if not is_steady(position.deal.rules):
        return (yield from decide_plainly(position, meter)).verdict
    return (yield from _searched(position, meter))[0]


def _searched(position: Position, meter: Meter) -> Sliced[tuple[Verdict, "DepthFirst | None"]]:
    if position.won:
        return "winnable", None
    searches = [DepthFirst(Problem(position), meter)]
    yield meter.share
    try:
        winner = yield from _winner(searches)
        verdict: Verdict = "winnable" if winner else "unwinnable"
    except OutOfBudgetError:
        winner, verdict = None, "unknown"
    for ended in searches:
        yield from freed(ended.lost.tables, meter)
    return verdict, winner


def _winner(searches: list["DepthFirst"]) -> Sliced["DepthFirst | None"]:
    """The search that finds a win, if any does. One that is started is added to the list."""
    full = searches[0]
    problem, meter = full.problem, full.meter
    if problem.has_stock_pairs and len(problem.piles) == 1:
        won = yield from full.run(until=FIRST_TURN)
        if won is not None:
            return full if won else None
        # Most wins need no stock pair, and without those the search has sharper tests.
        narrow = DepthFirst(Problem(problem.position, allow_stock_pairs=False), meter)
        searches.append(narrow)
        if (yield from narrow.run(until=meter.work + NARROW_TURN)):
            return narrow
    return full if (yield from full.run()) else None


class _StartAgainError(Exception):
    pass


class DepthFirst:
    """Most deals fall to the first, greedy descent.

    A wrong early choice can hide a win behind a huge lost subtree, so after that the search starts
    again and again, with more patience and a few detours each time. It keeps every position proved
    lost, so the proof for an unwinnable deal is not begun afresh.
    """

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.problem = problem
        self.meter = meter
        self.stock = SeveralPiles(problem) if len(problem.piles) > 1 else OnePile(problem)
        self.deadlocks = Deadlocks(problem, meter)
        self.lost = LostPositions(problem, meter)
        self.pass_limit: PassLimit | None = None
        self.patience = FIRST_PATIENCE * problem.pyramid.bit_count()
        self.visits_left = 0
        self.detour_seed = 0
        self.plan: list[CardSet] = []
        """After a win, its pairs."""
        self.recycles = 0
        """After a win, how many it took."""

    def run(self, until: float = float("inf")) -> Sliced[bool | None]:
        """Whether there is a win. None once the work passes `until`: run again to go on."""
        problem = self.problem
        while not any(problem.shortages(problem.left)):
            set_aside = yield from self.deadlocks.set_aside(problem.left)
            if set_aside is None:
                break
            partners = problem.partners[:]
            self.visits_left = int(self.patience)
            try:
                return (yield from self._wins(problem.left, problem.position.cut, set_aside))
            except _StartAgainError:
                problem.partners[:] = partners
            self.patience *= PATIENCE_GROWTH
            self.detour_seed += 1
            yield self.meter.pause()
            if not (self.pass_limit or problem.has_stock_pairs):
                self.pass_limit = PassLimit(problem, self.meter)
                yield from self.pass_limit.forbid_hopeless_pairs()
            if self.meter.work > until:
                return None
        return False

    def _wins(self, left: CardSet, time: Time, set_aside: CardSet) -> Sliced[bool]:
        """`set_aside` is the cards that `Deadlocks` last relied on."""
        problem, lost = self.problem, self.lost
        while kings := problem.geometry.free[left & problem.pyramid][0] & problem.kings:
            left ^= kings
        if not left & problem.to_clear:
            leftovers = self.stock.leftovers(left, time) if left & problem.goal else ()
            if leftovers or not left & problem.goal:
                self.plan += leftovers
                self.recycles = time // PASS
                return True
        self.visits_left -= 1
        # With unlimited passes the tests are exact, so no choice that passes them is wrong.
        if self.visits_left < 0 and problem.recycles != UNLIMITED:
            raise _StartAgainError
        if time // PASS == problem.recycles and not (left := self._unburied(left, time)):
            return False
        # The first descent has nothing to look up.
        summary = lost.summary(left, time) if lost.tables else None
        if summary and lost.include(summary):
            return False
        if self._in_time(left, time) and (yield from self._some_pair_wins(left, time, set_aside)):
            return True
        lost.add(summary or lost.summary(left, time))
        return False

    def _some_pair_wins(self, left: CardSet, time: Time, set_aside: CardSet) -> Sliced[bool]:
        problem, meter = self.problem, self.meter
        meter.work += self.stock.work(left)
        pairs = self._next_pairs(left, time)
        out_of_turn = False
        if self.detour_seed and self._takes_detour() and (first := list(islice(pairs, 2))):
            pairs, out_of_turn = chain(first[-1:], first, pairs), True
        forbidden = []
        for when, card, other, stock_pairs in pairs:
            meter.work += 5
            if meter.work > meter.due:
                yield meter.pause()
            pair = 1 << card | 1 << other
            after = left ^ pair ^ sum(stock_pairs)
            if not problem.falls_short(card, other, after):
                if stock_pairs or self._may_deadlock(set_aside, card, other):
                    kept = yield from self.deadlocks.set_aside(after)
                else:
                    kept = set_aside & after
                if kept is not None and (yield from self._wins(after, when, kept)):
                    self.plan += (pair, *stock_pairs)
                    return True
            if stock_pairs or out_of_turn:
                out_of_turn = False
                continue
            # Making a pair early never hurts. So if it loses now, no later line can win with it.
            forbidden.append((card, other))
            problem.forbid(card, other)
            if problem.falls_short(card, other, left) or not self._in_time(left, time):
                break
        for card, other in forbidden:
            problem.allow(card, other)
        return False

    def _next_pairs(self, left: CardSet, time: Time) -> Iterator[NextPair]:
        """Every pair that could leave next, earliest first."""
        partners, geometry = self.problem.partners, self.problem.geometry
        others, free = geometry.free[left & self.problem.pyramid]
        if spare := others & self.problem.spare:
            yield from self._with_spare_cards(left, time, spare)
            return
        wanted = 0
        for card in free:
            others ^= 1 << card
            wanted |= partners[card]
            if options := partners[card] & (others | geometry.lies_on[card]):
                for other in members(options):
                    if not geometry.covered_by[other] & left & ~(1 << card):
                        yield time, card, other, ()
        yield from self.stock.pairs(left, time, free, wanted)

    def _with_spare_cards(self, left: CardSet, time: Time, spare: CardSet) -> list[NextPair]:
        """A spare card can wait, so its pairs come after the others that need no draw."""
        problem, partners = self.problem, self.problem.partners
        _free, in_order = problem.geometry.free[(left ^ spare) & problem.pyramid]
        pairs = [*self._next_pairs(left ^ spare, time)]
        for card in in_order:
            if twins := partners[card] & spare:
                pairs.append((time, card, twins.bit_length() - 1, ()))
        pairs += by_spare_cards(problem, left, time, in_order)
        self.meter.work += len(pairs)
        return sorted(pairs, key=lambda pair: max(pair[0], time))

    def _may_deadlock(self, set_aside: CardSet, card: int, other: int) -> bool:
        """Whether a pair takes cards that were set aside, or makes more pairs necessary."""
        problem, pair = self.problem, 1 << card | 1 << other
        if not pair & set_aside:
            # Where the stock must be cleared, two pyramid cards are a waste of partners too.
            if self.deadlocks.clears_stock and pair & problem.pyramid == pair:
                return True
            return not pair & problem.to_clear
        of_value, values = problem.of_value, problem.values
        return pair != (of_value[values[card]] | of_value[values[other]]) & set_aside

    def _in_time(self, left: CardSet, time: Time) -> bool:
        limit = self.pass_limit
        return not limit or limit.allows_a_win(left, time, self.problem.partners)

    def _unburied(self, left: CardSet, time: Time) -> CardSet:
        """The cards that can still matter on the last pass, or none if they are too few to win."""
        problem = self.problem
        buried = problem.buried(left, time % PASS)
        if not buried:
            return left
        left ^= buried
        self.meter.work += buried.bit_count()
        wanting = {problem.rules.pairing[problem.values[card]] for card in members(buried)}
        if buried & problem.goal or any(problem.shortage(value, left) for value in wanting):
            return 0
        return left

    def _takes_detour(self) -> bool:
        self.detour_seed = self.detour_seed * 48271 % (2**31 - 1)
        return self.detour_seed % DETOUR_ODDS == 0


Summary: TypeAlias = tuple[CardSet, CardSet, Time]
"""The cards that can still be played, those that lie on a useless one or were spare and are
spent, and how late."""

TABLES = 509
"""Many small ones: growing or freeing one large table would block the page."""
TIME_BITS = 16
TIME_MASK = (1 << TIME_BITS) - 1


class LostPositions:
    """With the same cards to play, a later time is no better, nor is another card in the way."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.problem = problem
        self.meter = meter
        self.tables: defaultdict[int, dict[CardSet, tuple[int, ...]]] = defaultdict(dict)
        """By the cards to play: the rest of each summary, as one number to save memory."""

    def summary(self, left: CardSet, time: Time) -> Summary:
        problem = self.problem
        if problem.recycles == UNLIMITED:
            return left, 0, 0
        if len(problem.piles) > 1:
            return left, 0, time
        playable = left
        if not problem.has_stock_pairs and problem.rules.goal != "all":
            playable &= problem.pyramid | union(
                problem.partners, left & problem.pyramid | problem.spare
            )
        cut = time % PASS
        stock_cards = playable & ~problem.pyramid
        useless = left ^ playable
        # Adding carries each useless card up to the next playable one.
        lying_on_useless = (useless + ~stock_cards) & stock_cards
        top = (stock_cards & ((1 << cut) - 1)).bit_length()
        is_covered = (useless & ((1 << cut) - 1)) >> top > 0
        obstacles = lying_on_useless | problem.spare & ~left
        return playable & ~problem.spare, obstacles, time - cut + 2 * top + is_covered

    def include(self, summary: Summary) -> bool:
        playable, obstacles, time = summary
        known = self.tables[playable % TABLES].get(playable)
        if known:
            self.meter.work += len(known) // 8
            for loss in known:
                if loss & TIME_MASK <= time and not loss >> TIME_BITS & ~obstacles:
                    return True
        return False

    def add(self, summary: Summary) -> None:
        playable, obstacles, time = summary
        table = self.tables[playable % TABLES]
        table[playable] = (obstacles << TIME_BITS | time, *table.get(playable, ()))
