"""Finds the best clear and the most of a rank: how few of some counted cards a line can leave.

Suppose that certain cards stay, and so all that lie beneath them. Removing the rest of the counted
cards is then a win with a smaller goal, which the verdict's search can settle. If it cannot be
done, one more card must stay, and each choice of that card is tried in turn.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..card_sets import CardSet, dealt_before, dealt_from, members, union
from ..moves import RECYCLE, Move
from ..position import Position
from .dice import Dice
from .meter import Meter, OutOfBudgetError, Sliced, relayed
from .plain import TURNING_WORK
from .problem import Problem, geometry_of, is_steady
from .shortest import PAGE_BUDGET
from .verdict import Result, Verdict, decide_by_pairs, decide_plainly

FIRST_ALLOWANCE, GROWTH = 500, 4
"""The work allowed for each smaller goal in the first round, and how that grows with each round."""
PROBLEM_WORK, MOVE_WORK = 20, 4
"""The units of work charged for setting up a goal, and for following one move of a line."""


class Best(NamedTuple):
    left: int
    """How many of the counted cards the line leaves."""
    removed: int
    """How many of them it removes."""
    line: list[Move]
    """Its last move removes a counted card. It is empty if none can leave."""
    proved: bool
    """Whether no line does better."""


def best_clear_search(
    position: Position, known: Sequence[Move] = (), budget: int = PAGE_BUDGET
) -> "BestSearch":
    """Set up a search for the best clear. `known` is a legal line that it must match or beat."""
    return BestSearch(position, position.deal.goal, known, budget)


def most_search(
    position: Position, value: int, known: Sequence[Move] = (), budget: int = PAGE_BUDGET
) -> "BestSearch":
    """Set up a search for the most cards of one value, from 1 for an ace, that can be removed."""
    return BestSearch(position, position.deal.of_value[value], known, budget)


class BestSearch:
    """Searches in rounds, each of which allows a goal more work, until a round settles them all."""

    def __init__(
        self, position: Position, counted: CardSet, known: Sequence[Move], budget: int
    ) -> None:
        self.position = position
        self.counted = counted & position.left
        self.known = known
        self.meter = Meter(budget)
        self.best = Best(self.counted.bit_count(), 0, [], False)
        """The best line so far, which may be read whenever the search pauses."""
        self.has_answer = False
        """Whether a whole line has been played out yet, so that `best` is worth showing."""
        self.unremoved = self.counted
        """The counted cards that the best line leaves."""
        self.above, self.below = _stacking(position)
        self.allowance = FIRST_ALLOWANCE
        self.lost: set[tuple[CardSet, CardSet]] = set()
        """Each goal that a search has proved out of reach, with the cards that were to stay."""
        self.dice = Dice([])

    def run(self) -> Sliced[Best]:
        """Search until the best line is proved or the budget is spent, yielding the share spent."""
        yield from self._play_out(self.known)
        self.has_answer = True
        try:
            while not (yield from self._settles(0, 0)):
                self.allowance *= GROWTH
        except OutOfBudgetError:
            return self.best
        self.best = self.best._replace(proved=True)
        return self.best

    def _settles(self, staying: CardSet, leaving: CardSet) -> Sliced[bool]:
        """Try the lines that keep `staying` and remove `leaving`. Tell whether all were settled."""
        if (staying & self.counted).bit_count() >= self.best.left:
            return True
        problem = yield from self._problem(self.counted & ~staying, staying)
        # One card of a shortage must stay. Without one, it could be any that is counted.
        choices = min(problem.shortages(problem.left), key=int.bit_count, default=0)
        verdict = "unwinnable" if choices else (yield from self._attempt(problem))
        settled = verdict != "unknown"
        open_cards = self.counted & ~staying
        for card in sorted(
            members((choices or open_cards) & ~leaving),
            key=lambda card: (self.below[card] & open_cards).bit_count(),
        ):
            if not self.below[card] & leaving:
                settled &= yield from self._settles(staying | 1 << card | self.below[card], leaving)
                leaving |= 1 << card
        return settled

    def _problem(self, cards: CardSet, staying: CardSet) -> Sliced[Problem]:
        self.meter.work += PROBLEM_WORK
        if self.meter.work > self.meter.due:
            yield self.meter.pause()
        return Problem(self.position, cards | union(self.above, cards), staying)

    def _attempt(self, problem: Problem) -> Sliced[Verdict]:
        """Search for a line that reaches a smaller goal, and keep it if it is the best so far."""
        if (problem.goal, problem.staying) in self.lost:
            return "unwinnable"
        searches = [decide_by_pairs] * is_steady(problem.rules) + [decide_plainly]
        for search in searches:
            verdict, line = yield from self._within_allowance(search, problem)
            # Choosing pairs takes no notice of the hand's end, so its line may be cut short by it.
            if line is None or not (yield from self._play_out(line)) & problem.goal:
                break
        if verdict == "unwinnable":
            self.lost.add((problem.goal, problem.staying))
        return verdict

    def _within_allowance(self, search, problem: Problem) -> Sliced[Result]:
        meter = self.meter
        began, own = meter.work, Meter(min(self.allowance, meter.budget - meter.work))

        def count(_share: float) -> float:
            meter.work = began + own.work
            return meter.share

        result = yield from relayed(search(problem, own), count)
        count(0)
        yield meter.pause()
        return result

    def _play_out(self, moves: Iterable[Move]) -> Sliced[CardSet]:
        """Play the moves, then any removals that come up. Keep the line if it is the best so far."""
        position, line, given = self.position, [], iter(moves)
        length = idle = 0
        while not position.won:
            if move := next(given, None):
                cards = position.cards_taken(move)
            elif removals := position.removals():
                cards = max(removals, key=lambda cards: (cards & self.counted).bit_count())
                move = position.move_taking(cards)
            elif (move := position.turn()) and (idle := idle + (move == RECYCLE)) < 2:
                cards = 0
            else:
                break
            line.append(move)
            position = position.without(cards) if cards else position.turned()
            idle *= not cards
            length = len(line) if cards & self.counted else length
            self.meter.work += MOVE_WORK
            if len(line) % 25 == 0:
                yield self.meter.share
        unremoved = position.left & self.counted
        if (left := unremoved.bit_count()) < self.best.left:
            self.unremoved = unremoved
            self.best = Best(left, self.counted.bit_count() - left, line[:length], False)
        return position.left


def _stacking(position: Position) -> tuple[list[CardSet], list[CardSet]]:
    """List, for each card, the cards that cannot leave after it, and those that cannot before."""
    deal, left = position.deal, position.left
    geometry, in_stock = geometry_of(deal.layout), [0] * (len(deal.deck) - deal.layout.size)
    above = [cards & left for cards in geometry.on_top] + in_stock
    below = [cards & left for cards in geometry.beneath] + in_stock
    for pile in range(len(deal.piles) if position.recycles_left == 0 else 0):
        waste = position.waste_left(pile)
        for card in members(waste):
            above[card], below[card] = dealt_from(waste, card + 1), dealt_before(waste, card)
    return above, below
