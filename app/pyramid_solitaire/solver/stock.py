"""Works out when each stock card can next be played, so that a verdict chooses only pairs."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ..card_sets import (
    CardSet,
    dealt_before,
    dealt_between,
    dealt_from,
    first_of,
    last_of,
    members,
    only_last,
)
from .problem import UNLIMITED, Problem

Time: TypeAlias = int
"""How far the stock has been turned: PASS for each recycle in this search, plus the cut."""

NextPair: TypeAlias = tuple[Time, int, int, tuple[CardSet, ...]]
"""The earliest time for a pair, its two cards, and any other pairs that must leave first."""

PASS = 1 << 10


class OnePile:
    """The stock of a game with one waste pile.

    Playing the top of an open stock is the same as drawing it and then playing it. Pairing it with
    the waste top is the same as a waste pair. A stock pair helps only by uncovering a waste card,
    so the search never chooses one: it is added afterwards, when that waste card is wanted.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.last_pass: Time = PASS * problem.recycles
        self.uncovers = problem.has_stock_pairs and problem.recycles != UNLIMITED

    def work(self, left: CardSet) -> int:
        """Return the units of work that one call of `pairs` is charged."""
        return 4 + left.bit_count() // 3 if self.uncovers else 4

    def pairs(self, left: CardSet, time: Time, free: bytes, wanted: CardSet) -> Iterable[NextPair]:
        """List the pairs of a free pyramid card and a `wanted` stock card, earliest first."""
        stock_cards = left & ~self.problem.pyramid
        wanted &= stock_cards
        waste_top = last_of(dealt_before(stock_cards, time % PASS))
        time += waste_top + 1 - time % PASS
        covered = dealt_before(wanted, waste_top) if waste_top > 0 else 0
        pairs = self._by_drawing(time, free, wanted, covered)
        if self.uncovers and (uncovered := self._by_uncovering(stock_cards, time, free, covered)):
            return sorted([*pairs, *uncovered], key=lambda pair: pair[0])
        return pairs

    def leftovers(self, stock_cards: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Return pairs that clear the goal's stock cards on this pass or the next, if any can.

        A stock pair takes all the cards between its two, so the cards leave in unbroken runs.
        """
        goal = stock_cards & self.problem.goal
        next_pass = min(time - time % PASS + PASS, self.last_pass)
        if goal == stock_cards or not self.problem.has_stock_pairs:
            return self._paired_off(stock_cards, next_pass + PASS - 1)
        # For each card that a run could start from, the pairs that clear the goal up to there.
        reached: dict[int, tuple[CardSet, ...]] = {first_of(stock_cards): ()}
        for card in members(stock_cards):
            if card in reached:
                rest, pairs = dealt_from(stock_cards, card), reached[card]
                if not goal >> card & 1:
                    reached[first_of(rest ^ 1 << card)] = pairs
                if run := self._paired_off(rest, next_pass + card + 1):
                    reached.setdefault(first_of(rest ^ sum(run)), pairs + run)
        return reached.get(-1, ())

    def _by_drawing(
        self, time: Time, free: bytes, wanted: CardSet, covered: CardSet
    ) -> Iterator[NextPair]:
        partners = self.problem.partners
        this_pass = time - time % PASS
        rest = wanted ^ covered
        while True:
            while rest:
                other = first_of(rest)
                rest ^= 1 << other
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
            if pairs := self._paired_off(dealt_from(stock_cards, other + 1), time):
                when = time - cut + max(last_of(pairs[-1]) + 1, cut)
                found += [
                    (when, card, other, pairs) for card in free if partners[other] >> card & 1
                ]
        return found

    def _paired_off(self, cards: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Return stock pairs that clear `cards` from the waste with the fewest draws, if any."""
        partners = self.problem.partners
        cut = time % PASS
        # A card that was in the waste when the search began cannot be paired as it is drawn.
        drawn_before = self.problem.position.cut if time < PASS else 0
        pairs: list[CardSet] = []
        unpaired: list[CardSet] = []
        while cards:
            card = first_of(cards)
            bit = 1 << card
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
        between = dealt_between(last_of(under), last_of(top))
        return self.problem.rules.waste_pair and not between & self.problem.position.left


def by_spare_cards(problem: Problem, left: CardSet, time: Time, free: bytes) -> Iterator[NextPair]:
    """List pairs with a covered waste card, where spare cards can take the cards on top of it."""
    partners, spare = problem.partners, left & problem.spare
    waste = dealt_before(left & ~problem.pyramid, time % PASS)
    spent: tuple[CardSet, ...] = ()
    while waste and (takers := partners[last_of(waste)] & spare):
        taker, top = only_last(takers), only_last(waste)
        spare, waste, spent = spare ^ taker, waste ^ top, (*spent, taker | top)
        other = last_of(waste)
        yield from (
            (time, card, other, spent) for card in free if waste and partners[other] >> card & 1
        )


class SeveralPiles:
    """The stock of a game in which each draw puts a card on every pile. It has only one pass."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def work(self, left: CardSet) -> int:
        return 8

    def pairs(self, left: CardSet, time: Time, free: bytes, wanted: CardSet) -> Iterable[NextPair]:
        """List the pairs of a waste top with a free card or another top, earliest first."""
        partners, piles = self.problem.partners, self.problem.piles
        shown = 0
        for cut in range(time, len(partners) + len(piles), len(piles)):
            waste, tops = dealt_before(left, cut), 0
            for pile in piles:
                tops |= only_last(waste & pile)
            for other in members(tops & ~shown):
                shown |= 1 << other
                tops ^= 1 << other
                options = partners[other]
                if wanted >> other & 1:
                    yield from ((cut, card, other, ()) for card in free if options >> card & 1)
                if options & tops:
                    yield from ((cut, card, other, ()) for card in members(options & tops))

    def leftovers(self, stock_cards: CardSet, time: Time) -> tuple[CardSet, ...]:
        """Return nothing, because `pairs` already lists the stock pairs."""
        return ()
