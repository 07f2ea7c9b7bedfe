"""The pairs that might be made in any order of the stock, and how each bears on the others."""

from ..card_sets import CardSet, dealt_from, first_of, last_of, members, union
from .problem import Memo, Problem
from .removals import Remaining, Removals, RemovalSet


class Pairs:
    """Remembers each answer. Kings are left out, since each can leave as soon as it is free."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.removals = removals = Removals(problem, _pairs_in_any_order(problem))
        self.ranks = [low | high | union(removals.using, low | high) for low, high in problem.ranks]
        """For each two ranks that pair, their cards and their pairs."""
        self.rank_of = [
            next((rank for rank in self.ranks if rank >> bit & 1), 0)
            for bit in range(len(removals.cards))
        ]
        """The same, for each card and each pair."""
        self.has_enough = Memo(self._has_enough)
        self.wasteful = Memo(self._wasteful)
        self.blocked = Memo(self._blocked)
        self.ready = Memo(self._ready)

    def after(self, remaining: Remaining, pair: int) -> Remaining | None:
        """Make a pair. Return None if it has been dropped, or leaves a shortage."""
        if not remaining >> pair & 1:
            return None
        return self.narrowed(remaining & self.removals.after[pair], self.rank_of[pair])

    def giving_up(self, remaining: Remaining, pair: int) -> Remaining | None:
        """Drop a pair that loses now, and so would lose later. Return None if it was needed."""
        return self.narrowed(remaining & ~(1 << pair), self.rank_of[pair])

    def narrowed(self, remaining: Remaining, rank: Remaining) -> Remaining | None:
        """Drop the pairs of a rank that would leave a shortage, or return None if there is one."""
        wasteful = self.wasteful[remaining & rank]
        return None if wasteful is None else remaining ^ wasteful

    def _has_enough(self, rank: Remaining) -> bool:
        """Tell whether each card of these two ranks that must leave can have its own partner."""
        if not (needy := rank & self.problem.must_pair):
            return True
        pairs, after = rank & self.removals.using[last_of(needy)], self.removals.after
        return any(self.has_enough[rank & after[pair]] for pair in members(pairs))

    def _wasteful(self, rank: Remaining) -> RemovalSet | None:
        if not self.has_enough[rank]:
            return None
        pairs, after = dealt_from(rank, self.removals.size), self.removals.after
        return sum(1 << pair for pair in members(pairs) if not self.has_enough[rank & after[pair]])

    def _blocked(self, pairs: RemovalSet) -> RemovalSet:
        """Given the pairs left to a waste card, return those that no card under it can make.

        A pyramid card cannot wait for this one if it is in the way of all this one's partners.
        """
        pyramid, on_top = self.problem.pyramid, self.problem.geometry.on_top
        in_the_way = pyramid
        for pair in members(pairs):
            partner = first_of(self.removals.cards[pair])
            in_the_way &= 1 << partner | on_top[partner] if pyramid >> partner else 0
        return union(self.removals.using, in_the_way)

    def _ready(self, shape: CardSet) -> RemovalSet:
        """Return the pairs that wait for no card of this shape, once its free kings have left."""
        while kings := self.problem.geometry.free[shape][0] & self.problem.kings:
            shape ^= kings
        return self.removals.ready[shape]


def _pairs_in_any_order(problem: Problem) -> list[CardSet]:
    """List the pairs that might be made, counting two stock cards whichever piles they are on."""
    pairs = []
    for card in members(problem.position.left):
        partners = problem.partners[card]
        if problem.has_stock_pairs and not problem.pyramid >> card:
            partners = problem.of_value[problem.rules.pairing[problem.values[card]]]
        pairs += [1 << card | 1 << other for other in members(dealt_from(partners, card + 1))]
    return pairs
