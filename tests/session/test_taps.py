"""Deal 1 has AS AH 3C 4C 5C TS QH along the bottom, at p22 to p28."""

import re
from itertools import permutations

import pytest
from tab import Tab

from pyramid_solitaire.moves import removal
from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.text.cards import rank_name, rank_of


@pytest.fixture
def tab():
    return Tab("deal=1")


def test_two_taps_remove_a_pair(tab):
    tab.tap("p22")
    assert tab.marked("selected") == ["p22"]
    tab.tap("p28")
    assert (tab.moves, tab.frame["score"], tab.marked("selected")) == (1, "5", [])
    assert tab.scene["say"] == "Removed ace of spades and queen of hearts."


def test_a_second_tap_puts_the_card_down(tab):
    tab.tap("p22", "p22")
    assert (tab.marked("selected"), tab.notice) == ([], "")


def test_a_wrong_pair_is_explained_and_the_selection_moves(tab):
    tab.tap("p22", "p24")
    assert (tab.marked("selected"), tab.moves) == (["p24"], 0)
    assert tab.notice == "1 + 3 is 4. A three needs a ten."
    tab.send("pair", place="p28", onto="p24")
    assert tab.notice == "12 + 3 is 15. A queen needs an ace."


def test_a_covered_card_is_explained_and_the_selection_stays(tab):
    tab.tap("p22", "p20")
    assert (tab.scene["refused"], tab.marked("selected")) == ("p20", ["p22"])
    tab.tap("p1")
    assert (tab.scene["refused"], tab.marked("selected")) == (None, ["p22"])
    assert all(card in tab.notice for card in ("J♦", "2♦", "9♥"))


def test_court_cards_are_not_added_up_where_they_match_by_rank():
    tabs = (Tab(f"game=eleven-triangle&deal={deal}") for deal in range(1, 99))
    tab = next(t for t in tabs if [t.position.table()[p][0] for p in ("p28", "w1")].count("J") == 1)
    jack, other = sorted(("p28", "w1"), key=lambda place: tab.position.table()[place][0] != "J")
    tab.tap(other, jack)
    assert tab.notice == "A jack needs a jack."


def test_the_reasons_fade_as_the_player_wins_and_return_after_two_slips(tiny_game):
    tab, told = Tab("game=tiny&deal=1"), []
    for _ in range(6):
        tab.send("link", text="deal=1")
        tab.tap("p22", "p24")
        told.append(tab.notice)
        spoken = tab.scene["say"]
        tab.send("link", text="game=tiny&deal=1")
        tab.win()
    assert told == ["1 + 3 is 4. A three needs a ten."] * 2 + ["1 + 3 is 4."] * 3 + [""]
    assert spoken.startswith("1 + 3 is 4.")
    tab.send("link", text="deal=1")
    tab.tap("p22", "p24", "p25")
    assert tab.notice == "3 + 4 is 7. A four needs a nine."


def test_newly_freed_and_drawn_cards_are_announced(tab):
    tab.play("p24+p27", "p23+p28")
    assert tab.scene["say"].endswith("Now free: two of spades and jack of spades.")
    tab.tap("s")
    assert tab.scene["say"] == "Drew four of hearts. 23 cards in stock."


def test_the_scene_never_shows_a_face_down_card(tab):
    assert sum(card["face"] is not None for card in tab.frame["table"]["cards"]) == 28


def test_one_tap_pairs_only_a_card_with_a_single_partner(tab):
    tab.choose(one_tap=True)
    tab.tap("p28")
    assert (tab.moves, tab.marked("selected")) == (0, ["p28"])
    tab.tap("p23", "p24")
    assert [tab.position.card_at(place) for place in ("p23", "p24", "p27", "p28")] == [None] * 4


def test_a_playable_stock_is_selected_and_its_control_draws():
    tab = Tab("game=open-stock&deal=1")
    tab.tap("s")
    assert (tab.marked("selected"), tab.moves) == (["s"], 0)
    tab.tap("draw")
    assert (tab.marked("selected"), tab.moves) == ([], 1)


def test_a_held_key_stops_at_the_end_of_the_stock(tab):
    for _ in range(60):
        tab.send("draw", held=True)
    assert tab.moves == 24
    tab.send("draw", held=False)
    assert tab.position.pass_number == 2


def test_an_exhausted_stock_says_so():
    tab = Tab("game=one-pass&deal=1")
    tab.tap(*["s"] * 25)
    assert (tab.scene["refused"], tab.moves, tab.notice) == ("s", 24, "Nothing is left to draw.")


def test_a_tap_made_on_a_cached_table_that_has_changed_is_dropped(tab):
    tab.send_once("tap", stale=True, place="s")
    tab.send_once("setting", stale=True, name="sound", value=True)
    assert (tab.moves, tab.frame["settings"]["sound"]) == (0, True)


def test_undo_keeps_saying_stuck_while_the_hand_still_is():
    tab = Tab("game=three-pass&deal=285")
    tab.play_greedily()
    tab.tap("s")
    tab.send("undo")
    left = tab.position.laid_out_left.bit_count()
    why = "No draw brings up a partner for a free card."
    assert (tab.scene["state"], tab.panel["text"]) == ("stuck", f"{why} {left} cards left.")
    assert [button["label"] for button in tab.panel["buttons"] if button["primary"]] == ["New"]


@pytest.mark.parametrize("house", ["", "&overlap=yes", "&goal=all"])
@pytest.mark.parametrize("game", GAMES)
def test_every_legal_move_can_be_tapped(game, house):
    tab = Tab(f"game={game}&deal=7{house}")
    while tab.scene["state"] == "playing":
        before = tab.position
        for move in before.legal_moves():
            # Without letting the work that follows a win run.
            for place in places_to_tap(before, move):
                tab.send_once("tap", place=place)
            assert tab.position == before.play(move)
            tab.send_once("undo")
        for place in places_to_tap(before, before.legal_moves()[0]):
            tab.send_once("tap", place=place)
    assert tab.panel["kind"] == tab.scene["state"]


@pytest.mark.parametrize("dragged", [False, True])
@pytest.mark.parametrize("game", ["classic", "open-stock", "eleven-triangle", "make-ten", "giza"])
def test_the_partner_that_a_wrong_pairs_answer_names_does_pair(game, dragged):
    followed = 0
    for number in range(1, 25):
        tab = Tab(f"game={game}&deal={number}")
        table, free = tab.position.table(), [*tab.position.free_cards()][-6:]
        names = {place: str(rank_of(tab.position, tab.position.card_at(place))) for place in table}
        for first, second in permutations(free, 2):
            if {first, second, removal(first, second)} & {*tab.position.legal_moves()}:
                continue
            tab.send("dismiss")
            tab.send("pair", place=first, onto=second) if dragged else tab.tap(first, second)
            named = re.search(r"(?:needs an?|you need) (\w+)", tab.notice)[1]
            named = str(rank_name(named)) if named.isdigit() else named
            others = [place for place in free if place not in tab.marked("selected")]
            for partner in [place for place in others if names[place] == named][:1]:
                tab.tap(partner)
                assert tab.moves == 1, (number, first, second)
                tab.send("undo")
                followed += 1
    assert followed


def test_a_stuck_daily_can_be_restarted():
    tab = Tab("daily=2026-12-25")
    tab.play_greedily()
    assert [button["label"] for button in tab.panel["buttons"] if button["primary"]] == ["Restart"]
    tab.press("Restart")
    assert (tab.title[:5], tab.moves, tab.scene["state"]) == ("Daily", 0, "playing")


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("deal=42", "No draw brings up a partner for the Q♥."),
        ("game=one-pass&deal=1", "The stock is used up, and no free cards pair."),
        ("game=giza&deal=1", "No more pairs can be made."),
    ],
)
def test_stuck_says_why_without_help(link, why):
    tab = Tab(link)
    tab.play_greedily()
    assert (tab.panel["text"].startswith(why), tab.session.hand.assisted) == (True, False)
