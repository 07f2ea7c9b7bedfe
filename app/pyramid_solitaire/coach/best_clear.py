"""The best clear of a hand that cannot be won, as something for the player to aim at."""

from collections.abc import Callable, Sequence

from ..moves import Move
from ..position import Position
from ..solver.best import Best, BestSearch
from ..solver.meter import Sliced
from .answers import briefly, cards_alone


class Target:
    """The best clear from the moment at which the player asked."""

    def __init__(self, position: Position, made: Sequence[Move]) -> None:
        self.position = position
        self.made = list(made)
        """The moves that led to that moment."""
        self.is_settled = False
        """The search has ended, with a proof or without one."""
        self._search = BestSearch(position, position.deal.goal)
        self._work = self._search.run()

    @property
    def best(self) -> Best:
        assert self._search.best, "it is read only after `first_answer`"
        return self._search.best

    def first_answer(self) -> Sliced[None]:
        """Searches for a moment, which is enough to prove most best clears."""
        work = self.bettering()
        while not (yield from briefly(work)) and not self._search.best:
            pass

    def bettering(self, on_news: Callable[[], None] = lambda: None) -> Sliced[None]:
        """Carries the search on from wherever it was stopped, and reports each change."""
        known = self._search.best
        for progress in self._work:
            if self._search.best is not known:
                known = self._search.best
                on_news()
            yield progress
        self.is_settled = True
        on_news()

    def follows(self, moves: Sequence[Move]) -> bool:
        """Whether these moves begin with those that had been made when the player asked."""
        return list(moves[: len(self.made)]) == self.made

    def line_from(self, position: Position) -> list[Move] | None:
        """The rest of the best line, or None if the position is not on it."""
        line, along = self.best.line, self.position
        for at, move in enumerate(line):
            if cards_alone(along) == cards_alone(position):
                return line[at:]
            along = along.play(move)
        return [] if cards_alone(along) == cards_alone(position) else None

    def is_reached(self, position: Position) -> bool:
        """Whether the player has done as well as the best line.

        A best line that removes nothing can never be reached, as there is nothing to praise.
        """
        return self.best.removed > 0 and position.cards_to_clear() <= self.best.left
