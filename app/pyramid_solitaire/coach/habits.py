"""The three habits, which between them see every losing pair of Pyramid.

They ask only which cards are left, never in what order. So a pair that breaks a habit loses under
any rules, however the unseen cards lie.
"""

from typing import Literal, TypeAlias

from ..card_sets import CardSet, members
from ..moves import Move
from ..position import Deal, Position
from ..rules import Rules
from ..solver.deadlock import Deadlocks
from ..solver.difficulty import CasualPlayer, State
from ..solver.meter import Meter, OutOfBudgetError, finish
from ..solver.problem import Memo, Problem, unmatched

Habit: TypeAlias = Literal[1, 2, 3]
LAST_PARTNER: Habit = 1
COUNT_PARTNERS: Habit = 2
BLOCKED_PAIRS: Habit = 3
HABITS = (LAST_PARTNER, COUNT_PARTNERS, BLOCKED_PAIRS)

CROSSING_BUDGET = 5_000
"""The search for blocked pairs must fit within a tap. Giza and two decks can need more."""


def habits_suffice(rules: Rules) -> bool:
    """Whether the habits see every losing move of a game, as they do in Pyramid."""
    all_in_reach = rules.passes is None and rules.draw == 1 and not rules.layout.reserve
    return all_in_reach and rules.goal == "pyramid" and rules.decks == 1


def with_stock_in_reach(position: Position) -> Position:
    """The same cards, under rules by which only a wrong pair can lose."""
    deal = position.deal
    if not deal.rules.has_stock:
        return position
    rules = deal.rules._replace(passes=None, draw=1, waste_piles=1, goal="pyramid")
    return Position(Deal(rules, deal.deck), position.left, position.cut)


def habit_broken(position: Position, move: Move) -> Habit | None:
    """The simplest habit that sees that the pyramid cannot be cleared after a move, if any does."""
    after = position.play(move)
    return Habits(after).broken[after.left]


class Habits:
    """Applies the first `learnt` habits to one position, and to all that follow from it."""

    def __init__(self, position: Position, learnt: int = len(HABITS)) -> None:
        self.problem = problem = Problem(with_stock_in_reach(position))
        self.learnt = learnt
        self.broken: Memo[Habit | None] = Memo(self._broken)
        """The simplest habit that sees the hand to be lost, for each set of cards left."""
        self._ranks = [low | high for low, high in problem.ranks]
        self._too_few: Memo[Habit | None] = Memo(self._shortage)
        """The same, for the cards left of two ranks that pair with each other."""

    def _broken(self, left: CardSet) -> Habit | None:
        if short := [habit for cards in self._ranks if (habit := self._too_few[left & cards])]:
            return min(short) if min(short) <= self.learnt else None
        return BLOCKED_PAIRS if self.learnt >= BLOCKED_PAIRS and self._is_blocked(left) else None

    def _shortage(self, cards: CardSet) -> Habit | None:
        needy, partners = cards & self.problem.must_pair, self.problem.partners
        if not all(partners[card] & cards for card in members(needy)):
            return LAST_PARTNER
        return COUNT_PARTNERS if unmatched(needy, partners, cards) else None

    def _is_blocked(self, left: CardSet) -> bool:
        try:
            return finish(Deadlocks(self.problem, Meter(CROSSING_BUDGET)).set_aside(left)) is None
        except OutOfBudgetError:
            return False


class CarefulPlayer(CasualPlayer):
    """A casual player who has learnt the first few habits, and draws past what breaks one."""

    def __init__(self, position: Position, meter: Meter, learnt: int) -> None:
        super().__init__(position, meter)
        self.habits = Habits(position, learnt)

    def habit_broken(self, state: State) -> Habit | None:
        return self.habits.broken[state[0] & self.removals.all_cards]

    def choices(self, state: State) -> list[State]:
        remaining, cut, recycles = state
        untried = remaining
        while legal := self.removals.next_legal(untried, cut, recycles, every=True):
            self.meter.work += 10
            found, cut, recycles, _ = legal
            on_offer = [
                (remaining & self.removals.after[at], cut, recycles) for at in members(found)
            ]
            if allowed := [following for following in on_offer if not self.habit_broken(following)]:
                return allowed
            untried ^= found
        return []
