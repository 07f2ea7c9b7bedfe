"""Finds the best clear and the most of a rank: how few of some counted cards a line can leave.

Each card either leaves or stays. If it leaves, so must the cards on top of it, and the verdict's
search can tell whether that smaller goal can be reached. If it stays, so do the cards beneath it.
The cards are decided one at a time, and a choice is dropped once too many stay to beat the best
line so far.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from ..card_sets import CardSet, dealt_before, dealt_from, members, union
from ..moves import RECYCLE, Move
from ..position import Position
from .meter import SLICE, Meter, OutOfBudgetError, Sliced, relayed
from .problem import Problem, geometry_of, is_steady
from .shortest import PAGE_BUDGET
from .verdict import Result, decide_by_moves, decide_by_pairs

FIRST_ALLOWANCE, GROWTH = 500, 4
"""The work allowed for each smaller goal in the first round, and how that grows with each round."""
GLANCE, SPLITTING = 150, 10
"""The work allowed for each goal while goals are being split, and for how many allowances."""
PROBLEM_WORK, MOVE_WORK = 30, 4
"""The units of work charged for setting up a goal, and for following one move of a line."""
MOVES_IN_A_SLICE = SLICE // MOVE_WORK

Search: TypeAlias = Callable[[Problem, Meter], Sliced[Result]]


class Best(NamedTuple):
    left: int
    """How many of the counted cards the line leaves."""
    removed: int
    """How many of them it removes."""
    line: list[Move]
    """Its last move removes a counted card. It is empty if none can leave."""
    proved: bool
    """Whether no line does better."""


class BestSearch:
    """Searches in rounds, each of which allows a goal more work, until a round settles them all."""

    def __init__(
        self,
        position: Position,
        counted: CardSet,
        known: Sequence[Move] = (),
        budget: int = PAGE_BUDGET,
    ) -> None:
        """Count `deal.goal` for a best clear, or `deal.of_value[value]` for the most of a rank.

        `known` is a legal line from this position, in the standard spelling. It is kept unless it
        is beaten. The stock must be known.
        """
        self.position = position
        self.counted = counted & position.left
        self.known = known
        self.meter = Meter(budget)
        self.best: Best | None = None
        """The best line so far. It may be read at any pause, and is None for the first few."""
        self.fewest = self.counted.bit_count() + 1
        """The figure to beat."""
        self.above, self.below = _stacking(position)
        self.allowance = self.splits_until = 0
        self.settled: dict[tuple[CardSet, CardSet], CardSet | None] = {}
        """For each goal and cards that stay, what a line that reaches it leaves, if any does."""
        self.all_settled = False

    def run(self) -> Sliced[Best]:
        """Search until the best line is proved or the budget is spent, yielding the share spent."""
        left = yield from self._play_out(self.known)
        allowance = FIRST_ALLOWANCE
        try:
            while not (
                (yield from self._round(left, allowance, splitting=0))
                or (yield from self._round(left, GLANCE, splitting=SPLITTING * allowance))
            ):
                allowance *= GROWTH
            proved = True
        except OutOfBudgetError:
            proved = False
        assert self.best
        self.best = self.best._replace(proved=proved)
        return self.best

    def _round(self, left: CardSet, allowance: int, splitting: int) -> Sliced[bool]:
        """Go through every choice once, and tell whether all were settled.

        A goal that needs more than the `allowance` is passed over. But for the first `splitting`
        units it is split into narrower goals instead, which often show a shortage or a deadlock.
        """
        self.allowance, self.splits_until = allowance, self.meter.work + splitting
        self.all_settled = True
        yield from self._decide(0, 0, left)
        return self.all_settled

    def _decide(self, staying: CardSet, leaving: CardSet, left: CardSet) -> Sliced[None]:
        """Decide the other cards. `left` is what the line found for an earlier goal leaves."""
        while (choices := (yield from self._choices(staying, leaving))) is not None:
            if leaving & left:
                after = yield from self._reach(leaving, staying)
                if after is None or (staying & self.counted).bit_count() >= self.fewest:
                    return
                left = after
            # Once the counted cards are decided, a goal can still be split by the others.
            choices = choices or self.position.laid_out_left & ~staying & ~leaving
            if leaving & left and (not choices or self.meter.work >= self.splits_until):
                self.all_settled = False
                return
            card = max(members(choices), key=lambda at: (self.below[at] & ~staying).bit_count())
            yield from self._decide(staying, leaving | 1 << card | self.above[card], left)
            staying |= 1 << card | self.below[card]

    def _choices(self, staying: CardSet, leaving: CardSet) -> Sliced[CardSet | None]:
        """Return the cards to decide next, or None if the best line cannot be beaten from here."""
        to_spare = self.fewest - (staying & self.counted).bit_count()
        if to_spare <= 0:
            return None
        rest = self.counted & ~staying
        problem = yield from self._problem(leaving | rest | union(self.above, rest), staying)
        # A card of each shortage must stay, so the smallest shortage is the quickest to decide.
        shortages = [cards & ~leaving for cards in problem.shortages(problem.left)]
        if not all(shortages) or sum(not cards & ~rest for cards in shortages) >= to_spare:
            return None
        return min(shortages, key=int.bit_count, default=rest & ~leaving)

    def _problem(self, goal: CardSet, staying: CardSet) -> Sliced[Problem]:
        self.meter.work += PROBLEM_WORK
        if self.meter.work > self.meter.due:
            yield self.meter.pause()
        return Problem(self.position, goal, staying)

    def _reach(self, goal: CardSet, staying: CardSet) -> Sliced[CardSet | None]:
        """Find a line that removes the goal's cards, and return what it leaves.

        Return None if there is no such line, and every card if that is not known.
        """
        if (goal, staying) in self.settled:
            return self.settled[goal, staying]
        by_pairs = is_steady(self.position.deal.rules)
        for search in (decide_by_pairs, decide_by_moves) if by_pairs else (decide_by_moves,):
            problem = yield from self._problem(goal, staying)
            verdict, line = yield from self._within_allowance(search, problem)
            if verdict == "unknown":
                return self.position.left
            left = None if line is None else (yield from self._play_out(line))
            # Choosing pairs takes no notice of a win, which may end the hand short of the goal.
            if left is None or not left & goal:
                break
        self.settled[goal, staying] = left
        return left

    def _within_allowance(self, search: Search, problem: Problem) -> Sliced[Result]:
        meter = self.meter
        began, own = meter.work, Meter(min(self.allowance, meter.budget - meter.work))

        def count(_share: float) -> float:
            meter.work = began + own.work
            return meter.share

        result = yield from relayed(search(problem, own), count)
        yield count(0)
        return result

    def _play_out(self, moves: Iterable[Move]) -> Sliced[CardSet]:
        """Play the moves, then every removal that comes up, and return the cards that are left."""
        position, counted, given = self.position, self.counted, iter(moves)
        line: list[Move] = []
        useful = idle_passes = 0
        while not position.won and ((move := next(given, None)) or idle_passes < 2):
            if not move and (removals := position.removals()):
                most = max(removals, key=lambda cards: (cards & counted).bit_count())
                move = position.move_taking(most)
            if not (move := move or position.turn()):
                break
            line.append(move)
            if cards := position.cards_taken(move):
                position, idle_passes = position.without(cards), 0
                useful = len(line) if cards & counted else useful
            else:
                position, idle_passes = position.turned(), idle_passes + (move == RECYCLE)
            self.meter.work += MOVE_WORK
            if len(line) % MOVES_IN_A_SLICE == 0:
                yield self.meter.share
        if (left := (position.left & counted).bit_count()) < self.fewest:
            self.fewest = left
            self.best = Best(left, counted.bit_count() - left, line[:useful], False)
        return position.left


def _stacking(position: Position) -> tuple[list[CardSet], list[CardSet]]:
    """List, for each card, the cards that cannot leave after it, and those that cannot before."""
    deal, left = position.deal, position.left
    geometry, in_stock = geometry_of(deal.layout), [0] * (len(deal.deck) - deal.layout.size)
    above = [cards & left for cards in geometry.on_top] + in_stock
    below = [cards & left for cards in geometry.beneath] + in_stock
    for pile in range(len(deal.piles) if position.recycles_left == 0 else 0):
        waste = position.waste_left(pile)
        for card in members(waste):
            above[card], below[card] = dealt_from(waste, card + 1), dealt_before(waste, card)
    return above, below
