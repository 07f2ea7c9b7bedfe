"""The table as data for the painter."""

from functools import cache

from ..cards import RANKS
from ..moves import RECYCLE, STOCK, UNDER, Place, waste_place
from ..position import Position
from ..rules import ALONE, Pairing
from ..session.documents import Json
from ..session.selection import DRAW_CONTROL, partners, selectable
from ..session.settings import Settings
from ..session.table import Marks
from .layout import Layout
from .spots import lay_out, passes_left, spoken_covers, spoken_name, visible_part


def felt(position: Position, marks: Marks, settings: Settings, layout: Layout) -> Json:
    can_pick_up = selectable(position)
    marked = _marks_by_place(position, marks, settings)
    causes = marks.advice.cards if marks.advice else ()
    cards: list[Json] = []
    spots: list[Json] = []
    deck = position.deal.deck
    for laid in lay_out(position, layout):
        face = deck[laid.card] if laid.face_up else None
        card: Json = {"id": laid.card, "face": face, "rect": laid.rect}
        cards.append(card)
        if laid.buried:
            card["buried"] = True
        if not (place := laid.place):
            continue
        movable = place in can_pick_up
        card["place"] = place
        if settings["dim_covered"] and (laid.covers or place == UNDER) and not movable:
            card["dim"] = True
        if laid.card in causes:
            marked.setdefault(place, "cause")
        spots.append(
            {
                "place": place,
                "rect": visible_part(layout, laid),
                "face": face,
                "name": spoken_name(position, laid),
                "about": spoken_covers(deck, laid.covers),
                "active": movable or not laid.face_up,
                "movable": movable,
            }
        )
    spots += _turning_spots(position, layout)
    # One reading order, whichever places are filled: pyramid, waste, stock, draw control.
    spots.sort(key=lambda spot: "puwsd".index(spot["place"][0]))
    piles = position.deal.rules.waste_piles
    return {
        "cards": cards,
        "spots": spots,
        "marks": marked,
        "hinted": marks.hinted,
        "card_width": layout.pyramid[0].w,
        "full_faces": layout.full_faces,
        "wastes": [layout.piles[waste_place(pile, piles)] for pile in range(piles)],
        "stock": {
            "rect": layout.piles[STOCK],
            "count": position.stock_left.bit_count(),
            "recyclable": position.turn() == RECYCLE,
            "caption": passes_left(position),
            "caption_rect": layout.caption,
        },
        "note": layout.note,
        "pairs": pair_reminder(position.deal.rules.pairing) if settings["pair_reminder"] else [],
    }


@cache
def pair_reminder(pairing: Pairing) -> list[str]:
    """`K`, `Q+A`, `J+2`, …"""

    def rank(value: int) -> str:
        return RANKS[value - 1].replace("T", "10")

    return [
        rank(value) if partner == ALONE else f"{rank(value)}+{rank(partner)}"
        for value in range(len(RANKS), 0, -1)
        if (partner := pairing[value]) <= value
    ]


def _marks_by_place(position: Position, marks: Marks, settings: Settings) -> dict[Place, str]:
    marked = {}
    if marks.selected and settings["mark_partners"]:
        marked = dict.fromkeys(partners(position, marks.selected), "partner")
    marked |= dict.fromkeys(marks.hinted, "hint")
    if marks.selected:
        marked[marks.selected] = "selected"
    return marked


def _turning_spots(position: Position, layout: Layout) -> list[Json]:
    """The empty stock, and the draw control in games that have one."""
    turn = position.turn()
    spots: list[Json] = []
    if not position.stock_left:
        outlook = "Turn the waste over" if turn else "Nothing left to draw"
        name = f"Stock, empty. {outlook}"
        spots.append({"place": STOCK, "rect": layout.piles[STOCK], "name": name, "active": True})
    if DRAW_CONTROL in layout.piles and not position.won:
        name = "Recycle" if turn == RECYCLE else "Draw"
        spot = {"place": DRAW_CONTROL, "rect": layout.piles[DRAW_CONTROL], "name": name}
        spots.append(spot | {"active": True, "control": True, "spent": not turn})
    return spots
