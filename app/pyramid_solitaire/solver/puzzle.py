"""A position restated as a question: which card is to leave with which?"""

from collections.abc import Iterator

from ..position import Position
from ..pyramid import CardSet
from ..rules import ALONE
from .geometry import geometry_of
from .matching import unmatched


class Puzzle:
    """The stock and the waste together are called the talon."""

    def __init__(self, position: Position, *, allow_talon_pairs: bool = True) -> None:
        deal = position.deal
        self.position = position
        self.rules = rules = deal.rules
        self.values = values = deal.values
        self.geometry = geometry = geometry_of(deal.pyramid)
        self.pyramid = pyramid = deal.pyramid.all
        self.talon_pairs = allow_talon_pairs and (
            rules.stock_playable or rules.waste_pair or rules.waste_piles > 1
        )
        """Whether two talon cards can ever leave together."""

        self.of_value = of_value = [0] * len(rules.pairing)
        bit, left = 1, position.left
        for value in values:
            of_value[value] |= bit & left
            bit <<= 1
        self.kings = sum(
            cards for cards, wants in zip(of_value, rules.pairing, strict=True) if wants == ALONE
        )
        """The cards that leave alone. Removing one never hurts, so it is never a choice."""
        self.left: CardSet = left & ~(self.kings & ~pyramid)
        """What the search starts from: the talon's kings are as good as gone."""
        self.goal: CardSet = (left if rules.goal == "all" else left & pyramid) & ~self.kings
        """The cards that must each find a partner."""

        matching = [of_value[wants] for wants in rules.pairing]
        size = deal.pyramid.size
        apart = geometry.in_line_beyond_touch if rules.overlap else geometry.in_line
        self.partners = partners = [
            matching[value] & ~cards for value, cards in zip(values, apart, strict=False)
        ]
        """For each card, those it might yet leave with. The search strikes pairs out."""
        piles = len(deal.piles)
        for card in range(size, len(values)):
            if not self.talon_pairs:
                allowed = pyramid
            else:
                allowed = ~(deal.piles[(card - size) % piles] if piles > 1 else 1 << card)
            partners.append(matching[values[card]] & allowed)

    def without_free_kings(self, left: CardSet) -> CardSet:
        while kings := self.geometry.free[left & self.pyramid][0] & self.kings:
            left ^= kings
        return left

    def shortage(self, value: int, left: CardSet) -> CardSet:
        """Cards of one value that must leave, and outnumber their partners. Usually none."""
        cards = rest = self.of_value[value] & self.goal & left
        unused = left
        while rest:  # Serving each card in turn nearly always works.
            card = rest.bit_length() - 1
            options = self.partners[card] & unused
            if not options:
                return unmatched(cards, self.partners, left)
            unused ^= options & -options
            rest ^= 1 << card
        return 0

    def falls_short(self, card: int, other: int, left: CardSet) -> bool:
        """Whether the cards of either one's value outnumber their partners."""
        return bool(
            self.shortage(self.values[card], left) or self.shortage(self.values[other], left)
        )

    def shortages(self, left: CardSet) -> Iterator[CardSet]:
        return filter(None, (self.shortage(value, left) for value in range(len(self.of_value))))

    def buried(self, left: CardSet, waste: CardSet) -> CardSet:
        """On the last pass: a waste card with no partner, and all that it buries."""
        partners = self.partners
        lost = 0
        for pile in self.position.deal.piles:
            rest = waste & pile
            while rest and partners[top := rest.bit_length() - 1] & left:
                rest ^= 1 << top
            lost |= rest
        return lost
