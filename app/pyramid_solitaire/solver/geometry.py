"""What the solver needs to know of a pyramid, whatever cards lie in it."""

from functools import lru_cache

from ..pyramid import CardSet, Pyramid, members


class Geometry:
    def __init__(self, pyramid: Pyramid) -> None:
        self.covered_by = pyramid.covered_by
        self.covers = [0] * pyramid.size
        """For each card, those it lies directly on."""
        self.before = [0] * pyramid.size
        """For each card, all that must leave before it is free."""
        self.after = [0] * pyramid.size
        """For each card, all that cannot be free until it leaves."""
        for card in reversed(range(pyramid.size)):
            for cover in members(pyramid.covered_by[card]):
                self.covers[cover] |= 1 << card
                self.before[card] |= 1 << cover | self.before[cover]
        for card in range(pyramid.size):
            for under in members(self.covers[card]):
                self.after[card] |= 1 << under | self.after[under]
        self.in_line = [
            self.before[card] | 1 << card | self.after[card] for card in range(pyramid.size)
        ]
        """For each card, those that are never free while it is, and itself."""
        self.in_line_beyond_touch = [
            cards ^ self.covered_by[card] ^ self.covers[card]
            for card, cards in enumerate(self.in_line)
        ]
        self._by_urgency = sorted(
            range(pyramid.size), key=lambda card: (-self.after[card].bit_count(), -card)
        )
        # Bounded by the number of shapes: 1,430 for seven rows and 16,796 for nine.
        self._free: dict[CardSet, tuple[CardSet, bytes]] = {}

    def free(self, shape: CardSet) -> tuple[CardSet, bytes]:
        """The uncovered cards: as a set, and in order of how many cards each holds back."""
        known = self._free.get(shape)
        if known is None:
            free = rest = shape
            while rest:
                card = rest.bit_length() - 1
                free &= ~self.after[card]
                rest = free & ((1 << card) - 1)
            in_order = bytes([card for card in self._by_urgency if free >> card & 1])
            known = self._free[shape] = (free, in_order)
        return known


@lru_cache(maxsize=4)
def geometry_of(pyramid: Pyramid) -> Geometry:
    return Geometry(pyramid)
