"""Long work, done in slices short enough to keep the page alive."""

from time import perf_counter
from typing import Literal, NamedTuple, TypeAlias

from ..solver.meter import Sliced
from ..storage.store import AWAITING_PAGE

Kind: TypeAlias = Literal[
    "restore", "deal", "guard", "question", "table", "afterthought",
    "warning", "upkeep", "win", "records",
]  # fmt: skip
Interruption: TypeAlias = Literal[
    "cancel", "move", "other_hand", "question", "records_closed", "table_left"
]

SLICE_SECONDS = 0.008
SLICES_BEFORE_PROGRESS_SHOWS = 20


class Rule(NamedTuple):
    stopped_by: tuple[Interruption, ...]
    awaited: bool
    """The player is waiting for it: it starts at once, shows its progress and stops the clock."""


RULES: dict[Kind, Rule] = {
    "restore": Rule(("cancel",), awaited=True),
    "deal": Rule(("cancel", "move", "other_hand"), awaited=True),
    "guard": Rule(("cancel", "move", "other_hand"), awaited=True),
    "question": Rule(("cancel", "move", "other_hand"), awaited=True),
    "table": Rule(("cancel", "table_left"), awaited=True),
    "afterthought": Rule(("cancel", "move", "other_hand", "question"), awaited=False),
    "warning": Rule(("other_hand", "question"), awaited=False),
    "upkeep": Rule((), awaited=False),
    "win": Rule((), awaited=False),
    "records": Rule(("cancel", "records_closed"), awaited=True),
}
"""Jobs run in this order. A new job replaces any other of its kind.

A `table` is one that was entered under Solve a table. An `afterthought` adds to an answer that is
already on show.
"""


class Job:
    def __init__(self, kind: Kind, work: Sliced[None]) -> None:
        self.kind = kind
        self.progress = 0.0
        self.awaits_page = False
        self._work = work
        self._slices = 0

    @property
    def shows_progress(self) -> bool:
        return RULES[self.kind].awaited and self._slices >= SLICES_BEFORE_PROGRESS_SHOWS

    def advance(self) -> bool:
        """Works for one slice, and returns True if there is more to do."""
        self._slices += 1
        deadline = perf_counter() + SLICE_SECONDS
        for progress in self._work:
            self.awaits_page = progress == AWAITING_PAGE
            self.progress = max(self.progress, progress)
            if self.awaits_page or perf_counter() >= deadline:
                return True
        return False


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Kind, Job] = {}

    def __contains__(self, kind: Kind) -> bool:
        return kind in self._jobs

    def __bool__(self) -> bool:
        return bool(self._jobs)

    @property
    def awaited(self) -> Job | None:
        return next((job for job in self._in_order() if RULES[job.kind].awaited), None)

    def start(self, kind: Kind, work: Sliced[None]) -> None:
        self._jobs[kind] = job = Job(kind, work)
        if RULES[kind].awaited:
            self._advance(job)

    def think(self) -> None:
        if (jobs := self._in_order()) and not jobs[0].awaits_page:
            self._advance(jobs[0])

    def hear_from_page(self) -> None:
        """Resumes the jobs that were waiting for their writes, before an event can cancel them."""
        for job in [job for job in self._in_order() if job.awaits_page]:
            self._advance(job)

    def interrupt(self, by: Interruption) -> list[Job]:
        """Stops the jobs that this interrupts, and returns them."""
        stopped = [job for job in self._in_order() if by in RULES[job.kind].stopped_by]
        return [self._jobs.pop(job.kind) for job in stopped]

    def _in_order(self) -> list[Job]:
        return [self._jobs[kind] for kind in RULES if kind in self._jobs]

    def _advance(self, job: Job) -> None:
        # Taken out while it runs, so that it cannot interrupt itself, or raise twice.
        del self._jobs[job.kind]
        if job.advance():
            self._jobs.setdefault(job.kind, job)
