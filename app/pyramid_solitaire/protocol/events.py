"""What can happen, and the buttons that make it happen."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..messages import Message
from ..moves import Place

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height, in CSS pixels."""


class Start(TypedDict):
    type: Literal["start"]
    link: str
    """The address from its `?` or `#` on."""
    tab_hand: str
    """The `revision` that this tab showed before a reload."""
    tab_entries: dict[str, str]
    """All that this tab has been told to keep, by `tab_writes`."""


class Unsaved(TypedDict):
    """Sent at once, in place of showing a scene, if any of its `writes` failed."""

    type: Literal["unsaved"]
    batches: list[int]
    cause: Literal["full", "blocked"]


class Tap(TypedDict):
    type: Literal["tap"]
    place: Place


class Hold(TypedDict):
    """A long press on a card, which asks for its partners."""

    type: Literal["hold"]
    place: Place


class Pair(TypedDict):
    """One card laid on another, whether or not they are partners."""

    type: Literal["pair"]
    place: Place
    onto: Place


class Drop(TypedDict):
    """The end of a drag. The table's layout decides what it means."""

    type: Literal["drop"]
    place: Place
    rect: Box
    pointer: tuple[float, float]
    reach: NotRequired[float]
    """The farthest that the pointer went from where it began."""
    held: NotRequired[bool]
    """It began as a long press, so it is not a tap however little the card has moved."""


class Draw(TypedDict):
    type: Literal["draw"]
    held: bool
    """The key is repeating."""


CommandName: TypeAlias = Literal[
    "undo", "redo", "restart",
    # `finish` takes up the offer to play the last moves. `carry_on` makes one, or takes a king.
    "finish", "carry_on",
    # Questions for the solver. `watch` plays the shortest win of a hand that is won.
    "hint", "judge", "show", "watch",
    # Steps through an explanation, a review, or a line that is being shown.
    "advance", "play", "pause", "forward", "back", "play_on",
]  # fmt: skip


class Command(TypedDict):
    type: CommandName


PlainName: TypeAlias = Literal[
    "refresh",
    "think",
    "cancel",
    "dismiss",
    "notice_read",
    "clear_notes",
    "seen_cards",
    "new",
    "only_winnable",
    "daily",
    "leave_practice",
    "share_hand",
    "share_result",
    "check_deal",
    "back_up",
    "clear_records",
    "undo_clearing",
    "erase_cleared",
    "undo_deleting",
]


class Plain(TypedDict):
    type: PlainName


class Pick(TypedDict):
    """A choice from a list, such as a game, a saved hand, a record, an exercise or a date."""

    type: Literal[
        "game", "resume", "delete_hand", "open_record", "practise", "open_day", "share_day",
        "share_with_class",
    ]  # fmt: skip
    id: str


class Typed(TypedDict):
    type: Literal["link", "deal_number", "deck", "table"]
    text: str


SolveAction: TypeAlias = Literal[
    "key", "cursor", "clear", "bring_back", "ask", "step", "edit", "play", "share"
]


class Solve(TypedDict):
    """Something done under Solve a table."""

    type: Literal["solve"]
    does: SolveAction
    text: NotRequired[str]
    """Which key, entry or step."""


class Choose(TypedDict):
    type: Literal["setting"]
    name: str
    value: str | bool


class Restore(TypedDict):
    """The page first offers a file without its `text`.

    The scene's `read_file` then asks for that.
    """

    type: Literal["restore"]
    size: int
    opening: NotRequired[str]
    """The first kilobyte of a file that is offered."""
    text: NotRequired[str]


class Report(TypedDict):
    """Something that only the page can know, for the engine to tell the player."""

    type: Literal["report"]
    what: Literal[
        "link_copied", "copied", "not_copied", "download_asked",
        "unreadable_file", "no_language", "recovered", "failed",
    ]  # fmt: skip
    text: NotRequired[str]
    """For `failed`, it is the reason, in the page's own words."""


TableEvent: TypeAlias = Tap | Hold | Pair | Draw | Command
"""An event aimed at the cards that the player saw. It is dropped if those have changed."""

SessionEvent: TypeAlias = (
    TableEvent | Start | Unsaved | Plain | Pick | Typed | Solve | Choose | Restore | Report
)
Event: TypeAlias = SessionEvent | Drop
BareEvent: TypeAlias = CommandName | PlainName
"""The type of an event that has no other field."""


class Button(TypedDict):
    label: Message
    event: Event
    primary: NotRequired[bool]
    """The one clear next step."""
    icon: NotRequired[Literal["back", "forward", "close"]]
    """Shown in place of the label, which is then only spoken."""
    disabled: NotRequired[bool]


class Figure(TypedDict):
    name: Message
    value: Message
    stat: NotRequired[Literal["shortest", "best-clear"]]
    """Its `data-stat`."""
    minor: NotRequired[bool]
    """Whether the figure is shown in small type, under the others."""
