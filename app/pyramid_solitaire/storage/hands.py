"""Every stored hand: the current one of each game, and those left behind.

A save is known by its *revision*, which is the hand's id and a suffix that changes at every move.
So no tab ever writes over another's moves. If two tabs change the same hand before either sees the
other's move, both versions are kept.
"""

import os

from ..play.hand import Hand
from .saves import Save, read_save, save_of
from .store import Entries
from .tab import PutAway

HAND = "hand:"
KEPT = {"playing": 300, "stuck": 50, "won": 20}
UNPLAYED_KEPT = 5
"""A few unplayed deals are kept, as another tab may be showing one and then be reloaded."""
HELPED_KEPT = 25
"""An unplayed save may be the only trace of help that was given before the first move."""


def hand_id(revision: str) -> str:
    return revision.partition("-")[0]


def new_revision(of: str) -> str:
    return f"{hand_id(of)}-{os.urandom(4).hex()}"


def current_in(saves: dict[str, Save]) -> dict[str, str]:
    """The revision played last in each game and in the Daily Challenge, given the newest first."""
    return {save.setup.series: revision for revision, save in reversed(saves.items())}


class Hands:
    def __init__(self, store: Entries) -> None:
        self._store = store

    def __len__(self) -> int:
        return len(self._store.under(HAND))

    def get(self, revision: str) -> Save | None:
        return self._store.read(HAND + revision, read_save)

    def all(self) -> dict[str, Save]:
        """Every readable save by its revision, newest first."""
        saves = self._store.read_all(HAND, read_save)
        return dict(sorted(saves.items(), key=lambda entry: (-entry[1].touched, entry[0])))

    def versions(self, of: str) -> dict[str, Save]:
        """The saves of one hand. Two tabs or a backup can make more than one."""
        saves = self.all().items()
        return {revision: save for revision, save in saves if hand_id(revision) == hand_id(of)}

    def next_touch(self, timestamp: int) -> int:
        """A time later than that of every stored hand, even if the device's clock was set back."""
        saves = self._store.read_all(HAND, read_save).values()
        return max([timestamp, *(save.touched + 1 for save in saves)])

    def put(self, revision: str, save: Save) -> None:
        self._store.write({HAND + revision: save.text()})

    def remove(self, revision: str) -> None:
        self._store.write({HAND + revision: None})

    def save(self, hand: Hand, revision: str, timestamp: int, touch: bool) -> str:
        """Stores a hand and returns its revision, which changes only if the cards have moved.

        With `touch`, it also becomes the current hand of its game.
        """
        save, before = save_of(hand, timestamp), self.get(revision)
        if before and before.same_play(save):
            touched = self.next_touch(timestamp) if touch else before.touched
            before = before._replace(elapsed=hand.elapsed, assisted=hand.assisted, stops=hand.stops)
            self.put(revision, before._replace(touched=touched))
            return revision
        if before:  # It is on the table already, which spares each move a look at every hand.
            save = save._replace(touched=max(timestamp, before.touched + 1), study=before.study)
        else:
            save = save._replace(touched=self.next_touch(timestamp))
        latest = new_revision(hand.id)
        changes = {HAND + latest: save._replace(parent=revision).text()}
        self._store.write(changes | {HAND + revision: None} if before else changes)
        return latest

    def put_away(self, revision: str) -> PutAway:
        return PutAway(revision, self._store.get(HAND + revision) or "")

    def bring_back(self, hand: PutAway) -> None:
        if hand.save and HAND + hand.revision not in self._store:
            self._store.write({HAND + hand.revision: hand.save})

    def remove_superseded(self) -> None:
        """Removes each save that a later move replaced. A crash or a second tab can leave one."""
        saves = self.all()
        for save in saves.values():
            if save.parent in saves and saves[save.parent].edits < save.edits:
                self.remove(save.parent)

    def remove_unplayed(self) -> None:
        unplayed = {revision: save for revision, save in self._left().items() if not save.steps}
        helped = [revision for revision, save in unplayed.items() if save.assisted]
        others = [revision for revision in unplayed if revision not in helped]
        for revision in helped[HELPED_KEPT:] + others[UNPLAYED_KEPT:]:
            self.remove(revision)

    def remove_finished(self, besides: str) -> None:
        for revision, save in self.all().items():
            if save.status != "playing" and revision != besides:
                self.remove(revision)

    def remove_surplus(self) -> Save | None:
        """If too many hands are stored, removes one and returns it.

        Won and stuck hands go first.
        """
        played = {revision: save for revision, save in self._left().items() if save.steps}
        for status in "won", "stuck", "playing":
            revisions = [revision for revision, save in played.items() if save.status == status]
            if len(revisions) > KEPT[status]:
                self.remove(revisions[-1])
                return played[revisions[-1]]
        return None

    def _left(self) -> dict[str, Save]:
        """The saves that are not the current hand of any game."""
        saves = self.all()
        for revision in current_in(saves).values():
            del saves[revision]
        return saves
