"""The cards to paint, and the spots over them that can be tapped and read aloud."""

from typing import NamedTuple

from ..cards import card_name
from ..moves import STOCK, UNDER, Place, pyramid_place, waste_place
from ..position import Position
from ..pyramid import members
from ..session.phrases import counted, listed
from .layout import Layout, Rect

MOSTLY = 0.5


class Laid(NamedTuple):
    """A card where it lies."""

    card: int
    rect: Rect
    face_up: bool = True
    place: Place | None = None
    """None for a card under others in a pile."""
    buried: bool = False
    """So deep that it shows only while it moves."""


def lay_out(position: Position, layout: Layout) -> list[Laid]:
    """Every card left, from the bottom of the heap up."""
    rules = position.deal.rules
    laid = [
        Laid(card, layout.pyramid[card], place=pyramid_place(card))
        for card in members(position.pyramid_left)
    ]
    stock = list(members(position.stock_left))
    for depth, card in reversed(list(enumerate(stock))):
        face_up = rules.stock_playable and depth == 0
        laid.append(Laid(card, layout.piles[STOCK], face_up, None if depth else STOCK, depth > 1))
    for pile in range(rules.waste_piles):
        top = waste_place(pile, rules.waste_piles)
        shown = [top, UNDER] if rules.waste_pair else [top]
        waste = list(members(position.waste_left(pile)))
        for depth, card in zip(reversed(range(len(waste))), waste, strict=True):
            rect = layout.piles[shown[min(depth, len(shown) - 1)]]
            place = shown[depth] if depth < len(shown) else None
            laid.append(Laid(card, rect, True, place, depth > len(shown)))
    return laid


def visible_part(position: Position, layout: Layout, place: Place, laid: Laid) -> Rect:
    if place == UNDER:
        return laid.rect._replace(w=round(layout.piles[waste_place(0, 1)].x - laid.rect.x, 1))
    return laid.rect._replace(h=layout.step) if covers_of(position, laid.card) else laid.rect


def covers_of(position: Position, card: int) -> int:
    pyramid = position.deal.pyramid
    return pyramid.covered_by[card] & position.left if card < pyramid.size else 0


def spoken_name(position: Position, place: Place, laid: Laid) -> str:
    if not laid.face_up:
        return f"Stock, {counted(position.stock_left.bit_count(), 'card')}"
    name = card_name(position.deal.deck[laid.card]).capitalize()
    if place == STOCK:
        return f"{name}, top of stock, {counted(position.stock_left.bit_count(), 'card')}, free"
    if place == UNDER:
        return f"{name}, waste, under the top card"
    if place[0] == "w":
        return f"{name}, top of waste{f' pile {place[1:]}' if place[1:] else ''}, free"
    row, _ = position.deal.pyramid.cells[laid.card]
    return f"{name}, row {row + 1}, {'covered' if covers_of(position, laid.card) else 'free'}"


def spoken_covers(position: Position, card: int) -> str:
    names = [card_name(position.deal.deck[cover]) for cover in members(covers_of(position, card))]
    return f"Under {listed(names)}" if names else ""


def passes_left(position: Position) -> str:
    left = position.recycles_left
    if left is None:
        return "Unlimited passes"
    if left:
        return f"{counted(left, 'pass', 'passes')} left"
    return "Last pass" if position.stock_left else "No passes left"


def drop_target(
    position: Position,
    layout: Layout,
    candidates: list[Place],
    dropped: Rect,
    pointer: tuple[float, float],
) -> Place | None:
    """The candidate that a dropped card mostly overlaps, or that the pointer itself is on."""
    shares = {}
    for laid in lay_out(position, layout):
        if laid.place in candidates:
            smaller = min(dropped.w * dropped.h, laid.rect.w * laid.rect.h)
            share = dropped.shared_area(laid.rect) / smaller
            if share > MOSTLY or visible_part(position, layout, laid.place, laid).holds(*pointer):
                shares[laid.place] = share
    return max(shares, key=shares.__getitem__, default=None)
