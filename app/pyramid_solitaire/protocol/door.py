"""What the page sends with every event, and what it gets back."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..messages import Message
from ..storage.settings import Settings
from ..storage.store import Batch
from ..text.language import Catalogue, Locale
from .events import Button, Event, Figure
from .menu import MenuPage, MenuState
from .table import Bonus, RankGroup, Screen, Table


class Moment(TypedDict):
    uptime: int
    """Milliseconds on a steady clock."""
    timestamp: int
    """Milliseconds since 1970."""
    utc_offset: int
    """Minutes to add for the local time. Python has no time zones here."""


class Speech(TypedDict):
    catalogue: Catalogue
    locale: Locale


class Request(TypedDict):
    event: Event
    stale: bool
    """The player tapped the cached table before the engine was up, and that table was out of date.
    """
    moment: Moment
    visible: bool
    screen: Screen
    menu: MenuState | None
    """None while the menu is closed."""
    address: str | None
    """Where a friend can open this game. None from a file or a local server."""
    stored: dict[str, str | None]
    """The entries that other tabs have written since the last event. At `start` it has them all."""
    speech: NotRequired[Speech]
    """Sets the language of this scene and every later one."""


PanelKind: TypeAlias = Literal[
    "offer", "lesson", "puzzle", "replay", "trap", "advice", "warning", "showing", "review",
    "seen", "finish", "stuck", "won",
]  # fmt: skip


class Panel(TypedDict):
    """Words that stay until the player acts."""

    kind: PanelKind
    heading: Message | None
    text: Message | None
    figures: list[Figure]
    footnote: NotRequired[Message]
    """Small print, which comes after everything else."""
    ranks: NotRequired[list[RankGroup]]
    step: NotRequired[tuple[int, int]]
    """Which step of an explanation this is, counted from 0, and how many there are."""
    is_perfect: NotRequired[bool]
    buttons: list[Button]


class Frame(TypedDict):
    """The part of a scene that lasts. The page caches it, to show before Python is up."""

    hand: str
    """The same for as long as the same deal is on the table."""
    revision: str
    """Changes with every move."""
    title: Message
    best_clear: NotRequired[Figure]
    """It stands beside the title, once the player has asked about a hand that cannot be won."""
    moves: Message
    score: Message
    clock: int
    can_undo: bool
    can_redo: bool
    can_hint: bool
    settings: Settings
    table: Table
    panel: Panel | None


class Busy(TypedDict):
    label: Message
    progress: float
    cancel: Button


class Notes(TypedDict):
    """The notice and the error that are on show, whether they came with this event or an earlier
    one.
    """

    notice: Message | None
    """The page sends `notice_read` once there has been time for that."""
    ten_frame: tuple[int, int] | None
    """Two numbers, to be shown as counters on a frame of ten beside the notice."""
    error: Message | None


class Later(TypedDict):
    event: Event
    after: int
    """How many milliseconds to wait. If another event comes first, this one is dropped."""


class Sharing(TypedDict):
    text: Message | None
    url: str | None


class Download(TypedDict):
    name: str
    text: str


Change: TypeAlias = Literal["deal", "resume", "move", "restart", "undo", "redo"]
Cue: TypeAlias = Literal["deal", "draw", "recycle", "remove", "undo", "select", "refuse", "win"]


class Scene(TypedDict):
    state: Literal["playing", "stuck", "won"]
    frame: Frame
    own_settings: Settings | None
    """The stored settings, if a link has changed any for this visit. The cached frame uses them."""
    menu: MenuPage | None
    is_sealed: bool
    """The visit must leave nothing on the device, so the page does not cache this frame."""
    clock_runs_for: int
    """How many milliseconds the page may count on from the frame's `clock`."""
    busy: Busy | None
    later: Later | None
    """An event to send unprompted. With None, the page stays idle."""
    on_touch: Event | None
    """An event to send as soon as a finger comes down on the table."""
    writes: list[Batch]
    tab_writes: dict[str, str | None]
    """What this tab alone is to keep through a reload. None is a removal."""
    saving_trouble: Message | None
    notes: Notes
    # The rest answers this one event, and is empty in the next scene.
    change: Change | None
    refused: str | None
    """A place to nudge."""
    bonuses: list[Bonus]
    cue: Cue | None
    say: Message | None
    """For a screen reader alone."""
    notice: Message | None
    error: Message | None
    """This and `notice` are set only by the event that brings them, so they are announced once."""
    opens_page: str | None
    """A page of the menu to show."""
    share: Sharing | None
    download: Download | None
    read_file: bool
    rest_of_link: str | None
    """What the address should end in, now that its link has been used."""
