"""Random decks, written in every form and mix of forms, are read back or refused."""

import random
import unicodedata

import pytest

from pyramid_solitaire import DeckError
from pyramid_solitaire.cards import card_name, value
from pyramid_solitaire.decks import read_deals, read_deck
from pyramid_solitaire.rules import GAMES

SUITED = [
    str,
    str.lower,
    lambda card: card.replace("T", "10"),
    lambda card: card.replace("T", "0"),
    lambda card: card[::-1],
    lambda card: f"{value(card)}{card[1]}",
    lambda card: card[0] + "♣♦♥♠"["CDHS".index(card[1])] + "\ufe0f",
    lambda card: f"{card[0]} {'♧♢♡♤'['CDHS'.index(card[1])]}",
    lambda card: "".join(chr(ord(sign) + 0xFEE0) for sign in card),
    lambda card: unicodedata.lookup(f"playing card {card_name(card)}"),
    card_name,
]
RANKS_ALONE = [lambda card: card[0], lambda card: str(value(card))]
SEPARATORS = [" ", " ", "  ", ",", ", ", ";", "\t", "-", " | ", '", "', "\n", ""]
TITLES = ["My deck", "Deal 617", "2026-12-25", "Ace of Spades", "Data", "Deck,Remarks", "# AS", ""]


def widths_of(rules):
    return [row.bit_count() for row in rules.layout.rows]


def written(chance, rules, mixed):
    """A deck, and a text that means it. A `mixed` text changes its ways from card to card."""
    deck = chance.sample(rules.pack, len(rules.pack))
    family = RANKS_ALONE if chance.random() < 0.2 else SUITED
    spellings = chance.sample(family, 2 if mixed else 1)
    separators = chance.sample(SEPARATORS[:-2], 2) if mixed else [chance.choice(SEPARATORS)]

    def line(cards):
        first, *rest = (chance.choice(spellings)(card) for card in cards)
        return first + "".join(chance.choice(separators) + word for word in rest)

    def cut(cards, lengths):
        ends = [sum(lengths[:row]) for row in range(len(lengths) + 1)]
        return [line(cards[at:][:length]) for at, length in zip(ends, lengths, strict=False)]

    def wrapped(cards):
        length = chance.choice([4, 8, 10, 13, len(cards), len(cards)])
        return [line(cards[at : at + length]) for at in range(0, len(cards), length)]

    laid_out, stock = deck[: rules.layout.size], deck[rules.layout.size :]
    shape = chance.choice(["list", "parts", "top down", "bottom up"])
    if shape == "list":
        lines = wrapped(deck)
        if len(lines) == 1 and "\n" not in separators:
            lines = [
                chance.choice(["{}", "Deal 5: {}", "{},won as ever", "Mon\t{}"]).format(*lines)
            ]
    else:
        rows = wrapped(laid_out) if shape == "parts" else cut(laid_out, widths_of(rules))
        rows = rows[::-1] if shape == "bottom up" else rows
        if shape != "parts" and "\n" in separators:
            rows = [f"{row}\n" for row in rows]
        stock_first = chance.random() < 0.3
        labels = stock_first or chance.random() < 0.5
        parts = [["Pyramid:"] * labels + rows, ["Stock"] * labels + wrapped(stock)]
        lines = [text for part in (parts[::-1] if stock_first else parts) for text in part]
    titles = chance.sample(TITLES, chance.choice([0, 0, 1, 2]))
    meant = [card[0] if family is RANKS_ALONE else card for card in deck]
    return meant, "\n".join([*titles, *lines])


@pytest.mark.parametrize("game", ["classic", "triangle", "double-pyramid", "make-ten"])
@pytest.mark.parametrize("mixed", [False, True])
def test_a_deck_is_read_back_or_refused_and_never_changed(game, mixed):
    rules, chance, refused = GAMES[game], random.Random(f"{game} {mixed}"), 0
    for count in range(40):
        meant, text = written(chance, rules, mixed)
        try:
            decks = (
                [deck for deck, _ in read_deals(text.split("\n"), rules)]
                if count % 2
                else [read_deck(text, rules)]
            )
        except DeckError:
            refused += 1
        else:
            assert [[card[: len(meant[0])] for card in deck] for deck in decks] == [meant], text
    assert refused < 10


@pytest.mark.parametrize("game", ["classic", "triangle", "double-pyramid"])
def test_rows_in_any_other_order_are_refused(game):
    rules, chance = GAMES[game], random.Random(game)
    widths = widths_of(rules)
    for _ in range(20):
        cards, lengths = iter(rules.pack), chance.sample(widths, len(widths))
        if lengths not in (widths, widths[::-1]):
            rows = [" ".join(next(cards) for _ in range(length)) for length in lengths]
            with pytest.raises(DeckError, match="fit no order"):
                read_deck("\n".join([*rows, " ".join(cards)]), rules)
