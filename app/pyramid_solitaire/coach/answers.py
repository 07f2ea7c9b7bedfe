"""What the solver has found about one hand, remembered so that its answers agree."""

from collections.abc import Callable, Hashable
from itertools import islice
from typing import NamedTuple, TypeVar, cast

from ..card_sets import CardSet
from ..moves import Move
from ..position import Position, read_line
from ..solver import Result, Verdict, search
from ..solver.meter import Sliced, as_part, relayed
from ..solver.shortest import short_line
from .hints import removals_in, win_with
from .review import Findings, blamed, search_review

T = TypeVar("T")

BRIEF_PAUSES = 400
"""A search makes this many pauses in about a quarter of a second."""


class Way(NamedTuple):
    """The start of the shortest known win from one position."""

    move: Move
    length: int
    proved: bool
    """No win from that position is shorter."""


class Answers:
    def __init__(self) -> None:
        self.grade: str | None = None
        self.deal_verdict: Verdict | None = None
        """Either would tell whether the deal can be won, so each is None until it is asked for."""
        self._known: dict[Position, Result] = {}
        self._ways: dict[Position, Way] = {}
        self._best_plan: set[CardSet] = set()
        self._reviews: dict[tuple[Move, ...], Findings] = {}
        self._blamed: dict[tuple[Move, ...], Findings] = {}
        self._unfinished: tuple[Hashable, Sliced[object]] | None = None

    def way_from(self, position: Position) -> Way | None:
        return self._ways.get(cards_alone(position))

    def next_move(self, position: Position) -> Move | None:
        return way.move if (way := self.way_from(position)) else None

    def learn_win(self, position: Position, moves: list[Move], proved: bool) -> None:
        """Remembers a win, at each position from which no shorter one is known."""
        for made, move in enumerate(moves):
            known, length = self.way_from(position), len(moves) - made
            if not known or length < known.length or (proved and not known.proved):
                self._ways[cards_alone(position)] = Way(move, length, proved)
            position = position.play(move)

    def learn_shortest(self, start: Position, moves: list[Move], proved: bool) -> None:
        """Its pairs are kept too, for a player who makes them in another order."""
        if not self._best_plan:
            self.learn_win(start, moves, proved)
            self._best_plan = removals_in(start, moves)

    def find_way(self, position: Position) -> Sliced[str]:
        """Returns the verdict. If that is `winnable`, `next_move` now leads from here to a win."""
        known = self._known.get(position)
        if self.way_from(position):
            return "winnable"
        if known and known.solution is None:
            return known.verdict
        by_plan = win_with(position, self._best_plan) if self._best_plan else None
        a_win = min(filter(None, [by_plan, known and known.solution]), key=len, default=None)
        verdict, moves, proved = yield from self.resumed(
            ("way", position), lambda: short_line(position, a_win)
        )
        self._known[position] = Result(verdict, moves)
        self.learn_win(position, moves or [], proved)
        return verdict

    def verdict(self, before: Position, move: Move, budget: int) -> Sliced[str]:
        """The verdict after a move, as far as it can be proved within a budget."""
        position, known = before.play(move), self._known.get(before)
        if known and known.verdict == "unwinnable":
            result = known
        elif known and known.solution and known.solution[0] == move:
            result = Result("winnable", known.solution[1:])
        else:
            result = self._known.get(position) or (yield from search(position, budget))
        if result.verdict != "unknown":
            self._known[position] = result
        return result.verdict

    def is_known(self, position: Position, verdict: str) -> bool:
        return position in self._known and self._known[position].verdict == verdict

    def review(self, start: Position, moves: list[Move]) -> Sliced[Findings]:
        if (line := tuple(moves)) not in self._reviews:
            self._reviews[line] = yield from self.resumed(
                line, lambda: search_review(start, line, self._known)
            )
        return self._reviews[line]

    def blame(self, start: Position, moves: list[Move]) -> Sliced[Findings]:
        """The review, with the blame for its losing move."""
        found = yield from as_part(self.review(start, moves), 0, 2)
        if not found.losing_move:
            return found
        *earlier, losing = line = tuple(moves[: found.losing_move])
        if line not in self._blamed:
            _moves, before = read_line(start, earlier)
            blaming = self.resumed(("blame", line), lambda: blamed(found, before, losing))
            self._blamed[line] = yield from as_part(blaming, 1, 2)
        return self._blamed[line]

    def resumed(self, question: Hashable, begin: Callable[[], Sliced[T]]) -> Sliced[T]:
        """Begins a search, or carries on if the same question was the last to be cancelled."""
        if not self._unfinished or self._unfinished[0] != question:
            self._unfinished = question, begin()
        # The relay keeps the search from being closed along with the job that asked.
        result = yield from relayed(self._unfinished[1])
        self._unfinished = None
        return cast(T, result)


def cards_alone(position: Position) -> Position:
    """The way to win does not depend on how many moves it took to get here."""
    return position._replace(moves=0, score=0)


def briefly(work: Sliced[None]) -> Sliced[bool]:
    """Works for no longer than a player would happily wait, and tells whether it finished."""
    pauses = 0
    for progress in islice(work, BRIEF_PAUSES):
        pauses += 1
        yield progress
    return pauses < BRIEF_PAUSES
