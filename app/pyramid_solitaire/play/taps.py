"""What a tap on a place means."""

from typing import Literal, NamedTuple

from ..moves import STOCK, Move, Place, places_of, removal
from ..position import Position

DRAW_CONTROL = "draw"
"""The Draw button, which is tapped like a place. Only games with an open stock have it."""


class Meaning(NamedTuple):
    kind: Literal["play", "select", "deselect", "refuse", "nothing"]
    move: Move = ""


def turning_place(position: Position) -> Place:
    """Where to tap to draw or recycle."""
    picks_up = position.deal.rules.stock_playable and position.stock_left
    return DRAW_CONTROL if picks_up else STOCK


def places_to_tap(position: Position, move: Move) -> list[Place]:
    return places_of(move) or [turning_place(position)]


def selectable(position: Position) -> set[Place]:
    """Free cards, and covered ones that a rule lets pair with their cover."""
    if position.won:
        return set()
    moves = position.legal_moves()
    return {*position.free_cards(), *(place for move in moves for place in places_of(move))}


def is_covered(position: Position, place: Place) -> bool:
    """Whether a card is in sight, but cannot be picked up."""
    if position.won or place in position.free_cards():
        return False
    return place in position.table() and place not in selectable(position)


def add_up(position: Position, place: Place | None, other: Place) -> bool:
    """Whether two places hold cards whose ranks pair, free or not."""
    first, second = position.card_at(place or ""), position.card_at(other)
    values, pairing = position.deal.values, position.deal.rules.pairing
    return first is not None and second is not None and pairing[values[first]] == values[second]


def partners(position: Position, place: Place) -> list[Place]:
    pairs = (places_of(move) for move in position.legal_moves())
    return [other for pair in pairs if place in pair for other in pair if other != place]


def meaning_of_tap(
    position: Position, selected: Place | None, place: Place, one_tap: bool = False
) -> Meaning:
    """With `one_tap`, a card that has only one partner leaves with it."""
    if position.won:
        return Meaning("nothing")
    if place in (DRAW_CONTROL, turning_place(position)):
        turn = position.turn()
        return Meaning("play", turn) if turn else Meaning("refuse")
    if position.card_at(place) is None:
        return Meaning("nothing")
    if place == selected:
        return Meaning("deselect")
    if selected and place in partners(position, selected):
        return Meaning("play", removal(selected, place))
    if place in position.legal_moves():
        return Meaning("play", place)
    if one_tap and len(only := partners(position, place)) == 1:
        return Meaning("play", removal(place, *only))
    return Meaning("select" if place in selectable(position) else "refuse")


def meaning_of_pairing(position: Position, held: Place, onto: Place) -> Meaning:
    """What it means to drop one card on another."""
    if held == onto or held not in selectable(position) or position.card_at(onto) is None:
        return Meaning("nothing")
    if onto in partners(position, held):
        return Meaning("play", removal(held, onto))
    return Meaning("refuse")
