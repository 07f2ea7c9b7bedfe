"""The table that a player is entering under Solve a table.

It is stored at every key, because the player is copying it from another app, and a phone may
unload the page meanwhile.
"""

from typing import NamedTuple

from ..decks.table_text import from_code, to_code
from ..decks.tables import Entry, Table
from ..rules import Rules
from .fields import read_rules, rules_fields
from .format import Document, SaveError, field, optional_field, read_document, write_document
from .store import Entries

DRAFT = "table"


class Draft(NamedTuple):
    rules: Rules
    table: Table
    cursor: Entry = ("laid_out", 0)
    """The entry that the next key fills. In a pile, it may be one past the last card."""
    most: int = 0
    """0 if the aim is to win. Otherwise the aim is to remove the most cards of this value."""
    step: int | None = None
    """The step of the answer that is on show. It is None until Solve is pressed."""
    line: str = ""
    """The moves that the player has begun to follow. A better line does not replace them."""
    replaced: "Draft | None" = None
    """The table that this one took the place of, which can still be brought back."""

    @property
    def question(self) -> tuple[Rules, Table, int]:
        """The parts of the draft that its answer depends on."""
        return self.rules, self.table, self.most


def stored_draft(store: Entries) -> Draft | None:
    return store.read(DRAFT, read_draft)


def keep_draft(store: Entries, draft: Draft) -> None:
    fields = _fields(draft) | ({"replaced": _fields(draft.replaced)} if draft.replaced else {})
    store.write({DRAFT: write_document(fields)})


def read_draft(text: str) -> Draft:
    document = read_document(text)
    replaced = optional_field(document, "replaced", dict)
    return _draft(document)._replace(replaced=_draft(replaced) if replaced else None)


def _fields(draft: Draft) -> Document:
    part, index = draft.cursor
    entered = {"table": to_code(draft.table), "part": part, "index": index, "most": draft.most}
    return rules_fields(draft.rules) | entered | {"step": draft.step, "line": draft.line}


def _draft(document: Document) -> Draft:
    rules, most = read_rules(document), field(document, "most", int)
    table = from_code(field(document, "table", str), rules)
    if not table or most >= len(rules.pairing):
        raise SaveError("its table")
    cursor = field(document, "part", str), field(document, "index", int)
    step, line = optional_field(document, "step", int), field(document, "line", str)
    return Draft(rules, table, cursor, most, step, line)
