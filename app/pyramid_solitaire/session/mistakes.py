"""The player's own mistakes, each of which comes back as an exercise until it has been won."""

from typing import NamedTuple

from ..coach.courses import Course, course_taken
from ..coach.habits import HABITS, Habit
from ..storage.progress import progress_in
from ..storage.records import Record, Records
from ..storage.store import Entries

MISTAKE = "mistake-"


class OwnMistake(NamedTuple):
    name: str
    habit: Habit | None
    record: Record
    moves: list[str]
    """From the deal, up to and including the mistake."""

    @property
    def essence(self) -> tuple[object, ...]:
        """It is the same for a mistake made again, after other draws or in a new hand of the deal.

        A pair is known by the laid-out cards that it takes, and any other move by those gone.
        """
        rules, cards, _daily = self.record.setup
        taken = [rules.layout.card_at.keys() & move.split("+") for move in self.moves]
        return rules, cards, frozenset(taken[-1] or set().union(*taken))


def mistake_name(hand_id: str, move_number: int) -> str:
    return f"{MISTAKE}{hand_id}-{move_number}"


def own_mistakes(store: Entries) -> dict[str, OwnMistake]:
    """Every recorded mistake, by name. The latest hand's come first."""
    found = {}
    for hand_id, record in Records(store).all().items():
        for written, number in sorted(record.mistakes):
            name = mistake_name(hand_id, len(moves := written.split()))
            habit = HABITS[number - 1] if number in HABITS else None
            if moves:
                found[name] = OwnMistake(name, habit, record, moves)
    return found


def mistakes_to_mend(store: Entries, habit: Habit | None, course: Course) -> list[OwnMistake]:
    """Those of one habit, or of none, in the games of a course. One made twice is listed once."""
    done, mistakes = progress_in(store).done, own_mistakes(store).values()
    passed_over = {mistake.essence for mistake in mistakes if mistake.name in done}
    waiting = []
    for mistake in mistakes:
        fits = (mistake.habit, course_taken(mistake.record.setup.rules)) == (habit, course)
        if fits and mistake.essence not in passed_over:
            passed_over.add(mistake.essence)
            waiting.append(mistake)
    return waiting
