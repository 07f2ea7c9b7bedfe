"""Depth-first search over removals."""

from collections.abc import Generator

from ..pyramid import CardSet, members
from .deadlock import Deadlocks
from .puzzle import Puzzle
from .supply import shortage
from .talon import PASS, Offer, OnePile, SeveralPiles, Time

SLICE = 40


class OutOfBudgetError(Exception):
    pass


class Explorer:
    def __init__(self, puzzle: Puzzle, budget: int) -> None:
        self.puzzle = puzzle
        self.budget = budget
        self.work = 0
        self.pause_at = 0
        self.talon = SeveralPiles(puzzle) if puzzle.rules.waste_piles > 1 else OnePile(puzzle)
        self.deadlocks = Deadlocks(puzzle)
        self.lost: dict[CardSet, dict[CardSet, Time]] = {}
        self.plan: list[CardSet] = []

    def run(self) -> Generator[float, None, bool]:
        puzzle = self.puzzle
        left = puzzle.left
        if any(shortage(cards & puzzle.goal, puzzle.partners, left) for cards in puzzle.of_value):
            return False
        reserved = self.deadlocks.reserve(left)
        if reserved is None:
            return False
        return (yield from self._wins(left, puzzle.position.cut, reserved))

    def _wins(self, left: CardSet, time: Time, reserved: CardSet) -> Generator[float, None, bool]:
        puzzle, talon = self.puzzle, self.talon
        partners, values, of_value, goal = (
            puzzle.partners,
            puzzle.values,
            puzzle.of_value,
            puzzle.goal,
        )
        left = puzzle.without_free_kings(left)
        if not left & goal:
            return True
        self.work += 1
        if self.work >= self.pause_at:
            if self.work > self.budget:
                raise OutOfBudgetError
            self.pause_at = self.work + SLICE
            yield self.work / self.budget
        shape = left & puzzle.pyramid
        if not shape and (pairs := talon.leftovers(left, time)):
            self.plan += pairs
            return True
        if time >= talon.last_pass:
            waste = (left ^ shape) & ((1 << time % PASS) - 1)
            if dead := puzzle.out_of_reach(left, waste):
                if dead & goal:
                    return False
                left ^= dead
                for card in members(dead):
                    if shortage(
                        of_value[puzzle.rules.pairing[values[card]]] & goal & left, partners, left
                    ):
                        return False
        time = talon.settle(left, time)
        lost = self.lost.get(shape)
        if lost is None:
            lost = self.lost[shape] = {}
        elif lost.get(left, PASS * PASS * 2) <= time:
            return False
        free = puzzle.geometry.free(shape)
        offers = self._in_pyramid(shape, time, free) + talon.offers(left, time, free)
        offers.sort()
        struck = []
        for when, card, other, pairs in offers:
            card = -card
            pair = 1 << card | 1 << other
            after = left ^ pair ^ sum(pairs)
            mine, theirs = of_value[values[card]] & goal, of_value[values[other]] & goal
            if not (
                shortage(mine & after, partners, after) or shortage(theirs & after, partners, after)
            ):
                still = (
                    self.deadlocks.reserve(after)
                    if pairs or pair & reserved or not pair & shape
                    else reserved
                )
                if still is not None and (yield from self._wins(after, when, still)):
                    self.plan += (pair, *pairs)
                    return True
            if pairs:
                continue
            struck.append((card, other))
            partners[card] ^= 1 << other
            partners[other] ^= 1 << card
            if shortage(mine & left, partners, left) or shortage(theirs & left, partners, left):
                break
        for card, other in struck:
            partners[card] |= 1 << other
            partners[other] |= 1 << card
        lost[left] = 0 if talon.unlimited else time
        return False

    def _in_pyramid(self, shape: CardSet, time: Time, free: CardSet) -> list[Offer]:
        partners, geometry = self.puzzle.partners, self.puzzle.geometry
        offers: list[Offer] = []
        rest = free
        while rest:
            card = rest.bit_length() - 1
            rest ^= 1 << card
            if options := partners[card] & (rest | geometry.covers[card]):
                offers += [
                    (0 + time, -card, other, ())
                    for other in members(options)
                    if not geometry.covered_by[other] & shape & ~(1 << card)
                ]
        return offers
