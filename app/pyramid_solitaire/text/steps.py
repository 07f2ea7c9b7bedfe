"""An explanation is given in steps. Each is a short sentence, with marks on the cards it names."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from ..messages import Message
from ..moves import STOCK, Move, Place, places_of
from ..play.taps import places_to_tap
from ..position import Position

Mark: TypeAlias = Literal[
    "hint", "mistake", "losing", "blocked", "blocker",
    "studied", "rival", "can_pair", "cannot_pair",
]  # fmt: skip
"""`losing` marks a move that lost the hand but is not proved to be a mistake. `studied` marks the
card whose partners are shown, and `rival` another that needs the same ones."""
Marks: TypeAlias = dict[Place, Mark]


class Step(NamedTuple):
    words: Message
    marks: Mapping[Place, Mark] = {}


def marks_on(position: Position, cards: Iterable[int], mark: Mark) -> Marks:
    """Marks those of the cards that are in sight."""
    in_sight = position.cards_in_sight()
    return {position.place_of(card): mark for card in cards if in_sight >> card & 1}


def marks_of_move(move: Move, mark: Mark) -> Marks:
    """A draw is marked on the stock, even where it is made with a button."""
    return dict.fromkeys(places_of(move) or [STOCK], mark)


def hint_marks(position: Position, move: Move) -> Marks:
    return dict.fromkeys(places_to_tap(position, move), "hint")
