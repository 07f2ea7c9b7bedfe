"""The controls that take a choice or a text. The page sends each under its `name`."""

from collections.abc import Callable
from typing import Literal

from ...messages import Message, _
from ...protocol.menu import Action, Element
from ...storage.settings import choices_for
from .blocks import button, buttons, group, text
from .elements import Attribute, element


def switch(name: str, is_on: object, label: Message, help_: Message | None = None) -> Element:
    control = element("input", type="checkbox", checked=bool(is_on), **_named(name, help_))
    return element("label", _words(name, label, help_), control, class_="setting")


def choice(
    name: str,
    chosen: object,
    label: Message,
    labels: dict[str, Message],
    help_: Message | None = None,
    swatch: Callable[[str], Element] | None = None,
) -> Element:
    """A few alternatives side by side. With `swatch`, each is shown by a picture."""

    def alternative(value: str) -> Element:
        words, checked = labels[value], value == chosen
        radio = element(
            "input", type="radio", name=name, value=value, checked=checked, aria_label=words
        )
        if swatch:
            return element("label", swatch(value), radio, title=words)
        return element("label", radio, element("span", words))

    alternatives = (alternative(str(value)) for value in choices_for(name))
    look, named = "swatches" if swatch else "segments", _named(name, help_) | {"name": None}
    radios = element("div", *alternatives, class_=look, role="radiogroup", **named)
    return element("div", _words(name, label, help_), radios, class_="setting wraps")


def drop_down(name: str, label: Message, *options: Element) -> Element:
    control = element("select", *options, **_named(name, None))
    return element("label", _words(name, label, None), control, class_="setting wraps")


def field(
    name: Literal["deal_number", "deck", "table", "restore"],
    label: Message,
    help_: Message,
    submit: Message,
    lines: int = 1,
    primary: bool = True,
) -> Element:
    """It is not a form, since a sandboxed frame may forbid submitting one."""
    plain = _named(name, help_) | {"id": f"{name}-text", "spellcheck": "false"}
    plain |= {"autocomplete": "off", "autocapitalize": "off"}
    if lines > 1:
        control = element("textarea", rows=lines, **plain)
    else:
        control = element("input", inputmode="numeric", enterkeyhint="go", **plain)
    send = element(
        "button", submit, type="button", class_="primary submit" if primary else "submit"
    )
    labelled = element("label", _words(name, label, help_), control)
    return element("div", labelled, send, class_="field")


def to_copy(advice: Message, contents: str | None = None) -> Element:
    """A box of text with a Copy button. With no contents, the page fills it."""
    box = element(
        "textarea", contents, id="to-copy", readonly=True, rows=4, aria_labelledby="menu-heading"
    )
    # Translators: a button that copies text to the clipboard.
    return group(None, text(advice), box, buttons(button(_("Copy"), Action(task="copy"))))


def _words(name: str, label: Message, help_: Message | None) -> Element:
    title = element("span", label, id=f"{name}-label", class_="label")
    more = help_ and element("small", help_, id=f"{name}-help")
    return element("span", title, more, class_="words")


def _named(name: str, help_: Message | None) -> dict[str, Attribute]:
    """The attributes that tie a control to its words."""
    described = help_ and f"{name}-help"
    return {"name": name, "aria_labelledby": f"{name}-label", "aria_describedby": described}
