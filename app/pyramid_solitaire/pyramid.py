"""Which card covers which, for a pyramid of any height and either way up."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

CardSet: TypeAlias = int
"""Bit i stands for the card dealt i-th, so two cards with one face stay distinct."""


def members(cards: CardSet) -> Iterator[int]:
    """The cards of a set, in dealing order."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


class Pyramid:
    """The laid-out places. Get one from `pyramid_of`."""

    def __init__(self, rows: int, inverted: bool) -> None:
        self.widths = tuple(rows - row if inverted else row + 1 for row in range(rows))
        self.cells = tuple(
            (row, column) for row, width in enumerate(self.widths) for column in range(width)
        )
        self.size = len(self.cells)
        self.all: CardSet = (1 << self.size) - 1
        bits = {cell: 1 << index for index, cell in enumerate(self.cells)}
        shifts = (-1, 0) if inverted else (0, 1)
        self.covered_by: tuple[CardSet, ...] = tuple(
            sum(bits.get((row + 1, column + shift), 0) for shift in shifts)
            for row, column in self.cells
        )
        self.rows: tuple[CardSet, ...] = tuple(
            sum(bits[row, column] for column in range(width))
            for row, width in enumerate(self.widths)
        )


@cache
def pyramid_of(rows: int, inverted: bool) -> Pyramid:
    return Pyramid(rows, inverted)
