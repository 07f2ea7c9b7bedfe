import json
from functools import reduce

import pytest
from menu import controls, meters
from tab import Tab, figures_of, shortest_line

from pyramid_solitaire import deal, solve
from pyramid_solitaire.play.hand import Win
from pyramid_solitaire.play.setup import Setup
from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.position import Position
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.session import career
from pyramid_solitaire.storage.archive import new_entry
from pyramid_solitaire.storage.records import Record
from pyramid_solitaire.storage.volumes import pack

DAY = 86_400_000


def outcomes(tab):
    tab.look_at("records")
    told = career.outcomes(tab.session).items()
    return {tab.session.records.get(name).setup.cards: outcome for name, outcome in told}


def newest_record(tab):
    return next(iter(career.recent_records(tab.session)))


def test_a_win_counts_once_however_often_it_is_made():
    tab = Tab("deal=1")
    tab.win()
    tab.send("undo")
    tab.send("redo")
    tab = tab.reloaded()
    tab.send("restart")
    tab.win()
    assert tab.totals()["classic"][:2] == (1, 1)


def test_a_better_win_after_a_restart_sets_the_bests():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.now = 90_000
    tab.win()
    tab.send("restart")
    first, *rest = shortest_line(tab.position)
    tab.play(first)
    tab.now = 120_000
    tab.play(*rest)
    totals = tab.totals()["classic"]
    assert (totals.best_clock, totals.fewest_moves, totals.over_shortest) == (30_000, 54, 0)
    assert "Your fewest moves yet. Your best time yet." in tab.panel["text"]


def test_help_with_a_deal_is_not_forgotten_by_dealing_it_again():
    tab = Tab("deal=1")
    tab.send("show")
    while tab.scene["later"]:
        tab.send("advance")
    tab.send("open_record", id=newest_record(tab))
    tab.win()
    tab.send("deck", text=" ".join(tab.position.deal.deck))
    tab.win()
    totals = tab.totals()["classic"]
    assert (totals.won, totals.assisted, totals.best_score) == (3, 3, None)


def test_help_in_one_hand_counts_in_another_of_the_same_cards():
    tab = Tab("daily=2026-12-25")
    tab.tap("s")
    tab.send("link", text="game=three-pass&deal=2026122501")
    tab.send("hint")
    for _ in range(8):
        tab.send("new")
    tab.send("daily")
    tab.win()
    assert career.daily_results(tab.session)["2026-12-25"].state == "assisted"


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("way_back", ["its row", "its link"])
def test_a_loss_stays_a_loss_when_the_deal_is_played_again(way_back, moves):
    tab = Tab("deal=2")
    tab.win()
    tab.now = 1000
    tab.send("link", text="deal=1")
    tab.play_greedily()
    tab.send("new")
    assert (tab.totals()["classic"].won, tab.totals()["classic"].winnable) == (1, 2)
    if way_back == "its row":
        tab.send("open_record", id=newest_record(tab))
    else:
        tab.send("link", text="deal=1")
        tab.send("restart")
    tab.tap(*"s" * moves)
    during = tab.totals()["classic"]
    tab.send("new")
    after = tab.reloaded().totals()["classic"]
    assert (during.won, during.winnable) == (1, 2)
    assert (after.won, after.winnable) == (1, 3 if moves and way_back == "its row" else 2)


def test_a_hand_begun_before_records_were_turned_off_still_gets_its_win():
    tab = Tab("daily=2026-12-25")
    tab.tap("s")
    tab.choose(keep_records=False)
    tab.win()
    assert tab.totals()["three-pass"][:2] == (1, 1)


def test_a_damaged_record_does_not_cost_its_hand_the_win():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.storage[f"record:{tab.frame['hand']}"] = "{"
    tab = tab.reloaded()
    tab.win()
    assert tab.totals()["classic"].won == 1


def test_a_win_that_format_1_left_uncounted_is_counted():
    tab = Tab("deal=1")
    tab.tap("s")
    record = {key: text for key, text in tab.storage.items() if key.startswith("record:")}
    tab.win()
    key = f"hand:{tab.frame['revision']}"
    save = {
        name: value
        for name, value in json.loads(tab.storage[key]).items()
        if name not in ("wins", "stuck")
    }
    assert Tab(storage=record | {key: json.dumps(save)}).totals()["classic"].won == 1


def test_only_hands_that_have_ended_give_up_their_verdict():
    tab = Tab("deal=2")
    tab.win()
    for number in 12, 1:
        tab.send("link", text=f"deal={number}")
        tab.play_greedily()
    assert outcomes(tab) == {2: "won", 12: "unwinnable", 1: "stuck"}
    tab.send("game", id="triangle")
    assert outcomes(tab)[1] == "winnable"
    totals = tab.totals()["classic"]
    assert (totals.played, totals.won, totals.winnable) == (3, 1, 2)
    assert [sum(counts) for counts in zip(*totals.by_grade.values(), strict=True)] == [1, 2]
    tab.send("link", text="deal=1")
    tab.send("restart")
    for number in 3, 4:
        tab.send("link", text=f"deal={number}")
        tab.tap("s")
    assert outcomes(tab) == {2: "won", 12: "unwinnable", 1: "playing", 3: "playing", 4: "playing"}
    assert tab.totals()["classic"].winnable == 3


def test_an_unplayed_hand_is_not_counted():
    tab = Tab("deal=1")
    tab.send("hint")
    tab.send("new")
    assert tab.totals() == {}


def test_nobody_counts_for_a_player_who_keeps_no_records():
    tab = Tab("deal=1")
    tab.choose(keep_records=False)
    tab.win()
    assert (tab.totals(), tab.reloaded().scene["state"]) == ({}, "won")


def test_house_rules_have_their_own_line():
    tab = Tab("deal=1&overlap=yes")
    tab.tap("s")
    tab.send("link", text="deal=1")
    tab.tap("s")
    assert [totals.played for totals in figures_of(tab.session).values()] == [1, 1]


def test_a_row_in_progress_resumes_and_any_other_deals_again():
    tab = Tab("game=triangle&deal=1")
    tab.tap("draw")
    tab.send("new")
    tab.send("open_record", id=newest_record(tab))
    assert (tab.title, tab.moves, tab.saved_hands()) == ("Triangle, deal 1", 1, [])
    tab.play_greedily()
    tab.send("open_record", id=newest_record(tab))
    assert (tab.title, tab.moves, len(tab.saved_hands())) == ("Triangle, deal 1", 0, 1)


def test_clearing_leaves_the_hands_and_can_be_undone_for_a_week():
    tab = Tab("deal=1")
    tab.win()
    totals = tab.totals()
    tab.send("clear_records")
    tab = tab.reloaded()
    assert (tab.totals(), tab.scene["state"]) == ({}, "won")
    tab.send("undo_clearing")
    assert tab.reloaded().totals() == totals
    tab.send("clear_records")
    for tab.now, kept in (7 * DAY, True), (8 * DAY, False):
        tab.start_again()
        assert any("record:" in key for key in tab.storage) is kept


def test_the_daily_keeps_its_date_past_midnight_and_its_states_differ():
    def state():
        return career.daily_results(tab.session)["2026-12-25"].state

    tab = Tab()
    tab.send("daily")
    assert tab.session.hand.setup.cards == 2026122501
    tab.tap("s")
    tab.utc_offset = 13 * 60
    tab.send("daily")
    assert (tab.title, state()) == ("Daily Challenge, 26 December 2026", "started")
    tab.send("link", text="daily=2026-12-25")
    assert tab.moves == 1
    tab.tap(*"s" * 24)
    tab.win()
    assert state() == "won"
    tab.send("restart")
    tab.play(*shortest_line(tab.position))
    assert state() == "fewest"


def christmas(tab):
    return career.daily_results(tab.session).get("2026-12-25")


def win_in(tab, seconds, line):
    tab.play(line[0])
    tab.now += seconds * 1000
    tab.play(*line[1:])


def slow_line(position):
    """A win that first goes through the whole stock for nothing."""
    wasted = [*["draw"] * 24, "recycle"]
    return [*wasted, *solve(reduce(Position.play, wasted, position)).solution]


def win_unstudied(tab, line):
    """The page is closed before the search for the shortest has run."""
    *moves, last = line
    tab.play(*moves)
    for place in places_to_tap(tab.position, last):
        tab.send_once("tap", place=place)


@pytest.mark.parametrize("keep_records", [True, False])
@pytest.mark.parametrize("again", ["restart", "daily"])
def test_a_day_shows_one_win_that_was_played_and_bests_come_from_any(again, keep_records):
    tab = Tab("daily=2026-12-25")
    tab.choose(keep_records=keep_records)
    longer, shortest = slow_line(tab.position), shortest_line(tab.position)
    win_in(tab, 19, longer)
    tab.send(again)
    win_in(tab, 38, shortest)
    tab = tab.reloaded()
    assert (christmas(tab).win.moves, christmas(tab).win.clock) == (len(shortest), 38_000)
    assert f"Your best on this deal, by {len(longer) - len(shortest)} moves." in tab.panel["text"]
    if keep_records:
        totals = tab.totals()["three-pass"]
        assert (totals.fewest_moves, totals.best_clock) == (len(shortest), 19_000)
        rows = {(hand.win.moves, hand.win.clock) for hand in tab.session.records.all().values()}
        assert rows <= {(len(longer), 19_000), (len(shortest), 38_000)}


@pytest.mark.parametrize("keep_records", [True, False])
@pytest.mark.parametrize("leaves_the_hand", [True, False])
def test_the_star_outlasts_a_reload_during_the_search(leaves_the_hand, keep_records):
    tab = Tab("daily=2026-12-25")
    tab.choose(keep_records=keep_records)
    win_unstudied(tab, shortest_line(tab.position))
    if leaves_the_hand:
        tab.send_once("new")
    assert christmas(tab).state == "won"
    tab = tab.reloaded()
    assert (christmas(tab).state, bool(tab.totals())) == ("fewest", keep_records)
    tab.choose(keep_records=not keep_records)
    assert christmas(tab.reloaded()).state == "fewest"


@pytest.mark.parametrize("keep_records", [True, False])
@pytest.mark.parametrize("won", [True, False])
def test_clearing_takes_every_mark_off_the_calendar(won, keep_records):
    tab = Tab("daily=2026-12-25")
    tab.choose(keep_records=keep_records)
    tab.win() if won else tab.tap("s")
    marked = christmas(tab)
    assert "Clear records" in str(tab.look_at("records"))
    tab.send("clear_records")
    assert marked and christmas(tab) is christmas(tab.reloaded()) is None
    home = str(tab.look_at("home"))
    assert ("Resume today’s deal" in home, "Not played yet" in home) == (not won, won)
    tab.send("undo_clearing")
    assert christmas(tab) == marked


def test_a_best_is_told_again_after_undo_and_redo_or_a_reload():
    tab = Tab("deal=2")
    tab.play(*slow_line(tab.position))
    assert "yet" not in tab.panel["text"]
    tab.send("link", text="deal=1")
    *_, last = line = solve(tab.position).solution
    tab.play(*line)
    told = tab.panel["text"]
    assert "Your fewest moves yet." in told
    for come_back in lambda: tab.send("redo"), lambda: tab.play(last):
        tab.send("undo")
        tab.now += 5000
        come_back()
        assert tab.panel["text"] == tab.reloaded().panel["text"] == told


def test_a_win_with_help_sets_no_best_but_may_beat_the_last_of_its_deal():
    tab = Tab("deal=1")
    longer, shortest = slow_line(tab.position), shortest_line(tab.position)
    win_in(tab, 90, longer)
    tab.press("Watch the shortest")
    tab.send("restart")
    win_in(tab, 10, shortest)
    beaten = f"With help. Your best on this deal, by {len(longer) - len(shortest)} moves."
    assert tab.panel["text"].endswith(beaten)
    totals = tab.totals()["classic"]
    assert (totals.fewest_moves, totals.best_clock) == (len(longer), 90_000)


def test_a_win_that_only_equals_another_is_no_best():
    tab = Tab("deal=1")
    for _ in range(2):
        tab.win()
        assert "Your" not in tab.panel["text"]
        tab.send("link", text="deal=1")


@pytest.mark.parametrize("trace", ["a saved hand", "a record", "a packed day"])
def test_any_trace_of_help_with_the_same_cards_counts_and_help_with_others_does_not(trace):
    helped = Tab("daily=2026-12-25")
    helped.send("hint")
    helped.win()
    kind = "hand:" if trace == "a saved hand" else "record:"
    storage = {key: text for key, text in helped.storage.items() if key.startswith(kind)}
    if trace == "a packed day":
        storage = new_entry(pack(helped.session.records.all()))
    for link, assisted in ("deal=1", False), ("daily=2026-12-25", True):
        tab = Tab(link, storage)
        tab.win()
        assert tab.session.hand.win.assisted is assisted


def test_bests_are_of_the_same_rules_and_a_replay_is_of_the_same_deal():
    def told_after(earlier_link):
        tab = Tab(earlier_link)
        win_in(tab, 50, slow_line(tab.position))
        tab = Tab("deal=1", {k: t for k, t in tab.storage.items() if k.startswith("record:")})
        win_in(tab, 50, shortest_line(tab.position))
        text = tab.panel["text"]
        return "fewest moves yet" in text, "on this deal" in text, "best time" in text

    assert told_after("deal=1&overlap=yes") == (False, False, False)
    assert told_after("deal=3") == (True, False, False)
    assert told_after("deal=1") == (True, True, False)


def test_records_cleared_twice_in_a_day_all_come_back():
    tab = Tab("deal=1")
    tab.win()
    tab.send("clear_records")
    tab.send("restart")
    tab.tap("s")
    tab.send("clear_records")
    tab.tap("s")
    tab.send("undo_clearing")
    assert tab.totals()["classic"][:2] == (1, 1)
    assert not career.has_cleared(tab.session)


def test_a_hand_left_stuck_is_settled_and_graded_before_records_is_opened():
    tab = Tab("deal=1")
    tab.play_greedily()
    (record,) = tab.session.records.all().values()
    assert record.verdict is None
    tab.send("new")
    (record,) = tab.session.records.all().values()
    assert (record.verdict, record.study.grade) == ("winnable", "hard")


def test_erasing_cleared_records_leaves_nothing_of_them():
    tab = Tab("deal=1")
    tab.win()
    for kind in "clear_records", "erase_cleared", "undo_clearing":
        tab.send(kind)
    assert (tab.totals(), [key for key in tab.storage if "record:" in key]) == ({}, [])


def test_a_row_tells_its_win_beside_the_shortest():
    tab = Tab("deal=1")
    win_in(tab, 19, solve(tab.position).solution)
    details = ["Won", f"{tab.moves} moves", "0:19", "Shortest possible: 54", "Hard"]
    assert controls(tab.look_at("records"))[0].details == ["25 December 2026", *details]


@pytest.mark.parametrize("packed", [False, True])
def test_a_daily_win_is_a_rival_and_the_score_is_not_praised(packed):
    win = Win(5, 99, 1000, False)
    record = Record(Setup(GAMES["three-pass"], 5, "2026-12-24"), 0).with_win(win)
    storage = new_entry(pack({"0a": record})) if packed else {"record:0a": record.text()}
    tab = Tab("game=three-pass&deal=1", storage)
    win_in(tab, 5, solve(tab.position).solution)
    assert tab.panel["text"].count("Your ") == tab.panel["text"].count("fewest moves yet") == 1


def test_the_shortest_is_announced_when_it_comes_and_sought_only_once():
    tab = Tab("deal=1")
    win_unstudied(tab, solve(tab.position).solution)
    tab.think_until(lambda: "Moves: 55. Time: 0:00. Shortest: 54." in (tab.scene["say"] or ""))
    tab.send("think")
    tab.send_once("undo")
    assert tab.send_once("redo")["later"] is None


def shares(tab):
    return dict(meters(tab.look_at("records")))


def test_hands_that_were_left_count_as_not_won_and_their_rows_tell_nothing():
    tab = Tab("deal=2")
    tab.win()
    left = range(10, 18)
    for number in left:
        tab.send("link", text=f"deal={number}")
        tab.tap("s")
        tab.send("new")
    winnable = 1 + sum(solve(deal(number)).verdict == "winnable" for number in left)
    assert 2 < winnable < 9
    assert shares(tab)["Winnable deals won"].startswith(f"1 of {winnable} ")
    for hand in tab.saved_hands()[:4]:
        tab.send("delete_hand", id=hand.id)
    recent = controls(tab.look_at("records"))
    told = [row.details[1:] for row in recent if ", deal 1" in row.label]
    assert sorted(told) == [["In progress"]] * 4 + [["Not won"]] * 4


@pytest.mark.parametrize("how", ["left", "left by a link", "stuck", "reviewed", "hinted"])
def test_a_hand_back_in_play_on_the_table_stays_not_won_until_it_is_won(how):
    tab = Tab("deal=1")
    tab.tap("s")
    assert "Winnable deals won" not in shares(tab)
    if how == "left":
        tab.send("new")
        tab.send("undo")
    elif how == "left by a link":
        tab = Tab("deal=1", Tab("deal=2", tab.storage).storage)
    elif how == "stuck":
        tab.play_greedily()
    else:
        while solve(tab.position).verdict == "winnable":
            tab.play(tab.position.legal_moves()[0])
        tab.send("judge" if how == "reviewed" else "hint")
    tab.send("restart")
    assert shares(tab)["Winnable deals won"] == "0 of 1 (0%)"
    assert "can be" not in str(tab.look_at("records"))
    tab.win()
    helped = how in ("reviewed", "hinted")
    won = "0 of 1 (0%), and 1 with help" if helped else "1 of 1 (100%)"
    assert shares(tab)["Winnable deals won"] == shares(tab)["Hard"] == won


def test_records_owns_up_to_the_hands_that_it_has_not_checked(slow_work):
    tab = Tab("deal=1")
    for number in 2, 3:
        tab.send_once("tap", place="s")
        tab.send_once("deal_number", text=str(number))
    tab.send_once("tap", place="s")
    tab.menu = {"page": "records"}
    tab.send_once("refresh")
    assert "For 2 more hands, it is not known" in str(tab.send_once("cancel")["menu"])
    tab.menu = None
    tab.send("refresh")
    assert "not known" not in str(tab.look_at("records"))
