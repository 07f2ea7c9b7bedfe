"""Short ways to write a panel and its buttons."""

from typing import cast

from ...messages import Message, _
from ...protocol.door import Panel, PanelKind
from ...protocol.events import BareEvent, Button, Event


def panel_of(
    kind: PanelKind, text: Message, buttons: list[Button], heading: Message | None = None
) -> Panel:
    return Panel(kind=kind, heading=heading, text=text, figures=[], buttons=buttons)


def button(label: Message, event: BareEvent | Event, primary: bool = False) -> Button:
    sent = cast(Event, {"type": event}) if isinstance(event, str) else event
    return Button(label=label, event=sent, primary=primary)


def close() -> Button:
    return Button(label=_("Close"), event={"type": "dismiss"}, icon="close")
