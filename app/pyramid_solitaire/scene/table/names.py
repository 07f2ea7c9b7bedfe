"""What the things on the table are called, mostly for a screen reader."""

from ...card_sets import CardSet, members
from ...messages import Message, _, listed, ngettext, pgettext, separated
from ...moves import SECOND_UNDER, STOCK, UNDER, WASTE
from ...position import Deal, Position
from ...protocol.table import SpotMark
from ...text.cards import card_name
from .laying import Laid

LOOK = _("Look through the cards already seen")
MARK_NAMES: dict[SpotMark, Message] = {
    "hint": pgettext("after a card's name", "hinted"),
    "partner": pgettext("after a card's name", "pairs with the selected card"),
    "mistake": pgettext("after a card's name", "part of the mistake"),
    "losing": pgettext("after a card's name", "part of the losing move"),
    "blocked": pgettext("after a card's name", "cannot be removed"),
    "blocker": pgettext("after a card's name", "in the way"),
    "studied": pgettext("after a card's name", "its partners are shown"),
    "rival": pgettext("after a card's name", "needs the same partners"),
    "can_pair": pgettext("after a card's name", "a partner"),
    "cannot_pair": pgettext("after a card's name", "can never be its partner"),
}


def spoken_name(deal: Deal, laid: Laid, in_stock: int) -> Message:
    card = card_name(deal.face(laid.card))
    if deal.layout.reserve >> laid.card & 1:
        cells = deal.layout.cells
        column = 1 + (cells[laid.card].across - cells[deal.layout.card_at["r1"]].across) // 2
        if laid.covered_by:
            return _("{card}, reserve column {column}, covered", card=card, column=column)
        return _("{card}, reserve column {column}, free", card=card, column=column)
    if laid.card < deal.layout.size:
        row = deal.layout.cells[laid.card].row + 1
        if laid.covered_by:
            # Translators: a screen reader's name for a card that other cards lie on.
            return _("{card}, row {row}, covered", card=card, row=row)
        # Translators: a screen reader's name for a card that nothing lies on.
        return _("{card}, row {row}, free", card=card, row=row)
    if laid.place == STOCK and laid.face_up:
        return ngettext(
            "{card}, top of stock, {count} card, free",
            "{card}, top of stock, {count} cards, free",
            in_stock,
            card=card,
        )
    if laid.place == STOCK:
        return ngettext("Stock, {count} card", "Stock, {count} cards", in_stock)
    if laid.place == UNDER:
        return _("{card}, waste, under the top card", card=card)
    if laid.place == SECOND_UNDER:
        return _("{card}, waste, third from the top", card=card)
    if laid.place == WASTE:
        return _("{card}, top of waste, free", card=card)
    return _("{card}, top of waste pile {pile}, free", card=card, pile=str(laid.place)[1:])


def empty_stock_name(recyclable: bool) -> Message:
    if recyclable:
        return _("Stock, empty. Turn the waste over")
    return _("Stock, empty. Nothing left to draw")


def control_name(recyclable: bool) -> Message:
    if recyclable:
        # Translators: a small button that turns the waste over, to make a new stock.
        return pgettext("button", "Recycle")
    # Translators: a small button that moves the top card of the stock to the waste.
    return pgettext("button", "Draw")


def marked_name(name: Message, marks: list[SpotMark]) -> Message:
    """A card's name with its marks. Selection is left out, as the page tells that as a state."""
    return separated([name, *(MARK_NAMES[mark] for mark in marks if mark in MARK_NAMES)])


def under_text(deal: Deal, covered_by: CardSet) -> Message:
    # Translators: said of a covered card. {cards} names the one or two cards that lie on it.
    return _(
        "Under {cards}", cards=listed(card_name(deal.face(card)) for card in members(covered_by))
    )


def stock_text(count: int) -> Message:
    return ngettext("{count} card", "{count} cards", count)


def pass_text(position: Position) -> Message | None:
    if not (passes := position.deal.rules.passes):
        return None
    # Translators: beside the stock, in little room. A pass is one trip through the stock.
    return _("Pass {number} of {passes}", number=position.pass_number, passes=passes)
