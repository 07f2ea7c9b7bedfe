"""Standard output and error, which may be closed, full, or a terminal that shows progress."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from typing import Self, TextIO, TypeVar

from ..solver.meter import Sliced, finish, relayed

T = TypeVar("T")

WIDTH = 24
SECONDS_BETWEEN_DRAWS = 0.1


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Within this, standard error is a stream. After it, Python's last flush cannot fail."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        # Where standard error is None, `print` would write errors among the results.
        with redirect_stderr(sys.stderr or io.StringIO()):
            yield
    finally:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            _flush_or_drop(stream)


def remark(line: str) -> None:
    """Write to standard error. If that fails there is nowhere to say so."""
    with suppress(OSError):
        print(line, file=sys.stderr)


def _flush_or_drop(stream: TextIO) -> None:
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class ProgressBar:
    """Drawn on standard error, when that is a terminal. tqdm took a start from 0.2 s to 0.3 s."""

    def __init__(self) -> None:
        self._wanted = sys.stderr.isatty()
        self._next_draw = 0.0
        self._length = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.clear()

    def watch(self, slices: Sliced[T], progress: Callable[[float], tuple[float | None, str]]) -> T:
        """Run to the end. `progress` gives the share of the whole job, if known, and a caption."""
        furthest = 0.0

        def draw(share: float) -> float:
            nonlocal furthest
            furthest = max(furthest, share)
            if self._wanted:
                self.draw(*progress(furthest))
            return furthest

        draw(0.0)
        return finish(relayed(slices, draw))

    def draw(self, share: float | None, text: str) -> None:
        if not self._wanted or (self._length and time.monotonic() < self._next_draw):
            return
        self._next_draw = time.monotonic() + SECONDS_BETWEEN_DRAWS
        if share is not None:
            text = f"[{'#' * int(share * WIDTH):.<{WIDTH}}] {share:4.0%}  {text}"
        self._write(text)

    def clear(self) -> None:
        if self._length:
            self._write("")

    def _write(self, text: str) -> None:
        print(f"\r{text:<{self._length}}", end="" if text else "\r", file=sys.stderr, flush=True)
        self._length = len(text)
