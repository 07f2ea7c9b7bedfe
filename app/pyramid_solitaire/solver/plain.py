"""The plain search, which can solve any game. It tries the legal moves as `Position` gives them.

It relies on two facts that hold under any rules. A removal that takes nothing from the stock or
waste never hurts for being made early. And a position is lost if `Outlook` finds it hopeless.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import TypeAlias

from ..card_sets import CardSet, first_of, last_of, set_of
from ..moves import Move
from ..position import Position
from .dice import Dice
from .meter import TABLES, Meter, Sliced, then_freed
from .outlook import Outlook
from .problem import Problem

Step: TypeAlias = tuple[Position, CardSet]
"""A position, and the cards of a removal that is made in it."""

TURNING_WORK = 2
"""The units of work charged for one draw or recycle."""
FIRST_PATIENCE, PATIENCE_GROWTH = 60, 1.2
"""How many positions the first attempt may visit, and how that grows with each attempt."""
DETOUR_ODDS = 4
"""In later attempts, one position in this many tries its moves in a shuffled order."""


def line_through(position: Position, steps: list[Step]) -> list[Move]:
    line = []
    for before, cards in steps:
        while (position.pass_number, position.stock_left) != (
            before.pass_number,
            before.stock_left,
        ):
            line.append(position.legal_moves()[-1])
            position = position.turned()
        line.append(position.move_taking(cards))
        position = position.without(cards)
    return line


def key_of(position: Position) -> int:
    """Pack all that decides the future into one number: cards left, stock size and recycles."""
    in_stock = (position.left >> position.cut).bit_count()
    return (position.left * 128 + in_stock) * 4 + (position.recycles_left or 0)


def removals_in_pyramid(position: Position) -> list[CardSet]:
    """List the removals that take nothing from the stock or waste, kings first."""
    laid_out = position.deal.layout.all
    at_hand = [cards for cards in position.removals() if not cards & ~laid_out]
    return sorted(at_hand, key=int.bit_count)


def steps_from(position: Position, turns: list[Position]) -> Iterator[Step]:
    """List the removals in the pyramid, and then those from the piles at each turn."""
    laid_out = position.deal.layout.all
    yield from ((position, cards) for cards in removals_in_pyramid(position))
    for turned in turns:
        yield from ((turned, cards) for cards in turned.removals() if cards & ~laid_out)


class PlainSearch:
    """A depth-first search that starts again when it stalls, and remembers what it proved lost."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.meter = meter
        self.problem = problem
        game_goal, lies_on = problem.position.deal.goal, problem.geometry.lies_on
        top_row = set_of(card for card, under in enumerate(lies_on) if not under) & game_goal
        self.may_hurt = ~problem.pyramid | (top_row if problem.goal & ~game_goal else 0)
        """The cards that it can hurt to remove early. The top row can end the hand too soon."""
        self.outlook = Outlook(self.problem, meter)
        self.lost: defaultdict[int, set[int]] = defaultdict(set)
        self.steps: list[Step] = []
        """The removals of the win, once one is found, from last to first."""
        self.visits_left = 0
        self.dice: Dice | None = None

    def run(self) -> Sliced[list[Move] | None]:
        """Find moves that reach the goal, or None if none do. Raises OutOfBudgetError."""
        won = yield from then_freed(self._attempts(), self.lost, self.meter)
        return line_through(self.problem.position, self.steps[::-1]) if won else None

    def _attempts(self) -> Sliced[bool]:
        patience = float(FIRST_PATIENCE)
        while True:
            self.visits_left = int(patience)
            won = yield from self._wins(self.problem.position)
            if won is not None:
                return won
            patience *= PATIENCE_GROWTH
            self.dice = self.dice or Dice([])

    def _wins(self, position: Position) -> Sliced[bool | None]:
        """Tell whether the position can be won, or return None once the visits are used up."""
        if not position.left & self.problem.goal:
            return True
        if self._is_lost(position):
            return False
        self.visits_left -= 1
        if self.visits_left < 0:
            return None
        turns = [position]
        if not (yield from self.outlook.is_hopeless(position)):
            turns = list(takewhile(lambda turned: not self._is_lost(turned), position.turns()))
            self.meter.work += TURNING_WORK * len(turns)
            steps = steps_from(position, turns)
            if (won := (yield from self._some_step_wins(position, steps))) is not False:
                return won
        for key in map(key_of, turns):
            self.lost[key % TABLES].add(key)
        return False

    def _some_step_wins(self, position: Position, steps: Iterable[Step]) -> Sliced[bool | None]:
        problem, forbidden = self.problem, []
        won: bool | None = False
        if self.dice and not self.dice.below(DETOUR_ODDS):
            steps = self.dice.shuffled([*steps])
        for before, cards in steps:
            card, other = first_of(cards), last_of(cards)
            if cards & problem.staying or (
                card != other and not problem.partners[card] >> other & 1
            ):
                continue
            if (won := (yield from self._wins(before.without(cards)))) is not False:
                self.steps += [(before, cards)] if won else []
                break
            if not cards & self.may_hurt:  # It loses now, so no later line can win with it.
                if card == other:
                    break
                forbidden.append((card, other))
                problem.forbid(card, other)
                if problem.falls_short(card, other, position.left):
                    break
        for pair in forbidden:
            problem.allow(*pair)
        return won

    def _is_lost(self, position: Position) -> bool:
        key = key_of(position)
        return key in self.lost[key % TABLES]
