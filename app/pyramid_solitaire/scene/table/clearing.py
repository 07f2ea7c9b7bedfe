"""Finds bare felt near the middle of the table, for the panel of a hand that is stuck."""

from functools import lru_cache
from itertools import product
from math import dist

from ...card_sets import CardSet, members
from .arrangements import Rect
from .boxes import Boxes

# In text sizes.
SHAPES = ((23, 10.5), (17, 10.5))
GAP = 0.75


@lru_cache(maxsize=1)
def clearing(boxes: Boxes, left: CardSet, text_size: float) -> Rect:
    """The place nearest the middle that the cards `left` leave bare, or else the usual one."""
    taken = [boxes.laid_out[card] for card in members(left)]
    taken += [*boxes.piles.values(), boxes.caption] if boxes.piles else []
    taken = [rect.widened(round(GAP * text_size)) for rect in taken]
    for size, (width, height) in product((text_size, boxes.label_size), SHAPES):
        for place in _places(boxes.room, width * size, height * size, taken):
            if not any(map(place.shared_area, taken)):
                return place
    return boxes.messages


def _places(room: Rect, width: float, height: float, taken: list[Rect]) -> list[Rect]:
    """The places that are centred or touch something taken, from the middle outwards."""
    left, top, width, height = room.at_most(width, height).rounded()
    lefts = {left} | {x for rect in taken for x in (rect.right, rect.x - width)}
    tops = {top} | {y for rect in taken for y in (rect.bottom, rect.y - height)}
    inside = room.widened(1)
    corners = [
        (x, y)
        for x in lefts
        for y in tops
        if inside.holds(x, y) and inside.holds(x + width, y + height)
    ]
    corners.sort(key=lambda corner: (dist(corner, (left, top)), corner))
    return [Rect(x, y, width, height) for x, y in corners]
