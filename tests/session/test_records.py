import calendar

import pytest
from tab import Tab

LOST_DEAL = "deal=12"


def test_a_win_is_recorded_with_its_move_and_only_once():
    tab = Tab("deal=1")
    tab.win()
    assert any(key[:7] == "record:" and '"win":{' in text for key, text in tab.scene["writes"])
    tab.send("undo")
    tab.send("redo")
    tab = tab.reloaded()
    tab.send("restart")
    tab.win()
    figures = tab.figures()["Pyramid"]
    assert (figures["Played"], figures["Won"]) == ("1", "1")


def test_an_impossible_deal_is_not_held_against_the_player():
    tab = Tab("deal=1")
    tab.win()
    for link in (LOST_DEAL, "deal=2", "deal=3"):
        tab.send("link", text=link)
        tab.tap("s")
    figures = tab.figures()["Pyramid"]
    assert (figures["Played"], figures["Of winnable deals"]) == ("4", "1 of 2")
    details = {hand["title"]: hand["detail"] for hand in tab.look_at("records")["recent"]}
    assert details["Pyramid, deal 12"] == "This deal cannot be won"
    assert details["Pyramid, deal 3"] == "In progress"


def test_an_unplayed_hand_is_not_counted():
    tab = Tab("deal=1")
    tab.send("new")
    assert tab.figures() == {}


def test_house_rules_have_their_own_line_and_assisted_wins_set_no_best():
    tab = Tab("deal=1&overlap=yes")
    tab.send("hint")
    tab.win()
    figures = tab.figures()["Pyramid (overlap)"]
    assert (figures["Won"], figures["Best score"]) == ("1 (1 assisted)", "–")


def test_a_recent_hand_replays_and_clearing_leaves_the_hands():
    tab = Tab("game=triangle&deal=1")
    tab.tap("draw")
    tab.send("game", id="classic")
    tab.send("replay", id=tab.look_at("records")["recent"][0]["id"])
    assert (tab.still["title"], tab.still["moves"]) == ("Triangle, deal 1", 0)
    tab.send("clear_records")
    assert tab.reloaded().figures() == {}
    assert len(tab.look_at("hands")["hands"]) == 2


def test_the_daily_keeps_its_date_past_midnight_and_is_ticked():
    tab = Tab("daily=2026-12-25")
    assert tab.look_at("home")["cards"] == "Deal 2026122501"
    tab.tap("s")
    tab.today = "2026-12-26"
    tab.send("game", id="three-pass")
    assert tab.still["title"].startswith("Three Passes")
    tab.send("link", text="daily=2026-12-25")
    assert tab.still["moves"] == 1
    tab.win()
    days = tab.look_at("daily")["days"]
    assert [day["day"] for day in days if day["won"]] == [25]
    assert max(day["day"] for day in days if day["open"]) == 26


@pytest.mark.parametrize("today", ["2028-03-01", "2101-01-31"])
def test_the_calendar_agrees_with_the_standard_library(today):
    tab = Tab(today=today)
    for tab.months_back in range(26):
        page = tab.look_at("daily")
        year, month, _ = map(int, page["days"][0]["link"].removeprefix("daily=").split("-"))
        assert (page["first_weekday"], len(page["days"])) == calendar.monthrange(year, month)
