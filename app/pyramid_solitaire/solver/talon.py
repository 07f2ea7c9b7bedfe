"""When each talon card can next be played. Draws and recycles are never choices of their own."""

from typing import TypeAlias

from ..pyramid import CardSet, members
from .puzzle import Puzzle

Time: TypeAlias = int
"""A point in the stock: PASS for each recycle since the search began, plus the cut."""

Offer: TypeAlias = tuple[Time, int, int, tuple[CardSet, ...]]
"""When two cards can first leave together, the two, and talon pairs that must go to allow it."""

PASS = 1 << 10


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
        self.last_pass: Time = PASS * (PASS if recycles is None else recycles)
        self.digs = puzzle.talon_pairs and not self.unlimited

    def settle(self, left: CardSet, time: Time) -> Time:
        """The earliest time at which the waste and the stock look as they do at this one."""
        cut = time % PASS
        return time - cut + (left & ~self.puzzle.pyramid & ((1 << cut) - 1)).bit_length()

    def offers(self, left: CardSet, time: Time, free: CardSet) -> list[Offer]:
        partners = self.puzzle.partners
        talon = left & ~self.puzzle.pyramid
        cut = time % PASS
        this_pass = time - cut
        may_recycle = this_pass < self.last_pass
        offers: list[Offer] = []
        while free:
            card = free.bit_length() - 1
            free ^= 1 << card
            options = partners[card] & talon
            while options:
                other = options.bit_length() - 1
                options ^= 1 << other
                if other + 1 >= cut:
                    offers.append((this_pass + other + 1, -card, other, ()))
                    continue
                if may_recycle:
                    offers.append((this_pass + PASS + other + 1, -card, other, ()))
                if self.digs and (pairs := self.pairs_off(talon >> other + 1 << other + 1, time)):
                    done = max(pairs[-1].bit_length(), cut)
                    offers.append((this_pass + done, -card, other, pairs))
        return offers

    def pairs_off(self, cards: CardSet, time: Time) -> tuple[CardSet, ...]:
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
        return self.pairs_off(talon, min(this_pass + PASS, self.last_pass) + PASS - 1)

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

    def settle(self, left: CardSet, time: Time) -> Time:
        return time

    def offers(self, left: CardSet, time: Time, free: CardSet) -> list[Offer]:
        partners = self.puzzle.partners
        offers: list[Offer] = []
        shown = 0
        for cut in range(time, len(partners) + len(self.piles), len(self.piles)):
            waste = left & ((1 << cut) - 1)
            tops = 0
            for pile in self.piles:
                tops |= 1 << (waste & pile).bit_length() >> 1
            for card in members(tops & ~shown):
                tops ^= 1 << card
                if options := partners[card] & (free | tops):
                    offers += [(cut, -other, card, ()) for other in members(options)]
                shown |= 1 << card
        return offers

    def leftovers(self, talon: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Here talon pairs are offered like any other."""
        return ()
