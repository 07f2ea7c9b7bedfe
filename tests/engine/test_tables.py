"""Tables: written, read back, and refused."""

import json
import random

import pytest

from engine.hands import EVERY_RULE_SET, after, numbered, rule_set_id, wander
from pyramid_solitaire import (
    DeckError,
    IllegalMoveError,
    as_table,
    deal,
    difficulty,
    reshuffle,
    review,
    shortest_win,
    solve,
)
from pyramid_solitaire.decks import read_deal, read_deals, read_table
from pyramid_solitaire.decks.table_text import from_code, table_text, to_code
from pyramid_solitaire.decks.tables import BLANK, GONE, Table, TableError
from pyramid_solitaire.position import Deal, position_of, table_of
from pyramid_solitaire.rules import GAMES

CLASSIC = GAMES["classic"]
MID_HAND = after(numbered(1), "AH+QH 3C+TS draw draw")
TEXT = as_table(MID_HAND)
*ROWS, STOCK, WASTE = TEXT.splitlines()
PYRAMID = "\n".join(ROWS)
PILES = f"{STOCK}\n{WASTE}"
WHOLE = as_table(numbered(1))
WHOLE_PYRAMID = WHOLE.partition("\nStock")[0]


def without_suits(text):
    return " ".join(word[0] if word[1:] in tuple("CDHS") else word for word in words(text))


def words(text):
    return text.replace("\n", " \n ").split(" ")


def ranks(table):
    piles = [table.laid_out, table.stock, *table.wastes]
    return [[card[0] for card in pile] for pile in piles], table.pass_number


def test_a_table_is_written_a_row_to_a_line():
    assert ROWS[-1] == "AS __ __ 4C 5C __ __"
    assert (STOCK[:12], WASTE) == ("Stock: 4D 7S", "Waste: AC 4H")


def moments(rules, chance):
    position = Deal(rules, rules.numbered(chance.randint(1, 10**6))).start()
    for steps in (0, 3, 25, 40, 80):
        yield (position := wander(position, steps, chance))


@pytest.mark.parametrize("game", GAMES)
def test_any_position_read_back_plays_the_same(game):
    chance = random.Random(game)
    for rules in chance.sample([rules for rules in EVERY_RULE_SET if rules.game == game], 4):
        for position in moments(rules, chance):
            text = as_table(position)
            if chance.random() < 0.5:
                text = without_suits(text)
            copy = Deal(rules, *read_deal(text, rules)).start()
            assert ranks(table_of(copy)) == ranks(table_of(position)), rule_set_id(rules)
            assert sorted(copy.deal.deck) == sorted(rules.pack)
            assert from_code(to_code(table_of(position)), rules) == table_of(position)
            result = solve(copy, 3_000)
            assert len({result.verdict, solve(position, 3_000).verdict} - {"unknown"}) <= 1
            assert result.solution is None or after(position, result.solution).won
            for _ in range(30):
                assert (copy.legal_moves(), copy.status) == (
                    position.legal_moves(),
                    position.status,
                )
                if moves := position.legal_moves():
                    move = chance.choice(moves)
                    position, copy = position.play(move), copy.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_file_of_tables_and_decks(game):
    rules, chance = GAMES[game], random.Random(game)
    positions = [*moments(rules, chance), *moments(rules, chance)]
    chance.shuffle(positions)
    texts = [as_table(position) for position in positions]
    deck = " ".join(rules.numbered(1))
    wanted = [read_deal(text, rules) for text in (deck, *texts, deck)]
    for joined in ("\n\n".join(texts), "\n".join(text.replace("\n", " ") for text in texts)):
        assert [*read_deals(f"{deck}\n{joined}\n\n{deck}".splitlines(), rules)] == wanted


@pytest.mark.parametrize("game", GAMES)
def test_a_table_before_the_first_move_is_its_deal(game):
    assert deal(as_table(deal(7, game)), game) == deal(7, game)


@pytest.mark.parametrize("game", ["classic", "triangle", "giza"])
def test_a_won_table(game):
    start = next(start for number in range(1, 9) if solve(start := deal(number, game)).solution)
    text = as_table(after(start, solve(start).solution))
    assert deal(text, game).status == "won"
    assert len([*read_deals(text.splitlines(), GAMES[game])]) == 1


FORMS = {
    **{f"gaps as {gap}": TEXT.replace("__", gap) for gap in ("..", "**", "--", "-", "—", "_", ".")},
    "two kinds of gap": TEXT.replace("__", "--", 1),
    "lower case": TEXT.lower(),
    "tens and signs": TEXT.replace("T", "10").replace("H", "♥"),
    "suit first": " ".join(word[::-1] if len(word) == 2 else word for word in words(TEXT)),
    "run together": TEXT.replace(" ", ""),
    "ranks alone": without_suits(TEXT),
    "ranks run together": without_suits(TEXT).replace(" ", ""),
    "a mark for each rank": without_suits(TEXT).replace(" ", "").replace("__", "_"),
    "one line": TEXT.replace("\n", " "),
    "rows on one line": " / ".join(TEXT.splitlines()),
    "commas": TEXT.replace(" ", ","),
    "hyphens": TEXT.replace(" ", "-"),
    "spaced hyphens": TEXT.replace(" ", " - "),
    "centred": "\n".join([*(row.center(24) for row in ROWS), "", PILES]),
    "longest row first": "\n".join([*ROWS[::-1], PILES]),
    "waste first": f"{PYRAMID}\n{WASTE}\n{STOCK}",
    "piles first": f"{PILES}\nPyramid:\n{PYRAMID}",
    "piles first, alone labelled": f"{PILES}\n{PYRAMID}",
    "an unlabelled stock": TEXT.replace("Stock: ", ""),
    "headings": TEXT.replace(": ", "\n"),
    "a wrapped stock": TEXT.replace(" 8S", "\n8S"),
    "double spaced": TEXT.replace("\n", "\n\n"),
    "a heading set apart": TEXT.replace("Stock: ", "\nStock\n\n"),
    "Windows": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "quoted by mail": "On Monday, Sam wrote:\n> " + TEXT.replace("\n", "\n> "),
    "a title and comments": f"My table\n________\n{PYRAMID} # stuck\n{PILES}\n# pass 3",
    "a date for a title": f"2026-12-25\n{TEXT}",
    "the first pass": f"{TEXT}\nPass: 1 of 3",
    "what was removed": f"{TEXT}\nRemoved: AH QH 3C TS",
    "JSON": json.dumps(
        {"pyramid": PYRAMID.split(), "stock": STOCK.split()[1:], "waste": ["AC", "4H"], "pass": 1}
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_writing_a_table(form):
    assert ranks(table_of(deal(FORMS[form]))) == ranks(table_of(MID_HAND))
    assert [*read_deals(FORMS[form].splitlines(), CLASSIC)] == [read_deal(FORMS[form], CLASSIC)]


@pytest.mark.parametrize("written", ["Pass: 2", "pass 2", "PASS=2", "Pass: 2nd", "Pass: 2/3"])
def test_a_pass_after_a_whole_deck(written):
    text = f"{WHOLE}\n{written}"
    assert deal(text, "three-pass").recycles_left == 1
    assert [opening.pass_number for _, opening in read_deals(text.splitlines(), CLASSIC)] == [2]


@pytest.mark.parametrize(
    ("text", "game", "complaint"),
    [
        (TEXT.replace("AS __", "AS"), "classic", "lays out 28 cards, not 27"),
        (TEXT.replace("AS __", "AS __ __"), "classic", "lays out 28 cards, not 29"),
        (
            TEXT.replace("3H 2S", "__ 2S"),
            "classic",
            "^Lines 1 to 9: A card is gone from under the AS",
        ),
        (TEXT.replace("9H", "JD"), "classic", "JD appears twice"),
        (without_suits(TEXT).replace("9", "J", 1), "classic", "Too many cards have the rank J"),
        (without_suits(TEXT).replace("J", "T", 2), "classic", "have the rank 10"),
        (TEXT.replace("9H", "9"), "classic", '"9" has no suit'),
        (TEXT.replace("9H", "9X"), "classic", '^Line 2: "9X" is not a card'),
        (TEXT.replace(" 6H", ""), "classic", "one 6 is missing without its 7"),
        (f"{TEXT} AH QH", "classic", "too many cards. The most is 24"),
        (f"{TEXT}\nPass: 4", "three-pass", "no pass 4"),
        (f"{TEXT}\nPass: 0", "classic", "no pass 0"),
        (f"{TEXT}\nPass: last", "classic", 'no pass "last"'),
        (f"{TEXT}\nPass: 2\nPass: 3", "classic", 'no pass "2, 3"'),
        (f"{TEXT}\nWaste: AH", "classic", "has 1 waste pile, not 2"),
        (PYRAMID, "classic", "Give the stock once"),
        (f"{PYRAMID}\n{STOCK}\nWaste: ?", "classic", "Only the whole stock"),
        (TEXT.replace("Waste", "Waste, bottom first"), "classic", "from its top card down"),
        (WHOLE_PYRAMID, "classic", "missing"),
        (
            as_table(numbered(1, "make-ten")).replace("9H", "JH"),
            "make-ten",
            "no cards of the rank J",
        ),
        (
            as_table(numbered(1, "eleven-triangle")).replace("Waste: AC\n", ""),
            "eleven-triangle",
            "has 3 waste piles, not 2",
        ),
        (
            as_table(numbered(1, "eleven-triangle")).replace(" 6H\nWaste:", "\nWaste: 6H"),
            "eleven-triangle",
            "each draw puts one card on every pile",
        ),
    ],
    ids=lambda given: given[-24:],
)
def test_an_impossible_table_is_refused_with_its_cause(text, game, complaint):
    with pytest.raises(DeckError, match=complaint):
        deal(text, game)


def test_a_table_with_few_cards_is_not_taken_for_a_title():
    text = f"My table\n5 {'__ ' * 27}\nStock: 8"
    assert deal(text).legal_moves() == ["draw"]
    with pytest.raises(DeckError, match=r'^Line 4: "X" is not a card'):
        deal(f"{text}\nWaste: X")


def changed(table, at, card):
    return table._replace(laid_out=(*table.laid_out[:at], card, *table.laid_out[at + 1 :]))


@pytest.mark.parametrize(
    ("table", "places"),
    [
        (changed(table_of(MID_HAND), 15, GONE), {("laid_out", 15), ("laid_out", 21)}),
        (changed(table_of(MID_HAND), 3, BLANK), {("laid_out", 3)}),
        (changed(table_of(MID_HAND), 0, "4H"), {("laid_out", 0), ("w", 1)}),
        (
            changed(table_of(MID_HAND), 0, "4"),
            {("laid_out", 0), ("laid_out", 24), ("stock", 0), ("stock", 4), ("w", 1)},
        ),
        (table_of(MID_HAND)._replace(pass_number=0), {("pass", 0)}),
    ],
)
def test_a_refusal_says_which_entries_are_at_fault(table, places):
    with pytest.raises(TableError) as refusal:
        position_of(table, CLASSIC)
    assert set(refusal.value.places) == places


def test_a_table_may_be_read_before_it_is_whole_or_possible():
    begun = read_table("J 2 9 __ 5", CLASSIC)
    assert begun == Table(("J", "2", "9", GONE, "5", *[BLANK] * 23), None, ((),))
    assert from_code(to_code(begun).lower(), CLASSIC) == begun
    assert read_table(WHOLE_PYRAMID, CLASSIC) == table_of(numbered(1))._replace(stock=None)
    assert read_table(" ".join(numbered(1).deal.deck), CLASSIC) == table_of(numbered(1))
    assert read_table("K " * 30, CLASSIC) == Table(("K",) * 28, ("K", "K"), ((),))


def test_a_code_is_letters_and_digits_and_is_not_read_if_cut_short():
    code = to_code(table_of(MID_HAND))
    assert code.isascii() and code.isalnum()
    assert table_of(deal(code)) == table_of(MID_HAND)
    assert not any(from_code(code[:end], CLASSIC) for end in range(len(code)))


def test_suits_are_written_only_if_every_card_has_one():
    assert table_text(changed(table_of(MID_HAND), 0, "J"), CLASSIC).split()[:2] == ["J", "2"]


def test_a_table_is_graded_and_reviewed_from_where_it_begins():
    start = numbered(1)
    table = deal(as_table(after(start, solve(start).solution[:-1])))
    assert (difficulty(start), difficulty(table)) == ("hard", "easy")
    assert reshuffle(table, 1).deal.start() == reshuffle(table, 1)
    assert (
        review(deal(as_table(after(numbered(42), "5C+8D draw KH draw"))), "AC+QD").losing_move == 1
    )
    lost = deal(as_table(after(numbered(42), "5C+8D draw KH draw AC+QD")))
    assert review(lost, "draw").deal_verdict == "unwinnable"


@pytest.mark.parametrize("unknown", ["Stock: ?", "stock: unknown", "Stock:\n???"])
def test_an_unknown_stock_is_never_shown_or_played(unknown):
    position = deal(f"{WHOLE_PYRAMID}\n{unknown}", "open-stock")
    assert position.legal_moves() == ["p22+p28", "p23+p28", "p24+p27"]
    assert "s" not in position.table()
    assert "Stock: ?" in as_table(position) and "Stock: ?" in str(position)
    with pytest.raises(IllegalMoveError, match="the stock is unknown"):
        position.play("draw")
    for needs_the_stock in (shortest_win, difficulty, reshuffle, lambda start: review(start, "")):
        with pytest.raises(DeckError, match="depends on the stock"):
            needs_the_stock(position)
