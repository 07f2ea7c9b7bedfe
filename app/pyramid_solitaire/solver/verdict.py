"""The solver's front door: a position in, a verdict out."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias

from ..moves import Move
from ..position import Position
from ..pyramid import members
from .explorer import Explorer, OutOfBudgetError
from .line import tidy_line
from .puzzle import Puzzle

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_BUDGET = 500_000


class Result(NamedTuple):
    verdict: Verdict
    solution: list[Move] | None = None
    """Moves that win, where the verdict is `winnable`."""


def search(position: Position, budget: int = DEFAULT_BUDGET) -> Generator[float, None, Result]:
    """Solve in short slices, yielding the share of the budget spent. Drop it to cancel."""
    if position.won:
        return Result("winnable", [])
    puzzle = Puzzle(position)
    explorer = Explorer(puzzle, budget)
    try:
        winnable = yield from explorer.run()
    except OutOfBudgetError:
        return Result("unknown")
    if not winnable:
        return Result("unwinnable")
    plan = [1 << king for king in members(puzzle.kings)] + explorer.plan[::-1]
    tidying = tidy_line(position, plan)
    try:
        while True:
            next(tidying)
            yield explorer.work / budget
    except StopIteration as done:
        return Result("winnable", done.value)


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """Whether the position can be won, and how. `budget` bounds the work, and so the memory."""
    slices = search(position, budget)
    try:
        while True:
            next(slices)
    except StopIteration as done:
        result: Result = done.value
        return result
