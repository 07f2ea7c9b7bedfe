"""Solve a table, through the door: the pad, the answer, its steps, and playing or sending it."""

import json
import random
import shlex

import menu
import pytest
from tab import Tab

from pyramid_solitaire import best_clear, deal, most_of, solve
from pyramid_solitaire.cli import main
from pyramid_solitaire.decks.table_text import table_text
from pyramid_solitaire.position import table_of
from pyramid_solitaire.rules import GAMES

LOST = 12


def ranks(number, game="classic", count=None):
    return [card[0] for card in deal(number, game).deal.deck[:count]]


def opened(link="#deal=5", **more):
    tab = Tab(link, **more)
    menu.page(tab, "solve")
    return tab


def do(tab, does, text=""):
    return tab.send("solve", does=does, text=text)["menu"]


def keys(tab, pressed):
    return [do(tab, "key", key) for key in pressed][-1]


def choose(tab, name, value):
    return tab.send("setting", name=f"table_{name}", value=value)["menu"]


def paste(tab, text):
    return tab.send("table", text=text)["menu"]


def verdict(page):
    return next((one["attributes"]["data-verdict"] for one in menu.find(".verdict", page)), None)


def entries(page, having=None):
    found = (one for one in menu.find(".entry", page) if one["tag"] == "button")
    return {
        one["attributes"]["id"]: menu.words(one)
        for one in found
        if not having or having in one["attributes"]
    }


def key_counts(page):
    pad = (one["attributes"] for one in menu.find("button", page["foot"]))
    return {key["data-key"]: key.get("data-left") for key in pad if "data-key" in key}


def steps(tab, page):
    """Each step's words and cards, by pressing the arrow until it is disabled."""
    while True:
        (step,) = menu.find(".step", page)
        yield menu.texts("p", step)[0], menu.texts("b", step), menu.texts("span", step)
        forward = menu.labelled(page).get("Step forward")
        if not (forward and forward.action):
            return
        page = menu.press(tab, forward)


def follow(position, directions):
    """Does what the steps say on the real table, knowing only what they say."""
    layout = position.deal.layout
    for words, shown, places in directions:
        shown = [{"10": "T", "1": "A"}.get(rank, rank) for rank in shown]
        if words.startswith("Draw until"):
            while position.table().get("w", " ")[0] != shown[-1]:
                position = position.play(position.turn())
        if "You should then see" in words:
            for _draw in range(1 if "once" in words else int(words.split()[1])):
                position = position.play("draw")
            tops = map(position.table().get, position.deal.rules.wastes)
            assert [top[0] for top in tops if top] == shown
        elif words.startswith("Turn"):
            position = position.play("recycle")
        elif places:
            drawn = "w" if words.startswith("Draw until") else "s"
            named = [place_named(layout, place, drawn) for place in places]
            assert [position.table()[place][0] for place in named] == shown
            position = position.play("+".join(named))
    return position


def place_named(layout, words, stock):
    if "card" not in words:
        return {"Stock": stock, "Under the waste’s top": "u"}.get(words, f"w{words[6:]}")
    row, number = (int(part.split()[-1]) for part in words.split(","))
    in_row = [c for c in layout.cells if (c.in_reserve, c.row) == ("Reserve" in words, row - 1)]
    return in_row[number - 1].place


@pytest.mark.parametrize("game", GAMES)
def test_the_steps_win_a_table_that_was_entered_without_suits(game):
    number = next(n for n in range(1, 99) if solve(deal(n, game), budget=20_000).solution)
    start, tab = deal(number, game), opened()
    choose(tab, "game", game)
    table = table_of(start)
    keys(tab, [card[0] for card in table.laid_out + table.stock])
    for name, pile in zip(GAMES[game].wastes, table.wastes, strict=True):
        do(tab, "cursor", f"{name}-0")
        for card in pile:
            do(tab, "key", card[0])
    page = do(tab, "ask")
    assert verdict(page) == "winnable"
    directions = list(steps(tab, page))
    assert follow(start, directions).won
    assert directions[-1][0] == "The table is won."


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_pyramid_alone_gives_steps_that_win_whatever_the_stock(number):
    tab = opened()
    keys(tab, ranks(number, count=28))
    page = do(tab, "ask")
    assert "in any order of the stock" in menu.texts(".verdict", page)[0]
    directions, deck = list(steps(tab, page)), list(deal(number).deal.deck)
    for seed in range(3):
        shuffled = deck[:28] + random.Random(seed).sample(deck[28:], 24)
        assert follow(deal(" ".join(shuffled)), directions).won


def test_with_limited_passes_it_asks_for_the_stock_and_keeps_the_pad():
    tab = opened("#game=one-pass&deal=5")
    keys(tab, ranks(1, count=28))
    page = do(tab, "ask")
    assert verdict(page) == "unknown"
    assert "Enter the stock" in menu.texts(".verdict", page)[0]
    assert verdict(keys(tab, ranks(1)[28:])) is None
    assert verdict(do(tab, "ask")) == solve(deal(1, "one-pass")).verdict


@pytest.mark.parametrize("count", [28, 52])
def test_a_lost_table_gets_its_reason_and_its_best_clear(count):
    tab, best = opened(), best_clear(deal(LOST))
    keys(tab, ranks(LOST, count=count))
    page = do(tab, "ask")
    assert verdict(page) == "unwinnable"
    assert f"The best play leaves {best.left} cards." in menu.texts(".verdict", page)[0]
    reason, *directions = steps(tab, page)
    assert reason[0].startswith("Too few partners are in reach: one queen for two aces.")
    assert follow(deal(LOST), directions).laid_out_left.bit_count() == best.left


def test_no_reason_names_a_suit_that_was_made_up():
    tab, reasons = opened(), set()
    for game in "classic", "one-pass", "eleven-triangle", "make-ten":
        choose(tab, "game", game)
        for number in range(1, 25):
            if solve(deal(number, game)).verdict == "unwinnable":
                paste(tab, " ".join(ranks(number, game)))
                reasons |= {*menu.texts(".step", do(tab, "ask"))}
    assert len(reasons) > 8
    assert not set("".join(reasons)) & set("♣♦♥♠")


def test_the_most_of_a_rank():
    start, tab = deal(LOST, "open-stock"), opened("#game=open-stock&deal=5")
    choose(tab, "most", "1")
    keys(tab, ranks(LOST))
    page = do(tab, "ask")
    removed = most_of(start, "A").removed
    words = ["no", "one", "two", "three", "four"][removed]
    assert f"The best play removes {words} ace" in menu.texts(".verdict", page)[0]
    end = follow(start, steps(tab, page))
    assert (end.left & end.deal.of_value[1]).bit_count() == 4 - removed


def test_a_key_counts_what_is_left_and_any_place_can_be_corrected():
    tab = opened()
    page = keys(tab, "777K")
    assert (key_counts(page)["7"], key_counts(page)["K"], key_counts(page)["A"]) == ("1", "3", "4")
    do(tab, "cursor", "laid_out-1")
    page = keys(tab, "Q9")
    assert [*entries(page).values()][:6] == ["7", "Q", "7", "K", "9", ""]
    page = keys(tab, ["back", "back"])
    assert [*entries(page).values()][:5] == ["7", "Q", "7", "", ""]
    assert [*entries(page, "aria-current")] == ["laid_out-3"]


def test_typing_takes_tens_and_passes_over_suits():
    page = keys(opened(), [*"10hjD1s", "ArrowLeft", "5", "x", "2"])
    assert [*entries(page).values()][:6] == ["10", "J", "5", "", "2", ""]


def test_gone_pressed_once_too_often_does_not_empty_an_unknown_stock():
    tab = opened()
    keys(tab, [*ranks(1, count=28), "gone"])
    assert verdict(do(tab, "ask")) == "winnable"


@pytest.mark.parametrize(
    ("place", "key", "error", "marked"),
    [
        (0, "gone", "A card is gone from under the 9.", {0, 1, 2}),
        (0, "5", "Too many cards have the rank 5.", {0, 4, 7, 11, 25}),
        (27, "back", "Some places are not filled in.", {27}),
    ],
)
def test_an_impossible_table_is_refused_by_marking_its_places(place, key, error, marked):
    tab = opened()
    keys(tab, ranks(1, count=28))
    do(tab, "cursor", f"laid_out-{place}")
    do(tab, "key", key)
    page = do(tab, "ask")
    assert (tab.error, verdict(page)) == (error, None)
    assert {*entries(page, "data-fault")} == {f"laid_out-{at}" for at in marked}
    assert not entries(do(tab, "key", "J"), "data-fault")
    assert tab.scene["notes"]["error"] is None


def test_a_stock_that_is_entered_only_in_part_is_named_as_the_cause():
    tab = opened()
    keys(tab, ranks(1, count=31))
    do(tab, "ask")
    assert tab.error.endswith("Enter every card of the stock and waste, or leave the stock blank.")


def test_what_was_entered_and_the_step_survive_a_reload():
    tab = opened()
    before = keys(tab, ranks(1, count=17))
    tab = tab.reloaded()
    assert menu.page(tab, "solve") == before
    keys(tab, ranks(1)[17:])
    do(tab, "ask")
    before = keys(tab, ["ArrowRight"] * 7)
    assert menu.texts(".stepper", before)[0].startswith("Step 8 of")
    assert menu.page(tab.reloaded(), "solve") == before


def test_a_table_that_is_cleared_or_replaced_can_be_brought_back():
    tab = opened()
    entered = entries(keys(tab, ranks(1, count=20)))
    for replace in (
        lambda: do(tab, "clear"),
        lambda: choose(tab, "game", "giza"),
        lambda: paste(tab, " ".join(ranks(2))),
    ):
        assert entries(replace()) != entered
        assert entries(do(tab, "bring_back")) == entered
    assert entries(choose(tab, "game", "open-stock")) == entered


def test_text_that_cannot_be_read_changes_nothing():
    tab = opened()
    entered = entries(keys(tab, "J29"))
    assert entries(paste(tab, "JD 2D ZZ 9H " * 20)) == entered
    assert tab.error


def mid_hand(game="three-pass", moves=20):
    position = deal(1, game)
    for move in solve(position).solution[:moves]:
        position = position.play(move)
    return position


def test_a_table_is_played_while_the_own_hand_waits_and_records_hear_nothing():
    position, tab = mid_hand(), Tab("#game=three-pass&deal=5")
    tab.play("draw")
    menu.page(tab, "solve")
    paste(tab, table_text(table_of(position), position.deal.rules))
    records = tab.session.records.all()
    tab.menu = None
    do(tab, "play")
    assert (tab.title, tab.position.table()) == ("Three Passes, your table", position.table())
    tab.send("judge")
    assert tab.panel["text"] == "Yes, this hand can still be won."
    line = solve(tab.position).solution
    tab.play(*line[:5])
    tab = tab.reloaded()
    tab.play(*line[5:])
    assert tab.panel["heading"] == "You won"
    assert tab.session.records.all() == records
    assert not tab.session.own_hand.assisted
    tab.press("Back to my hand")
    assert (tab.title, tab.moves) == ("Three Passes, deal 5", 1)


def test_an_unknown_stock_is_shuffled_to_be_played():
    tab = opened()
    keys(tab, ranks(1, count=28))
    tab.menu = None
    do(tab, "play")
    assert "shuffled" in tab.notice
    assert [card[0] for card in tab.position.table().values()] == ranks(1, count=28)
    assert tab.position.stock_left.bit_count() == 24
    assert solve(tab.position).verdict == "winnable"


def shared_link(tab):
    do(tab, "share")
    sharing = tab.scene["share"]
    return "#" + (sharing["url"] or sharing["text"]).partition("#")[2]


def test_a_link_brings_the_table_to_a_friend():
    position, tab = mid_hand(), opened("#game=three-pass&deal=5")
    paste(tab, table_text(table_of(position), position.deal.rules))
    link = shared_link(tab)
    assert Tab(link).position.table() == position.table()
    assert "cut short" in Tab(link[:-9]).error
    other = opened()
    assert entries(paste(other, f"Look at https://example.org/{link}.")) == entries(do(tab, "edit"))


def test_a_link_with_an_unknown_stock_opens_its_answer():
    tab = opened()
    keys(tab, ranks(LOST, count=28))
    friend = Tab(shared_link(tab))
    assert friend.scene["opens_page"] == "solve"
    assert verdict(menu.page(friend, "solve")) == "unwinnable"


def test_the_box_for_a_deck_takes_a_table():
    position, tab = mid_hand("classic"), Tab("#deal=5")
    tab.send("deck", text=table_text(table_of(position), position.deal.rules))
    assert tab.position.table() == position.table()


def test_cancel_keeps_the_best_that_is_known(slow_solver):
    tab = opened("#game=tuts-tomb&deal=5")
    paste(tab, " ".join(ranks(16, "tuts-tomb")))
    tab.send_once("solve", does="ask")
    tab.think_until(lambda: tab.scene["busy"] and tab.session.solving.answer.best)
    page = tab.send("cancel")["menu"]
    assert "The best known play leaves" in menu.texts(".verdict", page)[0]
    assert not tab.is_working


@pytest.mark.parametrize(
    "link",
    ["#game=giza&deal=3&overlap=yes", f"#deck={','.join(deal(7).deal.deck)}", "#daily=today"],
)
def test_a_hand_is_copied_as_a_command_that_reviews_it(link, capsys):
    tab = Tab(link)
    tab.play_greedily()
    name, *arguments = shlex.split(menu.texts("#to-copy", menu.page(tab, "moves"))[0])
    assert name == "pyramid-solitaire"
    assert not main([*arguments, "--json"])
    tab.menu = None
    tab.send("judge")
    review = tab.session.walkthrough and tab.session.walkthrough.review
    losing_move = review and review.losing_move
    assert json.loads(capsys.readouterr().out)["losing_move"] == losing_move
