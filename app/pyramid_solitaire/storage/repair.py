"""Takes in entries from outside, and puts right what damage, a crash or another tab has done."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Literal, TypeAlias

from ..errors import PyramidError
from .archive import ARCHIVE
from .bookkeeping import count_saved_wins
from .draft import DRAFT, read_draft
from .format import NewerError, read_document
from .hands import HAND, Hands
from .old_formats import give_house_rules_to_a_game, upgrade
from .progress import LEARNING, PROGRESS, add_progress, progress_in, read_progress
from .records import RECORD, Records, read_record
from .saves import read_hand, read_save
from .settings import SETTING
from .store import Changes, Entries, Store, kind_of
from .volumes import read_volume

ASIDE = "aside:"
"""The key of an entry that was set aside is this, a number, and the key that it had."""
Fault: TypeAlias = Literal["damaged", "newer"]

READERS: dict[str, Callable[[str], object]] = {
    HAND: read_hand,
    RECORD: read_record,
    ARCHIVE: read_volume,
    SETTING: read_document,
    LEARNING: read_document,
    PROGRESS: read_progress,
    DRAFT: read_draft,
}


def take_in(store: Store, changes: Changes) -> list[Fault]:
    """Takes in what another tab has stored, and returns the faults found in it."""
    records = Records(store)
    ours = {
        key.removeprefix(RECORD): store.read(key, read_record)
        for key in changes
        if key.startswith(RECORD)
    }
    progress = progress_in(store)
    store.absorb(changes)
    if changes.get(PROGRESS):
        add_progress(store, progress)
    for hand_id, record in ours.items():
        if record:
            records.improve(hand_id, record)  # A tab that had not heard of a win wrote over it.
    return put_right(store, changes)


def put_right(store: Entries, keys: Iterable[str]) -> list[Fault]:
    """Upgrades and checks entries that have just arrived, and returns the faults found in them."""
    others = (key for key in keys if not key.startswith(RECORD) and key in store)
    arrived = [upgrade(store, _taken_back(store, key)) for key in others]
    give_house_rules_to_a_game(store)
    Hands(store).remove_superseded()
    count_saved_wins(store)
    # The rest is checked when it is first needed, as that takes longer.
    hands = [key for key in arrived if key.startswith(HAND) and not store.read(key, read_save)]
    return check(store, hands + [key for key in arrived if key.startswith(("setting", PROGRESS))])


def check(store: Entries, keys: Iterable[str]) -> list[Fault]:
    """Sets damaged entries aside. What a newer version wrote stays where it is."""
    faults = []
    for key in keys:
        if (text := store.get(key)) is not None and (fault := fault_in(key, text)):
            faults.append(fault)
            if fault == "damaged":
                store.write(set_aside(store, [(key, text)]) | {key: None})
    return faults


def fault_in(key: str, text: str) -> Fault | None:
    """What is wrong with an entry, if anything.

    An unknown kind is taken to be from a newer version.
    """
    kind = kind_of(key) or key
    try:
        READERS.get(kind, read_document)(text)
    except NewerError:
        return "newer"
    except PyramidError:
        return "damaged"
    return None if kind in READERS else "newer"


def set_aside(store: Entries, entries: Iterable[tuple[str, str]]) -> Changes:
    """The changes that store each text, unaltered and only once, under a key of its own."""
    kept = {(own_key(key), text) for key, text in store.under(ASIDE).items()}
    taken = {key.split(":")[1] for key in store.under(ASIDE)}
    numbers = (number for number in map(str, count(1)) if number not in taken)
    unkept = (entry for entry in dict.fromkeys(entries) if entry not in kept)
    return {f"{ASIDE}{next(numbers)}:{key}": text for key, text in unkept}


def own_key(key: str) -> str:
    return key.split(":", 2)[-1] if key.startswith(ASIDE) else key


def _taken_back(store: Entries, key: str) -> str:
    """Puts back an entry that an earlier version set aside, if this one can read it."""
    own, text = own_key(key), store.get(key) or ""
    if own in store or fault_in(own, text):
        return key
    store.write({own: text, key: None})
    return own
