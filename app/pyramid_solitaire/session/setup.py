"""Which hand is meant: rules and cards, as links, saves and records all name them."""

from typing import NamedTuple

from ..cards import Card, numbered_deck, parse_deal_number
from ..daily import parse_date
from ..decks import parse_deck
from ..position import Deal
from ..rules import Rules, rules_for
from .documents import Json, field, optional_field

DAILY_SLOT = "daily"


class Setup(NamedTuple):
    rules: Rules
    cards: int | tuple[Card, ...]
    """A deal number, or a deck that a player brought."""
    daily: str | None = None
    """The date, for a Daily Challenge."""

    @property
    def slot(self) -> str:
        """Each game keeps one hand in progress, and so does the Daily Challenge."""
        return DAILY_SLOT if self.daily else self.rules.game

    def deal(self) -> Deal:
        if isinstance(self.cards, int):
            return Deal(self.rules, numbered_deck(self.cards, self.rules.decks))
        return Deal(self.rules, self.cards)

    def fields(self) -> Json:
        fields: Json = {"game": self.rules.game, "house": self.rules.house_rules()}
        if isinstance(self.cards, int):
            fields["deal"] = self.cards
        else:
            fields["deck"] = " ".join(self.cards)
        if self.daily:
            fields["daily"] = self.daily
        return fields


def read_setup(document: Json) -> Setup:
    rules = rules_for(field(document, "game", str), field(document, "house", dict))
    daily = optional_field(document, "daily", str)
    if daily is not None:
        parse_date(daily)
    if "deck" in document:
        return Setup(rules, parse_deck(field(document, "deck", str), rules.decks), daily)
    return Setup(rules, parse_deal_number(str(field(document, "deal", int))), daily)
