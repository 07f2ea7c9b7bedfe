"""Pyramid Solitaire: the rules, an exact solver, and the engine behind the page.

The names here are the public API: docs/python-api.md.
"""

from .dealing import deal
from .errors import DeckError, IllegalMoveError, MalformedMoveError, PyramidError, RulesError
from .position import Position
from .solver import Result, solve

__all__ = [
    "DeckError",
    "IllegalMoveError",
    "MalformedMoveError",
    "Position",
    "PyramidError",
    "Result",
    "RulesError",
    "deal",
    "solve",
]
