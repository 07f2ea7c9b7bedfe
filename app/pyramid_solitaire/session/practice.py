"""One playing of an exercise: the guided hand, a lesson, a puzzle, a mistake, a replay or a table.

While an exercise is on the table the player's own hand waits, and nothing goes into the records.
"""

from contextlib import suppress

from ..coach.habits import HABITS
from ..errors import PyramidError
from ..moves import Place
from ..play.hand import Hand
from ..play.setup import Setup
from ..storage.progress import Progress, SavedPractice, add_progress, progress_in
from ..storage.store import Entries
from ..text.lessons import guided_words, lesson_steps
from ..text.steps import Step
from .exercises import Exercise, following
from .mistakes import MISTAKE, own_mistakes


class Practice:
    def __init__(self, exercise: Exercise, saved: SavedPractice) -> None:
        deal = exercise.start.deal
        self.exercise = exercise
        self.hand = Hand(Setup(deal.rules, deal.deck), start=exercise.start)
        self.hand.stops = None if exercise.kind in ("guided", "replay", "table") else saved.slips
        self.in_turn = saved.in_turn
        self.step = 0
        """Which of a lesson's steps is on show."""
        self.is_hushed = False
        """The player has closed the message that sets the task."""
        with suppress(PyramidError):
            for step in saved.steps.split():
                self.hand.take(step)

    def saved(self, timestamp: int) -> SavedPractice:
        steps = self.hand.history.steps[: self.hand.history.cursor]
        return SavedPractice(" ".join(steps), self.hand.stops or 0, self.in_turn, timestamp)

    def steps(self, selected: Place | None = None) -> list[Step]:
        """What the guided hand says now, or a lesson's steps while its trap is still ahead."""
        exercise, position = self.exercise, self.hand.position
        if exercise.kind == "guided" and not position.won:
            return [guided_words(position, selected)]
        if exercise.kind != "lesson" or not exercise.habit or self.is_hushed:
            return []
        is_past = exercise.course.lesson(exercise.habit).is_past_trap(position)
        return [] if is_past else lesson_steps(exercise.habit, position)

    def step_by(self, by: int) -> None:
        self.step = (self.step + by) % (len(self.steps()) or 1)

    def note_won(self, store: Entries) -> None:
        exercise = self.exercise
        if exercise.kind == "puzzle" and self.in_turn:
            solved = tuple(exercise.number * (level == exercise.habit) for level in HABITS)
            add_progress(store, Progress(solved))
        elif exercise.kind in ("lesson", "small", "mistake"):
            mended = {name for name in progress_in(store).done if name.startswith(MISTAKE)}
            gone = mended - own_mistakes(store).keys()
            add_progress(store, Progress(done=frozenset([exercise.name])), forget=gone)


def is_in_turn(store: Entries, exercise: Exercise, after: Practice | None) -> bool:
    """Whether the player has worked up to a puzzle, by winning or skipping those before it."""
    is_next = after and after.in_turn and following(store, after.exercise) == exercise.name
    solved = progress_in(store).solved[exercise.habit - 1] if exercise.habit else 0
    return bool(is_next) or exercise.number <= solved + 1
