"""A player's choices: the settings, and each game's house rules for new hands."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypedDict, cast, get_args, get_type_hints

from ..errors import PyramidError, quoted
from ..rules import GAMES, HOUSE_RULES, Rules, rules_for
from .format import read_document, write_document
from .store import Entries

SETTING = "setting:"
OWN = "own"
"""The choice of a house rule that leaves the game's own rule in force."""


class Settings(TypedDict):
    language: str
    """A catalogue's name, or `auto` to follow the browser."""
    theme: Literal["system", "light", "dark"]
    felt: Literal["green", "blue", "red", "grey"]
    card_back: Literal["red", "blue", "gold"]
    speed: Literal["normal", "fast", "off"]
    four_colour: bool
    large_print: bool
    show_values: bool
    left_handed: bool
    hide_clock: bool
    dim_covered: bool
    mark_partners: bool
    pair_reminder: bool
    one_tap: bool
    take_kings: bool
    warn_of_loss: bool
    count_ranks: bool
    keep_records: bool
    sound: bool
    vibration: bool
    shortcuts: bool
    new_deals: Literal["shuffle", "winnable", "easy", "medium", "hard"]


DEFAULTS = Settings(
    language="auto",
    theme="system",
    felt="green",
    card_back="red",
    speed="normal",
    four_colour=False,
    large_print=False,
    show_values=False,
    left_handed=False,
    hide_clock=False,
    dim_covered=True,
    mark_partners=False,
    pair_reminder=True,
    one_tap=False,
    take_kings=False,
    warn_of_loss=False,
    count_ranks=False,
    keep_records=True,
    sound=False,
    vibration=False,
    shortcuts=True,
    new_deals="shuffle",
)

CHOICES: dict[str, tuple[str | bool, ...]] = {
    name: (False, True) if kind is bool else get_args(kind)
    for name, kind in get_type_hints(Settings).items()
}
"""The values that each setting can take. The language has none, as only the page knows them."""


def house_setting(game: str, option: str) -> str:
    """The name under which one game's house rule is chosen and stored: `classic.passes`."""
    return f"{game}.{option}"


def choices_for(name: str) -> tuple[str | bool, ...]:
    game, _dot, option = name.partition(".")
    if game in GAMES and option in HOUSE_RULES and GAMES[game].takes(option):
        return (OWN, *HOUSE_RULES[option])
    return CHOICES.get(name, ())


def stored_choices(store: Entries) -> dict[str, object]:
    """The valid stored choices, by name. Any others are ignored, and stay in storage."""
    entries = store.read_all(SETTING, read_document).items()
    return {
        name: entry["value"] for name, entry in entries if _is_allowed(name, entry.get("value"))
    }


def read_settings(store: Entries) -> Settings:
    """The result is shared between callers, so nothing may change it."""
    return _settings_from(tuple(store.under(SETTING).items()))


@lru_cache(maxsize=2)
def _settings_from(texts: tuple[tuple[str, str], ...]) -> Settings:
    """Each event asks for the settings many times, so they are read only when they change."""
    store = Entries()
    store.write(dict(texts))
    return settings_with(DEFAULTS, stored_choices(store))


def settings_with(settings: Settings, choices: Mapping[str, object]) -> Settings:
    allowed = {name: c for name, c in choices.items() if name in DEFAULTS and _is_allowed(name, c)}
    return cast(Settings, {**settings, **allowed})


def choose(store: Entries, name: str, choice: object) -> None:
    if not _is_allowed(name, choice):
        raise PyramidError(f"The setting {quoted(name)} cannot be {quoted(choice)}.")
    store.write({SETTING + name: write_document({"value": choice})})


def chosen_house_rules(store: Entries, game: str) -> dict[str, str]:
    chosen = stored_choices(store)
    return {option: str(chosen.get(house_setting(game, option), OWN)) for option in HOUSE_RULES}


def rules_to_deal(store: Entries, game: str) -> Rules:
    house = chosen_house_rules(store, game)
    return rules_for(game, {option: choice for option, choice in house.items() if choice != OWN})


def _is_allowed(name: str, choice: object) -> bool:
    if name == "language":
        return isinstance(choice, str) and choice.isascii() and 0 < len(choice) <= 12
    return isinstance(choice, str | bool) and choice in choices_for(name)
