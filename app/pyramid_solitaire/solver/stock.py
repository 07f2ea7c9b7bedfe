"""When each stock card can next be played, so that a verdict never chooses a draw or a recycle."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ..layout import CardSet, members
from .problem import UNLIMITED, Problem

Time: TypeAlias = int
"""A point in the stock: PASS for each recycle since the search began, plus the cut."""

NextPair: TypeAlias = tuple[Time, int, int, tuple[CardSet, ...]]
"""When two cards can first leave together, the two, and stock pairs that must go to allow it."""

PASS = 1 << 10


class OnePile:
    """One waste pile.

    A playable stock top is the same as drawing it first, and a pair of it and the waste top is
    the same as a waste pair. Stock pairs only ever help by uncovering a waste card, so they are
    not choices either: they are made, in hindsight, when that card is wanted.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.last_pass: Time = PASS * problem.recycles
        self.uncovers = problem.has_stock_pairs and problem.recycles != UNLIMITED

    def work(self, left: CardSet) -> int:
        """Of listing the pairs."""
        return 4 + left.bit_count() // 3 if self.uncovers else 4

    def pairs(self, left: CardSet, time: Time, free: bytes, wanted: CardSet) -> Iterable[NextPair]:
        """Pairs of a free pyramid card and a `wanted` stock card, earliest first."""
        stock_cards = left & ~self.problem.pyramid
        wanted &= stock_cards
        waste_top = (stock_cards & ((1 << time % PASS) - 1)).bit_length()
        time += waste_top - time % PASS
        covered = wanted & ((1 << waste_top) - 1) >> 1
        pairs = self._by_drawing(time, free, wanted, covered)
        if self.uncovers and (uncovered := self._by_uncovering(stock_cards, time, free, covered)):
            return sorted([*pairs, *uncovered], key=lambda pair: pair[0])
        return pairs

    def leftovers(self, stock_cards: CardSet, time: Time) -> tuple[CardSet, ...]:
        """The pairs that clear all these cards, on this pass or the next; none if no pairs can."""
        next_pass = time - time % PASS + PASS
        return self._paired_off(stock_cards, min(next_pass, self.last_pass) + PASS - 1)

    def _by_drawing(
        self, time: Time, free: bytes, wanted: CardSet, covered: CardSet
    ) -> Iterator[NextPair]:
        partners = self.problem.partners
        this_pass = time - time % PASS
        rest = wanted ^ covered
        while True:
            while rest:
                bit = rest & -rest
                rest ^= bit
                other = bit.bit_length() - 1
                options = partners[other]
                for card in free:
                    if options >> card & 1:
                        yield this_pass + other + 1, card, other, ()
            if not covered or this_pass >= self.last_pass:
                return
            this_pass, rest, covered = this_pass + PASS, covered, 0

    def _by_uncovering(
        self, stock_cards: CardSet, time: Time, free: bytes, covered: CardSet
    ) -> list[NextPair]:
        partners = self.problem.partners
        cut = time % PASS
        found: list[NextPair] = []
        for other in members(covered):
            if pairs := self._paired_off(stock_cards >> other + 1 << other + 1, time):
                when = time - cut + max(pairs[-1].bit_length(), cut)
                found += [
                    (when, card, other, pairs) for card in free if partners[other] >> card & 1
                ]
        return found

    def _paired_off(self, cards: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Stock pairs that clear the waste of `cards`, with as few more of them drawn as can be."""
        partners = self.problem.partners
        cut = time % PASS
        # Cards already in the waste when the search began missed their chance to be drawn.
        drawn_before = self.problem.position.cut if time < PASS else 0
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
                and (card >= drawn_before or self._is_waste_pair(unpaired[-1], bit))
            ):
                pairs.append(unpaired.pop() | bit)
            elif partners[card] & cards:
                unpaired.append(bit)
            else:
                return ()
        return () if unpaired else tuple(pairs)

    def _is_waste_pair(self, under: CardSet, top: CardSet) -> bool:
        between = top - 2 * under
        return self.problem.rules.waste_pair and not between & self.problem.position.left


def by_spare_cards(problem: Problem, left: CardSet, time: Time, free: bytes) -> Iterator[NextPair]:
    """Pairs with a covered waste card. As with stock pairs, spare cards uncover it in hindsight."""
    partners, spare = problem.partners, left & problem.spare
    waste = left & ~problem.pyramid & (1 << time % PASS) - 1
    spent: tuple[CardSet, ...] = ()
    while waste and (twins := partners[top := waste.bit_length() - 1] & spare):
        twin = 1 << twins.bit_length() - 1
        spare, waste, spent = spare ^ twin, waste ^ 1 << top, (*spent, twin | 1 << top)
        other = waste.bit_length() - 1
        yield from (
            (time, card, other, spent) for card in free if waste and partners[other] >> card & 1
        )


class SeveralPiles:
    """Several waste piles, each given a card by every draw, and a single pass."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def work(self, left: CardSet) -> int:
        return 8

    def pairs(self, left: CardSet, time: Time, free: bytes, wanted: CardSet) -> Iterable[NextPair]:
        """Pairs of a waste top and a free pyramid card or another waste top, earliest first."""
        partners, piles = self.problem.partners, self.problem.piles
        shown = 0
        for cut in range(time, len(partners) + len(piles), len(piles)):
            waste, tops = left & ((1 << cut) - 1), 0
            for pile in piles:
                tops |= 1 << (waste & pile).bit_length() >> 1
            for other in members(tops & ~shown):
                shown |= 1 << other
                tops ^= 1 << other
                options = partners[other]
                if wanted >> other & 1:
                    yield from ((cut, card, other, ()) for card in free if options >> card & 1)
                if options & tops:
                    yield from ((cut, card, other, ()) for card in members(options & tops))

    def leftovers(self, stock_cards: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Here stock pairs are listed like any other."""
        return ()
