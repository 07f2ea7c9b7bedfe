"""Finds which moves keep the win in many orders of the unseen cards, in a game with one pass.

Like the search in verdict.py, it either makes a pair as soon as it comes up or gives it up for
good. But it knows a card by its index in one fixed deck, wherever an order puts that card. So what
it works out about the pyramid and the ranks in one order still holds in all the others.
"""

from typing import TypeAlias

from ..card_sets import CardSet, first_of, members
from ..moves import DRAW, Move
from ..position import Position
from ..rules import Rules
from .meter import Meter, Sliced
from .pairs import Pairs
from .problem import Problem, is_steady
from .removals import Remaining, RemovalSet

Piles: TypeAlias = list[list[int]]
"""The cards of each waste pile, from the top down. Some may have left since they were listed."""

EVERY_PAIR: RemovalSet = -1


def suits_order_search(rules: Rules) -> bool:
    """Tell whether `OrderSearch` can play a game. Two decks have too many pairs of each rank."""
    only_tops_pair = not (rules.stock_playable or rules.waste_pair)
    return rules.passes == 1 and rules.decks == 1 and is_steady(rules) and only_tops_pair


class OrderSearch:
    def __init__(self, position: Position) -> None:
        self.problem = Problem(position)
        self.pairs = Pairs(self.problem)
        self.moves = [(move, position.cards_taken(move)) for move in position.legal_moves()]
        piles = range(len(self.problem.piles))
        self.piles: Piles = [[*members(position.waste_left(pile))][::-1] for pile in piles]
        self.meter = Meter(0)
        self.stock: list[int] = []
        """The stock of the order that is being solved, from the top down."""
        self.lost: dict[CardSet, int] = {}
        """For the cards left in each lost position of that order, the fewest that were drawn."""

    def moves_that_win(self, order: Position, meter: Meter) -> Sliced[list[Move]]:
        """List the legal moves that keep the win in one order. Raises OutOfBudgetError."""
        self.meter, self.stock, self.lost = meter, self._stock_of(order), {}
        pairs, piles, winning = self.pairs, self.piles, []
        remaining = self._start()
        for move, cards in self.moves:
            if remaining is None:
                break
            if move == DRAW:
                won = yield from self._wins(remaining, self._after_draw(piles, 0), len(piles))
            elif cards & self.problem.kings:
                won = yield from self._wins(remaining, piles, 0)
            else:
                pair = pairs.removals.cards.index(cards)
                won = yield from self._wins(pairs.after(remaining, pair), piles, 0)
                remaining = remaining if won else pairs.giving_up(remaining, pair)
            if won:
                winning.append(move)
        return winning

    def _stock_of(self, order: Position) -> list[int]:
        """Give each card of an order's stock the index of one of its rank in the fixed deck."""
        unused = [cards & order.stock_left for cards in self.problem.of_value]
        stock = []
        for at in members(order.stock_left):
            stock.append(first_of(unused[value := order.deal.values[at]]))
            unused[value] ^= 1 << stock[-1]
        return stock

    def _start(self) -> Remaining | None:
        """Return the cards and pairs of this order, in which two cards of one pile cannot pair."""
        pairs, using = self.pairs, self.pairs.removals.using
        remaining: Remaining | None
        remaining = pairs.removals.start & ~(self.problem.kings & ~self.problem.pyramid)
        for at, pile in enumerate(self.piles):
            earlier = 0
            for card in (*pile, *self.stock[at :: len(self.piles)]):
                remaining &= ~(earlier & using[card])
                earlier |= using[card]
        for rank in pairs.ranks:
            remaining = remaining and pairs.narrowed(remaining, rank)
        return remaining

    def _after_draw(self, piles: Piles, drawn: int) -> Piles:
        return [self.stock[at : at + 1] + pile for at, pile in enumerate(piles, drawn)]

    def _wins(self, remaining: Remaining | None, piles: Piles, drawn: int) -> Sliced[bool]:
        """Try each pair as it comes up, from here to the end of the stock."""
        if remaining is None or not remaining & self.problem.must_pair:
            return remaining is not None
        pairs, removals, meter = self.pairs, self.pairs.removals, self.meter
        ready = pairs.ready[remaining & self.problem.pyramid]
        visited = []
        while remaining is not None:
            meter.work += len(piles)
            if meter.work > meter.due:
                yield meter.pause()
            remaining, piles = self._within_reach(remaining, piles)
            if remaining is None:
                break
            left = remaining & removals.all_cards
            if left in self.lost and self.lost[left] <= drawn:
                break
            visited.append((left, drawn))
            legal, partnered = ready & removals.in_pyramid, ready
            for pile in piles:
                if pile:
                    legal |= removals.using[pile[0]] & partnered
                    partnered |= removals.using[pile[0]]
            while remaining is not None and legal & remaining:
                pair = first_of(legal & remaining)
                if (yield from self._wins(pairs.after(remaining, pair), piles, drawn)):
                    return True
                remaining = pairs.giving_up(remaining, pair)
            if drawn >= len(self.stock):
                break
            piles, drawn = self._after_draw(piles, drawn), drawn + len(piles)
        self.lost.update(reversed(visited))
        return False

    def _within_reach(self, remaining: Remaining, piles: Piles) -> tuple[Remaining | None, Piles]:
        """Drop the pairs that waste cards can no longer make, and the cards that have none left."""
        pairs, using = self.pairs, self.pairs.removals.using
        reachable: Piles = []
        for pile in piles:
            blocked = 0
            reachable.append(cards := [])
            for card in pile:
                if not remaining >> card & 1:
                    continue
                if lost_pairs := remaining & using[card] & blocked:
                    narrower = pairs.narrowed(remaining ^ lost_pairs, pairs.rank_of[card])
                    if narrower is None:
                        return None, []
                    remaining = narrower
                if own := remaining & using[card]:
                    cards.append(card)
                    blocked |= pairs.blocked[own]
                else:
                    remaining, blocked = remaining ^ 1 << card, EVERY_PAIR
        return remaining, reachable
