"""What every search needs to know about a position: which cards could leave with which.

Throughout the solver, a "stock card" is any card that was dealt to the stock, even if it is now in
the waste, and a "stock pair" is a pair of two stock cards. "The pyramid" means all the cards that
are laid out, including any reserve, and a "shape" is the set of those that remain. A "king" is any
card that leaves alone.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeVar

from ..card_sets import CardSet, dealt_before, last_of, members, only_first, set_of
from ..layout import Layout
from ..position import Position
from ..rules import ALONE, Rules

T = TypeVar("T")

UNLIMITED = 255
"""The number of recycles that stands for unlimited passes. No win could use so many."""


class Memo(dict[int, T]):
    """Remembers a function's answers, and forgets them all once it has more than `most`.

    With `lru_cache` in its place, finding the shortest win takes 9% longer.
    """

    __slots__ = ("function", "most")

    def __init__(self, function: Callable[[int], T], most: int = 20_000) -> None:
        self.function = function
        self.most = most

    def __missing__(self, key: int) -> T:
        if len(self) > self.most:
            self.clear()
        self[key] = answer = self.function(key)
        return answer


class Geometry:
    """Which places of a layout lie on which. Each list has one entry for each place."""

    def __init__(self, pyramid: Layout) -> None:
        cards = range(pyramid.size)
        self.covered_by = pyramid.covered_by
        self.lies_on = [0] * pyramid.size
        self.on_top = [0] * pyramid.size
        """The cards that must leave before this one, at any depth. `beneath` is the reverse."""
        self.beneath = [0] * pyramid.size
        for card in reversed(cards):
            for cover in members(pyramid.covered_by[card]):
                self.lies_on[cover] |= 1 << card
                self.on_top[card] |= 1 << cover | self.on_top[cover]
            for cover in members(self.on_top[card]):
                self.beneath[cover] |= 1 << card
        self.in_line = [self.on_top[card] | 1 << card | self.beneath[card] for card in cards]
        """The card itself, and all that are on top of it or beneath it."""
        self.in_line_not_touching = [
            self.in_line[card] ^ self.covered_by[card] ^ self.lies_on[card] for card in cards
        ]
        self.by_urgency = sorted(cards, key=lambda card: (-self.beneath[card].bit_count(), -card))
        self.free = Memo(self._free)

    def _free(self, shape: CardSet) -> tuple[CardSet, bytes]:
        """Return a shape's free cards as a set, and listed with those that cover most first."""
        free = rest = shape
        while rest:
            card = last_of(rest)
            free &= ~self.beneath[card]
            rest = dealt_before(free, card)
        return free, bytes([card for card in self.by_urgency if free >> card & 1])


geometry_of = lru_cache(maxsize=8)(Geometry)


def is_steady(rules: Rules) -> bool:
    """Tell whether making a removal early never hurts. The fast searches depend on that.

    It can hurt where a draw puts several cards on one pile, because taking a card from that pile
    changes which cards every later pass brings to the top.
    """
    return rules.draw == rules.waste_piles


def has_stock_pairs(rules: Rules) -> bool:
    return rules.stock_playable or rules.waste_pair or rules.waste_piles > 1


def draws_in_batches(rules: Rules) -> bool:
    """Tell whether a draw puts several cards on one pile, of which only the top can be played."""
    return not is_steady(rules) and not has_stock_pairs(rules)


class Problem:
    """A position, with the possible partners of each card. A search may forbid some pairs."""

    def __init__(
        self, position: Position, goal: CardSet | None = None, staying: CardSet = 0
    ) -> None:
        """A search may be given a `goal` other than the game's, and cards that it must leave alone.

        A goal holds every card that lies on one of its own, as the last pass's waste cards do too.
        """
        deal = position.deal
        self.position = position
        self.staying = staying
        self.rules = rules = deal.rules
        self.values = values = deal.values
        self.piles = deal.piles
        self.geometry = geometry = geometry_of(deal.layout)
        self.pyramid = pyramid = deal.layout.all
        self.recycles = UNLIMITED if position.recycles_left is None else position.recycles_left
        self.has_stock_pairs = has_stock_pairs(rules)

        left = position.left ^ staying
        self.of_value = of_value = [cards & left for cards in deal.of_value]
        matching = [of_value[wants] for wants in rules.pairing]
        self.ranks = [
            (of_value[value], matching[value])
            for value, wants in enumerate(rules.pairing)
            if 0 < value <= wants
        ]
        """For each two ranks that pair, the low cards and the high. They may be the same rank."""
        self.kings = sum(
            cards for cards, wants in zip(of_value, rules.pairing, strict=True) if wants == ALONE
        )
        """The cards that leave alone. Removing one never loses."""
        self.left: CardSet = left & ~(self.kings & ~pyramid) | staying & ~pyramid
        """The cards that a verdict starts from. It leaves out the stock's kings, which can go."""
        self.goal: CardSet = left & deal.goal if goal is None else goal
        """The cards that must leave."""
        self.to_clear: CardSet = self.goal & pyramid
        self.must_pair: CardSet = self.goal & ~self.kings

        self.spare: CardSet = 0
        """The reserve cards that need not leave and are in nobody's way, so can always wait."""
        is_simple = len(deal.piles) == 1 and not self.has_stock_pairs and self.goal == self.to_clear
        if left & pyramid & ~self.goal and is_simple:
            may_stay = members(left & pyramid & ~self.goal & ~self.kings)
            self.spare = set_of(card for card in may_stay if geometry.in_line[card] == 1 << card)

        apart = geometry.in_line_not_touching if rules.overlap else geometry.in_line
        self.partners = partners = [
            matching[value] & ~cards for value, cards in zip(values, apart, strict=False)
        ]
        """For each card, the cards that it might still be paired with."""
        size, piles = deal.layout.size, len(deal.piles)
        for card in range(size, len(values)):
            if not self.has_stock_pairs:
                allowed = pyramid
            else:
                allowed = ~(deal.piles[(card - size) % piles] if piles > 1 else 1 << card)
            partners.append(matching[values[card]] & allowed)
        for card in members(staying):
            partners[card] = 0

    def without_stock_pairs(self) -> "Problem":
        """Return a narrower problem, in which a stock card can pair only with the pyramid."""
        narrow = Problem(self.position, self.goal, self.staying)
        size = self.position.deal.layout.size
        narrow.has_stock_pairs = False
        narrow.partners[:size] = self.partners[:size]
        narrow.partners[size:] = [cards & self.pyramid for cards in self.partners[size:]]
        return narrow

    def forbid(self, card: int, other: int) -> None:
        self.partners[card] &= ~(1 << other)
        self.partners[other] &= ~(1 << card)

    def allow(self, card: int, other: int) -> None:
        self.partners[card] |= 1 << other
        self.partners[other] |= 1 << card

    def shortage(self, value: int, left: CardSet) -> CardSet:
        """Return cards of this value that must leave but outnumber their partners, if any do."""
        cards = rest = self.of_value[value] & self.must_pair & left
        unused = left
        while rest:  # Giving each card its first unused partner nearly always works.
            card = last_of(rest)
            options = self.partners[card] & unused
            if not options:
                return unmatched(cards, self.partners, left)
            unused ^= only_first(options)
            rest ^= 1 << card
        return 0

    def falls_short(self, card: int, other: int, left: CardSet) -> bool:
        """Tell whether there is a shortage in the value of either card."""
        return bool(
            self.shortage(self.values[card], left) or self.shortage(self.values[other], left)
        )

    def shortages(self, left: CardSet) -> Iterator[CardSet]:
        return filter(None, (self.shortage(value, left) for value in range(len(self.of_value))))

    def buried(self, left: CardSet, cut: int) -> CardSet:
        """Return the waste cards that the last pass has lost: any with no partner, and below."""
        partners, waste = self.partners, dealt_before(left, cut)
        lost = 0
        for pile in self.piles:
            rest = waste & pile
            while rest and partners[top := last_of(rest)] & left:
                rest ^= 1 << top
            lost |= rest
        return lost


def unmatched(cards: CardSet, partners: list[CardSet], left: CardSet) -> CardSet:
    """Return some of `cards` that outnumber their partners, if any do, by bipartite matching."""
    taken_by: dict[int, int] = {}
    for card in members(cards):
        untried = _augment(card, partners, left, taken_by)
        if untried is not None:
            return 1 << card | set_of(taken_by[partner] for partner in members(left ^ untried))
    return 0


def _augment(
    card: int, partners: list[CardSet], untried: CardSet, taken_by: dict[int, int]
) -> CardSet | None:
    """Give the card a partner and return None, or fail and return the partners never tried."""
    while options := partners[card] & untried:
        partner = last_of(options)
        untried ^= 1 << partner
        if partner in taken_by:
            still_untried = _augment(taken_by[partner], partners, untried, taken_by)
            if still_untried is not None:
                untried = still_untried
                continue
        taken_by[partner] = card
        return None
    return untried
