"""A hand as stored text."""

from typing import NamedTuple

from ..errors import PyramidError
from ..play.hand import Hand, Win
from ..play.history import MAX_STEPS, RESTART
from ..play.setup import Setup
from ..position import Status
from .fields import Study, read_setup, read_study, read_win, setup_fields, study_fields, win_fields
from .format import (
    LARGEST_COUNT,
    SaveError,
    checked,
    field,
    optional_field,
    read_document,
    write_document,
)


class Save(NamedTuple):
    """A stored hand as it was read. It is enough to list the hand, but its steps are unchecked."""

    setup: Setup
    steps: str
    cursor: int
    elapsed: int
    assisted: bool
    edits: int
    touched: int
    moves: int
    won: bool
    stuck: bool
    played: int
    dealt_as: str
    wins: dict[int, Win]
    parent: str
    study: Study
    stops: int | None = None

    @property
    def status(self) -> Status:
        return "won" if self.won else "stuck" if self.stuck else "playing"

    def same_play(self, other: "Save") -> bool:
        return (self.setup, self.steps, self.cursor) == (other.setup, other.steps, other.cursor)

    @property
    def clock(self) -> int:
        if self.won and self.cursor in self.wins:
            return self.wins[self.cursor].clock
        restarts = [step for step in self.steps.split()[: self.cursor] if step.startswith(RESTART)]
        since = restarts[-1].removeprefix(RESTART)[:16] if restarts else "0"
        return max(0, self.elapsed - int(since)) if since.isdecimal() else self.elapsed

    def text(self) -> str:
        fields = self._asdict()
        fields["wins"] = {str(cursor): win_fields(win) for cursor, win in self.wins.items()}
        # These only grow, and a backup may have brought them to the very limit.
        fields |= {
            name: min(fields[name], LARGEST_COUNT) for name in ("elapsed", "edits", "touched")
        }
        if self.stops is None:
            del fields["stops"]
        setup, study = setup_fields(fields.pop("setup")), study_fields(fields.pop("study"))
        return write_document(setup | fields | study)


def save_of(hand: Hand, timestamp: int) -> Save:
    status = hand.position.status
    return Save(
        hand.setup,
        steps=" ".join(hand.history.steps),
        cursor=hand.history.cursor,
        elapsed=hand.elapsed,
        assisted=hand.assisted,
        edits=hand.edits,
        touched=timestamp,
        moves=hand.position.moves,
        won=status == "won",
        stuck=status == "stuck",
        played=timestamp,
        dealt_as=hand.dealt_as,
        wins=hand.wins,
        parent="",
        study=Study(),
        stops=hand.stops,
    )


def read_save(text: str) -> Save:
    document = read_document(text)
    wins = field(document, "wins", dict)
    return Save(
        read_setup(document),
        steps=field(document, "steps", str),
        cursor=field(document, "cursor", int),
        elapsed=field(document, "elapsed", int),
        assisted=field(document, "assisted", bool),
        edits=field(document, "edits", int),
        touched=field(document, "touched", int),
        moves=field(document, "moves", int),
        won=field(document, "won", bool),
        stuck=field(document, "stuck", bool),
        played=field(document, "played", int),
        dealt_as=field(document, "dealt_as", str),
        wins={_cursor(cursor): read_win(win) for cursor, win in wins.items()},
        parent=field(document, "parent", str),
        study=read_study(document),
        stops=optional_field(document, "stops", int),
    )


def rebuild(hand_id: str, save: Save) -> Hand:
    """The hand that a save describes, with every step checked by the rules."""
    steps = save.steps.split()
    if not save.cursor <= len(steps) <= MAX_STEPS:
        raise SaveError("its cursor or its number of steps")
    hand = Hand(save.setup, save.dealt_as, hand_id)
    history = hand.history
    for number, step in enumerate(steps, 1):
        try:
            history.take(step)
        except PyramidError as error:
            raise SaveError(f"its step {number}") from error
    hand.elapsed, hand.assisted, hand.stops = save.elapsed, save.assisted, save.stops
    hand.wins = {
        at: win for at, win in save.wins.items() if at <= len(steps) and history.positions[at].won
    }
    hand.go_to(save.cursor)
    hand.edits = save.edits
    if (save.moves, save.won) != (hand.position.moves, hand.position.won):
        raise SaveError("its steps do not lead to the result it states")
    return hand


def read_hand(text: str) -> Hand:
    """Plays a stored hand through, in order to check or upgrade it. It gets a new id."""
    return rebuild("", read_save(text))


def _cursor(text: str) -> int:
    return checked(int(text) if text.isdecimal() and len(text) < 9 else None, int)
