"""The blocks that many pages are made of. web/styles/blocks/ gives each its look."""

from collections.abc import Sequence
from typing import Literal

from ...messages import Message, _
from ...protocol.events import Event
from ...protocol.menu import Action, Device, Element, MenuState
from . import drawings
from .elements import Attribute, Child, element

ROWS_AT_A_TIME = 20
PLAIN_DEVICE = Device(
    offline="unavailable", ios=False, framed=False, languages={}, language="en", week=[]
)


def device_of(state: MenuState) -> Device:
    return state.get("device", PLAIN_DEVICE)


def text(words: Message) -> Element:
    return element("p", words, class_="text")


def note(words: Message) -> Element:
    return element("p", words, class_="note")


def wait(words: Message) -> Element:
    return element("label", words, element("progress"), class_="wait")


def group(heading: Message | None, *blocks: Element | None, look: str = "group") -> Element:
    """The page gives the heading its level, by how deeply it is nested."""
    title = heading and element("h", heading)
    return element("section", title, element("div", *blocks, class_=look))


def box(heading: Message | None, *blocks: Element | None) -> Element:
    return group(heading, *blocks, look="box")


def terms(*pairs: tuple[Message | list[Element], Message], look: str | None = "terms") -> Element:
    """Names, each with its meaning or its figure."""
    entries = []
    for name, meaning in pairs:
        term = element("dt", *name) if isinstance(name, list) else element("dt", name)
        entries.append(element("div", term, element("dd", meaning)))
    return element("dl", *entries, class_=look)


def pressable(action: Action | None, *children: Child, **attributes: Attribute) -> Element:
    """With no action, it is disabled."""
    pressed = element("button", *children, type="button", disabled=not action, **attributes)
    if action:
        pressed["action"] = action
    return pressed


def button(label: Message, action: Action, *, primary: bool = False) -> Element:
    return pressable(action, label, class_=primary and "primary")


def icon_button(label: Message, icon: str, action: Action | None) -> Element:
    """One that pages through a list may be pressed again at once."""
    repeats = action is not None and "part" in action
    picture = drawings.icon(icon)
    return pressable(
        action, picture, class_="bare", aria_label=label, title=label, data_repeats=repeats
    )


def buttons(*controls: Element) -> Element:
    return element("div", *controls, class_="buttons")


def row(
    label: Message,
    action: Action | None,
    picture: Element | None = None,
    about: Sequence[Child] = (),
    *,
    current: bool = False,
    beside: Sequence[Element | None] = (),
) -> Element:
    """`about` goes under the label, within the button. `beside` follows the button."""
    words = element("span", element("span", label, class_="label"), " ", *about, class_="words")
    onward = drawings.icon("forward") if action and "page" in action else None
    main = pressable(action, picture, words, onward, class_="row", aria_current=current and "true")
    # With an id, the page never turns this row into its neighbour when the list changes.
    return element("li", main, *beside, id=f"row-{action}".replace(" ", "") if action else None)


def details(*parts: Message) -> Element:
    """A few facts about a row. Lines break between them sooner than within one."""
    *most, last = parts
    dotted = (child for part in most for child in (element("span", part, "\u00a0·"), " "))
    return element("small", *dotted, element("span", last), class_="details")


def badge(words: Message, mark: str | None = None) -> Element:
    return element("small", mark and drawings.marker(mark), words, class_="badge")


def rows(
    *items: Element | None, look: Literal["list", "list doors", "tiles", "feature"] = "list"
) -> Element:
    """A list of rows. With the look `list doors`, they become large tiles where there is room."""
    return element("ul", *items, class_=look)


def opens(label: Message, icon: str, page: str) -> Element:
    return row(label, Action(page=page), drawings.icon(icon))


def sends(label: Message, icon: str, event: Event, *about: Child, enabled: bool = True) -> Element:
    return row(label, Action(event=event) if enabled else None, drawings.icon(icon), about)


def rows_wanted(state: MenuState) -> int:
    """How much of a long list to show."""
    return max(state.get("part", 0), ROWS_AT_A_TIME)


def show_more(state: MenuState, total: int) -> Element | None:
    shown = rows_wanted(state)
    return buttons(button(_("Show more"), Action(part=shown * 3))) if total > shown else None
