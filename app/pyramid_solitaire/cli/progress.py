"""A progress bar on standard error, when that is a terminal."""

import sys
import time

WIDTH = 24
SECONDS_BETWEEN_DRAWS = 0.1


class ProgressBar:
    def __init__(self) -> None:
        self._wanted = sys.stderr.isatty()
        self._next_draw = 0.0
        self._length = 0

    def show(self, solved: int, share: float | None) -> None:
        """`share` is None where the total is unknown."""
        if not self._wanted or (self._length and time.monotonic() < self._next_draw):
            return
        self._next_draw = time.monotonic() + SECONDS_BETWEEN_DRAWS
        text = f"{solved:,} solved"
        if share is not None:
            text = f"[{'#' * int(share * WIDTH):.<{WIDTH}}] {share:4.0%}  {text}"
        self._write(text)

    def clear(self) -> None:
        if self._length:
            self._write("")

    def _write(self, text: str) -> None:
        print(f"\r{text:<{self._length}}", end="" if text else "\r", file=sys.stderr, flush=True)
        self._length = len(text)
