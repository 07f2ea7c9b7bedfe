"""The settings that a link chooses. They hold for that visit only, and are never stored."""

from typing import NamedTuple

from ..errors import quoted
from ..messages import Message, _, listed
from ..play.links import rest_of_link, visit_settings
from ..storage.settings import CHOICES


class Part(NamedTuple):
    setting: str
    meanings: dict[str, str | bool]
    """By the link's word. Empty where any word is passed on."""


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


class Visit:
    def __init__(self) -> None:
        self.settings: dict[str, str | bool] = {}
        self.link = ""
        """What stays in the address, so that a reload is the same visit."""

    def follow(self, link: str) -> list[Message]:
        """Says what it could not use, unless that stands in a query, which may be the host's."""
        self.link, ignored = rest_of_link(link), []
        in_fragment = visit_settings(link.partition("#")[2] if link.startswith("?") else link)
        for name, word in visit_settings(link).items():
            setting, meanings = PARTS[name]
            if word in meanings or not meanings:
                self.settings[setting] = meanings.get(word, word)
            elif name in in_fragment:
                ignored.append(
                    # Translators: the name and its choices are words of a link, in English.
                    _(
                        "The link’s {name} cannot be {given}. Its choices are {choices}.",
                        name=name,
                        given=quoted(word),
                        choices=listed(meanings),
                    )
                )
        return ignored

    def give_way(self, setting: str) -> bool:
        """To the player's own choice. Whether the link had made one."""
        if self.settings.pop(setting, None) is None:
            return False
        self.link = rest_of_link(
            self.link, [name for name in PARTS if PARTS[name].setting == setting]
        )
        return True
