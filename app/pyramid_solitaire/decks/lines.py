"""Reads the lines of a deck. Each is `[label:] [number] cards [# comment]`, or else a title."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ..errors import DeckError, quoted
from ..messages import Message, _
from .spellings import SEPARATOR, USUAL_CARD, Written, is_mostly_cards, normalised, read_cards

MAX_LINE_LENGTH = 10_000
MAX_TITLE_LENGTH = 20_000
"""A file with more prose than this before its first card is taken not to be a deck file."""
MOST_CARDS_IN_A_TITLE = 16

_PARTS = {
    **dict.fromkeys(("pyramid", "triangle", "tableau", "table", "board"), "pyramid"),
    **dict.fromkeys(("stock", "talon", "stack", "draw"), "stock"),
    **dict.fromkeys(("waste", "discard"), "waste"),
    **dict.fromkeys(("foundation", "removed"), "removed"),
    "deck": "deck",
}
_PART = re.compile(rf"(?ai:(?<![a-z\d])({'|'.join(_PARTS)})(?:[\W_]*pile)?(?![a-z\d]))")
_LABEL = re.compile(rf"(?i:[\W_]|the|of|top|bottom)*+{_PART.pattern}")
_UPTURNED = re.compile(r"(?i)reversed|^(?!.*top.*bottom).*bottom|last first|(?:first|top).* last")
_NUMBER = re.compile(
    rf"^\W*+(?:(?i:deck|deal|game|hand)\W*+\d++\W*+$|\d++{SEPARATOR}++(?={USUAL_CARD.pattern}))"
)
_PASS = re.compile(
    rf"(?i)(?<![a-z\d-])pass(?:{SEPARATOR}*+(\d++)(?:st|nd|rd|th)?(?:\s*(?:of|/)\s*\d+)?|:\s*(\w{{1,9}}))"
    rf"(?={SEPARATOR}*+(?:$|#|{_PART.pattern}))"
)
_NO_CARDS = re.compile(rf"(?i){SEPARATOR}*+(?:(\?++|unknown)|empty|none){SEPARATOR}*+")
_EDGE = r"""[^\s,;|/>"'“”‘’\[\]()]"""
GAP_SPELLINGS = (
    re.compile(r"__|\.\.|\*\*"),
    re.compile(rf"(?<!{_EDGE})(?:[-._*]{{2}}|[._*–—\udc96\udc97]|(?<=.)-|___)(?!{_EDGE})"),
    re.compile(r"[-._*–—]"),
)
"""The ways to write a gap: as two marks, as any marks that stand alone, or as one mark each."""
PILES = {"stock", "waste", "removed"}
_MARK = re.compile(r"[-.*–—?\w\udc96\udc97]")
_COLUMN = re.compile(r'(?:"[^"]*"|[^,;|\t])++[,;|\s]*')


class Part(NamedTuple):
    """A stretch of a line that runs up to the next label."""

    label: str
    """The part of the deal that a label at its start names, if there is one."""
    text: str


class Row(NamedTuple):
    """One line, as it was read."""

    number: int
    cards: list[Written]
    parts: list[Part]
    gaps: int
    """Roughly how many gaps such as `__` it has. Only the whole table can settle that."""
    pass_number: str | None
    """What follows `Pass:`, if the line has that label."""
    after_blank: bool

    @property
    def has_unknown(self) -> bool:
        return any(is_unknown(part.text) for part in self.parts)


def is_unknown(text: str) -> bool:
    """Whether the text after a label says that the cards are unknown, as `?` does."""
    return bool((found := _NO_CARDS.fullmatch(text)) and found[1])


def rows_of(lines: Iterable[str], size: int, first: int) -> Iterator[Row]:
    """Read each line that is not blank.

    `size` is the number of cards in a deck, and `first` is the number of the first line. Lines
    that cannot be read are skipped as a title until the first deck has started.
    """
    title_error: DeckError | None = None
    title_length, after_blank, has_gaps = 0, False, False
    started, seen, label, before = False, 0, "", "\n"
    for number, line in enumerate(lines, first):
        if len(line.rstrip("\r\n")) > MAX_LINE_LENGTH:
            too_long = _(
                "Line {line} is over {limit} characters long.",
                line=number or 1,
                limit=MAX_LINE_LENGTH,
            )
            raise DeckError(too_long)
        text = normalised(line)
        if passes := _PASS.search(text.partition("#")[0]):
            text = text[: passes.start()] + text[passes.end() :]
        named, text = _without_label(text)
        cards, fault, unused_label = _read(text, named or label)
        if fault or len(cards) > size:
            text = _without_remarks(text, size)
            cards, fault, unused_label = _read(text, named or label)
        parts = _parts(text, named)
        # A table near its end has too few cards to tell it from a title, until its piles begin.
        started = started or (has_gaps and any(part.label in PILES for part in parts))
        if fault and (started or is_mostly_cards(text)):
            raise located(fault, number, number)
        if fault:
            title_error = title_error or located(fault, number, number)
            title_length += len(line)
            if title_length > MAX_TITLE_LENGTH:
                raise title_error
            continue
        if cards:
            cards[0] = cards[0]._replace(before=before)
        label, before, seen = unused_label, "\n" if cards else before[:8] + "\n", seen + len(cards)
        gaps = _gaps(parts, bool(cards))
        started = started or seen > MOST_CARDS_IN_A_TITLE or any(card.suit for card in cards)
        has_gaps = has_gaps or gaps > 0
        is_blank = not (cards or named or passes or _MARK.search(text))
        if not is_blank:
            cards = [card._replace(line=number) for card in cards]
            yield Row(number, cards, parts, gaps, passes and (passes[1] or passes[2]), after_blank)
        after_blank = is_blank
    if title_error and not (started or has_gaps):
        raise title_error


def _without_label(line: str) -> tuple[str, str]:
    """The part of the deal that a line's label names, if any, and the text that may be cards."""
    label, colon, text = line.partition("<-")[0].replace("->", ":").partition(":")
    if not (colon and _is_label(label)):
        label, text = "", label + colon + text
    named = _LABEL.match(label)
    part = _PARTS[named[1].lower()] if named else ""
    if part and _UPTURNED.search(label):
        part = "upturned pyramid" if part == "pyramid" else "upturned"
    return part, _NUMBER.sub("", text.partition("#")[0])


def _is_label(text: str) -> bool:
    """Whether the text before a colon is a label, such as `Deck #2`, not cards or a comment."""
    opening, comment, rest = _NUMBER.sub("", text).partition("#")
    cards, fault, _part = _read(opening, "")
    holds_cards = any(USUAL_CARD.fullmatch(card.text) for card in cards)
    is_comment = comment and not (_PART.search(opening) and rest.strip()[:1].isdigit())
    return not is_mostly_cards(opening) and bool(fault or not (holds_cards or is_comment))


def _without_remarks(text: str, size: int) -> str:
    """If some columns of a line hold most of a deck, drop the other columns as remarks."""

    def kind(column: str) -> tuple[bool, bool] | None:
        cards, fault, _label = _read(column, "")
        return None if fault or not cards else (bool(cards[0].suit), len(cards) >= size)

    runs = ["".join(columns) for _kind, columns in groupby(_COLUMN.findall(text), kind)]
    decks = [run for run in runs if is_mostly_cards(run)]
    if len(decks) != 1:
        return text
    # If each card has a column, an unreadable one is a remark only when no card is missing.
    fewest = size * 3 / 4 if _COLUMN.fullmatch(decks[0]) else size
    return decks[0] if len(_read(decks[0], "")[0]) >= fewest else text


def _read(text: str, label: str) -> tuple[list[Written], Message | None, str]:
    """The cards, what is wrong with them, and a label that is still waiting for its cards."""
    cards: list[Written] = []
    for named, piece in _parts(text, ""):
        label = named or label
        if label in PILES and _NO_CARDS.fullmatch(piece):
            label = ""
            continue
        found, unread = read_cards(piece)
        if unread:
            return [], not_a_card(unread), ""
        if found:
            cards += [found[0]._replace(label=label), *found[1:]]
            label = ""
    return cards, lacks_a_suit(cards), label


def _parts(text: str, label: str) -> list[Part]:
    """Split a line's text at its labels. `label` is one that came before the text."""
    first, *rest = _PART.split(text)
    labels = [label, *(_PARTS[name.lower()] for name in rest[::2])]
    return [*map(Part, labels, [first, *rest[1::2]])]


def _gaps(parts: list[Part], has_cards: bool) -> int:
    """Count the gaps before any pile. With no cards, `- - -` or `-----` is only a dividing line."""
    text = " ".join(part.text for part in parts if part.label not in PILES)
    alone = GAP_SPELLINGS[1].findall(text)
    if has_cards:
        return len(GAP_SPELLINGS[0].findall(text) or alone)
    return 0 if alone == ["--"] else sum(len(gap) == 2 for gap in alone)


def lacks_a_suit(cards: list[Written]) -> Message | None:
    bare = [quoted(card.text) for card in cards if not card.suit]
    if 0 < len(bare) < len(cards):
        return _("{word} has no suit. Give every card a suit, or none.", word=bare[0])
    return None


def no_cards() -> DeckError:
    return DeckError(_("There are no cards here. Write them like AS 7H TD."))


def not_a_card(word: str) -> Message:
    if re.fullmatch(r"(?i)[\dATJQK]{4,}", word):
        return _(
            "{word} can be read in two ways. Put spaces between the cards, or write A for an ace.",
            word=quoted(word),
        )
    # Translators: AS, 7H and TD are how cards are typed in every language.
    return _("{word} is not a card. Write a rank and a suit, like AS, 7H or TD.", word=quoted(word))


def located(fault: Message, first: int, last: int) -> DeckError:
    """The error for a fault in these lines."""
    return DeckError(in_lines(fault, first, last))


def in_lines(fault: Message, first: int, last: int) -> Message:
    """Say which lines hold a fault. Line 0 means a one-line text, and is not named."""
    if first != last:
        # Translators: {fault} is a whole sentence about a deck that was typed or pasted.
        return _("Lines {first} to {last}: {fault}", first=first, last=last, fault=fault)
    return _("Line {line}: {fault}", line=first, fault=fault) if first else fault
