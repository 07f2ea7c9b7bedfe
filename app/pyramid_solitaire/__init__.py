"""Pyramid Solitaire: the rules, an exact solver, and the engine behind the page.

The names here are the public API. See docs/python-api.md.
"""

from .api import (
    BestClear,
    MostOf,
    Review,
    as_table,
    best_clear,
    casual_chance,
    daily_deal,
    deal,
    difficulty,
    games,
    most_of,
    puzzle,
    reshuffle,
    review,
    shortest_win,
    solve,
    winning_plan,
)
from .coach.habits import habit_broken
from .coach.puzzles import Puzzle
from .errors import DeckError, IllegalMoveError, MalformedMoveError, PyramidError, RulesError
from .position import Position
from .solver import Result
from .solver.shortest import Shortest

__version__ = "2.0.0"

__all__ = [
    "BestClear",
    "DeckError",
    "IllegalMoveError",
    "MalformedMoveError",
    "MostOf",
    "Position",
    "Puzzle",
    "PyramidError",
    "Result",
    "Review",
    "RulesError",
    "Shortest",
    "as_table",
    "best_clear",
    "casual_chance",
    "daily_deal",
    "deal",
    "difficulty",
    "games",
    "habit_broken",
    "most_of",
    "puzzle",
    "reshuffle",
    "review",
    "shortest_win",
    "solve",
    "winning_plan",
]
