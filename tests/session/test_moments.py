"""A perfect win, a row's bonus, the offer to finish, kings that leave by themselves, and New."""

import re

import pytest
from tab import Tab, shortest_line

from pyramid_solitaire import shortest_win, solve
from pyramid_solitaire.moves import places_of


def buttons(tab):
    return [button["label"] for button in tab.panel["buttons"]]


def carry_on(tab):
    """Lets the game make its own moves, and returns them."""
    made = tab.moves
    while (later := tab.scene["later"]) and later["event"]["type"] == "carry_on":
        tab.send("carry_on")
    return tab.session.hand.history.attempt[made:]


def test_a_win_in_the_proved_fewest_moves_is_perfect():
    tab = Tab("deal=1")
    tab.play(*shortest_line(tab.position))
    assert (tab.panel["heading"], buttons(tab)) == ("Perfect", ["New", "Share"])
    assert str(tab.panel).count("54") == 1
    assert tab.panel["figures"][1] == {"name": "Moves", "value": "54", "stat": "shortest"}
    assert "Perfect" in tab.send("share_result")["share"]["text"]
    assert tab.reloaded().panel == tab.panel


@pytest.mark.parametrize("clock", ["yes", "no"])
def test_a_win_speaks_of_time_only_to_a_player_who_shows_the_clock(clock):
    tab = Tab(f"game=make-ten&deal=2&clock={clock}")
    tab.win()
    assert ("Time" in str(tab.panel)) == (clock == "yes")


def test_the_celebration_is_of_the_games_own_pack_and_only_of_a_win():
    tab = Tab("game=make-ten&deal=2")
    assert tab.frame["table"]["celebration"] is None
    tab.win()
    assert sorted(tab.frame["table"]["celebration"]["faces"]) == sorted(tab.position.deal.deck)
    assert tab.send("watch")["frame"]["table"]["celebration"] is None


def test_each_cleared_row_shows_its_bonus_where_its_last_card_lay():
    tab, shown = Tab("deal=617"), []
    for move in solve(tab.position).solution:
        cards = tab.frame["table"]["cards"]
        lay = [card["box"] for card in cards if card.get("place") in places_of(move)]
        *first, last = places_of(move) or ["s"]
        tab.tap(*first)
        for bonus in tab.send_once("tap", place=last)["bonuses"]:
            assert bonus["box"] in lay
            shown.append(bonus["text"])
    assert shown == ["+25", "+50", "+75", "+100", "+150", "+250", "+500"]
    assert tab.send_once("undo")["bonuses"] == []


def test_a_stuck_hand_has_one_next_step():
    tab = Tab("deal=1")
    tab.play_greedily()
    assert [(button["label"], button["primary"]) for button in tab.panel["buttons"]] == [
        ("New", True),
        ("Could it be won?", False),
    ]


def at_the_sure_end():
    tab = Tab("deal=617")
    for move in solve(tab.position).solution:
        if tab.panel:
            return tab
        tab.play(move)
    raise AssertionError("There was no offer")


def test_the_offer_to_finish_is_said_once_and_wins_without_help():
    tab = at_the_sure_end()
    assert "The game can play the rest for you." in tab.scene["say"]
    assert carry_on(tab) == []
    tab.press("Finish")
    assert "the rest" not in tab.scene["say"]
    assert len(carry_on(tab)) > 10
    assert (tab.scene["state"], tab.session.hand.win.assisted) == ("won", False)
    tab.send("undo")
    assert (carry_on(tab), buttons(tab)) == ([], ["Finish"])


@pytest.mark.parametrize("event", ["undo", "dismiss", "new"])
def test_the_player_can_stop_a_finish(event):
    tab = at_the_sure_end()
    tab.press("Finish")
    tab.send(event)
    assert carry_on(tab) == []


def test_finish_does_nothing_where_it_is_not_offered():
    tab = Tab("deal=617")
    tab.send("finish")
    assert (tab.moves, carry_on(tab)) == (0, [])


def taking_kings(link):
    tab = Tab(link)
    assert tab.frame["settings"]["take_kings"] is False
    tab.choose(take_kings=True)
    return tab


def test_kings_leave_after_a_move_but_not_after_the_deal_or_an_undo():
    tab = taking_kings("deal=2")
    assert ("p27" in tab.position.legal_moves(), carry_on(tab)) == (True, [])
    tab.play("draw")
    assert carry_on(tab) == ["p27"]
    tab.send("undo")
    assert (carry_on(tab), tab.session.hand.assisted) == ([], False)


def test_a_card_stays_in_hand_while_a_king_leaves():
    tab = taking_kings("deal=2")
    tab.tap("s", "p22")
    assert (carry_on(tab), tab.marked("selected")) == (["p27"], ["p22"])


@pytest.mark.parametrize(
    ("link", "is_taken"),
    [("deal=6", False), ("deal=6&goal=all", True), ("game=tuts-tomb&deal=25&goal=all", False)],
)
def test_a_king_on_the_waste_is_taken_only_where_that_costs_nothing(link, is_taken):
    tab = taking_kings(link)
    tab.play("draw")
    assert "w" in tab.position.legal_moves()
    assert ("w" in carry_on(tab)) == is_taken


@pytest.mark.parametrize("link", ["deal=617", "game=open-stock&deal=1", "game=reserve&deal=2"])
def test_kings_that_leave_by_themselves_cost_no_move(link):
    tab = taking_kings(link)
    shortest = len(shortest_line(tab.position))
    while not tab.position.won:
        tab.play(shortest_win(tab.position).solution[0])
        carry_on(tab)
    assert (tab.moves, tab.panel["heading"]) == (shortest, "Perfect")


@pytest.mark.parametrize("link", ["deal=2", "deal=6&goal=all"])
def test_a_player_who_draws_quickly_gets_the_same_hand_as_one_who_waits(link):
    quick, patient = taking_kings(link), taking_kings(link)
    for _ in range(24):
        quick.tap("s")
        patient.tap("s")
        carry_on(patient)
    carry_on(quick)
    assert quick.session.hand.history.attempt == patient.session.hand.history.attempt
    assert quick.moves > 24


@pytest.mark.parametrize("number", [1, 2, 62, 617])
def test_finish_keeps_a_perfect_game_perfect(number):
    tab = Tab(f"deal={number}")
    for move in (shortest := shortest_line(tab.position)):
        if tab.panel:
            break
        tab.play(move)
    tab.press("Finish")
    carry_on(tab)
    assert (tab.moves, tab.panel["heading"]) == (len(shortest), "Perfect")


@pytest.mark.parametrize("link", ["game=giza", "game=reserve&goal=all"])
def test_a_win_is_not_called_perfect_where_every_win_is_as_long(link):
    tabs = (Tab(f"{link}&deal={number}") for number in range(1, 9))
    tab = next(tab for tab in tabs if solve(tab.position, 20_000).solution)
    tab.win()
    assert (tab.panel["heading"], tab.panel["figures"][1]["stat"]) == ("You won", "shortest")
    said = f"{tab.panel['text']} {tab.send('share_result')['share']} {tab.look_at('records')}"
    assert not re.search("Perfect|fewer|Shortest|over the shortest", said)


@pytest.mark.parametrize("reloads", [False, True])
def test_any_number_of_new_deals_can_be_undone_even_after_a_reload(reloads):
    tab, titles = Tab("deal=617"), []
    tab.play("draw")
    for _ in range(12):
        titles.append(tab.title)
        tab.send("new")
    while titles:
        tab = tab.reloaded() if reloads else tab
        tab.send("undo")
        assert (tab.title, tab.error) == (titles.pop(), "")
    assert tab.moves == 1


def test_undo_leads_back_through_each_new_until_the_first_move():
    tab = Tab("deal=617")
    tab.play("draw")
    tab.send("new")
    assert tab.notice.endswith("Undo brings it back.")
    second = tab.title
    tab.send("new")
    titles = [tab.send("undo")["frame"]["title"] for _ in range(2)]
    assert (titles, tab.moves) == ([second, "Pyramid, deal 617"], 1)
    assert tab.reloaded().title == "Pyramid, deal 617"
    tab.send("new")
    tab.play("draw")
    tab.send("undo")
    assert not tab.frame["can_undo"]


def test_undo_brings_back_a_win_and_a_puzzle_but_not_the_hand_before_a_link():
    tab = Tab("deal=1")
    tab.win()
    tab.send("new")
    assert tab.send("undo")["state"] == "won"
    tab.practise("1-1")
    tab.play(solve(tab.position).solution[0])
    tab.send("new")
    tab.send("undo")
    assert (tab.title, tab.moves) == ("Puzzle 1-1", 1)
    assert not tab.send("link", text="deal=5")["frame"]["can_undo"]
