"""Reads and writes a table: as lines of text, and as one word that survives in a link."""

import re
from itertools import accumulate
from typing import TypeAlias

from ..card_sets import members
from ..errors import DeckError, quoted
from ..messages import Message, _
from ..rules import Rules
from .lines import GAP_SPELLINGS, PILES, Row, is_unknown, lacks_a_suit, located, no_cards
from .order import top_row_first, upturned
from .spellings import Written, read_cards
from .tables import BLANK, GONE, Table, no_such_pass, wrong_size, wrong_wastes

Sections: TypeAlias = list[tuple[str, list[Written]]]
"""Each part of a table, with its label."""

_ENTRY = "[A2-9TJQK][CDHS]?|[XN]"
_CODE = re.compile(rf"((?:{_ENTRY})*+)(U|Z(?:{_ENTRY})*+)((?:W(?:{_ENTRY})*+)*+)P([0-9]{{1,3}})")
_LETTERS = {GONE: "X", BLANK: "N"}
_NEW_LINE = "\n"


def table_text(table: Table, rules: Rules) -> str:
    """Write a table a row to a line. Suits are given only if every card has one."""
    piles = [*table.wastes, *[()] * (len(rules.wastes) - len(table.wastes))]
    cards = {*table.laid_out, *(table.stock or ()), *(card for pile in piles for card in pile)}
    length = min(map(len, cards - {GONE, BLANK}), default=2)

    def written(cards: list[str] | tuple[str, ...]) -> list[str]:
        return [{GONE: "__", BLANK: "??"}.get(card, card[:length]) for card in cards]

    rows = (*rules.layout.rows, *rules.layout.reserve_rows)
    lines = [written([table.laid_out[at] for at in members(row)]) for row in rows]
    if rules.has_stock:
        lines.append(["Stock:", *(["?"] if table.stock is None else written(table.stock))])
    lines += [["Waste:", *written(pile)] for pile in piles]
    if table.pass_number != 1:
        lines.append(["Pass:", str(table.pass_number)])
    return "\n".join(map(" ".join, lines))


def to_code(table: Table) -> str:
    """Write any table in letters and digits alone.

    X is a card that is gone, and N a blank. Z begins the stock, or U says that it is unknown. W
    begins each waste pile. The code ends with P and the pass, so one that is cut short is noticed.
    """

    def written(cards: tuple[str, ...]) -> str:
        return "".join(_LETTERS.get(card, card) for card in cards)

    stock = "U" if table.stock is None else f"Z{written(table.stock)}"
    wastes = "".join(f"W{written(pile)}" for pile in table.wastes)
    return f"{written(table.laid_out)}{stock}{wastes}P{table.pass_number}"


def from_code(code: str, rules: Rules) -> Table | None:
    """Read what `to_code` wrote, or return None if this is not such a code."""

    def read(text: str) -> tuple[str, ...]:
        entries = {letter: entry for entry, letter in _LETTERS.items()}
        return tuple(entries.get(card, card) for card in re.findall(_ENTRY, text))

    if not (found := _CODE.fullmatch(code.strip().upper())):
        return None
    laid_out, stock, wastes, pass_number = found.groups()
    if len(read(laid_out)) != rules.layout.size:
        raise DeckError(wrong_size(len(read(laid_out)), rules))
    piles = tuple(map(read, wastes.split("W")[1:]))
    if len(piles) > len(rules.wastes):
        raise DeckError(wrong_wastes(len(piles), rules))
    return Table(read(laid_out), None if stock == "U" else read(stock), piles, int(pass_number))


def table_in(rows: list[Row], rules: Rules, whole: bool) -> Table:
    """Read a table's rows. Unless it must be `whole`, the places after the last are left blank."""

    def refusal(fault: Message) -> DeckError:
        return located(fault, rows[0].number, rows[-1].number)

    size = rules.layout.size
    sections = _best_reading(rows, size)
    (_label, laid_out), *piles = sections
    if not any(written for _label, written in sections):
        raise no_cards()
    if any(label == "upturned" for row in rows for label, _text in row.parts):
        raise refusal(upturned())
    if fault := lacks_a_suit([card for _label, written in sections for card in _cards(written)]):
        raise refusal(fault)
    stocks = [written for label, written in piles if label == "stock"]
    wastes = [written for label, written in piles if label == "waste"]
    rest = laid_out[size:]
    if rest and rules.has_stock and not stocks and (_NEW_LINE in rest[0].before or not whole):
        laid_out, stocks = laid_out[:size], [rest]
    if len(laid_out) > size or (whole and len(laid_out) < size):
        raise refusal(wrong_size(len(laid_out), rules))
    if len(laid_out) == size:
        laid_out, fault = top_row_first(laid_out, rules.layout)
    if len(stocks) > 1 or (whole and rules.has_stock and not (stocks or wastes)):
        # Translators: "Stock:" is typed in English in every language.
        fault = _("Give the stock once, after “Stock:”. If it is unknown, write “Stock: ?”.")
    if len(wastes) != len(rules.wastes) and any(map(_cards, wastes)):
        fault = wrong_wastes(len(wastes), rules)
    unknown = [label for label, written in piles if any(at.text == "?" for at in written)]
    if unknown and (unknown != ["stock"] or _cards(stocks[0])):
        fault = _("Only the whole stock can be unknown.")
    passes = {row.pass_number for row in rows if row.pass_number is not None} or {"1"}
    if len(passes) > 1 or not re.fullmatch(r"\d{1,9}", min(passes)):
        fault = no_such_pass(quoted(", ".join(sorted(passes))))
    if fault:
        raise refusal(fault)
    wastes += [[]] * len(rules.wastes)
    return Table(
        (*(card.name or GONE for card in laid_out), *[BLANK] * (size - len(laid_out))),
        None if unknown or not (stocks or whole) else _names(stocks[0] if stocks else []),
        tuple(map(_names, wastes[: len(rules.wastes)])),
        int(min(passes)),
    )


def _best_reading(rows: list[Row], size: int) -> Sections:
    """Try each way of writing a gap, and take the first that gives a card or gap for each place.

    If none does, take the first way, or the second if the first found no gap.
    """
    readings = []
    for spelling in GAP_SPELLINGS:
        sections = _sections(rows, spelling, size)
        if len(sections[0][1]) == size:
            return sections
        readings.append(sections)
    return readings[all(card.rank for card in readings[0][0][1])]


def _sections(rows: list[Row], gap: re.Pattern[str], size: int) -> Sections:
    """Gather what is laid out, and then each pile with its label. A gap or `?` has no rank."""
    laid_out: list[Written] = []
    sections = [("pyramid", laid_out)]
    current, waiting = laid_out, ""
    for row in rows:
        before = _NEW_LINE
        for label, text in row.parts:
            if label in PILES:
                sections.append((label, current := []))
            elif label:
                current, waiting = laid_out, label
            is_rule = not (row.cards or row.gaps) and len(laid_out) in (0, size)
            if is_unknown(text):
                current.append(Written("", "", "?", before))
            elif not is_rule and (found := _written(text, gap)):
                current += [found[0]._replace(before=before or " ", label=waiting), *found[1:]]
                before = waiting = ""
    if not laid_out and len(last := sections[-1][1]) >= size and _NEW_LINE in last[-size].before:
        laid_out[:], last[-size:] = last[-size:], []  # The piles came first, and then the rows.
    return sections


def _written(text: str, gap: re.Pattern[str]) -> list[Written]:
    """List the cards and gaps of a text in order."""
    cards, unread = read_cards(text)
    if unread or not gap.search(text):
        return [] if unread else cards
    ends = [0, *accumulate(len(card.before) + len(card.text) for card in cards)]
    found = []
    for start, card in zip(ends, [*cards, None], strict=True):
        end = start + len(card.before) if card else len(text)
        # One sign past the end is searched too, so that a gap can tell whether it stands alone.
        for mark in gap.finditer(text, start, end + 1):
            found.append(Written("", "", mark[0], text[start : mark.start()]))
            start = mark.end()
        if card:
            found.append(card._replace(before=text[start:end]))
    return found


def _cards(written: list[Written]) -> list[Written]:
    return [card for card in written if card.rank]


def _names(written: list[Written]) -> tuple[str, ...]:
    return tuple(card.name for card in _cards(written))
