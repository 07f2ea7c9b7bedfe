"""Cards, their names, and numbered deals."""

import os
import re
from typing import TypeAlias

from .errors import DeckError, quoted
from .messages import _

Card: TypeAlias = str
"""Rank, then suit: `TD`."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
PACK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
LAST_DEAL = 2**31 - 1
_DEAL_NUMBER = re.compile(r"[#＃№]?\s*\d+(?:([,.'’_，．٬\s])\d{3}(?:\1\d{3})*)?")

RANK_NAMES = (
    "ace", "two", "three", "four", "five", "six", "seven",
    "eight", "nine", "ten", "jack", "queen", "king",
)  # fmt: skip
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def value(card: Card) -> int:
    """Ace 1 to king 13."""
    return RANKS.index(card[0]) + 1


def rank_sign(rank: str) -> str:
    """A rank as it is printed on the cards, such as `A`, `10` or `J`, in every language."""
    return rank.replace("T", "10")


def card_name(card: Card) -> str:
    """`QH` is "queen of hearts"."""
    return f"{RANK_NAMES[value(card) - 1]} of {SUIT_NAMES[card[1]]}"


def numbered_deck(number: int, decks: int = 1) -> tuple[Card, ...]:
    """The card order of the Microsoft FreeCell deal of that number."""
    if not 1 <= number <= LAST_DEAL:
        raise no_such_deal(number)
    left = list(PACK * decks)
    dealt = []
    seed = number
    while left:
        seed = (214013 * seed + 2531011) & LAST_DEAL
        index = (seed >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        dealt.append(left.pop())
    return tuple(dealt)


def parse_deal_number(text: str) -> int:
    """Reads a deal number as typed in any script, and with any mark of thousands: `11.982`."""
    if not text.strip():
        raise DeckError(
            _("There is no deal number here. Deals run from 1 to {last}.", last=LAST_DEAL)
        )
    found = len(text) < 100 and _DEAL_NUMBER.fullmatch(text.strip())
    number = int("".join(filter(str.isdecimal, text))) if found else 0
    if not 1 <= number <= LAST_DEAL:
        raise no_such_deal(text)
    return number


def random_deal_number() -> int:
    """Any deal, with equal chance. It keeps no state, so a memory snapshot cannot repeat it."""
    while not (number := int.from_bytes(os.urandom(4)) & LAST_DEAL):
        pass
    return number


def no_such_deal(given: object) -> DeckError:
    return DeckError(
        _(
            "There is no deal {given}: deals run from 1 to {last}.",
            given=quoted(given),
            last=LAST_DEAL,
        )
    )
