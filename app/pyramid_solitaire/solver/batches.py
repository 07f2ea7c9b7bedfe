"""Speeds up the plain search in games such as Tut's Tomb, which draw several cards onto one pile.

There the stock matters only by which of its cards can be brought to the top. This search works that
set out directly, without making each draw, and tries each of those cards only once.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from ..card_sets import CardSet, dealt_before, members, only_first, only_last, union
from ..moves import Move
from ..position import Deal, Position
from .meter import TABLES, Meter, Sliced, then_freed
from .outlook import Outlook
from .plain import PlainSearch, Step, removals_in_pyramid
from .problem import Memo, Problem

LOOKING_WORK, VISITING_WORK = 1, 3
"""The units of work charged for looking a position up, and for listing its removals."""
MOST_OUTLOOKS = 20_000


class BatchSearch(PlainSearch):
    def __init__(self, problem: Problem, meter: Meter) -> None:
        super().__init__(problem, meter)
        self.tried: defaultdict[int, dict[int, CardSet]] = defaultdict(dict)
        """The tops that have been tried in vain, keyed by the cards and recycles that are left."""
        self.tops = Memo(partial(_tops_of, problem.rules.draw))
        self.in_pyramid = Memo(partial(_removals_in, problem.position.deal))
        # What this outlook finds is reused in other lines, so it must not see the forbidden pairs.
        unrestricted = Problem(problem.position, problem.goal, problem.staying)
        self.playable = Memo(partial(union, unrestricted.partners))
        """For each shape, the cards that have a partner in it."""
        self.outlook_by_rank = Outlook(unrestricted, meter)
        self.outlook_by_rank.hides_cards = False
        self.hopeless: dict[tuple[int, ...], bool] = {}

    def run(self) -> Sliced[list[Move] | None]:
        position = self.problem.position
        if position.left & self.problem.goal and (yield from self.outlook.is_hopeless(position)):
            return None
        return (yield from then_freed(super().run(), self.tried, self.meter))

    def _wins(self, position: Position) -> Sliced[bool | None]:
        problem, meter, left = self.problem, self.meter, position.left
        if not left & problem.goal:
            return True
        meter.work += LOOKING_WORK
        if meter.work > meter.due:
            yield meter.pause()
        shape, recycles = left & problem.pyramid, position.recycles_left
        playable = self.playable[shape] | problem.kings
        waste = dealt_before(left ^ shape, position.cut)
        this_pass = (only_last(waste) | self.tops[left ^ shape ^ waste]) & playable
        key = left * 4 + (recycles or 0)
        table = self.tried[key % TABLES]
        if key in table:
            # The next pass is the same from anywhere in this one, so it has been tried as well.
            this_pass, next_pass = this_pass & ~table[key], 0
            if not this_pass:
                return False
        elif position.won or (yield from self._is_hopeless(position)):
            table[key] = playable
            return False
        else:
            next_pass = self.tops[left ^ shape] & playable & ~this_pass if recycles != 0 else 0
        self.visits_left -= 1
        if self.visits_left < 0:
            return None
        meter.work += VISITING_WORK
        won = yield from self._some_step_wins(position, self._steps(position, this_pass, next_pass))
        if won is False:
            table[key] = table.get(key, 0) | this_pass | (next_pass if recycles is None else 0)
        return won

    def _steps(self, position: Position, this_pass: CardSet, next_pass: CardSet) -> Iterator[Step]:
        """List the removals in the pyramid, and then those of the given tops, earliest first."""
        problem, (deal, left, _cut, pass_number, *_) = self.problem, position
        for cards in self.in_pyramid[left & problem.pyramid]:
            yield position, cards
        free = problem.geometry.free[left & problem.pyramid][0]
        ready = self.playable[free] | problem.kings
        for number, tops in enumerate((this_pass, next_pass), pass_number):
            for top in members(tops & ready):
                turned = Position(deal, left, top + 1, number)
                if problem.kings >> top & 1:
                    yield turned, 1 << top
                for card in members(problem.partners[top] & free):
                    yield turned, 1 << card | 1 << top

    def _is_hopeless(self, position: Position) -> Sliced[bool]:
        """Ask the outlook, for which only the ranks of the stock cards matter."""
        problem, left = self.problem, position.left
        counts = [(left & cards).bit_count() for cards in problem.of_value]
        key = (left & (problem.pyramid | problem.goal), *counts)
        if key not in self.hopeless:
            if len(self.hopeless) > MOST_OUTLOOKS:
                self.hopeless.clear()
            self.hopeless[key] = yield from self.outlook_by_rank.is_hopeless(position)
        return self.hopeless[key]


def _tops_of(batch: int, stock: CardSet) -> CardSet:
    """Return the cards that come to the top of the waste as this stock is drawn."""
    tops = only_last(stock)
    while stock:
        for _card in range(batch - 1):
            stock &= stock - 1
        tops |= only_first(stock)
        stock &= stock - 1
    return tops


def _removals_in(deal: Deal, shape: CardSet) -> list[CardSet]:
    return removals_in_pyramid(Position(deal, shape, deal.layout.size))
