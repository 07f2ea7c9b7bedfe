"""How far the player has got with the rules, the lessons and the puzzles."""

from collections.abc import Collection
from typing import NamedTuple

from ..coach.habits import HABITS
from .format import SaveError, checked, field, read_document, write_document
from .store import Entries

LEARNING = "learning"
"""This entry exists once the guided hand has been taken or passed over."""
WINS_COUNTED = 5
"""After this many wins, the game stops explaining refused taps."""
PROGRESS = "progress"
PRACTICE = "practice:"
"""A saved practice's key is this, followed by the name of its exercise."""
PRACTICES_KEPT = 20


class Progress(NamedTuple):
    """Nothing is ever taken from it, so two copies can be merged in either order."""

    solved: tuple[int, ...] = (0,) * len(HABITS)
    """For each level, the highest number that the player has worked up to and won."""
    done: frozenset[str] = frozenset()
    """The lessons, small puzzles and own mistakes that were won, and what has been said once."""

    def merged(self, other: "Progress") -> "Progress":
        return Progress(tuple(map(max, self.solved, other.solved)), self.done | other.done)


class SavedPractice(NamedTuple):
    """How far one exercise has been played."""

    steps: str = ""
    slips: int = 0
    """How many losing pairs have been tried."""
    in_turn: bool = False
    """It is a puzzle that the player has worked up to, and not one that a link jumped to."""
    touched: int = 0


def saved_practice(store: Entries, name: str) -> SavedPractice:
    return store.read(PRACTICE + name, _read_practice) or SavedPractice()


def keep_practice(store: Entries, name: str, saved: SavedPractice) -> None:
    """Stores the player's progress in one exercise.

    When too many are stored, those with no moves are dropped first, and then the oldest.
    """
    others = store.read_all(PRACTICE, _read_practice)
    others.pop(name, None)
    by_worth = sorted(others, key=lambda other: (not others[other].steps, -others[other].touched))
    dropped = {PRACTICE + other: None for other in by_worth[PRACTICES_KEPT - 1 :]}
    store.write({PRACTICE + name: write_document(saved._asdict()), **dropped})


def _read_practice(text: str) -> SavedPractice:
    document = read_document(text)
    return SavedPractice(
        field(document, "steps", str),
        field(document, "slips", int),
        field(document, "in_turn", bool),
        field(document, "touched", int),
    )


def read_progress(text: str) -> Progress:
    document = read_document(text)
    solved = tuple(checked(number, int) for number in field(document, "solved", list))
    if len(solved) != len(HABITS):
        raise SaveError("its levels")
    done = frozenset(checked(name, str) for name in field(document, "done", list))
    return Progress(solved, done)


def progress_in(store: Entries) -> Progress:
    return store.read(PROGRESS, read_progress) or Progress()


def add_progress(store: Entries, more: Progress, forget: Collection[str] = ()) -> None:
    """Merges more progress into what is stored. An entry that cannot be read is left alone."""
    known = progress_in(store)
    solved, done = merged = known.merged(more)
    is_sound = PROGRESS not in store or store.read(PROGRESS, read_progress) is not None
    if merged != known and is_sound:
        fields = {"solved": solved, "done": sorted(done.difference(forget))}
        store.write({PROGRESS: write_document(fields)})


def is_first_time(store: Entries, remark: str) -> bool:
    """Whether something that is said only once is still to be said. It then counts as said."""
    was_said = remark in progress_in(store).done
    add_progress(store, Progress(done=frozenset([remark])))
    return not was_said


def wins_so_far(store: Entries) -> int:
    return store.read(LEARNING, _read_wins) or 0


def note_learning(store: Entries, more_wins: int = 0) -> None:
    if LEARNING not in store or store.read(LEARNING, _read_wins) is not None:
        wins = min(WINS_COUNTED, wins_so_far(store) + more_wins)
        store.write({LEARNING: write_document({"wins": wins})})


def _read_wins(text: str) -> int:
    return field(read_document(text), "wins", int)
