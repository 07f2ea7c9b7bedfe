"""Reads decks and tables as people type, paste and save them. See docs/command-line.md."""

from collections.abc import Iterable, Iterator

from ..cards import Card
from ..errors import DeckError
from ..messages import _
from ..rules import Rules
from .deck_text import deck_in, has_table_marks, surplus_of, without_title
from .lines import PILES, Row, in_lines, rows_of
from .spellings import Written, read_cards
from .table_text import from_code, table_in
from .tables import Dealt, Table, TableError, dealt, whole_deck

MAX_TEXT_LENGTH = 100_000
_MOST_ROWS = 300
"""No deck or table needs more lines, so a file of endless labels is not kept in memory."""


def read_deck(text: str, rules: Rules) -> tuple[Card, ...]:
    """The one deck in a text, in dealing order, or a DeckError that says what is wrong."""
    return deck_in(*_read(text, rules), rules)


def read_deal(text: str, rules: Rules) -> Dealt:
    """The one deck or table in a text, or a DeckError that says what is wrong."""
    if table := from_code(text, rules):
        return dealt(table, rules)
    return _deal(*_read(text, rules), rules)


def read_table(text: str, rules: Rules) -> Table:
    """The table or deck in a text, which need not be whole or possible. Raises DeckError."""
    if table := from_code(text, rules):
        return table
    rows, cards = _read(text, rules)
    if _is_table(rows, cards, rules) or len(cards) < len(rules.pack) or surplus_of(cards, rules):
        return table_in(_after_title(rows, cards), rules, whole=False)
    deck = deck_in(rows, cards, rules)
    return whole_deck(deck if cards[0].suit else [card[0] for card in deck], rules)


def read_deals(lines: Iterable[str], rules: Rules) -> Iterator[Dealt]:
    """Each deck or table of a file, on one line or several, as soon as it is known to be whole."""
    size = len(rules.pack)
    rows: list[Row] = []
    cards: list[Written] = []
    for row in rows_of(lines, size, first=1):
        if _begins_another(row, rows, cards, rules):
            yield _deal(rows, without_title(cards, rules), rules)
            rows, cards = [], []
        rows, cards = [*rows[-_MOST_ROWS:], row], cards + row.cards
        if row.cards and len(cards) >= size:
            cards = without_title(cards, rules, more_may_follow=len(row.cards) == 1)
        # After a labelled stock, a later line may still give the waste or the pass.
        if len(cards) >= size and not _labels(rows) & PILES:
            yield _deal(rows, cards, rules)
            rows, cards = [], []
    if cards or _is_laid_out(rows, rules) or any(row.pass_number for row in rows):
        yield _deal(rows, without_title(cards, rules), rules)


def _read(text: str, rules: Rules) -> tuple[list[Row], list[Written]]:
    """The rows of a text, and their cards less those of any title."""
    if len(text) > MAX_TEXT_LENGTH:
        raise DeckError(
            _("That is too long for a deck: over {limit} characters.", limit=MAX_TEXT_LENGTH)
        )
    lines = text.splitlines()
    rows = list(rows_of(lines, len(rules.pack), first=int(len(lines) > 1)))
    return rows, without_title([card for row in rows for card in row.cards], rules)


def _deal(rows: list[Row], cards: list[Written], rules: Rules) -> Dealt:
    if not _is_table(rows, cards, rules):
        return Dealt(deck_in(rows, cards, rules))
    table = table_in(_after_title(rows, cards), rules, whole=True)
    try:
        return dealt(table, rules)
    except TableError as error:
        fault = in_lines(error.message, rows[0].number, rows[-1].number)
        raise TableError(fault, error.places) from None


def _is_table(rows: list[Row], cards: list[Written], rules: Rules) -> bool:
    """Whether the rows show a hand under way. Cards that are only missing do not show that."""
    return bool(_labels(rows) & {"waste", "removed"}) or has_table_marks(rows, cards, rules)


def _after_title(rows: list[Row], cards: list[Written]) -> list[Row]:
    """Drop the rows whose cards were taken for a title."""
    return [row for row in rows if not row.cards or row.number >= cards[0].line]


def _labels(rows: list[Row]) -> set[str]:
    return {part.label for row in rows for part in row.parts if part.label}


def _begins_another(row: Row, rows: list[Row], cards: list[Written], rules: Rules) -> bool:
    """Whether a row of a file starts the next deck or table, and is not more of this one."""
    size, labels = len(rules.pack), _labels([row])
    if len(cards) >= size or _is_table(rows, cards, rules):
        if "stock" in labels & _labels(rows):
            return True
        is_laying_out = bool(row.gaps or labels - PILES)
        label, text = row.parts[0]
        if not is_laying_out and (label in PILES or not read_cards(text)[0]):
            return False
        if len(cards) >= size:
            return True
        if _is_laid_out(rows, rules):
            has_ended = rows[-1].has_unknown or rows[-1].pass_number is not None
            overflows = len(cards) + len(row.cards) > size
            is_apart = row.after_blank and not any(card.label == "stock" for card in row.cards)
            return is_laying_out or has_ended or overflows or is_apart
    # Otherwise the next deck is known by its doubled cards, and this one is reported as short.
    stands_apart = row.cards and (row.after_blank or len(row.cards) >= len(cards))
    if not stands_apart or len(cards) <= size * 3 / 4:
        return False
    return bool(surplus_of(without_title(cards + row.cards, rules), rules))


def _is_laid_out(rows: list[Row], rules: Rules) -> bool:
    """Whether the rows began with the laid-out cards, and have come to the end of them."""
    places = 0
    for row in rows:
        places += row.gaps
        for label, text in row.parts:
            if label in PILES:  # Gaps are only roughly counted, and a title may hold a few cards.
                return places > rules.layout.size / 4
            places += len(read_cards(text)[0])
    return not rules.has_stock and places >= rules.layout.size
