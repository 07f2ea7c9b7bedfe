"""The menu, as the page shows it. Each of its pages is a tree of elements."""

from typing import Literal, NotRequired, TypedDict

from ..messages import Message
from .events import Event


class Weekday(TypedDict):
    number: int
    """0 is Monday."""
    name: str
    initial: str


class Device(TypedDict):
    """What only the page can know."""

    offline: Literal["ready", "preparing", "unavailable", "one-file"]
    ios: bool
    framed: bool
    languages: dict[str, str]
    """Each language's own name, by its code."""
    language: str
    """The code of the language on show."""
    week: list[Weekday]
    """In the order of the player's region."""


class MenuState(TypedDict):
    page: str
    part: NotRequired[int]
    """Which part of the page is wanted, such as a month. Each page gives it its own meaning."""
    device: NotRequired[Device]


class Action(TypedDict, total=False):
    """What a press does. An event closes the menu, unless the action also says where to be."""

    event: Event
    page: str
    part: int
    """With no `page`, it is another part of this one."""
    stay: bool
    task: Literal["choose_file", "one_file", "copy"]
    """Something that only the page can do."""


class Element(TypedDict):
    """An HTML or SVG element. The tag `card` is a picture of a card from the player's deck."""

    tag: str
    attributes: dict[str, Message | str | bool]
    children: "list[Element | Message | str]"
    action: NotRequired[Action]


class MenuPage(TypedDict):
    heading: Message
    blocks: list[Element]
    back: NotRequired[str]
    """The page that this one lies under. The first has none."""
    columns: NotRequired[bool]
    """Its two blocks stand side by side, where there is room."""
    takes_keys: NotRequired[bool]
    """What is typed or pasted outside a field goes to the engine."""
    foot: NotRequired[list[Element]]
    """It stays in sight while the rest scrolls."""
