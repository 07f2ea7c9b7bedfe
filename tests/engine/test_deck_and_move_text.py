import json
import random
import unicodedata
from itertools import accumulate, islice, pairwise, repeat

import pytest

from engine.hands import numbered
from pyramid_solitaire import DeckError, MalformedMoveError, PyramidError
from pyramid_solitaire.cards import PACK, card_name, numbered_deck, parse_deal_number, value
from pyramid_solitaire.daily import parse_date
from pyramid_solitaire.decks import MAX_TEXT_LENGTH, read_deals, read_deck
from pyramid_solitaire.decks.lines import MAX_LINE_LENGTH
from pyramid_solitaire.moves import parse_move
from pyramid_solitaire.rules import GAMES

DECK = numbered_deck(1)
TEXT = " ".join(DECK)
ROWS = [DECK[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
AS_A_PYRAMID = "\n".join([*(" ".join(row).center(24) for row in ROWS), "", " ".join(DECK[28:])])
PYRAMID, STOCK = AS_A_PYRAMID.split("\n\n")
NUMBERED_ROWS = [f"Row {len(row)}: {' '.join(row)}" for row in ROWS]
RUN = "".join(rank + suit.lower() for rank, suit in DECK)
RANKS_ALONE = " ".join(card[0] for card in DECK)


def one_deck(text, game="classic"):
    return read_deck(text, GAMES[game])


def file_of(lines, game="classic"):
    return (deck for deck, _opening in read_deals(lines, GAMES[game]))


def with_suits(*signs):
    return " ".join(rank + signs["CDHS".index(suit)] for rank, suit in DECK)


def in_lines(*lengths, deck=DECK):
    return "\n".join(
        " ".join(deck[start:end]) for start, end in pairwise([0, *accumulate(lengths)])
    )


UPTURNED = [" ".join(row) for row in reversed(ROWS)]
MID_HAND = in_lines(*range(1, 7)) + f"\nAS __ __ 4C 5C __ __\nStock: {STOCK}"
IN_FIGURES = in_lines(*range(1, 8), 24, deck=[f"{value(card)}{card[1]}" for card in DECK])

FORMS = {
    "longest row first": "\n".join([*UPTURNED, f"Stock: {STOCK}"]),
    "longest row first, numbered": "\n".join([*reversed(NUMBERED_ROWS), STOCK]),
    "longest row first, on one line": " / ".join([*UPTURNED, STOCK]),
    "longest row first, in JSON": json.dumps({"board": ROWS[::-1], "stock": DECK[28:]}, indent=1),
    "stock first, by its length": f"{STOCK}\n{PYRAMID}",
    "a pyramid in figures": IN_FIGURES,
    "the top card in another style": AS_A_PYRAMID.replace("JD", "jack of diamonds"),
    "rows joined": in_lines(3, 3, 4, 5, 6, 31),
    "a row wrapped": in_lines(1, 2, 3, 4, 5, 6, 4, 3, 12, 12),
    "narrow lines": in_lines(7, 6, 6, 6, 3, 7, 6, 7, 4),
    "ragged lines": in_lines(20, 9, 23),
    "the first draw made": f"{PYRAMID}\nWaste: {STOCK[:2]}\nStock: {STOCK[3:]}",
    "remarks": f"Deck,Remarks\n{TEXT},won at the second try",
    "remarks on both sides": f'Monday;7;{";".join(DECK)};"AS, at 10:45";5',
    "a numbered title": f"{'-' * 9}\nGame 2\n{TEXT}",
    "plain": TEXT,
    "lower case": TEXT.lower(),
    "tens": TEXT.replace("T", "10"),
    "filled suits": with_suits(*"♣♦♥♠"),
    "outlined suits": with_suits(*"♧♢♡♤"),
    "emoji suits": with_suits(*(sign + "\ufe0f" for sign in "♣♦❤♠")),
    "commas": ",".join(DECK) + ",",
    "semicolons": "; ".join(DECK),
    "tabs": "\t".join(DECK),
    "no-break spaces": "\u00a0".join(DECK),
    "quoted": f"“{TEXT}”",
    "a JSON list": str(list(DECK)),
    "byte-order mark": "\ufeff" + TEXT,
    "comments": f"# first: AS\n\n{TEXT} # KS\n",
    "title": f"Deal 1, as played\r\n{TEXT}\r\n",
    "label": f"Deal #1: {TEXT}",
    "pyramid": AS_A_PYRAMID,
    "labelled pyramid": "Pyramid:\n" + AS_A_PYRAMID.replace("\n\n", "\nStock: "),
    "a card a line": "\n".join(DECK),
    "run together": RUN,
    "run together with tens": RUN.replace("T", "10"),
    "run together by rows": AS_A_PYRAMID.replace(" ", ""),
    "suit first": " ".join(card[::-1] for card in DECK),
    "suit first, run together": "".join(card[::-1] for card in DECK).replace("T", "10"),
    "suits apart": " ".join(RUN),
    "noughts for tens": TEXT.replace("T", "0"),
    "figures": " ".join(f"{value(card)}{card[1]}" for card in DECK),
    "figures run together": "".join(f"{value(card)}{card[1]}" for card in DECK),
    "names": ", ".join(map(card_name, DECK)).title(),
    "card glyphs": "".join(unicodedata.lookup(f"playing card {card_name(card)}") for card in DECK),
    "full width": "、".join("".join(chr(ord(char) + 0xFEE0) for char in card) for card in DECK),
    "hyphens": "-".join(DECK),
    "numbered": f"1. {TEXT}",
    "a date for a title": f"2026-12-25\nDeal of the day\n{TEXT}",
    "a number for a title": f"2345\n{AS_A_PYRAMID}",
    "a card for a title": f"Ace of Spades\n{AS_A_PYRAMID}",
    "column headings": ",".join(f"c{n}" for n in range(1, 53)) + "\n" + ",".join(DECK),
    "a game for a label": "Open Stock:\n" + "\n".join(DECK),
    "a game for a title": "Open Stock\n" + "\n".join(DECK),
    "passes for a label": f"Three pass:\n{TEXT}",
    "a deck for a label": f"Deck: {AS_A_PYRAMID}",
    "arrows": f"{PYRAMID}\ntop of deck-> {STOCK} <- bottom of deck",
    "numbered rows": "\n".join([*NUMBERED_ROWS, f"Stock: {STOCK}"]),
    "stock first": f"Stock: {STOCK}\nPyramid:\n{PYRAMID}",
    "stock first, alone labelled": f"Stock (top first): {STOCK}\n\n{PYRAMID}",
    "stock first, on two lines": f"Draw pile:\n{STOCK[:36]}\n{STOCK[36:]}\n{PYRAMID}",
    "stock first, under headings": f"STOCK\n{STOCK}\n\nTABLEAU\n{PYRAMID}",
    "stock first, called the deck": f"Deck: {STOCK}\nBoard: {PYRAMID}",
    "stock first, on one line": f"Stock: {STOCK} Pyramid: {' '.join(DECK[:28])}",
    "stock first, in JSON": json.dumps({"stock": DECK[28:], "pyramid": ROWS}, indent=1),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_writing_a_deck(form):
    assert one_deck(FORMS[form]) == DECK
    assert list(file_of([*FORMS[form].splitlines(), TEXT])) == [DECK, DECK]


@pytest.mark.parametrize(
    "text",
    [
        RANKS_ALONE,
        RANKS_ALONE.replace(" ", " # apex: top\n", 1),
        RANKS_ALONE.replace(" ", "").lower(),
        RANKS_ALONE.replace(" ", "").replace("T", "10"),
        RANKS_ALONE.replace(" ", "").replace("T", "0"),
        ",".join(str(value(card)) for card in DECK),
        f"1,{RANKS_ALONE},5",
        "Deck 1\n" + AS_A_PYRAMID.translate(dict.fromkeys(b"CDHS")),
        f"stock: {RANKS_ALONE[56:]}\npyramid: {RANKS_ALONE[:56]}",
    ],
    ids=lambda text: text[:20],
)
def test_ranks_alone_take_their_suits_in_order(text):
    deck = one_deck(text)
    assert [card[0] for card in deck] == RANKS_ALONE.split()
    assert sorted(deck, key=value) == list(PACK)
    assert list(file_of([*text.splitlines(), "", *text.splitlines()])) == [deck, deck]


def test_a_reserve_is_written_after_the_pyramid():
    deck = numbered(1, "giza").deal.deck
    assert one_deck(in_lines(1, 2, 3, 4, 5, 6, 7, 8, 8, 8, deck=deck), "giza") == deck
    pyramid, reserve, stock = (" ".join(part) for part in (deck[:28], deck[28:35], deck[35:]))
    assert one_deck(f"Pyramid: {pyramid}\nReserve: {reserve}\nStock: {stock}", "reserve") == deck
    with pytest.raises(DeckError, match="labels do not fit"):
        one_deck(f"Pyramid: {pyramid}\nStock: {stock}\nReserve: {reserve}", "reserve")


@pytest.mark.parametrize("game", ["classic", "triangle", "double-pyramid", "make-ten"])
def test_a_row_goes_to_the_row_of_its_length(game):
    start = numbered(1, game)
    deck, pyramid = start.deal.deck, start.deal.layout
    rows = in_lines(*map(int.bit_count, pyramid.rows), deck=deck).splitlines()
    for order in (rows, rows[::-1]):
        assert one_deck("\n".join([*order, " ".join(deck[pyramid.size :])]), game) == deck


def test_two_decks():
    double = numbered_deck(1, 2)
    assert one_deck(" ".join(double), "double-pyramid") == double
    assert (
        one_deck(f"Stock: {' '.join(double[45:])}\n{' '.join(double[:45])}", "double-pyramid")
        == double
    )
    assert sorted(one_deck("".join(card[0] for card in double), "double-pyramid")) == sorted(double)
    with pytest.raises(DeckError, match="104 cards, not 52"):
        one_deck(TEXT, "double-pyramid")
    with pytest.raises(DeckError, match="52 cards, not 104"):
        one_deck(" ".join(double))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (TEXT.replace("9H ", ""), "^9H is missing"),
        (TEXT.replace("9H", "JD"), "^JD appears twice, and 9H is missing"),
        (TEXT + " AS", "^AS appears twice"),
        (TEXT.replace("9H", "9X"), '^"9X" is not a card'),
        (AS_A_PYRAMID.replace("5D", "1D"), '^Line 3: "1D" is not a card'),
        (AS_A_PYRAMID.replace("5D", "JD"), "^Line 3: JD appears twice, and 5D is missing"),
        (AS_A_PYRAMID.replace("5D", ""), "^Lines 1 to 9: 5D is missing"),
        (RUN.replace("9h", "Xh"), '^"Xh" is not a card'),
        (RUN[:-1], '^"6" has no suit'),
        (TEXT.replace("9H", "9"), '^"9" has no suit'),
        (RANKS_ALONE.replace("9", "8", 1), "many cards have the rank 8.*few cards have the rank 9"),
        (RANKS_ALONE.replace("9", "X", 1), '^"X" is not a card'),
        ("".join(str(value(card)) for card in DECK), "can be read in two ways"),
        (f"{STOCK}, {' '.join(DECK[:28])}", "stock seems to come first"),
        ("Stock\n" + "\n".join(DECK), "stock seems to come first"),
        (f"# stock\n{STOCK}\n# pyramid\n{' '.join(DECK[:28])}", "stock seems to come first"),
        (f"Stock: {STOCK[3:]}\nPyramid: {STOCK[:3]}{PYRAMID}", "labels do not fit"),
        (f"{TEXT[:80]}\nStock: {TEXT[80:]}", "labels do not fit"),
        (f"{PYRAMID}\nStock, bottom to top: {STOCK}", "from its top card down"),
        (f"Deck, bottom to top: {TEXT}", "from its top card down"),
        (f"Pyramid (bottom first): {TEXT[:84]}\n{STOCK}", "from its top row down"),
        (in_lines(1, 2, 3, 5, 4, 6, 7, 24), "no order.* are 1, 2, 3, 5, 4, 6, 7, and this game's"),
        (in_lines(7, 6, 5, 4, 3, 1, 2, 24), "fit no order"),
        (in_lines(7, 7, 4, 4, 3, 2, 1, 24), "fit no order"),
        (in_lines(1, 2, 3, 4, 5, 6, 8, 23), "fit no order"),
        (in_lines(24, 2, 1, 3, 4, 5, 6, 7), "fit no order"),
        (MID_HAND, "^Lines 1 to 8: This is a hand under way. The whole deal .* its moves"),
        (MID_HAND.replace("__", ".."), "under way"),
        (MID_HAND.replace("__", "-"), "under way"),
        (f"Stock: {STOCK}\n{PYRAMID.replace('TS QH', '-- --')}", "under way"),
        (f"{PYRAMID}\nStock: {STOCK[6:]}\nWaste: AC 4H", "under way"),
        (f"- {TEXT[3:]}", "^JD is missing"),
        (f"{PYRAMID}\nStock - {STOCK[3:]}", "4H is missing"),
        (f"{TEXT[3:]},won", "^JD is missing"),
        (",".join(DECK) + " won", '^"won" is not a card'),
        (f"{TEXT},{TEXT}", "52 cards, not 104"),
        (",".join([*DECK, "AS"]), "^AS appears twice"),
        ("\n".join([*DECK, "AS"]), "^Line 53: AS appears twice"),
        ("hello", '"hello" is not a card'),
        (" \n# nothing", "no cards"),
        ("\n" * (MAX_TEXT_LENGTH + 1), "too long"),
    ],
    ids=lambda given: given[:30],
)
def test_a_wrong_deck_names_the_card(text, complaint):
    with pytest.raises(DeckError, match=complaint):
        one_deck(text)


@pytest.mark.parametrize(
    ("wrong", "complaint"),
    [
        (TEXT.replace("9H ", ""), "^Line 3: 9H is missing"),
        (TEXT.replace("9H", "JD"), "^Line 3: JD appears twice"),
        ("not a deck", '^Line 3: "not" is not a card'),
        (TEXT.ljust(MAX_LINE_LENGTH + 1), "^Line 3 is over 10,000 characters"),
    ],
    ids=["short", "doubled", "unreadable", "long"],
)
def test_a_wrong_deck_in_a_file_names_its_line(wrong, complaint):
    decks = file_of(["# three decks", TEXT.ljust(MAX_LINE_LENGTH) + "\n", wrong, TEXT])
    assert next(decks) == DECK
    with pytest.raises(DeckError, match=complaint):
        next(decks)


@pytest.mark.parametrize("text", [RUN, RANKS_ALONE, RANKS_ALONE[::2], FORMS["suit first"]])
def test_a_first_deck_with_a_slip_is_not_passed_over_as_a_title(text):
    with pytest.raises(DeckError, match=r"^Line 1: .* is not a card"):
        list(file_of([text.replace("J", "X", 1), text]))


def test_a_short_pyramid_is_not_blamed_on_the_next_one():
    lines = f"{AS_A_PYRAMID.replace('5D', '')}\n\n{AS_A_PYRAMID}".splitlines()
    with pytest.raises(DeckError, match=r"^Lines 1 to 9: 5D is missing"):
        list(file_of(lines))


def test_a_file_may_have_remarks_and_a_numbered_title_for_each_deck():
    other = numbered_deck(2)
    lines = ["Deck,Remarks", f"{TEXT},won at the second try", "Deal 2", f"{' '.join(other)},easy"]
    assert list(file_of(lines)) == [DECK, other]


def test_a_title_may_name_the_card_that_comes_last():
    assert list(file_of(["Six of Hearts", *DECK])) == [DECK]


@pytest.mark.parametrize("rule", ["--", "-----", "______", "- - -", "* * *"])
def test_a_line_between_decks_is_not_a_row_of_gaps(rule):
    deck = f"{rule}\n2026-12-25\n{FORMS['stock first']}\n"
    assert list(file_of((deck * 2 + rule).splitlines())) == [DECK, DECK]


def test_a_file_is_read_only_as_far_as_needed():
    assert list(islice(file_of(repeat(TEXT)), 3)) == [DECK] * 3


@pytest.mark.parametrize(
    ("text", "move"),
    [(" Draw ", "draw"), ("W + P22", "p22+w"), ("w+u", "u+w"), ("p10+p9", "p9+p10")],
)
def test_a_move_has_one_spelling(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize("text", ["", "p", "p0", "p1+", "p1+p2+p3", "KS", "draw+w", "p" + "1" * 99])
def test_what_is_not_a_move(text):
    with pytest.raises(MalformedMoveError, match="is not a move"):
        parse_move(text)


fragments = [*PACK[::5], TEXT, *" \n\r,:#+-♠pwsu1H", "stock", "of", "10", "draw", "2026", "12"]
chance = random.Random(0)
any_signs = [chr(chance.randrange(limit)) for limit in (0x80, 0x3000, 0x110000) * 40]
ANY_TEXTS = [
    "".join(chance.choices(pieces, k=chance.randrange(12)))
    for pieces in (fragments, any_signs, fragments + any_signs) * 70
]


@pytest.mark.parametrize(
    "read",
    [
        one_deck,
        lambda text: list(file_of(text.split("\n"))),
        parse_move,
        numbered(1).play,
        parse_deal_number,
        parse_date,
    ],
    ids=["deck", "deck file", "move", "play", "deal number", "date"],
)
def test_any_text_gives_a_result_or_one_short_line(read):
    for text in ANY_TEXTS:
        try:
            assert read(text) is not None
        except PyramidError as error:
            assert str(error).isprintable()
            assert 10 < len(str(error)) < 200
