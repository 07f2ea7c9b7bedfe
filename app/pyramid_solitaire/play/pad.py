"""What a key of the pad does to a table that is being entered."""

from ..decks.tables import BLANK, GONE, Entry, Table
from ..rules import Rules

LAID_OUT, STOCK_PART = "laid_out", "stock"
BACK = "back"
"""The key that rubs out. Every other key is a rank, or GONE."""


def blank_table(rules: Rules) -> Table:
    return Table((BLANK,) * rules.layout.size)


def parts_of(table: Table, rules: Rules) -> dict[str, tuple[str, ...]]:
    """The cards of each part that the game has. An unknown stock has none."""
    wastes = [*table.wastes, *[()] * len(rules.wastes)]
    stock = {STOCK_PART: table.stock or ()} if rules.has_stock else {}
    return {LAID_OUT: table.laid_out, **stock, **dict(zip(rules.wastes, wastes, strict=False))}


def entries_of(table: Table, rules: Rules) -> list[Entry]:
    """Lists every place where the cursor can rest. A pile ends with one for its next card."""
    return [
        (part, index)
        for part, cards in parts_of(table, rules).items()
        for index in range(len(cards) + (part != LAID_OUT))
    ]


def entered_at(table: Table, rules: Rules, entry: Entry) -> str:
    """Returns what has been entered there: a card, GONE, or BLANK if nothing has."""
    part, index = entry
    cards = parts_of(table, rules)[part]
    return cards[index] if index < len(cards) else BLANK


def next_entry(table: Table, rules: Rules, after: Entry = (LAID_OUT, 0)) -> Entry:
    """Returns where the cursor goes next.

    In a pile, it goes to the end of that pile. Otherwise it goes to the next blank place, wrapping
    round to the first, and on to the stock once every place is filled.
    """
    part, index = after
    if part != LAID_OUT:
        return part, len(parts_of(table, rules)[part])
    blank = [at for at, card in enumerate(table.laid_out) if card == BLANK]
    if blank:
        return LAID_OUT, next((at for at in blank if at >= index), blank[0])
    return (STOCK_PART, len(table.stock or ())) if rules.has_stock else after


def pressed(table: Table, rules: Rules, cursor: Entry, key: str) -> tuple[Table, Entry]:
    """The table and the cursor after a key."""
    if key == BACK:
        return _rubbed_out(table, rules, cursor)
    part, index = cursor
    cards = parts_of(table, rules)[part]
    put = (key,) if part == LAID_OUT or key != GONE else ()
    if index < len(rules.pack) and (put or cards):
        table = _with(table, rules, part, (*cards[:index], *put, *cards[index + 1 :]))
    return table, next_entry(table, rules, cursor)


def beside(table: Table, rules: Rules, cursor: Entry, by: int) -> Entry:
    """The entry after the cursor or, with -1, the one before it."""
    entries = entries_of(table, rules)
    return entries[(entries.index(cursor) + by) % len(entries)]


def _rubbed_out(table: Table, rules: Rules, cursor: Entry) -> tuple[Table, Entry]:
    """Empties the entry at the cursor or, if that is empty, the one before it."""
    part, index = cursor
    cards = parts_of(table, rules)[part]
    if cursor == (STOCK_PART, 0) and table.stock is None:
        return _rubbed_out(table, rules, (LAID_OUT, rules.layout.size - 1))
    if entered_at(table, rules, cursor) == BLANK:
        index = max(0, index - 1)
    put = (BLANK,) * (part == LAID_OUT)
    table = _with(table, rules, part, (*cards[:index], *put, *cards[index + 1 :]))
    if part == STOCK_PART and not table.stock:
        table = table._replace(stock=None)
    return table, (part, index) if put else next_entry(table, rules, cursor)


def _with(table: Table, rules: Rules, part: str, cards: tuple[str, ...]) -> Table:
    parts = parts_of(table, rules) | {part: cards}
    stock = cards if part == STOCK_PART else table.stock
    wastes = tuple(parts[name] for name in rules.wastes)
    return Table(parts[LAID_OUT], stock, wastes if any(wastes) else (), table.pass_number)
