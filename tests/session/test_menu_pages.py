"""What each page of the menu says, read through the door."""

import calendar
from datetime import date, timedelta

import pytest
from menu import DEVICE, controls, find, labelled, meters, page, press, settings, texts, words
from tab import Tab

from pyramid_solitaire.play.hand import Win
from pyramid_solitaire.play.setup import Setup
from pyramid_solitaire.rules import GAMES, HOUSE_RULES
from pyramid_solitaire.scene.menu.pages import PAGES
from pyramid_solitaire.session import career
from pyramid_solitaire.session.career import Tally
from pyramid_solitaire.storage.fields import Study
from pyramid_solitaire.storage.hands import KEPT
from pyramid_solitaire.storage.records import Record
from pyramid_solitaire.storage.settings import CHOICES, choices_for


@pytest.mark.parametrize("game", GAMES)
def test_every_page_opens_in_every_game_and_leads_only_to_pages(game):
    tab = Tab(f"#game={game}&deal=1")
    tab.play("draw")
    for name in PAGES:
        shown = page(tab, name)
        assert shown["heading"]
        assert shown["blocks"]
        assert ("back" in shown) == (name != "home")
        # The page tells one row from another by its id.
        ids = [row["attributes"]["id"] for row in find("li", shown) if "id" in row["attributes"]]
        assert len(ids) == len({*ids})
        actions = [control.action or {} for control in controls(shown)]
        assert {shown.get("back", "home"), *(a.get("page", name) for a in actions)} <= {*PAGES}


def test_every_setting_has_one_control_and_takes_each_value_that_it_offers():
    tab = Tab("#deal=1")
    house = [f"classic.{option}" for option in HOUSE_RULES]
    pages = PAGES.keys() - {"solve"}  # Its lists describe a table, and are not settings.
    found = [(name, *setting) for name in pages for setting in settings(page(tab, name)).items()]
    assert sorted(setting for _page, setting, _values in found) == sorted([*CHOICES, *house])
    assert [name for name, setting, _values in found if setting == "new_deals"] == ["games"]
    for name, setting, values in found:
        assert list(values) == list(choices_for(setting) or ("auto", "es"))
        for value in values:
            tab.send("setting", name=setting, value=value)
            assert tab.frame["settings"].get(setting, value) == value
            assert settings(page(tab, name))[setting] == {one: one == value for one in values}


def test_the_first_page_leads_with_today_and_has_few_controls():
    tab = Tab("#deal=1")
    home = labelled(page(tab, "home"))
    assert list(home)[:2] == ["Daily Challenge", "Play today’s deal"]
    assert len([*home, "Close"]) <= 14
    assert {"How to play", "Learn", "Records", "Settings", "Back up and restore"} <= {*home}
    assert texts(".badge", page(tab, "home")) == ["Not played yet"]
    assert {"Can this be won?", "Take me back", "Review"} & {*home} == {"Can this be won?"}
    press(tab, home["Play today’s deal"])
    tab.play("draw")
    home = labelled(page(tab, "home"))
    assert texts(".badge", page(tab, "home")) == ["Started"]
    assert "Resume today’s deal" in home
    tab.send("undo")
    tab.win()
    home = labelled(page(tab, "home"))
    assert texts(".badge", page(tab, "home")) == ["Perfect"]
    assert home["Share"].action["event"] == {"type": "share_result"}
    assert home["Can this be won?"].action is None


@pytest.mark.parametrize(
    ("device", "name", "expected"),
    [
        ({"offline": "unavailable"}, "home", "Offline play is not available"),
        ({"offline": "one-file"}, "home", "This file is the whole game"),
        ({"ios": True}, "settings", "cannot run on an iPhone"),
        ({"ios": True}, "backup", "back up in Safari"),
        ({"framed": True}, "settings", "blocks downloads"),
    ],
)
def test_limits_of_a_device_are_told_only_on_that_device(device, name, expected):
    tab = Tab("#deal=1")
    assert expected in words(page(tab, name, device=DEVICE | device))
    assert expected not in words(page(tab, name))


def test_the_games_own_rule_shows_its_value():
    def own(link):
        fold = find(".fold", page(Tab(link), "games"))
        names = (name.partition(".")[2] for name in settings(fold))
        return dict(zip(names, texts("small", fold), strict=True))

    assert own("#deal=1")["passes"] == "Game’s own: Unlimited."
    assert own("#game=triangle&deal=1&passes=1")["passes"] == "Game’s own: 3."
    assert own("#game=eleven-triangle&deal=1") == {
        "overlap": "A free card may pair with a card that it alone covers. Game’s own: No.",
        "goal": "Game’s own: Clear the pyramid.",
    }


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_pictures_each_rank_with_its_partner(game):
    shown = page(Tab(f"#game={game}&deal=1"), "help")
    pairs = {
        "".join(card["attributes"]["face"][0] for card in find("card", picture)): words(picture)
        for picture in find("figure", find(".pictures", shown)[0])
    }
    if game == "eleven-triangle":
        assert list(pairs) == ["AT", "29", "38", "47", "56", "JJ", "QQ", "KK"]
        assert "only with their own rank: jack, queen and king" in words(shown)
        assert "needs no partner" not in words(shown)
    elif game == "make-ten":
        assert list(pairs.values()) == ["1 + 9", "2 + 8", "3 + 7", "4 + 6", "5 + 5", "10"]
    else:
        assert list(pairs) == ["AQ", "2J", "3T", "49", "58", "67", "K"]
        assert (pairs["AQ"], pairs["2J"], pairs["K"]) == ("1 + 12", "2 + 11", "13")


def test_the_calendar_agrees_with_the_standard_library_and_stops_at_both_ends():
    tab = Tab("#deal=1")
    today = tab.session.today
    this_month = today.year * 12 + today.month - 1
    for month in (*range(2000 * 12, this_month, 5), 2000 * 12 + 1, 2024 * 12 + 1):
        shown = page(tab, "daily", part=month)
        (days,) = find("#days", shown)
        expected = calendar.monthrange(month // 12, month % 12 + 1)
        assert (len(find("span", days)), len(controls(days))) == expected
        assert (labelled(shown)["Earlier month"].action is None) == (month == 2000 * 12)
    shown = page(tab, "daily", part=this_month + 1)
    assert labelled(shown)["Later month"].action is None
    assert sum(day.action is not None for day in controls(find("#days", shown))) == today.day
    from_sunday = DEVICE | {"week": DEVICE["week"][-1:] + DEVICE["week"][:-1]}
    assert len(find("span", find("#days", page(tab, "daily", device=from_sunday)))) == 2


def test_the_calendar_tells_results_apart_and_counts_the_month(monkeypatch):
    def result(state, moves):
        win = Win(score=1250, moves=moves, clock=65_000, assisted=state == "assisted")
        return career.DailyResult(state, win if moves else None, 46)

    results = {
        "2024-02-01": result("started", 0),
        "2024-02-02": result("assisted", 70),
        "2024-02-03": result("won", 61),
        "2024-02-29": result("fewest", 46),
        "2024-03-01": result("won", 50),
    }
    monkeypatch.setattr(career, "daily_results", lambda session: results)
    shown = page(Tab("#deal=1"), "daily", part=2024 * 12 + 1)
    assert [day.label for day in controls(find("#days", shown)) if "," in day.label] == [
        "1 February 2024, Started",
        "2 February 2024, Won with help, 70 moves, 1:05, Shortest possible: 46",
        "3 February 2024, Won, 61 moves, 1:05, Shortest possible: 46",
        "29 February 2024, Perfect, 46 moves, 1:05",
    ]
    assert "3 days won this month" in words(shown)


@pytest.mark.parametrize(
    ("days", "run", "is_full"),
    [
        ([23, 24], 2, False),
        ([22, 24, 25], 2, False),
        ([22, 23], 0, False),
        (range(-29, 26), 55, True),
    ],
)
def test_the_calendar_shows_a_run_of_days_and_a_full_month(monkeypatch, days, run, is_full):
    """Today is 25 December, and November is on show."""
    won = career.DailyResult("won", Win(1250, 61, 65_000, False), None)
    results = {str(date(2026, 11, 30) + timedelta(day)): won for day in days}
    monkeypatch.setattr(career, "daily_results", lambda session: results)
    shown = page(Tab("#deal=1"), "daily", part=2026 * 12 + 10)
    runs = texts(".note", shown)
    assert runs == [f"{run} days won in a row."] * bool(run)
    is_marked = "data-full" in find(".calendar", shown)[0]["attributes"]
    assert is_marked == ("Every day won" in words(shown)) == is_full


def test_a_won_day_can_be_shared_later():
    tab = Tab("daily=2026-12-20")
    tab.win()
    shared = tab.send("share_result")["share"]
    tab.send("link", text="daily=2026-12-21")
    tab.play("draw")
    controls = labelled(page(tab, "daily"))
    assert "Share 21 December 2026" not in controls
    press(tab, controls["Share 20 December 2026"])
    assert tab.scene["share"] == shared
    assert shared["url"].endswith("#daily=2026-12-20") and "Won in" in shared["text"]


def test_the_limits_on_saved_hands_are_told_only_when_one_is_near(monkeypatch):
    monkeypatch.setitem(KEPT, "playing", 5)
    tab, told = Tab("deal=1"), []
    for _ in range(4):
        tab.play("draw")
        tab.send("new")
        told.append("keeps up to" in words(tab.look_at("hands")))
    assert told == [False, False, False, True]


def test_records_give_shares_overall_and_by_grade(monkeypatch):
    rules = GAMES["classic"]
    study = Study("hard")
    recent = {
        f"record:{n:x}": Record(Setup(rules, 1), n, verdict="winnable", study=study).text()
        for n in range(41)
    }
    tab = Tab("#deal=1", recent)
    tab.win()
    page(tab, "records")
    totals = career.totals(tab.session)[rules]._replace(
        over_shortest=7,
        every_hand=Tally(999, 0, 1500),
        winnable=Tally(999, 0, 1000),
        by_grade={"easy": Tally(3, 0, 3), "medium": Tally(0, 0, 0), "hard": Tally(1, 2, 4)},
    )
    monkeypatch.setattr(career, "totals", lambda session: {rules: totals})
    shown = page(tab, "records")
    assert meters(shown) == [
        ("Hands won", "999 of 1,500 (67%)"),
        ("Winnable deals won", "999 of 1,000 (99%)"),
        ("Easy", "3 of 3 (100%)"),
        ("Hard", "1 of 4 (25%), and 2 with help"),
        ("Moves over the shortest win, on average", "7"),
    ]
    assert len(find(".details", shown)) == 20
    longer = page(tab, "records", **labelled(shown)["Show more"].action)
    assert len(find(".details", longer)) == 42
    assert "Show more" not in labelled(longer)


def test_records_wait_visibly_while_they_are_read(monkeypatch):
    monkeypatch.setattr(career, "totals", lambda session: None)
    shown = page(Tab("#deal=1"), "records")
    assert (words(shown), len(find("progress", shown))) == ("Reading your records…", 1)


def test_clearing_records_offers_to_undo_it():
    tab = Tab("#deal=1")
    tab.win()
    before = page(tab, "records")
    press(tab, labelled(page(tab, "clear"))["Yes, clear records"])
    cleared = page(tab, "records")
    assert not find(".figures", cleared)
    assert press(tab, labelled(cleared)["Undo clearing"]) == before


def test_a_saved_hand_shows_its_date_and_its_deletion_can_be_undone():
    tab = Tab("#deal=1")
    tab.play("draw")
    tab.send("link", text="deal=2")
    before = page(tab, "hands")
    row = labelled(before)["Pyramid, deal 1"]
    assert row.details == ["25 December 2026", "In progress", "1 move", "0:00"]
    after = press(tab, labelled(before)["Delete Pyramid, deal 1"])
    assert "Pyramid, deal 1" not in labelled(after)
    assert press(tab, labelled(after["foot"])["Undo deleting"]) == before
