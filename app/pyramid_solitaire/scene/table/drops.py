"""What the end of a drag means."""

from math import hypot

from ...moves import RECYCLE, STOCK, Place
from ...play.taps import DRAW_CONTROL, partners, selectable
from ...position import Position
from ...protocol.events import Draw, Drop, Pair, Plain, Tap
from ...protocol.table import Screen
from ...session.coaching import View
from ...storage.settings import Settings
from .arrangements import Rect
from .boxes import Boxes, boxes_for
from .laying import Laid, lay_out, visible_part

SLIP_PIXELS, SLIP_WIDTHS = 20, 0.25
"""A card that has gone no further than either of these was only tapped."""
NEAR, MOSTLY = 0.3, 0.5
"""How much of a partner, and of any other card, a dragged card must newly overlap to be on it."""

NOTHING = Plain(type="refresh")
TURN_THE_STOCK = Draw(type="draw", held=False)


def meaning_of_drop(
    view: View, settings: Settings, screen: Screen, drop: Drop
) -> Tap | Pair | Draw | Plain:
    position, place, dropped = view.position, drop["place"], Rect(*drop["rect"])
    boxes = boxes_for(position.deal.rules, settings, screen)
    cards = {laid.place: laid for laid in lay_out(position, boxes)[0] if laid.place}
    if held := cards.pop(place, None):
        home, in_sight = held.rect, visible_part(boxes, held)
    elif place in (STOCK, DRAW_CONTROL) and place in boxes.piles:
        home = in_sight = boxes.piles[place]
    else:
        return NOTHING

    def overlap(rect: Rect) -> float:
        gained = dropped.shared_area(rect) - home.shared_area(rect)
        return gained / min(home.w * home.h, rect.w * rect.h)

    def is_on(pile: Rect) -> bool:
        return pile.holds(*drop["pointer"]) or overlap(pile) > NEAR

    def target(candidates: list[Laid], enough: float) -> Place | None:
        pointed = [one for one in candidates if visible_part(boxes, one).holds(*drop["pointer"])]
        overlapped = [one for one in candidates if overlap(one.rect) > enough]
        best = max(pointed or overlapped, key=lambda one: overlap(one.rect), default=None)
        return best.place if best else None

    travel = hypot(dropped.x - home.x, dropped.y - home.y)
    slip = max(SLIP_PIXELS, SLIP_WIDTHS * home.w)
    came_back = drop.get("reach", travel) - travel > slip
    if travel <= slip or in_sight.holds(*drop["pointer"]):
        return NOTHING if came_back or drop.get("held") else Tap(type="tap", place=place)
    if onto := target([cards[other] for other in partners(position, place)], NEAR):
        return Pair(type="pair", place=place, onto=onto)
    if came_back and dropped.shared_area(home) > MOSTLY * home.w * home.h:
        return NOTHING
    if place == STOCK and is_on(_whole_waste(position, boxes)):
        return TURN_THE_STOCK
    if place not in selectable(position):
        return NOTHING
    if place in boxes.piles and position.turn() == RECYCLE and is_on(boxes.piles[STOCK]):
        return TURN_THE_STOCK
    if place in position.legal_moves():
        return Tap(type="tap", place=place)
    if onto := target([one for one in cards.values() if one.face_up], MOSTLY):
        return Pair(type="pair", place=place, onto=onto)
    return NOTHING


def _whole_waste(position: Position, boxes: Boxes) -> Rect:
    rules = position.deal.rules
    first, last = boxes.piles[(*rules.wastes[:1], *rules.fanned)[-1]], boxes.piles[rules.wastes[-1]]
    return first._replace(w=last.right - first.x)
