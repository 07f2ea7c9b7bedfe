"""Every game as one row of data, and the house rules that vary it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from .errors import RulesError, quoted

Pairing: TypeAlias = tuple[int, ...]
"""Indexed by card value: the value it pairs with, or ALONE. Index 0 is unused."""

ALONE = 0
THIRTEENS: Pairing = (0, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, ALONE)
ELEVENS: Pairing = (0, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 11, 12, 13)

HOUSE_RULES = {
    "passes": ("1", "2", "3", "unlimited"),
    "overlap": ("yes", "no"),
    "goal": ("pyramid", "all"),
}


@dataclass(frozen=True)
class Rules:
    """One game. The defaults are what most of the family shares."""

    game: str
    name: str
    summary: str
    win_rate: float
    """Measured share of deals that perfect play wins, without house rules: docs/solver.md."""
    rows: int = 7
    inverted: bool = False
    decks: int = 1
    passes: int | None = 3
    """Trips through the stock; None is unlimited."""
    stock_playable: bool = False
    waste_pair: bool = False
    """The top two waste cards may pair with each other."""
    waste_piles: int = 1
    """With several, the first draw is part of the deal and there is only ever one pass."""
    pairing: Pairing = THIRTEENS
    row_bonuses: tuple[int, ...] = (25, 50, 75, 100, 150, 250, 500)
    """From the bottom row up."""
    overlap: bool = False
    goal: str = "pyramid"

    def __post_init__(self) -> None:
        if self.waste_piles > 1 and (self.passes != 1 or self.stock_playable or self.waste_pair):
            raise RulesError("Several waste piles take one pass, a closed stock and no waste pair.")

    def takes(self, option: str) -> bool:
        """Whether a house rule can apply to this game."""
        return option != "passes" or self.waste_piles == 1

    def options(self) -> dict[str, str]:
        """The value in force for each house rule, spelled as in a link."""
        return {
            "passes": str(self.passes or "unlimited"),
            "overlap": "yes" if self.overlap else "no",
            "goal": self.goal,
        }

    def house_rules(self) -> dict[str, str]:
        """The options that differ from the game's own."""
        own = GAMES[self.game].options()
        return {name: choice for name, choice in self.options().items() if choice != own[name]}


GAMES = {
    rules.game: rules
    for rules in (
        Rules(
            "classic",
            "Pyramid",
            "Pairs make 13. Go through the stock as often as you like.",
            win_rate=0.6679,
            passes=None,
            waste_pair=True,
        ),
        Rules(
            "three-pass",
            "Three Passes",
            "Pairs make 13, with three trips through the stock.",
            win_rate=0.6609,
        ),
        Rules(
            "one-pass",
            "One Pass",
            "Pairs make 13, with a single trip through the stock.",
            win_rate=0.0371,
            passes=1,
        ),
        Rules(
            "open-stock",
            "Open Stock",
            "The top of the stock is face up and in play. Three passes.",
            win_rate=0.6693,
            stock_playable=True,
        ),
        Rules(
            "triangle",
            "Triangle",
            "The pyramid stands on its tip. Open stock, three passes.",
            win_rate=0.6577,
            inverted=True,
            stock_playable=True,
        ),
        Rules(
            "eleven-triangle",
            "Eleven Triangle",
            "Pairs make 11 and court cards match. Three waste piles, one pass.",
            win_rate=0.1672,
            inverted=True,
            passes=1,
            waste_piles=3,
            pairing=ELEVENS,
        ),
        Rules(
            "double-pyramid",
            "Double Pyramid",
            "Two decks and nine rows. Open stock, three passes.",
            win_rate=0.997,
            rows=9,
            decks=2,
            stock_playable=True,
            row_bonuses=(25, 50, 75, 100, 150, 200, 250, 350, 500),
        ),
    )
}
DEFAULT_GAME = "classic"


def rules_for(game: str = DEFAULT_GAME, house: Mapping[str, str] | None = None) -> Rules:
    """A game's rules, varied by house rules spelled as in a link: `{"passes": "1"}`."""
    if game not in GAMES:
        raise RulesError(f"There is no game {quoted(game)}. The games are {', '.join(GAMES)}.")
    rules = GAMES[game]
    if not house:
        return rules
    options = rules.options()
    for option, choice in house.items():
        check_house_rule(option, choice)
        if choice != options[option] and not rules.takes(option):
            raise RulesError(f"{rules.name} does not take the house rule {option}.")
        options[option] = choice
    return replace(
        rules,
        passes=None if options["passes"] == "unlimited" else int(options["passes"]),
        overlap=options["overlap"] == "yes",
        goal=options["goal"],
    )


def check_house_rule(option: str, choice: object) -> None:
    if option not in HOUSE_RULES:
        raise RulesError(f"There is no house rule {quoted(option)}.")
    if choice not in HOUSE_RULES[option]:
        *most, last = HOUSE_RULES[option]
        raise RulesError(
            f"The house rule {option} is {', '.join(most)} or {last}, not {quoted(choice)}."
        )
