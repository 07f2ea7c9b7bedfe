"""The settings that the address chooses. They last while it names them, and are never stored.

With `records=no` the visit is *sealed*, as a class needs on a shared tablet. Its hands are kept in
the tab alone, and it neither shows nor changes the hands, records or house rules of the owner.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import quoted
from ..messages import Message, _, listed
from ..play.links import Link, link_to, rest_of_link, visit_settings
from ..rules import Rules
from ..storage.settings import (
    CHOICES,
    DEFAULTS,
    Settings,
    read_settings,
    settings_with,
    stored_choices,
)
from ..storage.store import Entries


class Part(NamedTuple):
    """One parameter of a link, and the setting that it chooses."""

    setting: str
    meanings: dict[str, str | bool]
    """The setting's value for each word. If this is empty, the word itself is the value."""


def _as_named(setting: str) -> Part:
    return Part(setting, {str(choice): choice for choice in CHOICES[setting]})


PARTS = {
    "lang": Part("language", {}),
    "theme": _as_named("theme"),
    "deals": _as_named("new_deals"),
    "values": Part("show_values", {"yes": True, "no": False}),
    "clock": Part("hide_clock", {"yes": False, "no": True}),
    "records": Part("keep_records", {"yes": True, "no": False}),
}


class Visit(NamedTuple):
    choices: Mapping[str, str | bool] = {}
    """By the setting's name."""
    rest: str = ""
    """The link from its `?` or `#` on, without the hand that it named."""
    rules: Rules | None = None
    """The game of a sealed visit."""

    @property
    def is_sealed(self) -> bool:
        return self.choices.get("keep_records") is False

    def settings(self, device: Entries, in_use: Entries) -> Settings:
        """Returns the stored settings with the link's choices laid over them.

        Even a sealed visit starts from the owner's settings, since a player may need large print.
        """
        settings = read_settings(device)
        if self.is_sealed:
            own = {"new_deals": DEFAULTS["new_deals"], **stored_choices(in_use)}
            settings = settings_with(settings, own)
        return settings_with(settings, self.choices) if self.choices else settings

    @property
    def address(self) -> str:
        """What stays in the address, so that a reload or a bookmark is the same visit."""
        if not self.rules:
            return self.rest
        query, _sign, settings = self.rest.partition("#")
        return f"{query}#{link_to(Link(self.rules))}&{settings}".rstrip("&")

    def giving_way(self, setting: str) -> "Visit":
        """Returns this visit without the link's choice for a setting that the player has set."""
        if setting not in self.choices or (self.is_sealed and setting == "keep_records"):
            return self
        names = [name for name, part in PARTS.items() if part.setting == setting]
        choices = {name: choice for name, choice in self.choices.items() if name != setting}
        return Visit(choices, rest_of_link(self.rest, without=names), self.rules)


def visit_of(link: str) -> Visit:
    choices = {
        PARTS[name].setting: PARTS[name].meanings.get(word, word)
        for name, word in visit_settings(link).items()
        if _is_a_choice(name, word)
    }
    return Visit(choices, rest_of_link(link))


def objections_to(link: str) -> list[Message]:
    """Names the settings that cannot be used. A query is passed over, as it may be the host's."""
    fragment = link.partition("#")[2] if link.startswith("?") else link
    return [
        # Translators: the name and its choices are words of a link, in English.
        _(
            "The link’s {name} cannot be {given}. Its choices are {choices}.",
            name=name,
            given=quoted(word),
            choices=listed(PARTS[name].meanings),
        )
        for name, word in visit_settings(fragment).items()
        if not _is_a_choice(name, word)
    ]


def _is_a_choice(name: str, word: str) -> bool:
    return word in PARTS[name].meanings or not PARTS[name].meanings
