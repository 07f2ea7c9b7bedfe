"""Are enough passes left, even if a card could be used again and again?

The rest of the stock is played out generously. A card counts as cleared once a partner is in play
beside it, and stays in play as a partner for others. What that cannot clear, no real line can.
It holds only where there are no stock pairs.
"""

from ..layout import CardSet, members
from .meter import Meter, Sliced
from .problem import Problem
from .stock import PASS, Time


class PassLimit:
    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.problem = problem
        self.meter = meter
        overlapping = sum(
            1 << card
            for card, under in enumerate(problem.geometry.lies_on)
            if problem.partners[card] & under
        )
        self.cleared_once_free = problem.kings & problem.pyramid | overlapping

    def allows_a_win(self, left: CardSet, time: Time, partners: list[CardSet]) -> bool:
        free_in = self.problem.geometry.free
        shape = left & self.problem.pyramid
        self.meter.work += shape.bit_count() // 2
        stock_cards = left ^ shape
        recycles = self.problem.recycles - time // PASS
        waste = stock_cards & ((1 << time % PASS) - 1)
        clearable = self.cleared_once_free
        while shape & self.problem.goal:
            free, in_order = free_in[shape]
            wanted = 0
            for card in in_order:
                wanted |= partners[card]
            clearable |= wanted
            if cleared := free & clearable:
                shape ^= cleared
                continue
            buried = (waste & ~clearable).bit_length()
            found = (waste & wanted) >> buried << buried
            if not found:
                found = wanted & stock_cards & ~waste
                if not found:
                    found = wanted & stock_cards
                    if not (found and recycles):
                        return False
                    recycles -= 1
                found &= -found
                waste = stock_cards & (2 * found - 1)
            shape ^= free & partners[found.bit_length() - 1]
        return True

    def forbid_hopeless_pairs(self) -> Sliced[None]:
        """Assume each pair in turn, and forbid for good those that leave no way to win."""
        problem, meter = self.problem, self.meter
        left, cut, partners = problem.left, problem.position.cut, problem.partners
        for card in members(left & problem.pyramid):
            for other in members(partners[card] >> card << card):
                meter.work += 5
                if meter.work > meter.due:
                    yield meter.pause()
                if problem.falls_short(card, other, left ^ 1 << card ^ 1 << other) or not (
                    self.allows_a_win(left, cut, _promised(partners, card, other))
                ):
                    problem.forbid(card, other)


def _promised(partners: list[CardSet], card: int, other: int) -> list[CardSet]:
    """The partners that remain once two cards are kept for each other."""
    remaining = partners[:]
    for rival in members(partners[card] | partners[other]):
        remaining[rival] &= ~(1 << card | 1 << other)
    remaining[card], remaining[other] = 1 << other, 1 << card
    return remaining
