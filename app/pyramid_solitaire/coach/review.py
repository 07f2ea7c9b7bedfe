"""Finds the move that lost a hand.

Once a hand is lost it stays lost, so a binary search over its positions finds the move.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from ..moves import Move, parse_move
from ..position import Position
from ..solver.meter import Meter, Sliced, relayed
from ..solver.problem import is_steady
from ..solver.verdict import Result, Verdict, search, verdict_of
from .blame import BLAME_BUDGET, Blame, search_blame
from .causes import CAUSE_BUDGET, Cause, search_cause

T = TypeVar("T")

REVIEW_BUDGET = 1_500_000
"""The budget for all the verdicts of one review. Finding the cause has its own."""
FIRST_BUDGET = 2_000
"""The work allowed for each verdict in the first round. Each round multiplies it by GROWTH."""
GROWTH = 4
MOVES_IN_A_SLICE = 10


class Findings(NamedTuple):
    """What a review has proved about a hand."""

    verdict: Verdict
    """The verdict after all the moves."""
    deal_verdict: Verdict
    """The verdict before the first move."""
    last_winnable: int | None = None
    """How many of the moves had been made at the last position proved winnable."""
    losing_move: int | None = None
    """The number of the move that lost, counting from 1, if that is proved."""
    better: Move | None = None
    """A move that would have kept the win instead."""
    cause: Cause | None = None
    """Why the losing move lost, or why the deal was never winnable."""
    blame: Blame | None = None
    """This is None until `blamed` fills it in."""

    @property
    def is_mistake(self) -> bool:
        return self.blame is not None and self.blame.kind == "mistake"


def search_review(
    start: Position,
    moves: Sequence[Move],
    known: dict[Position, Result] | None = None,
    budget: int = REVIEW_BUDGET,
) -> Sliced[Findings]:
    """Review the moves. Verdicts in `known` are reused, and each new one is added to it."""
    return _Reviewer(start, {} if known is None else known, budget).run(moves)


def blamed(
    review: Findings, before: Position, move: Move, budget: int = BLAME_BUDGET
) -> Sliced[Findings]:
    """Add the blame. The move that looked best becomes the better move, if it really wins."""
    blame = yield from search_blame(before, move, budget)
    best = blame.odds.best if blame and blame.odds else None
    if best and best != review.better and best in before.legal_moves():
        verdict = yield from verdict_of(before.play(best), Meter(CAUSE_BUDGET))
        review = review._replace(better=best if verdict == "winnable" else review.better)
    return review._replace(blame=blame)


class _Reviewer:
    def __init__(self, start: Position, known: dict[Position, Result], budget: int) -> None:
        self.known = known
        self.budget = budget
        self.meter = Meter(budget + CAUSE_BUDGET)
        self.positions = [start]
        self.stops: list[int] = []
        """The indices of the positions to judge: before each move that could lose, and the end."""
        self.won = -1
        """The last stop proved winnable."""
        self.lost = 0
        """The first stop proved unwinnable, or one past them all."""
        self.line: list[Move] = []
        """Moves that win from the stop `won`."""

    def run(self, moves: Sequence[Move]) -> Sliced[Findings]:
        yield from self._play(moves)
        yield from self._close_the_gap()
        verdict, deal_verdict = self._verdict(len(self.stops) - 1), self._verdict(0)
        if deal_verdict == "unwinnable":
            cause = yield from self._counted(search_cause(self.positions[0]), CAUSE_BUDGET)
            return Findings(verdict, deal_verdict, cause=cause)
        if deal_verdict == "unknown":
            return Findings(verdict, deal_verdict)
        made = self.stops[self.won]
        if made == len(moves) or self.lost > self.won + 1:
            return Findings(verdict, deal_verdict, made)
        before, move = self.positions[made], parse_move(moves[made])
        cause = yield from self._counted(search_cause(before, move), CAUSE_BUDGET)
        better = yield from self._better(before, move, cause)
        return Findings(verdict, deal_verdict, made, made + 1, better, cause)

    def _play(self, moves: Sequence[Move]) -> Sliced[None]:
        for made, move in enumerate(moves):
            self.positions.append(self.positions[made].play(move))
            if _could_lose(*self.positions[made:]):
                self.stops.append(made)
            if made % MOVES_IN_A_SLICE == 0:
                yield 0.0
        self.stops.append(len(moves))
        self.lost = len(self.stops)

    def _close_the_gap(self) -> Sliced[None]:
        """Bring `won` and `lost` together, in rounds that each allow a verdict more work."""
        for stop in range(len(self.stops)):
            if result := self.known.get(self._at(stop)):
                self._note(stop, result)
        allowance = FIRST_BUDGET
        while self.lost > self.won + 1 and self.meter.work < self.budget:
            for stop in self._worth_trying():
                work = min(allowance, self.budget - self.meter.work)
                self._note(stop, (yield from self._counted(search(self._at(stop), work), work)))
            allowance *= GROWTH

    def _worth_trying(self) -> Iterator[int]:
        """Yield both ends, then the middle of the wider gap beside the stops that stay unknown."""
        ends = [0, len(self.stops) - 1]
        tried: set[int] = set()
        while self.meter.work < self.budget:
            unknown = [stop for stop in tried if self._verdict(stop) == "unknown"]
            low, high = max(
                (self.won, min(unknown, default=self.lost)),
                (max(unknown, default=self.won), self.lost),
                key=lambda gap: gap[1] - gap[0],
            )
            if not ends and high - low <= 1:
                return
            stop = ends.pop() if ends else (low + high) // 2
            if self._verdict(stop) == "unknown" and stop not in tried:
                tried.add(stop)
                yield stop

    def _better(self, before: Position, move: Move, cause: Cause | None) -> Sliced[Move]:
        """Choose a move of the known win, if possible one that uses a card at issue right now."""
        at_issue = before.cards_taken(move)
        if cause and cause.needed is not None:
            at_issue |= 1 << cause.needed
        plan, position = set(), before
        for step in self.line:
            plan.add(position.cards_taken(step))
            position = position.play(step)
            if position.moves % MOVES_IN_A_SLICE == 0:
                yield self.meter.share
        apt = [cards for cards in before.removals() if cards in plan and cards & at_issue]
        return before.move_taking(apt[0]) if apt and is_steady(before.deal.rules) else self.line[0]

    def _at(self, stop: int) -> Position:
        return self.positions[self.stops[stop]]

    def _verdict(self, stop: int) -> Verdict:
        if stop <= self.won:
            return "winnable"
        return "unwinnable" if stop >= self.lost else "unknown"

    def _note(self, stop: int, result: Result) -> None:
        if result.verdict == "unwinnable":
            self.lost = min(self.lost, stop)
        elif result.solution is not None:
            self.won, self.line = stop, result.solution
        else:
            return
        self.known[self._at(stop)] = result

    def _counted(self, slices: Sliced[T], allowance: int) -> Sliced[T]:
        """Run a search that reports its share of `allowance`, and report the review's instead."""
        began = self.meter.work

        def count(share: float) -> float:
            self.meter.work = max(self.meter.work, began + round(share * allowance))
            return self.meter.share

        result = yield from relayed(slices, count)
        self.meter.work += 1
        return result


def _could_lose(before: Position, after: Position) -> bool:
    """Rule out a forced move and, where they are safe, a king or a turn of an unlimited stock."""
    taken = before.left ^ after.left
    is_harmless = taken.bit_count() == 1 or (not taken and before.recycles_left is None)
    if is_harmless and (is_steady(before.deal.rules) or taken & before.laid_out_left):
        return False
    return len(before.legal_moves()) > 1
