"""The names of cards and moves."""

from collections.abc import Iterable
from functools import cache

from ..cards import rank_sign
from ..messages import Message, Value, _, ngettext, pgettext, separated, verbatim
from ..moves import DRAW, RECYCLE, Move, places_of
from ..position import Position

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def short_name(face: str) -> str:
    """A card's rank and suit sign, such as `J♠`, from a face as `Deal.face` gives it."""
    return rank_sign(face[0]) + SUIT_SIGNS[face[1]]


@cache
def rank_name(rank: str) -> Message:
    return {
        "1": pgettext("rank", "one"),
        "A": pgettext("rank", "ace"),
        "2": pgettext("rank", "two"),
        "3": pgettext("rank", "three"),
        "4": pgettext("rank", "four"),
        "5": pgettext("rank", "five"),
        "6": pgettext("rank", "six"),
        "7": pgettext("rank", "seven"),
        "8": pgettext("rank", "eight"),
        "9": pgettext("rank", "nine"),
        "T": pgettext("rank", "ten"),
        "J": pgettext("rank", "jack"),
        "Q": pgettext("rank", "queen"),
        "K": pgettext("rank", "king"),
    }[rank]


def rank_of(position: Position, card: int) -> Message:
    return rank_name(position.deal.face(card)[0])


def any_of_rank(rank: str, in_figures: bool = False) -> Message:
    """Any card of a rank, such as `an ace` or `a queen`, or for a child `a 7`."""
    name = verbatim(rank_sign(rank)) if in_figures else rank_name(rank)
    # Translators: any card of a rank. "an" and "a" differ only in English.
    return _("an {rank}", rank=name) if rank in "A8" else _("a {rank}", rank=name)


@cache
def card_name(face: str) -> Message:
    suit = {
        "C": pgettext("suit, in a card's name", "clubs"),
        "D": pgettext("suit, in a card's name", "diamonds"),
        "H": pgettext("suit, in a card's name", "hearts"),
        "S": pgettext("suit, in a card's name", "spades"),
    }[face[1]]
    # Translators: a card's name, as a screen reader says it.
    return _("{rank} of {suit}", rank=rank_name(face[0]), suit=suit)


def cards_in(position: Position, move: Move) -> list[str]:
    cards = (position.card_at(place) for place in places_of(move))
    return [position.deal.face(card) for card in cards if card is not None]


def located(position: Position, card: int) -> Message:
    """A card's short name. If it is out of sight, this also says where it is: `2♣ (stock)`."""
    name = short_name(position.deal.face(card))
    if position.cards_in_sight() >> card & 1:
        return verbatim(name)
    if position.stock_left >> card & 1:
        return pgettext("where", "{card} (stock)", card=name)
    return pgettext("where", "{card} (waste)", card=name)


def number_word(count: int) -> Message:
    """A count of cards of one rank, in words, so that it cannot be taken for a rank."""
    return (
        pgettext("a count of cards", "no"),
        pgettext("a count of cards", "one"),
        pgettext("a count of cards", "two"),
        pgettext("a count of cards", "three"),
        pgettext("a count of cards", "four"),
        pgettext("a count of cards", "five"),
        pgettext("a count of cards", "six"),
        pgettext("a count of cards", "seven"),
        pgettext("a count of cards", "eight"),
    )[count]


@cache
def so_many(count: int, rank: str) -> Message:
    """Some cards of a rank, such as `two 6s` or `one queen`."""
    number = number_word(count)
    return {
        # Translators: {number} is a word, such as "two", and "1s" are cards of that rank.
        "1": ngettext("{number} 1", "{number} 1s", count, number=number),
        "A": ngettext("{number} ace", "{number} aces", count, number=number),
        "2": ngettext("{number} 2", "{number} 2s", count, number=number),
        "3": ngettext("{number} 3", "{number} 3s", count, number=number),
        "4": ngettext("{number} 4", "{number} 4s", count, number=number),
        "5": ngettext("{number} 5", "{number} 5s", count, number=number),
        "6": ngettext("{number} 6", "{number} 6s", count, number=number),
        "7": ngettext("{number} 7", "{number} 7s", count, number=number),
        "8": ngettext("{number} 8", "{number} 8s", count, number=number),
        "9": ngettext("{number} 9", "{number} 9s", count, number=number),
        "T": ngettext("{number} 10", "{number} 10s", count, number=number),
        "J": ngettext("{number} jack", "{number} jacks", count, number=number),
        "Q": ngettext("{number} queen", "{number} queens", count, number=number),
        "K": ngettext("{number} king", "{number} kings", count, number=number),
    }[rank]


def either(items: Iterable[Value]) -> Value:
    *most, last = items
    if not most:
        return last
    return pgettext(
        "end of a list of choices", "{first} or {last}", first=separated(most), last=last
    )


def move_name(position: Position, move: Move) -> Message:
    """A move as a noun, such as `J♠ + 2♥`, `K♦` or `drawing`."""
    if move == DRAW:
        return pgettext("a move, as a noun", "drawing")
    if move == RECYCLE:
        return pgettext("a move, as a noun", "turning the waste over")
    return verbatim(" + ".join(map(short_name, cards_in(position, move))))
