"""Can a position be won?

In most games a win is fixed by which card pairs with which, so `PairSearch` chooses only pairs, and
the kings and draws follow from them. The other games go to plain.py or batches.py.
"""

from collections.abc import Iterator
from itertools import chain, islice
from math import inf
from typing import Literal, NamedTuple, TypeAlias

from ..card_sets import CardSet, last_of, members
from ..moves import Move
from ..position import Position
from .batches import BatchSearch
from .deadlock import Deadlocks
from .lost import LostPositions
from .meter import Meter, OutOfBudgetError, Sliced, finish, then_freed
from .pass_limit import PassLimit
from .plain import PlainSearch
from .plans import Plan, tidy_line
from .problem import UNLIMITED, Problem, draws_in_batches, is_steady
from .stock import PASS, NextPair, OnePile, SeveralPiles, Time, by_spare_cards

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_BUDGET = 5_000_000
FIRST_TURN, NARROW_TURN = 4_000, 30_000
"""The work after which a search stops to try without stock pairs, and how long it tries."""
FIRST_PATIENCE = 1.5
"""How many positions the first attempt may visit, for each place in the pyramid."""
PATIENCE_GROWTH = 1.08
DETOUR_ODDS = 5
"""In later attempts, one position in this many tries its second pair before its first."""


class Result(NamedTuple):
    verdict: Verdict
    solution: list[Move] | None = None
    """Moves that win, if the verdict is `winnable`."""


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """Tell whether the position can be won, and how. `budget` limits the work and the memory."""
    return finish(search(position, budget))


def search(position: Position, budget: int = DEFAULT_BUDGET) -> Sliced[Result]:
    """Solve in short slices, yielding the share of the budget spent. Drop it to cancel."""
    return decide(position, Meter(budget))


def decide(position: Position, meter: Meter) -> Sliced[Result]:
    """Do the same as `search`, on a meter that may be shared with other work."""
    if not is_steady(position.deal.rules):
        return (yield from decide_by_moves(Problem(position), meter))
    if position.won:
        return Result("winnable", [])
    return (yield from decide_by_pairs(Problem(position), meter))


def decide_by_pairs(problem: Problem, meter: Meter) -> Sliced[Result]:
    """Tell whether the problem's goal can be reached, in a game where `is_steady` holds."""
    try:
        plan = yield from winning_plan(problem, meter)
    except OutOfBudgetError:
        return Result("unknown")
    if not plan:
        return Result("unwinnable")
    return Result("winnable", (yield from tidy_line(problem, plan, meter)))


def decide_plainly(position: Position, meter: Meter) -> Sliced[Result]:
    """Do the same as `decide` by the plain search alone. Tests check the others against it."""
    return _result_of(PlainSearch(Problem(position), meter))


def decide_by_moves(problem: Problem, meter: Meter) -> Sliced[Result]:
    """Do the same as `decide_by_pairs` in any game, by trying the legal moves."""
    search = BatchSearch if draws_in_batches(problem.rules) else PlainSearch
    return _result_of(search(problem, meter))


def _result_of(search: PlainSearch) -> Sliced[Result]:
    try:
        line = yield from search.run()
    except OutOfBudgetError:
        return Result("unknown")
    return Result("unwinnable" if line is None else "winnable", line)


def verdict_of(position: Position, meter: Meter) -> Sliced[Verdict]:
    """Find only the verdict. This is quicker than `decide`, which also writes out the moves."""
    if not is_steady(position.deal.rules):
        return (yield from decide(position, meter)).verdict
    try:
        plan = position.won or (yield from winning_plan(Problem(position), meter))
    except OutOfBudgetError:
        return "unknown"
    return "winnable" if plan else "unwinnable"


def winning_plan(problem: Problem, meter: Meter, until: float = inf) -> Sliced[Plan | None]:
    """Find the pairs of a win. Return None if there is none, or once the work passes `until`."""
    search = PairSearch(problem, meter)
    yield meter.share
    return (yield from then_freed(search.run(until), search.lost.tables, meter))


class _StartAgainError(Exception):
    pass


class PairSearch:
    """A depth-first search over which pair leaves next, trying the earliest pair first.

    That settles most deals at once. But a wrong early choice can hide a win behind a huge number of
    lost positions, so a search that stalls starts again, with more patience and a few detours. It
    remembers every position that it has proved lost, so no proof has to be made twice.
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
        self.pairs: list[CardSet] = []
        """The pairs of the win, once one is found."""
        self.recycles = 0
        """How many recycles that win takes."""

    def run(self, until: float) -> Sliced[Plan | None]:
        """Make attempt after attempt, as `winning_plan` describes. Raises OutOfBudgetError."""
        problem, meter = self.problem, self.meter
        can_narrow = problem.has_stock_pairs and len(problem.piles) == 1
        narrow_after = meter.work + FIRST_TURN if can_narrow else inf
        while meter.work <= until and not any(problem.shortages(problem.left)):
            set_aside = yield from self.deadlocks.set_aside(problem.left)
            if set_aside is None:
                break
            partners = problem.partners[:]
            self.visits_left = int(self.patience)
            try:
                won = yield from self._wins(problem.left, problem.position.cut, set_aside)
                return Plan(self.pairs, self.recycles) if won else None
            except _StartAgainError:
                problem.partners[:] = partners
            self.patience *= PATIENCE_GROWTH
            self.detour_seed += 1
            yield meter.pause()
            if not (self.pass_limit or problem.has_stock_pairs):
                self.pass_limit = PassLimit(problem, meter)
                yield from self.pass_limit.forbid_hopeless_pairs()
            if meter.work > narrow_after:
                # Most wins need no stock pair, and without those the search can use `PassLimit`.
                narrow_after, narrow = inf, problem.without_stock_pairs()
                if plan := (yield from winning_plan(narrow, meter, meter.work + NARROW_TURN)):
                    return plan
        return None

    def _wins(self, left: CardSet, time: Time, set_aside: CardSet) -> Sliced[bool]:
        """Search on from here. `set_aside` is what the last test for a deadlock returned."""
        problem, lost = self.problem, self.lost
        while kings := problem.geometry.free[left & problem.pyramid][0] & problem.kings:
            left ^= kings
        if not left & problem.to_clear:
            stock_cards = left & ~problem.pyramid
            leftovers = self.stock.leftovers(stock_cards, time) if left & problem.goal else ()
            if leftovers or not left & problem.goal:
                self.pairs += leftovers
                self.recycles = time // PASS
                return True
        self.visits_left -= 1
        # With unlimited passes, any pair that leaves no shortage or deadlock leads to a win.
        if self.visits_left < 0 and problem.recycles != UNLIMITED:
            raise _StartAgainError
        if time // PASS == problem.recycles and not (left := self._unburied(left, time)):
            return False
        # Until something has been proved lost, there is nothing to look up.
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
                    self.pairs += (pair, *stock_pairs)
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
        """List every pair that could leave next, earliest first."""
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
        """List the next pairs. A spare card can wait, so it comes last of those with no draw."""
        problem, partners = self.problem, self.problem.partners
        _free, in_order = problem.geometry.free[(left ^ spare) & problem.pyramid]
        pairs = [*self._next_pairs(left ^ spare, time)]
        for card in in_order:
            if takers := partners[card] & spare:
                pairs.append((time, card, last_of(takers), ()))
        pairs += by_spare_cards(problem, left, time, in_order)
        self.meter.work += len(pairs)
        return sorted(pairs, key=lambda pair: max(pair[0], time))

    def _may_deadlock(self, set_aside: CardSet, card: int, other: int) -> bool:
        """Tell whether a pair could make a deadlock, so that the test must be run again."""
        problem, pair = self.problem, 1 << card | 1 << other
        if not pair & set_aside:
            # If the stock must be cleared, pairing two pyramid cards uses up its partners.
            if self.deadlocks.clears_stock and pair & problem.pyramid == pair:
                return True
            return not pair & problem.to_clear
        of_value, values = problem.of_value, problem.values
        return pair != (of_value[values[card]] | of_value[values[other]]) & set_aside

    def _in_time(self, left: CardSet, time: Time) -> bool:
        limit = self.pass_limit
        return not limit or limit.allows_a_win(left, time, self.problem.partners)

    def _unburied(self, left: CardSet, time: Time) -> CardSet:
        """Drop the cards that the last pass has buried. Return none if the rest cannot win."""
        problem = self.problem
        buried = problem.buried(left, time % PASS)
        if not buried:
            return left
        if buried & problem.goal and self.stock.leftovers(buried, time):
            return left  # They can have left as stock pairs, before they were buried.
        left ^= buried
        self.meter.work += buried.bit_count()
        wanting = {problem.rules.pairing[problem.values[card]] for card in members(buried)}
        if buried & problem.goal or any(problem.shortage(value, left) for value in wanting):
            return 0
        return left

    def _takes_detour(self) -> bool:
        self.detour_seed = self.detour_seed * 48271 % (2**31 - 1)
        return self.detour_seed % DETOUR_ODDS == 0
