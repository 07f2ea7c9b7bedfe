"""Puts a typed deck into dealing order, going by its labels and the lengths of its rows."""

from collections import Counter
from itertools import accumulate, pairwise

from ..layout import Layout
from ..messages import Message, _, separated
from .lines import PILES
from .spellings import Written

Widths = tuple[int, ...]
"""How many cards each of the game's rows holds, from the top down."""


def in_dealing_order(cards: list[Written], layout: Layout) -> tuple[list[Written], Message | None]:
    """The cards in dealing order, and a message if that order is in doubt."""
    if not any(card.label for card in cards) and len({card.before for card in cards[1:]}) == 1:
        return cards, None  # One plain list, as every stored deck is.
    widths = tuple(row.bit_count() for row in layout.rows)
    if not (in_stock := len(cards) - sum(widths)):
        return cards, None
    stock, pyramid = cards[:in_stock], cards[in_stock:]
    on_one_line = any(len(_row_ends(part)[0]) == 1 for part in (stock, pyramid))
    if (
        _has_rows(pyramid + stock, widths, widths[::-1])
        or pyramid[0].label == "pyramid" != stock[0].label
        or (stock[0].label == "stock" and "\n" in pyramid[0].before and on_one_line)
    ):
        cards = pyramid + stock
    in_order, doubt = top_row_first(cards, layout)
    return in_order, doubt or _doubt_about_the_stock(cards, widths, layout.size)


def top_row_first(cards: list[Written], layout: Layout) -> tuple[list[Written], Message | None]:
    """Order the rows with which the cards begin, and give a message if their order is in doubt."""
    widths = tuple(row.bit_count() for row in layout.rows)
    labels = [card.label for card in cards]
    if "upturned" in labels or (
        "upturned pyramid" in labels and not _has_rows(cards, widths, widths[::-1])
    ):
        return cards, upturned()
    if _has_rows(cards, widths[::-1]):
        rows = [cards[start:end] for start, end in pairwise([0, *accumulate(widths[::-1])])]
        return [card for row in reversed(rows) for card in row] + cards[sum(widths) :], None
    return cards, _doubt_about_the_rows(cards, widths)


def upturned() -> Message:
    return _("Write the pyramid from its top row down, and the stock from its top card down.")


def _row_ends(cards: list[Written]) -> tuple[list[int], list[int]]:
    """Two guesses at where rows end: at line breaks, and at unusual marks between cards."""
    marks = [card.before.strip(" ") or card.before[:1] for card in cards]
    [(usual, _count)] = Counter(marks).most_common(1)
    by_line = [at for at, card in enumerate(cards) if at and ("\n" in card.before or card.label)]
    by_mark = [at for at, card in enumerate(cards) if at and (marks[at] != usual or card.label)]
    return [*by_line, len(cards)], [*by_mark, len(cards)]


def _has_rows(cards: list[Written], *shapes: Widths) -> bool:
    return any(ends[: len(s)] == [*accumulate(s)] for ends in _row_ends(cards) for s in shapes)


def _doubt_about_the_rows(cards: list[Written], widths: Widths) -> Message | None:
    lines = list(pairwise([0, *_row_ends(cards)[0]]))
    lengths = [end - start for start, end in lines]
    ends, wanted = {end for start, end in lines if start < sum(widths)}, set(accumulate(widths))
    rows_joined_or_wrapped = ends <= wanted | {len(cards)} or ends >= wanted
    # If few lines are as long as a row, this is a wrapped list. Its last line is not counted.
    full_lines = {end - start for start, end in lines if end not in (sum(widths), len(cards))}
    if rows_joined_or_wrapped or len(full_lines & set(widths)) <= len(widths) / 2:
        return None
    return _(
        "The rows fit no order. Their lengths are {given}, and this game's are {lengths}.",
        given=separated(lengths[: len(widths)]),
        lengths=separated(widths),
    )


def _doubt_about_the_stock(cards: list[Written], widths: Widths, dealt: int) -> Message | None:
    """`dealt` is how many cards are laid out, with any reserve."""
    laid_out, in_stock = sum(widths), len(cards) - sum(widths)
    labels = [card.label for card in cards]
    stock_at = next((at for at in range(1, len(cards)) if labels[at] in PILES), None)
    if stock_at not in (None, dealt) or ("pyramid" in labels and labels[0] != "pyramid"):
        return _(
            "The labels do not fit this game. "
            "Cards in the pyramid: {pyramid}. In the stock: {stock}.",
            pyramid=laid_out,
            stock=len(cards) - dealt,
        )
    by_line, by_mark = _row_ends(cards)
    if [in_stock] in (by_line[-2:-1], by_mark[-2:-1]) or (labels[0] == "stock" and by_line[1:]):
        # Translators: the labels "Stock:" and "Pyramid:" are typed in English in every language.
        return _(
            "The stock seems to come first. Put it last, or use the labels “Stock:” and “Pyramid:”."
        )
    return None
