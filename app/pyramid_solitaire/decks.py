"""Reading decks as people type, paste and save them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .cards import PACK, SUITS, Card
from .errors import DeckError, quoted

MAX_LINE_LENGTH = 10_000
MAX_TEXT_LENGTH = 100_000

_MOST_CARDS_IN_A_TITLE = 3
"""Words such as "as" and "ad" read as cards."""
_SUIT_SIGNS = dict(zip("♣♦♥♠♧♢♡♤❤", SUITS * 2 + "H", strict=True))
_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060"
_SEPARATORS = ",;|\"'`“”„‘’«»[](){}"
_PLAIN = str.maketrans(_SUIT_SIGNS)
_SPACED = str.maketrans(dict.fromkeys(_SEPARATORS, " ") | dict.fromkeys(_INVISIBLE, ""))
_CARDS = {card: card for card in PACK} | {"10" + suit: "T" + suit for suit in SUITS}


class _Row(NamedTuple):
    """A line that holds cards."""

    number: int
    cards: list[Card]


def parse_deck(text: str, decks: int = 1) -> tuple[Card, ...]:
    """The one deck in a text, or a DeckError that names the card at fault."""
    if len(text) > MAX_TEXT_LENGTH:
        raise DeckError(f"That is too long for a deck: over {MAX_TEXT_LENGTH:,} characters.")
    lines = text.splitlines()
    rows = list(_rows(lines, len(lines) > 1))
    if not rows:
        raise DeckError(f"There are no cards here. A deck is {len(PACK) * decks} cards: AS 7H TD …")
    return _checked(rows, decks, len(lines) > 1)


def read_decks(lines: Iterable[str], decks: int = 1) -> Iterator[tuple[Card, ...]]:
    """Each deck of a file, one a line or spread over several, as soon as it is complete."""
    size = len(PACK) * decks
    rows: list[_Row] = []
    count = 0
    for row in _rows(lines, True):
        if rows and _starts_anew(rows, row, decks):
            _checked(rows, decks, True)
        rows.append(row)
        count += len(row.cards)
        if count >= size:
            yield _checked(rows, decks, True)
            rows, count = [], 0
    if rows:
        _checked(rows, decks, True)


def _starts_anew(rows: list[_Row], row: _Row, decks: int) -> bool:
    """Whether a row begins the next deck, so that it is not blamed for a short one above it."""
    size = len(PACK) * decks
    most = size * 3 // 4
    held = [card for earlier in rows for card in earlier.cards]
    if len(row.cards) > most:
        return len(held) + len(row.cards) > size
    follows_gap = row.number > rows[-1].number + 1
    return follows_gap and len(held) > most and any(held.count(card) >= decks for card in row.cards)


def _rows(lines: Iterable[str], name_lines: bool) -> Iterator[_Row]:
    """Skips comments, blank lines, and the titles above the first card."""
    title: DeckError | None = None
    started = False
    for number, line in enumerate(lines, 1):
        where = f"Line {number}: " if name_lines else ""
        if len(line.rstrip("\r\n")) > MAX_LINE_LENGTH:
            raise DeckError(f"Line {number} is over {MAX_LINE_LENGTH:,} characters long.")
        words = _words(line)
        read = [_card(word) for word in words]
        cards = [card for card in read if card]
        if len(cards) < len(words):
            error = DeckError(
                f"{where}{quoted(words[read.index(None)])} is not a card. "
                "Write a rank and a suit, like AS, 7H or TD."
            )
            if started or len(cards) > min(len(words) // 2, _MOST_CARDS_IN_A_TITLE):
                raise error
            title = title or error
        elif cards:
            started = True
            yield _Row(number, cards)
    if title and not started:
        raise title


def _words(line: str) -> list[str]:
    """A line without its comment, or a label such as `Stock:` or `Deal #617:`."""
    label, colon, rest = line.partition(":")
    is_comment = label.translate(_SPACED).lstrip().startswith("#")
    if colon and not is_comment and not any(map(_card, label.translate(_SPACED).split())):
        line = rest
    return line.partition("#")[0].translate(_SPACED).split()


def _card(word: str) -> Card | None:
    return _CARDS.get(word.translate(_PLAIN).upper())


def _checked(rows: list[_Row], decks: int, name_lines: bool) -> tuple[Card, ...]:
    deck = tuple(card for row in rows for card in row.cards)
    counts = dict.fromkeys(PACK, 0)
    faults: list[str] = []
    first, last = rows[0].number, rows[-1].number
    for row in rows:
        for card in row.cards:
            counts[card] += 1
            if counts[card] > decks and not faults:
                times = "twice" if decks == 1 else f"more than {decks} times"
                faults.append(f"{card} appears {times}")
                first = last = row.number
    missing = [card for card, count in counts.items() if count < decks]
    if missing:
        more = f" and {len(missing) - 4} more" if len(missing) > 4 else ""
        verb = "is" if len(missing) == 1 else "are"
        faults.append(f"{', '.join(missing[:4])}{more} {verb} missing")
    if not faults:
        return deck
    lines = f"Line {first}: " if first == last else f"Lines {first} to {last}: "
    size = len(PACK) * decks
    total = "" if len(deck) == size else f" This game takes {size} cards, not {len(deck)}."
    raise DeckError(f"{lines if name_lines else ''}{', and '.join(faults)}.{total}")
