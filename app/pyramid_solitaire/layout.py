"""Where a game lays its cards out: a list of places, and which places cover each one."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from .card_sets import CardSet, members, set_of


class Cell(NamedTuple):
    """One place in a layout."""

    place: str
    """The name used in moves: `p1`, `p2`… in the pyramid, and `r1`, `r2`… in the reserve."""
    row: int
    """The row, counted from 0 at the top of the pyramid or of the reserve."""
    across: int
    """The distance to the right of the centre line, in half cards."""
    covered_by: CardSet
    """The cards that lie directly on this one. They are always dealt after it."""

    @property
    def in_reserve(self) -> bool:
        return self.place[0] == "r"


class Layout:
    """The places that a deck fills, in dealing order. The cards left over are the stock."""

    def __init__(self, cells: tuple[Cell, ...]) -> None:
        self.cells = cells
        self.size = len(cells)
        self.all: CardSet = (1 << self.size) - 1
        self.reserve: CardSet = set_of(at for at, cell in enumerate(cells) if cell.in_reserve)
        self.pyramid: CardSet = self.all ^ self.reserve
        self.covered_by = tuple(cell.covered_by for cell in cells)
        self.card_at = {cell.place: at for at, cell in enumerate(cells)}
        self.rows = self._rows_of(self.pyramid)
        """The cards in each row of the pyramid, from the top down."""
        self.reserve_rows = self._rows_of(self.reserve)
        self.free = lru_cache(maxsize=2_000)(self._free)
        self._hash = hash(cells)

    @property
    def is_inverted(self) -> bool:
        return self.rows[0].bit_count() > self.rows[-1].bit_count()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Layout) and self.cells == other.cells)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type["Layout"], tuple[tuple[Cell, ...]]]:
        return Layout, (self.cells,)

    def _rows_of(self, cards: CardSet) -> tuple[CardSet, ...]:
        rows = sorted({self.cells[card].row for card in members(cards)})
        return tuple(
            set_of(card for card in members(cards) if self.cells[card].row == row) for row in rows
        )

    def _free(self, left: CardSet) -> tuple[int, ...]:
        """Return the cards of `left` that no other card of `left` covers."""
        return tuple(card for card in members(left) if not self.covered_by[card] & left)


@cache
def pyramids(*heights: int, inverted: bool = False, reserve: tuple[int, int] = (0, 0)) -> Layout:
    """Lay out pyramids side by side on one base line, then a reserve of (columns, rows)."""
    spots: list[tuple[int, int]] = []
    for number, height in enumerate(heights):
        centre = 2 * sum(heights[:number]) + height - sum(heights)
        for row in range(height):
            width = height - row if inverted else row + 1
            spots += [(max(heights) - height + row, centre + across) for across in _row_of(width)]
    columns, rows = reserve
    in_reserve = [(row, across) for row in range(rows) for across in _row_of(columns)]
    return Layout((*_cells("p", spots, (-1, 1), 0), *_cells("r", in_reserve, (0,), len(spots))))


def _row_of(cards: int) -> range:
    return range(1 - cards, cards, 2)


def _cells(
    letter: str, spots: list[tuple[int, int]], shifts: tuple[int, ...], first: int
) -> Iterator[Cell]:
    """Make the cells. Each is covered by those in the next row, `shifts` half cards aside."""
    bits = {spot: 1 << first + at for at, spot in enumerate(spots)}
    for number, (row, across) in enumerate(spots, 1):
        covered_by = sum(bits.get((row + 1, across + shift), 0) for shift in shifts)
        yield Cell(f"{letter}{number}", row, across, covered_by)
