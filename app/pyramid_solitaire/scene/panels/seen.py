"""The cards that have been face up and are now out of sight. It never shows an unseen one."""

from collections.abc import Iterable

from ...card_sets import members
from ...messages import Message, _, ngettext, verbatim
from ...position import Position
from ...protocol.door import Panel
from ...protocol.events import Figure
from ...text.cards import short_name
from .parts import close


def panel(position: Position) -> Panel:
    def pile(name: Message, cards: Iterable[int]) -> Figure:
        names = [short_name(position.deal.face(card)) for card in cards]
        return Figure(name=name, value=verbatim(" ".join(names) or "–"))

    wastes, piles = position.deal.rules.wastes, []
    for at in range(len(wastes)):
        name = _("Waste {pile}", pile=at + 1) if len(wastes) > 1 else _("Waste, from the top")
        piles.append(pile(name, reversed([*members(position.waste_left(at))])))
    if seen := position.stock_left & ~position.unseen:
        piles.append(pile(_("Stock, from the top"), members(seen)))
    count = position.unseen.bit_count()
    unseen = ngettext("{count} card is not yet seen.", "{count} cards are not yet seen.", count)
    return Panel(
        kind="seen", heading=None, text=unseen if count else None, figures=piles, buttons=[close()]
    )
