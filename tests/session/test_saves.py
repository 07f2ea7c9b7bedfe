"""Only the player deletes things."""

import json
from pathlib import Path

import pytest
from tab import Storage, Tab, figures_of

from pyramid_solitaire import solve
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.session import career
from pyramid_solitaire.storage import hands
from pyramid_solitaire.storage.progress import progress_in
from pyramid_solitaire.storage.settings import rules_to_deal

SAMPLES = Path(__file__).parent / "samples"


def hand_key(tab):
    return f"hand:{tab.frame['revision']}"


def house_rules_of(tab):
    house = {game: rules_to_deal(tab.session.store, game).house_rules() for game in GAMES}
    return {game: rules for game, rules in house.items() if rules}


def saved_deals(tab):
    return {hand.setup.cards: hand for hand in tab.saved_hands()}


def test_each_game_keeps_its_own_hand():
    tab = Tab("deal=1")
    tab.tap("s", "s")
    tab.send("game", id="triangle")
    tab.tap("draw")
    tab = tab.reloaded()
    assert tab.title.startswith("Triangle")
    tab.send("game", id="classic")
    assert (tab.title, tab.moves, tab.notice) == ("Pyramid, deal 1", 2, "")


def test_a_hand_left_for_new_or_a_link_can_be_had_back_and_unplayed_deals_are_not_listed():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.now = 9000
    tab.send("link", text="deal=2")
    tab.tap("s", "s")
    for _ in range(30):
        tab.send("new")
    assert list(saved_deals(tab)) == [2, 1]
    assert "25 December 2026" in str(tab.look_at("hands"))
    assert len(tab.session.hands) == 3 + hands.UNPLAYED_KEPT
    tab.send("resume", id=saved_deals(tab)[1].id)
    assert (tab.moves, tab.frame["clock"]) == (1, 9000)
    assert Tab("deal=2", tab.storage).moves == 2


def test_stuck_hands_never_push_out_a_live_one(monkeypatch):
    monkeypatch.setitem(hands.KEPT, "stuck", 3)
    tab = Tab("deal=1")
    tab.tap("s")
    for deal in range(1, 9):
        tab.send("link", text=f"game=eleven-triangle&deal={deal}")
        tab.play_greedily()
    tab.send("game", id="classic")
    tab.send("new")
    statuses = [hand.status for hand in tab.saved_hands()]
    assert (statuses.count("playing"), statuses.count("stuck")) == (1, 4)
    assert Tab("deal=1", tab.storage).moves == 1


def test_a_live_hand_is_dropped_only_past_the_limit_and_by_name(monkeypatch):
    monkeypatch.setitem(hands.KEPT, "playing", 30)
    tab, told = Tab("deal=1"), []
    for deal in range(2, 34):
        tab.tap("s")
        tab.send("link", text=f"deal={deal}")
        told += [tab.notice] if "removed" in tab.notice else []
    assert sorted(saved_deals(tab)) == list(range(3, 33))
    assert ["deal 1." in told[0], "deal 2." in told[1], len(told)] == [True, True, 2]


def test_deleting_a_hand_can_be_undone():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.send("new")
    tab.send("delete_hand", id=saved_deals(tab)[1].id)
    assert tab.reloaded().saved_hands() == []
    tab.send("undo_deleting")
    assert list(saved_deals(tab.reloaded())) == [1]


def test_saved_hands_shows_the_time_since_the_restart():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.now = 60_000
    tab.send("restart")
    tab.tap("s")
    tab.now = 65_000
    tab.send("new")
    assert saved_deals(tab)[1].clock == 5000


def test_house_rules_wait_for_the_next_hand():
    tab = Tab("deal=1")
    tab.choose_house_rules(passes="1", goal="all")
    assert tab.reloaded().title == "Pyramid, deal 1"
    tab.send("new")
    assert tab.session.hand.setup.rules.house_rules() == {"passes": "1", "goal": "all"}


def test_house_rules_belong_to_the_game_for_which_they_were_chosen():
    tab = Tab("deal=1")
    tab.choose_house_rules(passes="1")
    tab.send("game", id="tuts-tomb")
    assert tab.session.hand.setup.rules.house_rules() == {}
    tab.choose_house_rules(overlap="yes")
    other = Tab()
    other.choose(**{"triangle.goal": "all"})
    other.restore(tab.backup())
    for device in tab.reloaded(), other:
        assert house_rules_of(device) == {
            "classic": {"passes": "1"},
            "tuts-tomb": {"overlap": "yes"},
        }


@pytest.mark.parametrize("as_backup", [False, True])
@pytest.mark.parametrize(
    ("links", "game"),
    [
        ([], "classic"),
        (["game=triangle&deal=1"], "triangle"),
        (["game=triangle&deal=1", "game=giza&deal=1", "daily=2026-12-25"], "triangle"),
        (["game=triangle&deal=1", "deal=1&passes=1", "game=tuts-tomb&deal=1&passes=1"], "classic"),
    ],
)
def test_a_house_rule_of_format_3_goes_to_the_game_that_it_was_chosen_for(links, game, as_backup):
    storage = {}
    for link in links:
        old = Tab(storage=storage) if storage else Tab(link, storage)
        old.now = len(storage) * 1000
        old.send("link", text=link)
        old.play(old.position.legal_moves()[0])
    storage |= {"setting:passes": '{"version":1,"value":"1"}'}
    storage |= {"setting:goal": '{"version":1,"value":"own"}'}
    tab = Tab(storage={} if as_backup else storage)
    if as_backup:
        backup = {"format": "pyramid-solitaire-backup", "version": 2, "entries": storage}
        tab.restore(json.dumps(backup))
    assert house_rules_of(tab) == {game: {"passes": "1"}}
    assert [key for key in tab.storage if "setting" in key] == [f"setting:{game}.passes"]


@pytest.mark.parametrize("choice", [{"triangle.overlap": "yes"}, {"new_deals": "winnable"}])
def test_choose_game_keeps_an_unplayed_deal_only_while_it_fits_the_settings(choice):
    tab = Tab("game=triangle&deal=617")
    for expected in True, False:
        tab.send("game", id="classic")
        tab.send("game", id="triangle")
        assert (tab.session.hand.setup.cards == 617) is expected
        tab.choose(**choice)


def test_new_after_the_daily_deals_the_players_own_game():
    tab = Tab("game=triangle&deal=617")
    tab.send("daily")
    tab = tab.reloaded()
    tab.send("new")
    assert tab.title.startswith("Triangle")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-9],
        lambda text: "",
        lambda text: text.replace("p22+p28", "p22+p27"),
        lambda text: text.replace('"cursor":1', '"cursor":9'),
        lambda text: text.replace('"won":false', '"won":true'),
    ],
)
def test_a_damaged_save_is_set_aside_intact(spoil):
    tab = Tab("deal=1")
    tab.play("p22+p28")
    key = hand_key(tab)
    spoilt = tab.storage[key] = spoil(tab.storage[key])
    tab = tab.reloaded()
    assert "damaged" in tab.notice
    tab.tap("s")
    assert (tab.storage[f"aside:1:{key}"], key in tab.storage) == (spoilt, False)
    assert tab.reloaded().notice == ""


def test_a_second_damaged_copy_does_not_replace_the_first():
    storage = {"settings": "first"}
    Tab(storage=storage)
    storage["settings"] = "second"
    Tab(storage=storage).choose(sound=True)
    assert (storage["aside:1:settings"], storage["aside:2:settings"]) == ("first", "second")


@pytest.mark.parametrize(
    "later",
    [
        ('"version":1', '"version":2'),
        ('"classic"', '"apophis"'),
        ('"house":{}', '"house":{"passes":"9"}'),
    ],
)
def test_what_a_newer_version_wrote_is_left_in_place(later):
    tab = Tab("deal=1")
    tab.tap("s")
    theirs = {key: text.replace(*later) for key, text in tab.storage.items() if ":" in key}
    tab.storage |= theirs
    tab.send("refresh")
    assert "newer version" in tab.notice
    tab.win()
    tab.totals()
    tab.send("clear_records")
    tab.reloaded().send("new")
    assert {key: tab.storage.get(key) for key in theirs} == theirs
    assert not any(key.startswith("aside:") for key in tab.storage)


@pytest.mark.parametrize(
    "theirs", ['{"version":2,"theme":"dark"}', '{"version":1,"theme":"sepia","volume":3}']
)
def test_newer_settings_are_kept_while_this_version_makes_its_own_choices(theirs):
    tab = Tab(storage={"settings": theirs})
    tab.choose(sound=True, large_print=True)
    settings = tab.reloaded().frame["settings"]
    assert (settings["theme"], settings["sound"], settings["large_print"]) == ("system", True, True)
    split = {
        "setting:theme": '{"version":1,"value":"sepia"}',
        "setting:volume": '{"version":1,"value":3}',
    }
    assert (split if "sepia" in theirs else {"settings": theirs}).items() <= tab.storage.items()


def test_what_an_older_tab_set_aside_is_taken_back():
    tab = Tab("deal=1")
    tab.tap("s", "s")
    tab.choose(sound=True)
    tab = Tab(storage={f"aside:1:{key}": text for key, text in tab.storage.items()})
    assert (tab.moves, tab.frame["settings"]["sound"], tab.totals()["classic"].played) == (
        2,
        True,
        1,
    )
    assert not any(key.startswith("aside:") for key in tab.storage)


def test_winnable_only_carries_over_both_ways():
    tab = Tab(storage={"settings": '{"version":1,"winnable_only":true}'})
    assert tab.frame["settings"]["new_deals"] == "winnable"
    tab.choose(new_deals="hard")
    assert tab.reloaded().frame["settings"]["new_deals"] == "hard"
    tab.storage["settings"] = '{"version":1,"winnable_only":false}'
    assert tab.send("refresh")["frame"]["settings"]["new_deals"] == "shuffle"


def test_failed_writes_are_tried_again_unprompted_until_there_is_room():
    storage = Storage()
    tab = Tab("deal=1", storage)
    tab.tap("s")
    storage.fill()
    tab.win()
    assert "full" in tab.scene["saving_trouble"]
    assert Tab(storage=dict(storage)).moves == 1
    storage.free()
    tab.send(tab.scene["later"]["event"]["type"])
    assert (tab.scene["saving_trouble"], tab.scene["later"]) == (None, None)
    tab = tab.reloaded()
    assert (tab.scene["state"], tab.totals()["classic"].won, len(tab.session.hands)) == (
        "won",
        1,
        1,
    )


def test_deleting_a_hand_makes_room_in_a_full_storage():
    storage = Storage()
    tab = Tab("deal=1", storage)
    tab.win()
    tab.send("link", text="deal=2")
    tab.tap("s")
    storage.fill()
    tab.tap("s")
    tab.send("delete_hand", id=saved_deals(tab)[1].id)
    assert (tab.scene["saving_trouble"], tab.reloaded().moves) == (None, 2)


def test_with_storage_blocked_everything_works_from_memory():
    source = Tab("deal=1")
    source.tap("s")
    storage = Storage()
    storage.blocked = True
    tab = Tab("game=triangle&deal=2", storage)
    tab.tap("draw")
    tab.restore(source.backup())
    assert (tab.title, list(saved_deals(tab)), storage) == ("Pyramid, deal 1", [2], {})
    assert ("blocked" in tab.scene["saving_trouble"], tab.scene["later"]) == (True, None)


def opened_sample(version, as_backup):
    """The samples were made by playing the page. They must never be edited or regenerated."""
    if as_backup:
        tab = Tab()
        ending = "txt" if as_backup == "txt" else "json"
        tab.restore((SAMPLES / f"backup-{version}.{ending}").read_text("utf-8"))
        assert tab.notice.startswith("Restored")
        return tab
    stored = json.loads((SAMPLES / f"storage-{version}.json").read_text("utf-8"))
    tab = Tab(storage={key.removeprefix("pyramid:"): text for key, text in stored.items()})
    assert tab.notice == ""
    return tab


@pytest.mark.parametrize("as_backup", [False, True])
def test_format_1_opens_whole(as_backup):
    tab = opened_sample(1, as_backup)
    frame = tab.frame
    assert (tab.title, tab.moves, frame["can_redo"]) == ("Pyramid, deal 617", 2, True)
    assert frame["settings"]["theme"] == "dark"
    assert list(house_rules_of(tab).values()) == [{"overlap": "yes"}]
    for _ in range(3):
        tab.send("undo")
    assert (tab.moves, tab.frame["clock"] > 0) == (5, True)
    totals = tab.totals()
    assert (totals["classic"].best_score, totals["classic"].best_clock) == (1260, 15433)
    assert (totals["three-pass"].won, totals["three-pass"].assisted) == (1, 1)
    assert career.daily_results(tab.session)["2026-12-25"].state == "assisted"
    assert (len(tab.saved_hands()), career.unreadable(tab.session)) == (3, 1)
    tab.send("game", id="triangle")
    assert (tab.title, tab.moves) == ("Triangle (2 passes), own deck", 3)


@pytest.mark.parametrize("as_backup", [False, True])
def test_format_2_opens_whole(as_backup):
    tab = opened_sample(2, as_backup)
    assert (tab.title, tab.moves, tab.frame["can_redo"]) == ("Pyramid, deal 617", 2, True)
    chosen = {"theme": "dark", "felt": "blue", "large_print": True, "new_deals": "hard"}
    assert chosen.items() <= tab.frame["settings"].items()
    totals = tab.totals()
    left = [save for save in tab.saved_hands() if save.status == "playing"]
    left = [save for save in left if tab.session.records.get(hands.hand_id(save.id))]
    starts = [save.setup.deal().start() for save in left if save.setup.rules == GAMES["classic"]]
    winnable = 23 + sum(solve(start).verdict == "winnable" for start in starts)
    assert totals["classic"][:4] == (57, 9, 3, winnable)
    assert totals["classic"][5:] == (1280, 90_600, 50, None)
    assert totals["three-pass"] == (3, 2, 0, 3, {"easy": (1, 2)}, 1260, 4555, 47, 0)
    days = {date: result.state for date, result in career.daily_results(tab.session).items()}
    assert days == {"2026-09-23": "won", "2026-09-24": "started", "2026-12-25": "fewest"}
    assert (len(tab.saved_hands()), career.unreadable(tab.session)) == (31, 1)
    assert saved_deals(tab)[1].status == "stuck"
    tab.send("resume", id=saved_deals(tab)[101].id)
    assert tab.moves == 1
    tab.send("undo_clearing")
    assert tab.totals()["classic"].played == (57 if as_backup else 58)


@pytest.mark.parametrize("as_backup", [False, True])
def test_format_3_opens_whole(as_backup):
    tab = opened_sample(3, as_backup)
    assert (tab.title, tab.moves, tab.frame["can_redo"]) == ("Tut's Tomb, deal 1", 8, True)
    assert {"speed": "fast", "take_kings": True}.items() <= tab.frame["settings"].items()
    totals = {rules.game: own for rules, own in figures_of(tab.session).items()}
    assert totals["giza"] == (375, 6, 1, 79, {"hard": (6, 79)}, 1290, 83, 28, 0)
    assert totals["three-pass"] == (1, 1, 0, 1, {"easy": (1, 1)}, 1260, 99, 49, 0)
    assert totals["classic"] == (2, 1, 0, 2, {"medium": (1, 1), "hard": (0, 1)}, 1250, 385, 70, 19)
    assert (len(tab.saved_hands()), career.unreadable(tab.session)) == (61, 0)
    assert progress_in(tab.session.store) == ((0, 17, 0), {"lesson-1"})
    records = tab.session.records.all().values()
    habits = [m.habit for record in records if record.setup.cards == 1 for m in record.mistakes]
    assert habits == [1]
    tab.send("game", id="reserve")
    assert (tab.title, tab.moves) == ("Seven in Reserve, deal 2", 7)


@pytest.mark.parametrize("as_backup", [False, True, "txt"])
def test_format_4_opens_whole(as_backup):
    tab = opened_sample(4, as_backup)
    assert (tab.title, tab.moves, tab.frame["can_redo"]) == ("Pyramid, deal 617", 2, True)
    assert tab.frame["settings"]["theme"] == "dark"
    assert house_rules_of(tab) == {"triangle": {"passes": "2"}}
    totals = {rules.game: own for rules, own in figures_of(tab.session).items()}
    assert totals["giza"] == (375, 6, 1, 79, {"hard": (6, 79)}, 1290, 83, 28, 0)
    assert totals["make-ten"] == (3, 2, 0, 2, {"easy": (2, 2)}, 720, 237, 30, 0)
    assert (len(tab.saved_hands()), career.unreadable(tab.session)) == (64, 0)
    stages = [record.stage for record in tab.session.records.all().values()]
    assert stages[:2] == ["playing", "left"]
    tab.practise("1-2")
    assert tab.session.hand.stops == (0 if as_backup else 1)


def test_a_link_to_a_game_resumes_only_a_hand_under_the_same_rules():
    tab = Tab("game=triangle&deal=5")
    tab.tap("draw")
    for link, moves in ("game=triangle&passes=1", 0), ("game=classic", 0), ("game=triangle", 1):
        tab.send("link", text=link)
        assert tab.moves == moves


def test_an_unplayed_deal_outlasts_the_others_if_there_was_help_with_it():
    tab = Tab("deal=1")
    tab.send("hint")
    for _ in range(hands.UNPLAYED_KEPT + 3):
        tab.send("new")
    saves = tab.session.hands.all().values()
    assert [save.setup.cards for save in saves if save.assisted] == [1]
    assert len(saves) == hands.UNPLAYED_KEPT + 2


def test_format_2_settings_keep_their_order_of_precedence():
    shared = '{"version":1,"theme":"dark","sound":true,"vibration":false}'
    tab = Tab(storage={"settings": shared, "setting:theme": '{"version":1,"value":"light"}'})
    assert (tab.frame["settings"]["theme"], tab.frame["settings"]["sound"]) == ("light", True)
    assert [key for key in sorted(tab.storage) if "setting" in key] == [
        "setting:sound",
        "setting:theme",
    ]


def test_an_older_hand_never_takes_the_place_of_another_of_its_name():
    tab, texts = Tab("deal=1"), []
    for _ in range(2):
        tab.tap("s")
        texts.append(tab.storage[hand_key(tab)])
    tab = Tab(storage={"older:0a": texts[0], "hand:0a": texts[1], "older:0b-1": texts[0]})
    saves = tab.session.hands.all()
    assert (sorted(save.moves for save in saves.values()), "0b-1" in saves) == ([1, 1, 2], True)


def test_a_hand_that_format_2_was_moving_when_it_died_opens_once():
    tab = Tab("deal=1")
    tab.tap("s")
    tab = Tab(storage=dict.fromkeys(["older:0a", "hand:0a"], tab.storage[hand_key(tab)]))
    assert (tab.moves, [key for key in tab.storage if "0a" in key]) == (1, ["hand:0a"])


def test_what_cannot_be_read_is_counted_wherever_it_lies():
    newer = '{"version":7}'
    tab = Tab(storage={"hand:0a": newer, "record:0b": newer, "record:0c": newer, "aside:1:x": "?"})
    assert (career.unreadable(tab.session), "newer version" in tab.notice) == (4, True)


def test_every_deleted_hand_can_be_brought_back_even_after_a_reload():
    tab = Tab()
    for number in range(1, 6):
        tab.send("link", text=f"deal={number}")
        tab.tap(*"s" * number)
    tab.send("new")
    before = tab.saved_hands()
    for hand in before:
        tab.send("delete_hand", id=hand.id)
    tab = tab.reloaded()
    assert tab.saved_hands() == []
    for number in range(1, 6):
        assert f"Deleted: Pyramid, deal {number}" in str(tab.look_at("hands"))
        tab.send("undo_deleting")
    assert (tab.saved_hands(), "foot" in tab.look_at("hands")) == (before, False)
