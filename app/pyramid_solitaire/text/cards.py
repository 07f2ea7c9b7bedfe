"""The names of cards and moves."""

from collections.abc import Iterable
from functools import cache

from ..cards import RANKS, Card, value
from ..messages import Message, Value, _, pgettext, separated, verbatim
from ..moves import DRAW, RECYCLE, Move, places_of
from ..position import Position

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def rank_sign(rank: int) -> str:
    """`A`, `10`, `J`: the same in every language, as on the cards."""
    return RANKS[rank - 1].replace("T", "10")


def short_name(card: Card) -> str:
    return rank_sign(value(card)) + SUIT_SIGNS[card[1]]


@cache
def rank_name(rank: int) -> Message:
    return (
        pgettext("rank", "ace"),
        pgettext("rank", "two"),
        pgettext("rank", "three"),
        pgettext("rank", "four"),
        pgettext("rank", "five"),
        pgettext("rank", "six"),
        pgettext("rank", "seven"),
        pgettext("rank", "eight"),
        pgettext("rank", "nine"),
        pgettext("rank", "ten"),
        pgettext("rank", "jack"),
        pgettext("rank", "queen"),
        pgettext("rank", "king"),
    )[rank - 1]


def any_of_rank(rank: int) -> Message:
    """`an ace`, `a queen`."""
    name = rank_name(rank)
    # Translators: any card of a rank. "an" and "a" differ only in English.
    return _("an {rank}", rank=name) if rank in (1, 8) else _("a {rank}", rank=name)


@cache
def card_name(card: Card) -> Message:
    suit = {
        "C": pgettext("suit, in a card's name", "clubs"),
        "D": pgettext("suit, in a card's name", "diamonds"),
        "H": pgettext("suit, in a card's name", "hearts"),
        "S": pgettext("suit, in a card's name", "spades"),
    }[card[1]]
    # Translators: a card's name, as a screen reader says it.
    return _("{rank} of {suit}", rank=rank_name(value(card)), suit=suit)


def cards_in(position: Position, move: Move) -> list[Card]:
    cards = (position.card_at(place) for place in places_of(move))
    return [position.deal.deck[card] for card in cards if card is not None]


def located(position: Position, card: int) -> Message:
    """`2♣ (row 3)`. `card` is its index in the deck."""
    name, pyramid = short_name(position.deal.deck[card]), position.deal.pyramid
    if card < pyramid.size:
        return pgettext(
            "where", "{card} (row\u00a0{row})", card=name, row=pyramid.cells[card][0] + 1
        )
    if position.stock_left >> card & 1:
        return pgettext("where", "{card} (stock)", card=name)
    if position.cards_in_sight() >> card & 1:
        return pgettext("where", "{card} (waste)", card=name)
    return pgettext("where", "{card} (buried in the waste)", card=name)


def located_cards(position: Position, cards: Iterable[int]) -> Message:
    """A king or a pair: `J♠ (row 7) + 2♥ (waste)`."""
    first, *second = (located(position, card) for card in cards)
    return pgettext("a pair", "{one} + {other}", one=first, other=second[0]) if second else first


def either(items: Iterable[Value]) -> Value:
    *most, last = items
    if not most:
        return last
    return pgettext(
        "end of a list of choices", "{first} or {last}", first=separated(most), last=last
    )


def move_name(position: Position, move: Move) -> Message:
    """`J♠ + 2♥`, `K♦`, `drawing`."""
    if move == DRAW:
        return pgettext("a move, as a noun", "drawing")
    if move == RECYCLE:
        return pgettext("a move, as a noun", "turning the waste over")
    return verbatim(" + ".join(map(short_name, cards_in(position, move))))
