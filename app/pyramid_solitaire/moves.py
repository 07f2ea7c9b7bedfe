"""The notation for places and moves."""

from typing import TypeAlias

from .errors import MalformedMoveError, quoted

Place: TypeAlias = str
"""`p1`…`p45`, `s`, `w`, `u`, or `w1` `w2` `w3`."""

Move: TypeAlias = str
"""`draw`, `recycle`, one place, or two joined by `+`."""

DRAW: Move = "draw"
RECYCLE: Move = "recycle"
STOCK: Place = "s"
WASTE: Place = "w"
UNDER: Place = "u"
MAX_MOVE_LENGTH = 40


def pyramid_place(index: int) -> Place:
    return f"p{index + 1}"


def waste_place(pile: int, piles: int) -> Place:
    return WASTE if piles == 1 else f"w{pile + 1}"


def removal(*places: Place) -> Move:
    """The one spelling of a removal: pyramid places by number, then `s`, `u`, `w`."""
    return "+".join(sorted(places, key=lambda place: (place[0], len(place), place)))


def places_of(move: Move) -> list[Place]:
    """The places a move takes cards from: none for a draw or a recycle."""
    return [] if move in (DRAW, RECYCLE) else move.split("+")


def parse_move(text: str) -> Move:
    """A move as typed, in its one spelling."""
    if len(text) <= MAX_MOVE_LENGTH:
        move = text.strip().lower()
        if move in (DRAW, RECYCLE):
            return move
        places = [place.strip() for place in move.split("+")]
        if len(places) <= 2 and all(map(_is_place, places)):
            return removal(*places)
    raise MalformedMoveError(
        f"{quoted(text)} is not a move. Write draw, recycle, a place (p24) or two places (p22+w)."
    )


def _is_place(text: str) -> bool:
    number = text[1:]
    numbered = number.isascii() and number.isdigit() and number[0] != "0"
    return text in (STOCK, WASTE, UNDER) or (numbered and text[0] in "pw")
