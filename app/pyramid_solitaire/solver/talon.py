"""When each talon card can next be played. Draws and recycles are never choices of their own."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ..pyramid import CardSet, members
from .puzzle import Puzzle

Time: TypeAlias = int
"""A point in the stock: PASS for each recycle since the search began, plus the cut."""

Offer: TypeAlias = tuple[Time, int, int, tuple[CardSet, ...]]
"""When two cards can first leave together, the two, and talon pairs that must go to allow it."""

PASS = 1 << 10
NEVER: Time = PASS * PASS


class OnePile:
    """One waste pile.

    A playable stock top is the same as drawing it first, and a pair of it and the waste top is
    the same as a waste pair. Talon pairs only ever help by uncovering a waste card, so they are
    not choices either: they are made, in hindsight, when that card is wanted.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        recycles = puzzle.position.recycles_left
        self.unlimited = recycles is None
        self.last_pass: Time = NEVER if recycles is None else PASS * recycles
        self.digs = puzzle.talon_pairs and not self.unlimited

    def cost(self, left: CardSet) -> int:
        """The work of listing the offers."""
        return 4 + left.bit_count() // 3 if self.digs else 4

    def offers(self, left: CardSet, time: Time, free: bytes, wanted: CardSet) -> Iterable[Offer]:
        """Pairs of a free pyramid card and a `wanted` talon card, earliest first."""
        talon = left & ~self.puzzle.pyramid
        wanted &= talon
        waste_top = (talon & ((1 << time % PASS) - 1)).bit_length()
        time += waste_top - time % PASS
        passed = wanted & ((1 << waste_top) - 1) >> 1
        offers = self._by_drawing(time, free, wanted, passed)
        if self.digs and (dug := self._by_digging(talon, time, free, passed)):
            return sorted([*offers, *dug], key=_when)
        return offers

    def _by_drawing(
        self, time: Time, free: bytes, wanted: CardSet, passed: CardSet
    ) -> Iterator[Offer]:
        partners = self.puzzle.partners
        this_pass = time - time % PASS
        rest = wanted ^ passed
        while True:
            while rest:
                bit = rest & -rest
                rest ^= bit
                other = bit.bit_length() - 1
                options = partners[other]
                for card in free:
                    if options >> card & 1:
                        yield this_pass + other + 1, card, other, ()
            if not passed or this_pass >= self.last_pass:
                return
            this_pass, rest, passed = this_pass + PASS, passed, 0

    def _by_digging(self, talon: CardSet, time: Time, free: bytes, passed: CardSet) -> list[Offer]:
        partners = self.puzzle.partners
        cut = time % PASS
        offers: list[Offer] = []
        for other in members(passed):
            if pairs := self._pairs_off(talon >> other + 1 << other + 1, time):
                when = time - cut + max(pairs[-1].bit_length(), cut)
                offers += [
                    (when, card, other, pairs) for card in free if partners[other] >> card & 1
                ]
        return offers

    def _pairs_off(self, cards: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Talon pairs that clear the waste of `cards`, with as few more of them drawn as can be."""
        partners = self.puzzle.partners
        cut = time % PASS
        # Cards already in the waste when the search began missed their chance to be drawn.
        drawn_before = self.puzzle.position.cut if time < PASS else 0
        pairs: list[CardSet] = []
        unpaired: list[CardSet] = []
        while cards:
            bit = cards & -cards
            card = bit.bit_length() - 1
            if card >= cut and not unpaired:
                break
            cards ^= bit
            if (
                unpaired
                and partners[card] & unpaired[-1]
                and (card >= drawn_before or self._waste_pair(unpaired[-1], bit))
            ):
                pairs.append(unpaired.pop() | bit)
            elif partners[card] & cards:
                unpaired.append(bit)
            else:
                return ()
        return () if unpaired else tuple(pairs)

    def leftovers(self, talon: CardSet, time: Time) -> tuple[CardSet, ...]:
        """The pairs that clear the whole talon, on this pass or the next; none if it cannot be."""
        this_pass = time - time % PASS
        return self._pairs_off(talon, min(this_pass + PASS, self.last_pass) + PASS - 1)

    def _waste_pair(self, under: CardSet, top: CardSet) -> bool:
        between = top - 2 * under
        return self.puzzle.rules.waste_pair and not between & self.puzzle.position.left


class SeveralPiles:
    """Several waste piles, each given a card by every draw, and a single pass."""

    unlimited = False
    last_pass: Time = 0

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.piles = puzzle.position.deal.piles

    def cost(self, left: CardSet) -> int:
        return 8

    def offers(self, left: CardSet, time: Time, free: bytes, wanted: CardSet) -> Iterable[Offer]:
        """Pairs of a waste top and a free pyramid card or another waste top, earliest first."""
        partners = self.puzzle.partners
        shown = 0
        for cut in range(time, len(partners) + len(self.piles), len(self.piles)):
            tops = waste_tops(self.piles, left & ((1 << cut) - 1))
            for other in members(tops & ~shown):
                shown |= 1 << other
                tops ^= 1 << other
                options = partners[other]
                if wanted >> other & 1:
                    yield from ((cut, card, other, ()) for card in free if options >> card & 1)
                if options & tops:
                    yield from ((cut, card, other, ()) for card in members(options & tops))

    def leftovers(self, talon: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Here talon pairs are offered like any other."""
        return ()


def waste_tops(piles: tuple[CardSet, ...], waste: CardSet) -> CardSet:
    tops = 0
    for pile in piles:
        tops |= 1 << (waste & pile).bit_length() >> 1
    return tops


def _when(offer: Offer) -> Time:
    return offer[0]
