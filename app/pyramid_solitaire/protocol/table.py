"""The table, as the page paints it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..cards import Card
from ..messages import Message
from ..moves import Place
from ..text.steps import Mark
from .events import Box

SpotMark: TypeAlias = Mark | Literal["selected", "partner"]
FaceStyle: TypeAlias = Literal["full", "bold", "large", "counting"]
"""How a face is printed. `full` has an index above its pips, and `bold` a heavy index above one
suit. `large` is `bold` in large print. `counting` has a plain numeral above a frame of ten."""


class Room(TypedDict):
    area: Box
    """The room for the cards and the messages."""
    text_size: float
    """In CSS pixels."""


class Screen(Room):
    usual: NotRequired[Room]
    """The room as it is when the text is not enlarged. The cards are sized to fit that room."""


class TableCard(TypedDict):
    id: int
    """The same wherever the card goes, so that the page can animate it."""
    face: Card | None
    box: Box
    place: NotRequired[Place]
    covered: NotRequired[bool]
    index_only: NotRequired[bool]
    """Only its rank and suit are printed, since the cards on it would cut its pips in two."""


class Buried(TypedDict):
    """Cards too deep in a pile to be seen."""

    box: Box
    ids: list[int]


class Spot(TypedDict):
    """What can be tapped or read aloud: a card's visible part, the stock, or the Draw button."""

    place: Place
    box: Box
    name: Message
    kind: Literal["covered", "card", "stock", "control"]
    """A `card` can be picked up."""
    face: NotRequired[Card]
    about: NotRequired[Message]
    marks: NotRequired[list[SpotMark]]
    partner: NotRequired[Literal["yes", "no"]]
    """Whether it can ever pair with the card whose partners are shown."""
    plays: NotRequired[bool]
    """One tap may make a move, so focus must not arrive here unasked."""
    spent: NotRequired[bool]
    """The Draw button has nothing left to draw or turn over."""
    guarded: NotRequired[bool]
    """One tap may empty the stock, and the next would spend a pass, so a double tap acts once."""


class Stock(TypedDict):
    box: Box
    count: int
    face_up: bool
    recyclable: bool
    caption: tuple[Message, Message | None]
    """How many cards are left, and which pass this is if passes are limited."""
    caption_box: Box
    look: Message | None
    """The name of the button that shows the cards already seen, once any are out of sight."""


class RankGroup(TypedDict):
    ranks: list[str]
    counts: list[int]
    """How many cards are left of each different rank. Empty unless the player wants counts."""
    name: Message


class Reminder(TypedDict):
    """Printed on the felt, where the messages go."""

    heading: Message
    groups: list[RankGroup]
    footing: Message | None


class Celebration(TypedDict):
    """A wheel of cards, beside a win's panel."""

    box: Box
    faces: list[Card]


class Bonus(TypedDict):
    box: Box
    """Where the last card of the row lay."""
    text: Message


class Table(TypedDict):
    cards: list[TableCard]
    """From the bottom up."""
    buried: list[Buried]
    spots: list[Spot]
    """In reading order."""
    stock: Stock | None
    wastes: list[Box]
    card_width: float
    faces: FaceStyle
    strip: int
    """How much of a covered card shows, in hundredths of its width. The index is sized to it."""
    label_size: float
    """The text size that the stock's caption and button have room for."""
    values: dict[str, int]
    """To print on the cards, by rank."""
    reminder: Reminder | None
    message_box: Box
    """No card ever lies here."""
    celebration: Celebration | None
