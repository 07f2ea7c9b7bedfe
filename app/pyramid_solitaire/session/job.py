"""Long work, done in slices short enough to keep the page alive."""

from time import perf_counter

from ..solver.meter import Sliced

SLICE_SECONDS = 0.008
SLICES_BEFORE_PROGRESS_SHOWS = 20


class Job:
    def __init__(self, label: str, work: Sliced[None]) -> None:
        self.label = label
        self.progress = 0.0
        self._work = work
        self._slices = 0

    @property
    def is_slow(self) -> bool:
        return self._slices >= SLICES_BEFORE_PROGRESS_SHOWS

    def advance(self) -> bool:
        """Work for one slice. True while there is more to do."""
        self._slices += 1
        deadline = perf_counter() + SLICE_SECONDS
        for progress in self._work:
            self.progress = progress
            if perf_counter() >= deadline:
                return True
        return False
