"""One hand being played: its history, its clock and its wins."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from ..position import Position
from .history import RESTART, History
from .setup import Setup


class Win(NamedTuple):
    score: int
    moves: int
    clock: int
    assisted: bool


def best_win(wins: Iterable[Win | None]) -> Win | None:
    """The best single win: one without help if there is any, then the shortest and the quickest."""
    played = filter(None, wins)
    return min(
        played, key=lambda win: (win.assisted, win.moves, win.clock, -win.score), default=None
    )


def best_figures(wins: Iterable[Win | None]) -> Win | None:
    """The best score, moves and time.

    They may come from different wins, so never show them as one.
    """
    played = [*filter(None, wins)]
    if not (unaided := [win for win in played if not win.assisted] or played):
        return None
    scores, moves, clocks, assisted = zip(*unaided, strict=True)
    return Win(max(scores), min(moves), min(clocks), all(assisted))


class Hand:
    def __init__(
        self,
        setup: Setup,
        dealt_as: str = "shuffle",
        hand_id: str = "",
        start: Position | None = None,
    ) -> None:
        """An exercise gives `start`, as it begins part of the way through its deal."""
        self.id = hand_id or os.urandom(6).hex()
        self.setup = setup
        self.dealt_as = dealt_as
        """The kind of deal that New was asked for and found: `winnable`, a grade, or `shuffle`."""
        self.history = History(start._replace(moves=0, score=0) if start else setup.deal().start())
        self.elapsed = 0
        """The milliseconds played, over every restart. It only ever grows."""
        self.assisted = False
        self.stops: int | None = None
        """How many losing moves have been stopped. It is None unless the hand is guarded."""
        self.edits = 0
        """How many times the position has changed."""
        self.wins: dict[int, Win] = {}
        """Each win as it was first made, by its cursor. Undo and Redo cannot alter its time."""

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def win(self) -> Win | None:
        return self.wins.get(self.history.cursor)

    @property
    def clock(self) -> int:
        """Milliseconds since the deal or its last restart."""
        return self.win.clock if self.win else max(0, self.elapsed - self.history.restarted_at)

    @property
    def under_way(self) -> bool:
        """Whether the hand has begun and is neither won nor stuck. Only then does the clock run."""
        started = self.position.moves > 0 or self.history.can_redo or self.clock > 0
        return started and self.position.status == "playing"

    def run_clock(self, milliseconds: int) -> None:
        self.elapsed += max(0, milliseconds)

    def take(self, step: str) -> None:
        cursor = self.history.cursor
        # To make the winning move again by hand is to redo it.
        unchanged = cursor + 1 if self.history.steps[cursor : cursor + 1] == [step] else cursor
        self.history.take(step)
        self.wins = {at: win for at, win in self.wins.items() if at <= unchanged}
        self.go_to(cursor + 1)

    def restart(self) -> None:
        self.take(f"{RESTART}{self.elapsed}")

    def go_to(self, cursor: int) -> None:
        self.history.cursor = cursor
        self.edits += 1
        if (position := self.position).won and not self.win:
            self.wins[cursor] = Win(position.score, position.moves, self.clock, self.assisted)
