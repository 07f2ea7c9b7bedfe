"""The small pyramids that teach the game: a guided hand, and lessons and small puzzles by habit.

They are written once, for pairs that make 13. A child who plays Make Ten gets the same pyramids,
with each sort of pair changed for one that makes 10.
"""

from typing import Literal, NamedTuple

from ..cards import RANKS, value
from ..layout import pyramids
from ..moves import RECYCLE, WASTE, Move, places_of
from ..position import Deal, Position, read_line
from ..rules import GAMES, THIRTEENS, Rules
from .habits import Habit

GUIDED = 3, "QH 4D JC 6H 7C KS AS 5D 9C 2H", ""
"""The rows, the deck and the opening moves. It cannot be lost. The ace comes up before the queen is
free, so the waste must be turned."""
LESSONS: dict[Habit, tuple[int, str, str, Move]] = {
    1: (3, "6D 7H KD 5C 8D 6S 7C", "draw", "p6+w"),
    2: (3, "4D 4H JC KS 9H 4S 9C 2D 9S 4C", "p4 draw", "p6+w"),
    3: (4, "KS 2C JD TD 5H 8C 5S AC QH 3H 8D", "p8+p9 draw", "p5+w"),
}
"""The same for each lesson, and then its trap. `text/lessons.py` names cards by their index."""
SMALL_PUZZLES: dict[Habit, list[tuple[int, str]]] = {
    1: [
        (2, "8C 8D 5H 5S"),
        (3, "AD QC AC TS QH AS QD 3S"),
        (4, "JS 9H 2C JD 3C 3S 6D 9D 7D 4S 2S TD 4H TS"),
    ],
    2: [
        (3, "7C 6H 6C 6S 7H 7D 6D 7S"),
        (3, "9D 4S 4C TS 9C 9S 9H 4D 3C 4H"),
        (4, "4S 9H TS 7S 4C KH 3H 3D 9C 9S 6S 4D TC 9D 4H"),
    ],
    3: [
        (3, "AH 3D AS QH AC TD QD QC"),
        (3, "JC 5H 3C TD 5C 8C 8D 2C"),
        (4, "2H 8C 3S TD 3D 2D JD JH 2S 5C JS JC TH 2C"),
    ],
}
"""Each needs its own habit and no harder one. Real deals seldom have a trap among so few cards."""


class Lesson(NamedTuple):
    start: Position
    trap: Move
    """It is on offer at the start. Once either of its cards has gone safely, nothing can lose."""

    def is_past_trap(self, position: Position) -> bool:
        return bool(self.start.cards_taken(self.trap) & ~position.left)


class Course(NamedTuple):
    rules: Rules
    """The game that it teaches, in which its guarded hands are dealt."""
    suffix: str
    """This ends the name of each of its exercises."""

    @property
    def guided(self) -> Position:
        return self._laid_out(*GUIDED)

    def lesson(self, habit: Habit) -> Lesson:
        rows, cards, moves, trap = LESSONS[habit]
        return Lesson(self._laid_out(rows, cards, moves), trap)

    def small_puzzle(self, habit: Habit, number: int) -> Position:
        return self._laid_out(*SMALL_PUZZLES[habit][number - 1], "draw")

    def _laid_out(self, rows: int, cards: str, moves: str) -> Position:
        rules = self.rules._replace(layout=pyramids(rows), waste_pair=False)
        deck = cards.split() if rules.pairing == THIRTEENS else _in_other_pairs(cards, rules)
        return read_line(Deal(rules, deck).start(), moves.split())[1]


PYRAMID, MAKE_TEN = COURSES = Course(GAMES["classic"], ""), Course(GAMES["make-ten"], "-ten")


def course_for(rules: Rules) -> Course | None:
    """The course whose pairs are those of a game, if there is one."""
    return next((course for course in COURSES if course.rules.pairing == rules.pairing), None)


def course_taken(rules: Rules) -> Course:
    """A game with no course of its own is taught by Pyramid's."""
    return course_for(rules) or PYRAMID


def _in_other_pairs(cards: str, rules: Rules) -> list[str]:
    """Gives each sort of pair in a deck the next sort of the other game, from the lowest up."""
    lows = sorted({min(value(card), THIRTEENS[value(card)]) for card in cards.split()} - {0})
    values = {13: rules.total}
    for new, low in enumerate(lows, 1):
        values |= {low: new, THIRTEENS[low]: rules.pairing[new]}
    return [RANKS[values[value(card)] - 1] + card[1] for card in cards.split()]


class GuidedStep(NamedTuple):
    topic: Literal["pair", "king", "covered", "stock", "waste", "recycle"]
    move: Move


def guided_step(position: Position) -> GuidedStep:
    """What to teach next. It follows from the position, so the player may stray or undo."""
    move = position.legal_moves()[0]
    places = places_of(move)
    if move == RECYCLE:
        return GuidedStep("recycle", move)
    if not places:
        nothing_drawn = position.pass_number == 1 and position.cut == position.deal.layout.size
        return GuidedStep("covered" if nothing_drawn else "stock", move)
    return GuidedStep("king" if len(places) == 1 else "waste" if WASTE in places else "pair", move)
