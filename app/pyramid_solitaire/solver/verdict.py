"""The solver's front door: a position in, a verdict out."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias

from ..moves import Move
from ..position import Position
from .explorer import Explorer
from .line import tidy_line
from .meter import Meter, OutOfBudgetError, finish
from .puzzle import Puzzle

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_BUDGET = 10_000_000


class Result(NamedTuple):
    verdict: Verdict
    solution: list[Move] | None = None
    """Moves that win, where the verdict is `winnable`."""


def search(position: Position, budget: int = DEFAULT_BUDGET) -> Generator[float, None, Result]:
    """Solve in short slices, yielding the share of the budget spent. Drop it to cancel."""
    if position.won:
        return Result("winnable", [])
    puzzle, meter = Puzzle(position), Meter(budget)
    explorer = Explorer(puzzle, meter)
    verdict: Verdict
    try:
        verdict = "winnable" if (yield from explorer.run()) else "unwinnable"
    except OutOfBudgetError:
        verdict = "unknown"
    yield from explorer.losses.forget()
    if verdict != "winnable":
        return Result(verdict)
    return Result(verdict, (yield from tidy_line(puzzle, explorer.plan, explorer.recycles, meter)))


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """Whether the position can be won, and how. `budget` bounds the work, and so the memory."""
    return finish(search(position, budget))
