"""Writes everything stored as one file, and works out what restoring such a file would add."""

import json
import re
from typing import NamedTuple

from ..messages import _
from ..solver.meter import Sliced
from .archive import Archive, new_entry
from .backup_text import BackupError, from_letters, has_marker
from .bookkeeping import CLEARED, count_saved_wins
from .draft import DRAFT
from .format import NewerError, SaveError, check_version, compact_json, field, read_object
from .hands import HAND, Hands, current_in, hand_id, new_revision
from .old_formats import give_house_rules_to_a_game, upgrade
from .progress import LEARNING, PRACTICE, add_progress, progress_in
from .records import RECORD, Records
from .repair import ASIDE, fault_in, own_key, set_aside
from .saves import Save
from .settings import DEFAULTS, OWN, choose, stored_choices
from .store import Changes, Entries
from .volumes import Volume, code_of, joined, news_in, pack

FORMAT = "pyramid-solitaire-backup"
BACKUP_VERSION = 2
MAX_MEGABYTES = 50
OPENING = 1024
"""A file of over a megabyte must look like a backup within this many characters."""
JSON_OPENING = rf'\{{\s*"entries": ?\{{|{FORMAT}'
"""A tool that sorts keys puts the entries ahead of the format's name."""


class Backup(NamedTuple):
    entries: Entries
    unreadable: dict[str, str]


class Restoration(NamedTuple):
    changes: Changes
    hands: int
    records: int
    """These two count only the hands and records that were not here already."""
    played_on: int
    """How many of the backup's hands have been played further on this device."""
    on_table: str | None
    """The revision to put on the table, if the table is to change."""


def backup_json(store: Entries) -> str:
    everything = sorted(store.everything().items())
    left_out = (CLEARED, PRACTICE, DRAFT)
    entries = {key: text for key, text in everything if not key.startswith(left_out)}
    return json.dumps({"format": FORMAT, "version": BACKUP_VERSION, "entries": entries}, indent=1)


def check_file(size: int, opening: str) -> None:
    """Refuses a large or unlikely file before it is read, since reading takes a lot of memory."""
    if size > MAX_MEGABYTES * 1_000_000:
        raise BackupError(
            _("That file is too large for a backup: over {size} MB.", size=MAX_MEGABYTES)
        )
    opening = _plain(opening[:OPENING])
    looks_right = re.search(JSON_OPENING, opening) or has_marker(opening)
    if size > 1_000_000 and not looks_right:
        raise BackupError(_("That is not a Pyramid Solitaire backup."))


def read_backup(text: str) -> Sliced[Backup]:
    """Reads and upgrades a backup. Entries that cannot be read are listed apart from the rest."""
    found, entries, unreadable = _entries_in(_json_in(_plain(text))), Entries(), {}
    entries.write({k: t if isinstance(t, str) else compact_json(t) for k, t in found.items()})
    for done, key in enumerate(found):
        key = upgrade(entries, key)
        if (entry := entries.get(key)) is not None and _is_unreadable(key, entry):
            unreadable[key] = entry
            entries.write({key: None})
        yield done / len(found)
    give_house_rules_to_a_game(entries)
    # Whole, the records of a long career would not fit.
    yield from Archive(entries).pack_old_records()
    return Backup(entries, unreadable)


def plan_restoration(store: Entries, backup: Backup, timestamp: int) -> Restoration:
    here, there = store.copy(), backup.entries
    records = _add_records(here, there)
    hands, played_on, on_table = _add_hands(Hands(here), Hands(there).all(), timestamp)
    count_saved_wins(here)
    _take_settings(here, backup)
    if LEARNING not in here:
        here.write({LEARNING: there.get(LEARNING)})
    add_progress(here, progress_in(there))
    aside = [(own_key(key), text) for key, text in there.under(ASIDE).items()]
    here.write(set_aside(here, [*aside, *backup.unreadable.items()]))
    changes = dict.fromkeys(store.everything()) | here.everything()
    return Restoration(changes, hands, records, played_on, on_table)


def _plain(text: str) -> str:
    """Mends a backup that was saved as UTF-16. It is ASCII, so it has only gained NULs."""
    return text.removeprefix("\ufeff").replace("\0", "")


def _json_in(text: str) -> str:
    """The backup's JSON, from either form, without any title above it or signature below."""
    if not re.search(r'"entries": ?\{', text) and has_marker(text):
        return from_letters(text, MAX_MEGABYTES * 1_000_000)
    start = re.search(r'\{\s*"(format|entries|version)"', text)
    whole = start and re.match(r'(?s).*[\d"}]\s*\}', text[start.start() :])
    return whole[0] if whole else text


def _entries_in(text: str) -> dict[str, object]:
    try:
        document = read_object(text, len(text))
        if document.get("format") == FORMAT:
            check_version(document, BACKUP_VERSION)
            return field(document, "entries", dict)
    except NewerError as error:
        raise BackupError(_("That backup comes from a newer version of the game.")) from error
    except SaveError as error:
        if FORMAT in text[:OPENING]:
            raise BackupError(_("That backup is cut short or damaged.")) from error
    raise BackupError(_("That is not a Pyramid Solitaire backup."))


def _is_unreadable(key: str, text: str) -> bool:
    if key.startswith((HAND, RECORD)) and not re.fullmatch(r"\w+:[0-9a-f-]{1,40}", key):
        return True
    return not key.startswith(ASIDE) and fault_in(key, text) is not None


def _add_records(here: Entries, there: Entries) -> int:
    records, packed = Records(here), Archive(here).whole()
    known, added = joined([packed, pack(records.all())]), set[str]()
    for volume in Archive(there).volumes().values():
        if news := news_in(volume, known):
            here.write(new_entry(news))
            added |= _codes_in(news)
    for name, record in Records(there).all().items():
        before = records.get(name)
        if before or news_in(pack({name: record}), packed):
            records.add(name, record)
            if not before or not record.wins <= before.wins:
                added.add(code_of(name))
    return len(added)


def _codes_in(volume: Volume) -> set[str]:
    return {code for section in volume.sections.values() for code in section.results}


def _add_hands(hands: Hands, saves: dict[str, Save], timestamp: int) -> tuple[int, int, str | None]:
    """The backup's current hands become the current ones here, in the same order.

    One that was here already does not take the table from a hand that is being played.
    """
    here, current = hands.all(), set(current_in(saves).values())
    table_is_free = not any(save.steps for save in list(here.values())[:1])
    begun_here = {series for series, revision in current_in(here).items() if here[revision].steps}
    versions: dict[str, dict[str, Save]] = {}
    for revision, save in here.items():
        versions.setdefault(hand_id(revision), {})[revision] = save
    touched, added, played_on, on_table = hands.next_touch(timestamp), 0, 0, None
    for revision, save in reversed(saves.items()):
        if not save.steps and (revision not in current or save.setup.series in begun_here):
            continue
        others = versions.get(hand_id(revision), {})
        name = next((name for name, other in others.items() if other.same_play(save)), None)
        is_current = revision in current and (table_is_free or not name)
        # The other device's clock may be anywhere.
        ours = (
            others[name] if name else save._replace(parent="", touched=min(save.touched, timestamp))
        )
        if not name:
            name = new_revision(revision)
            added += bool(save.steps)
            played_on += bool(save.steps) and any(o.edits >= save.edits for o in others.values())
            for earlier in [earlier for earlier in others if _leads_to(others[earlier], save)]:
                hands.remove(earlier)
        if is_current:
            touched, on_table = touched + 1, name
            ours = ours._replace(touched=touched)
        assisted = any(version.assisted for version in [save, *others.values()])
        hands.put(name, ours._replace(elapsed=max(save.elapsed, ours.elapsed), assisted=assisted))
    return added, played_on, on_table


def _leads_to(earlier: Save, later: Save) -> bool:
    """Whether the later hand holds every step of the earlier, which is then no longer needed."""
    steps = earlier.steps.split()
    is_part = earlier.setup == later.setup and later.steps.split()[: len(steps)] == steps
    return is_part and earlier.edits < later.edits


def _take_settings(here: Entries, backup: Backup) -> None:
    """Takes the backup's settings.

    Those that it leaves out go back to their defaults, unless some of its settings could not be
    read.
    """
    in_doubt = any(key.startswith("setting") for key in backup.unreadable)
    ours, theirs = stored_choices(here), stored_choices(backup.entries)
    for name in theirs.keys() if in_doubt else ours.keys() | theirs.keys():
        default = DEFAULTS.get(name, OWN)
        if (choice := theirs.get(name, default)) != ours.get(name, default):
            choose(here, name, choice)
