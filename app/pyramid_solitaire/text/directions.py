"""The words for a table that a player has entered, and for following its answer elsewhere.

They speak of ranks and places alone, since the suits of such a table may be made up.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from ..card_sets import CardSet, members
from ..cards import value
from ..coach.table_answer import TableAnswer
from ..decks.tables import BLANK, GONE, Entry, Table
from ..messages import Message, _, ngettext, sentences
from ..moves import DRAW, RECYCLE, Move, Place, places_of
from ..play.pad import LAID_OUT, STOCK_PART, entered_at
from ..position import Position
from ..rules import Rules
from .best import best_clear_text, most_text
from .cards import any_of_rank, rank_name
from .reasons import reason_by_ranks
from .steps import Mark, marks_on


class Direction(NamedTuple):
    position: Position
    """The table as it is before the player does what this direction says."""
    words: Message
    cards: tuple[tuple[str, Message], ...] = ()
    """The rank of each card to take, and where that card is."""
    marks: Mapping[Place, Mark] = {}
    is_reason: bool = False
    """Whether it explains why the table is lost, instead of giving a move."""

    @property
    def speech(self) -> Message:
        return sentences(self.words, *(_named(where, rank) for rank, where in self.cards))


def verdict_text(answer: TableAnswer) -> Message:
    if answer.verdict == "unwinnable":
        return _("This table cannot be won.")
    if answer.verdict == "winnable" and answer.position.deal.stock_known:
        return _("This table can be won.")
    if answer.verdict == "winnable":
        return _("This table can be won, in any order of the stock.")
    if answer.doubt == "budget":
        return _("Unknown. The solver reached its limit without proving it either way.")
    if answer.doubt == "cards":
        depends = _("It may depend on which cards are left in the stock and waste.")
    else:
        depends = _("It may depend on the order of the stock.")
    return sentences(_("Nothing in the pyramid rules out a win."), depends)


def figure_text(answer: TableAnswer) -> Message | None:
    """The best clear or the most of a rank, or else what is needed to find out more."""
    if best := answer.best:
        rank = answer.position.deal.rules.rank
        return most_text(best, rank(answer.most)) if answer.most else best_clear_text(best)
    if answer.doubt not in ("order", "cards"):
        return None
    if answer.verdict == "unknown":
        return _("Enter the stock and waste to settle it.")
    return _("Enter the stock and waste to see the best play.")


def answer_speech(answer: TableAnswer, steps: list[Direction], at: int) -> Message:
    step = steps[min(at, len(steps) - 1)].speech if answer.has_steps else None
    return sentences(verdict_text(answer), figure_text(answer), step)


def directions_for(answer: TableAnswer, start: Position, line: list[Move]) -> list[Direction]:
    """Why a lost table is lost, then each thing to do, and last how the table ends."""
    reason = [_reason(answer)] if answer.verdict == "unwinnable" else []
    if reason and not line:
        return reason
    return [*reason, *_moves(start, line, answer.position.deal.stock_known)]


def _reason(answer: TableAnswer) -> Direction:
    if not answer.lost:
        return Direction(
            answer.position, _("Every way to play it ends with cards left."), is_reason=True
        )
    words, marks = reason_by_ranks(*answer.lost)
    return Direction(answer.position, words, marks=marks, is_reason=True)


def _moves(position: Position, line: list[Move], stock_known: bool) -> Iterator[Direction]:
    """A run of draws is one direction. With an unknown stock, the draws are left to the player."""
    for move, same in groupby(line):
        run = [*same]
        if move == DRAW and stock_known:
            yield _draws(position, len(run))
        for _move in run:
            if places_of(move):
                yield _removal(position, position.cards_taken(move), stock_known)
            elif move == RECYCLE and stock_known:
                yield Direction(position, _("Turn the waste over."))
            position = position.play(move)
    left = ngettext("{count} card left.", "{count} cards left.", position.cards_to_clear())
    yield Direction(position, _("The table is won.") if position.won else left)


def _draws(position: Position, count: int) -> Direction:
    """It names what should then be on the waste, so that a miscount is noticed."""
    often = ngettext("Draw {count} time.", "Draw {count} times.", count)
    after, words = position, often if count > 1 else _("Draw once.")
    for _draw in range(count):
        after = after.turned()
    tops = (after.card_at(place) for place in position.deal.rules.wastes)
    shown = tuple(_card(after, card, True) for card in tops if card is not None)
    return Direction(position, sentences(words, _("You should then see:")), shown)


def _removal(position: Position, cards: CardSet, stock_known: bool) -> Direction:
    deal, is_pair = position.deal, cards.bit_count() == 2
    drawn = [card for card in members(cards) if card >= deal.layout.size]
    words = _("Pair these.") if is_pair else _("Remove this.")
    if drawn and not stock_known:
        wanted = any_of_rank(deal.face(drawn[0])[0], deal.rules.numerals)
        words = sentences(_("Draw until {card} comes up.", card=wanted), words)
    shown = tuple(_card(position, card, stock_known) for card in members(cards))
    return Direction(position, words, shown, marks_on(position, members(cards), "hint"))


def _card(position: Position, card: int, stock_known: bool) -> tuple[str, Message]:
    rules, rank = position.deal.rules, position.deal.face(card)[0]
    if card < rules.layout.size:
        return rank, entry_name(rules, (LAID_OUT, card))
    if not stock_known or position.stock_left >> card & 1:
        return rank, _("Stock")
    place = position.place_of(card)
    return rank, pile_name(rules, place) if place in rules.wastes else _("Under the waste’s top")


def pile_name(rules: Rules, part: str) -> Message:
    if part == STOCK_PART:
        return _("Stock")
    return _("Waste {pile}", pile=part[1:]) if len(rules.wastes) > 1 else _("Waste")


def entry_name(rules: Rules, entry: Entry) -> Message:
    """Rows are counted from the top, and cards from the left or from the top of their pile."""
    (part, index), layout = entry, rules.layout
    if part != LAID_OUT:
        # Translators: {pile} is "Stock" or "Waste".
        return _("{pile}, card {number}", pile=pile_name(rules, part), number=index + 1)
    cell = layout.cells[index]
    row = (layout.reserve_rows if cell.in_reserve else layout.rows)[cell.row]
    number = [*members(row)].index(index) + 1
    if cell.in_reserve:
        return _("Reserve row {row}, card {number}", row=cell.row + 1, number=number)
    return _("Row {row}, card {number}", row=cell.row + 1, number=number)


def shown_rank(rules: Rules, card: str) -> str:
    """The rank of an entry as the player sees it, or else GONE or BLANK."""
    return card if card in (GONE, BLANK) else rules.rank(value(card))


def entry_speech(table: Table, rules: Rules, entry: Entry) -> Message:
    return _named(entry_name(rules, entry), shown_rank(rules, entered_at(table, rules, entry)))


def _named(where: Message, rank: str) -> Message:
    # Translators: these two are said of a place on the table.
    special = {GONE: _("gone"), BLANK: _("not filled in")}
    return _("{name}: {value}.", name=where, value=special.get(rank) or rank_name(rank))
