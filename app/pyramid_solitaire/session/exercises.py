"""Finds an exercise by its name, and names the one that comes next."""

from typing import Literal, NamedTuple

from ..coach.courses import COURSES, PYRAMID, SMALL_PUZZLES, Course, course_for, course_taken
from ..coach.habits import HABITS, Habit, habit_broken, with_stock_in_reach
from ..coach.puzzles import LAST_PUZZLE, parse_puzzle, search_puzzle
from ..errors import PyramidError
from ..messages import _
from ..play.hand import Hand
from ..play.links import TableLink, parse_link
from ..position import Position, position_of, read_line
from ..solver.meter import Sliced
from ..storage.progress import progress_in
from ..storage.store import Entries
from .mistakes import MISTAKE, mistake_name, mistakes_to_mend, own_mistakes

REPLAY, TABLE = "replay-", "table-"
GUARDED = "guarded"
"""Learn offers a guarded hand by this name. It is no exercise, but a hand of the player's own."""


class Exercise(NamedTuple):
    name: str
    """`guided`, `lesson-2`, `small-2-1`, `2-17`, `mistake-` with a hand's id and a move's number,
    `replay-` with a hand's id, or `table-` with a link. The first three end with their course's
    suffix."""
    kind: Literal["guided", "lesson", "small", "puzzle", "mistake", "replay", "table"]
    """A replay is the shortest win of the player's hand, taken over while watching it. A table
    is one that the player has brought from elsewhere."""
    start: Position
    habit: Habit | None = None
    number: int = 0
    """A puzzle's number."""
    made_from: str = ""
    """The id of the hand in which the player made this mistake."""

    @property
    def course(self) -> Course:
        return course_taken(self.start.deal.rules)


def guided_name(course: Course) -> str:
    return f"guided{course.suffix}"


def guarded_name(course: Course) -> str:
    return GUARDED + course.suffix


def lesson_name(course: Course, habit: Habit) -> str:
    return f"lesson-{habit}{course.suffix}"


def small_names(course: Course, habit: Habit) -> list[str]:
    numbers = range(1, len(SMALL_PUZZLES[habit]) + 1)
    return [f"small-{habit}-{number}{course.suffix}" for number in numbers]


def find_exercise(store: Entries, name: str, own_hand: Hand) -> Sliced[Exercise]:
    for course in COURSES:
        if name == guided_name(course):
            return Exercise(name, "guided", course.guided)
        for habit in HABITS:
            if name == lesson_name(course, habit):
                return Exercise(name, "lesson", course.lesson(habit).start, habit)
            if name in (small := small_names(course, habit)):
                number = small.index(name) + 1
                return Exercise(name, "small", course.small_puzzle(habit, number), habit, number)
    if name == REPLAY + own_hand.id:
        return replay_of(own_hand)
    if name.startswith(TABLE) and isinstance(link := parse_link(name[len(TABLE) :]), TableLink):
        return Exercise(name, "table", position_of(link.table, link.rules))
    if name.startswith((MISTAKE, REPLAY)):
        return _own_mistake(store, name, own_hand)
    puzzle = yield from search_puzzle(*parse_puzzle(name))
    return Exercise(name, "puzzle", puzzle.position, puzzle.level, puzzle.number)


def replay_of(hand: Hand) -> Exercise:
    return Exercise(REPLAY + hand.id, "replay", hand.history.positions[0])


def next_puzzle(store: Entries, course: Course, habit: Habit) -> str:
    """The small ones come first, unless the player is already past them."""
    progress = progress_in(store)
    solved = progress.solved[habit - 1] if course == PYRAMID else 0
    waiting = [name for name in small_names(course, habit) if name not in progress.done]
    return waiting[0] if waiting and not solved else _after_the_small(course, habit, solved)


def next_for(store: Entries, course: Course, habit: Habit | None, besides: str = "") -> str:
    """The next exercise for a habit: the player's own mistakes come first, and then the puzzles."""
    for mistake in mistakes_to_mend(store, habit, course):
        if mistake.name != besides:
            return mistake.name
    return next_puzzle(store, course, habit) if habit else guarded_name(course)


def following(store: Entries, exercise: Exercise) -> str:
    course, habit = exercise.course, exercise.habit
    if habit and exercise.kind == "puzzle":
        return _after_the_small(course, habit, exercise.number)
    if habit and exercise.kind == "small":
        later = small_names(course, habit)[exercise.number :]
        solved = progress_in(store).solved[habit - 1]
        return later[0] if later else _after_the_small(course, habit, solved)
    return next_for(store, course, habit, besides=exercise.name)


def remedy(store: Entries, hand: Hand, losing_move: int, habit: Habit | None) -> str:
    """Where "Practise this" leads: the habit's lesson, or its puzzles once that is done.

    If no lesson teaches the mistake in the game's own pairs, it leads to the mistake itself.
    """
    if not habit or not (course := course_for(hand.setup.rules)):
        return mistake_name(hand.id, losing_move)
    lesson = lesson_name(course, habit)
    return next_puzzle(store, course, habit) if lesson in progress_in(store).done else lesson


def _after_the_small(course: Course, level: Habit, solved: int) -> str:
    """Only Pyramid has numbered puzzles. Any other course goes on to guarded hands."""
    return f"{level}-{solved % LAST_PUZZLE + 1}" if course == PYRAMID else guarded_name(course)


def _own_mistake(store: Entries, name: str, own_hand: Hand) -> Exercise:
    """The table just before the mistake. The stored moves are checked by the rules."""
    missing = PyramidError(_("That hand is no longer stored."))
    hand_id, _dash, number = name.removeprefix(MISTAKE).rpartition("-")
    attempt = own_hand.history.attempt
    if mistake := own_mistakes(store).get(name):
        setup, moves = mistake.record.setup, mistake.moves
    elif hand_id == own_hand.id and number in map(str, range(1, len(attempt) + 1)):
        setup, moves = own_hand.setup, attempt[: int(number)]  # Keep records may be off.
    else:
        raise missing
    try:
        _moves, before = read_line(setup.deal().start(), moves[:-1])
        habit = habit_broken(before, moves[-1])
    except PyramidError as error:
        raise missing from error
    # A habit is about pairing alone. Any other mistake is one only under the game's own rules.
    start = with_stock_in_reach(before) if habit else before
    return Exercise(name, "mistake", start, habit, made_from=hand_id)
