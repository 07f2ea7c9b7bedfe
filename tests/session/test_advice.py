import pytest
from tab import Tab

from pyramid_solitaire import bridge
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.session import job, oracle
from pyramid_solitaire.solver import search, solve


def winnable_tab(game):
    tabs = (Tab(f"game={game}&deal={deal}") for deal in range(1, 200))
    return next(tab for tab in tabs if solve(tab.position).solution)


def lost_by_a_move():
    tab = Tab("deal=1")
    tab.play_greedily()
    positions = tab.door.session.hand.history.positions
    return tab, next(n for n, position in enumerate(positions) if not solve(position).solution)


@pytest.mark.parametrize("game", GAMES)
def test_following_hints_wins_and_is_marked_assisted(game):
    tab = winnable_tab(game)
    for step in range(600):
        if tab.scene["state"] != "playing":
            break
        if step % 9 == 8:
            tab = tab.reloaded()
        tab.send("hint")
        tab.tap(*tab.felt["hinted"])
    assert tab.still["win"]["assisted"]


def test_nothing_is_told_unasked():
    tab = Tab("deal=12")
    tab.tap("s")
    assert (tab.still["banner"], tab.scene["notice"], tab.scene["again"]) == (None, "", None)


def test_a_hint_on_a_lost_hand_says_so_and_offers_a_move():
    tab = Tab("deal=12")
    assert "cannot be won" in tab.send("hint")["notice"]
    tab.tap(*tab.felt["hinted"])
    assert tab.still["moves"] == 1


def test_yes_and_never():
    assert Tab("deal=1").send("judge")["say"].startswith("Yes")
    tab = Tab("deal=12")
    tab.tap("s")
    assert "never could be" in tab.send("take_back")["say"]
    assert "cause" in tab.felt["marks"].values()
    assert tab.still["moves"] == 1


def test_the_losing_move_is_named_and_taken_back():
    tab, losing_move = lost_by_a_move()
    assert tab.send("judge")["say"].startswith(f"No, not since move {losing_move} (")
    tab.send("take_back")
    assert (tab.still["moves"], tab.still["can_redo"]) == (losing_move - 1, True)
    assert solve(tab.position).verdict == "winnable"


def test_the_losing_move_counts_from_the_restart():
    tab, losing_move = lost_by_a_move()
    tab.send("restart")
    tab.play_greedily()
    assert f"since move {losing_move} " in tab.send("judge")["say"]


def test_show_me_pauses_steps_and_wins():
    tab = Tab("deal=1")
    assert tab.send("show")["again"]["type"] == "advance"
    assert tab.send("pause")["again"] is None
    assert (tab.send("step")["again"], tab.still["moves"]) == (None, 1)
    tab.send("show")
    while tab.scene["again"]:
        tab.send("advance")
    assert tab.scene["state"] == "won"


def test_a_move_cancels_a_search_and_a_long_one_shows_progress(monkeypatch):
    monkeypatch.setattr(job, "SLICE_SECONDS", 0)
    monkeypatch.setattr(job, "SLICES_BEFORE_PROGRESS_SHOWS", 2)
    tab = Tab("game=double-pyramid&deal=1")
    assert tab.send_once("hint")["busy"] is None
    assert tab.send_once("think")["busy"]["label"] == "Thinking…"
    scene = tab.send_once("tap", place="draw")
    assert (scene["again"], scene["busy"], tab.felt["hinted"]) == (None, None, [])


def test_what_is_not_proved_is_called_unknown(monkeypatch):
    monkeypatch.setattr(oracle, "search", lambda position: search(position, budget=1))
    tab = Tab("game=double-pyramid&deal=1")
    assert tab.send("hint")["notice"].startswith("Unknown")
    for question in ("judge", "take_back", "show"):
        assert tab.send(question)["say"].startswith("Unknown")


def test_winnable_deals_only_is_off_until_chosen():
    def verdicts():
        return {solve(tab.position).verdict for _ in range(12) if tab.send("new")}

    tab = Tab("game=one-pass")
    assert "unwinnable" in verdicts()
    tab.choose(winnable_only=True)
    assert verdicts() == {"winnable"}


def test_a_link_that_is_slow_to_deal_does_not_hold_up_the_start(monkeypatch):
    tab = Tab("deal=1")
    tab.choose(winnable_only=True)
    monkeypatch.setattr(job, "SLICE_SECONDS", 0)
    monkeypatch.setattr(bridge, "SLICES_AT_START", 1)
    tab.door = bridge.Door()
    tab.send_once("start", link="game=triangle", tab_hand="", stored=tab.storage)
    assert tab.still["title"] == "Pyramid, deal 1"
    assert tab.send("think")["still"]["title"].startswith("Triangle")
