"""Short ways to write a panel and its buttons."""

from collections.abc import Sequence
from typing import cast

from ...messages import Message, _
from ...protocol.door import Panel, PanelKind
from ...protocol.events import BareEvent, Button, Event
from ...text.steps import Step


def panel_of(
    kind: PanelKind, text: Message, buttons: list[Button], heading: Message | None = None
) -> Panel:
    return Panel(kind=kind, heading=heading, text=text, figures=[], buttons=buttons)


def button(label: Message, event: BareEvent | Event, primary: bool = False) -> Button:
    sent = cast(Event, {"type": event}) if isinstance(event, str) else event
    return Button(label=label, event=sent, primary=primary)


def opens(label: Message, exercise: str, primary: bool = False) -> Button:
    return button(label, {"type": "practise", "id": exercise}, primary)


def leave(primary: bool = False) -> Button:
    return button(_("Back to my hand"), "leave_practice", primary)


def explaining(kind: PanelKind, steps: Sequence[Step], at: int, buttons: list[Button]) -> Panel:
    """One step of an explanation. Until the last, the arrow that goes on is what stands out."""
    panel = panel_of(kind, steps[at].words, buttons)
    panel["step"] = at, len(steps)
    if at + 1 < len(steps):
        for one in buttons:
            one["primary"] = one.get("icon") == "forward"
    return panel


def forward(enabled: bool = True) -> Button:
    label = _("Step forward")
    return Button(label=label, event={"type": "forward"}, icon="forward", disabled=not enabled)


def back(enabled: bool) -> Button:
    return Button(label=_("Step back"), event={"type": "back"}, icon="back", disabled=not enabled)


def close() -> Button:
    return Button(label=_("Close"), event={"type": "dismiss"}, icon="close")
