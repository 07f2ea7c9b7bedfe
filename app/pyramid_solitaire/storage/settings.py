"""A player's choices, and the house rules that new hands are dealt under."""

from collections.abc import Mapping
from typing import Literal, TypedDict, cast, get_args, get_type_hints

from ..errors import PyramidError, quoted
from ..rules import HOUSE_RULES, Rules, rules_for
from .format import read_document, write_document
from .store import Entries

SETTING = "setting:"
OWN = "own"
"""As a house rule: leave the game's own rule alone."""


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
    passes: str
    overlap: str
    goal: str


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
    passes=OWN,
    overlap=OWN,
    goal=OWN,
)

CHOICES: dict[str, tuple[str | bool, ...]] = {
    name: (False, True) if kind is bool else get_args(kind)
    for name, kind in get_type_hints(Settings).items()
} | {option: (OWN, *choices) for option, choices in HOUSE_RULES.items()}
"""Empty for the language, as the page knows which there are."""


def read_settings(store: Entries) -> Settings:
    """A value that cannot be read counts as its default, and is left as it is."""
    stored = {
        name: entry.get("value") for name, entry in store.read_all(SETTING, read_document).items()
    }
    return settings_with(DEFAULTS, stored)


def settings_with(settings: Settings, choices: Mapping[str, object]) -> Settings:
    allowed = {name: choice for name, choice in choices.items() if _is_allowed(name, choice)}
    return cast(Settings, {**settings, **allowed})


def choose(store: Entries, name: str, choice: object) -> None:
    if not _is_allowed(name, choice):
        raise PyramidError(f"The setting {quoted(name)} cannot be {quoted(choice)}.")
    store.write({SETTING + name: write_document({"value": choice})})


def rules_to_deal(game: str, settings: Settings) -> Rules:
    rules = rules_for(game)
    chosen = {option: str(settings.get(option)) for option in HOUSE_RULES if rules.takes(option)}
    return rules_for(game, {option: choice for option, choice in chosen.items() if choice != OWN})


def _is_allowed(name: str, choice: object) -> bool:
    if name == "language":
        return isinstance(choice, str) and choice.isascii() and 0 < len(choice) <= 12
    return isinstance(choice, str | bool) and choice in CHOICES.get(name, ())
