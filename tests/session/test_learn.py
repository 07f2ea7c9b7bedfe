"""Lessons, puzzles, the player's own mistakes, and what Records makes of them."""

import json

import pytest
from menu import controls, find, labelled, press, terms, texts
from tab import Tab

from pyramid_solitaire import habit_broken, puzzle, solve
from pyramid_solitaire.coach.courses import COURSES, SMALL_PUZZLES
from pyramid_solitaire.coach.habits import HABITS, CarefulPlayer
from pyramid_solitaire.play.hand import Win
from pyramid_solitaire.play.setup import Setup
from pyramid_solitaire.position import read_line
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.solver.difficulty import CERTAIN
from pyramid_solitaire.solver.meter import Meter, finish
from pyramid_solitaire.storage.records import Record
from pyramid_solitaire.text.cards import short_name
from solver.brute_force import moves_in_reach


def rows(tab, page="learn"):
    return controls(find(".list", tab.look_at(page)))


def on_offer(tab):
    return [row.action["event"]["id"] for row in rows(tab)]


def chart_bars(storage):
    charts = find(".chart", Tab("deal=1", storage).look_at("records"))
    return [texts("dd", chart) for chart in charts]


def own_mistakes(tab):
    return [name for name in on_offer(tab) if name.startswith("mistake")]


def left_stuck(link, storage=None):
    tab = Tab(link, storage)
    tab.play_greedily()
    tab.send("link", text="game=classic&deal=2")
    return tab


def test_learn_offers_the_guided_hand_then_a_lesson_and_a_puzzle_for_each_habit():
    by_habit = [name for n in HABITS for name in (f"lesson-{n}", f"small-{n}-1")]
    assert on_offer(Tab()) == ["guided", *by_habit, "guarded"]
    tens = [f"{name}-ten" for name in ("guided", *by_habit, "guarded")]
    assert on_offer(Tab("game=make-ten")) == tens


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("habit", HABITS)
def test_a_lesson_can_be_lost_only_before_its_trap_and_only_against_its_own_habit(course, habit):
    start, trap = lesson = course.lesson(habit)

    def is_safe(position, move):
        loses = solve(position.play(move)).verdict == "unwinnable"
        assert not (loses and lesson.is_past_trap(position))
        assert not loses or habit_broken(position, move) == habit
        return not loses

    assert not is_safe(start, trap)
    ends = [after for _before, _move, after in moves_in_reach(start, is_safe) if after.won]
    assert ends
    assert all(map(lesson.is_past_trap, ends))


@pytest.mark.parametrize("habit", HABITS)
def test_a_lesson_marks_the_cards_that_it_names_and_is_ticked_once_won(habit):
    tab = Tab("deal=1")
    tab.practise(f"lesson-{habit}")
    assert (tab.title, tab.moves, tab.marked("hint")) == (f"Lesson {habit}", 0, [])
    table = tab.position.table()
    for text, marks in tab.explanation():
        named = {place for place in table if short_name(table[place]) in text}
        assert named <= marks.keys(), text
        assert marks
    *moves, last = solve(tab.position).solution
    tab.play(*moves)
    assert (tab.panel["text"][:5], tab.marked("blocked")) == ("Good.", [])
    tab.play(last)
    assert [row.label for row in rows(tab) if row.badge] == [f"Lesson {habit}"]
    tab.press("Try a puzzle")
    sizes = []
    while tab.title != f"Puzzle {habit}-1":
        assert tab.title == f"Small puzzle {len(sizes) + 1}"
        sizes.append(tab.position.laid_out_left.bit_count())
        tab.win()
        tab.press("Next puzzle")
    assert (sizes == sorted(sizes), sizes[0] <= 6 < sizes[-1]) == (True, True)
    assert f"{habit}-1" in on_offer(tab)


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("habit", HABITS)
def test_a_small_puzzle_needs_its_own_habit_and_no_other(course, habit):
    for number in range(1, len(SMALL_PUZZLES[habit]) + 1):
        start = course.small_puzzle(habit, number)
        *fewer, enough = (
            finish(CarefulPlayer(start, Meter(10**9), learnt).chance(10**9)) / CERTAIN
            for learnt in range(habit + 1)
        )
        assert (max(fewer) <= 0.5, enough) == (True, 1), number
        assert len({*start.deal.deck}) == len(start.deal.deck)


@pytest.mark.parametrize("name", ["lesson-1", "small-2-1", "2-17"])
def test_close_takes_away_the_message_and_not_the_exercise(name):
    tab = Tab("deal=1")
    title = tab.practise(name)["frame"]["title"]
    tab.press("Close")
    assert (tab.title, tab.panel) == (title, None)
    assert any(group["counts"] for group in tab.frame["table"]["reminder"]["groups"])
    press(tab, labelled(tab.look_at("home"))["Back to my hand"])
    assert tab.title == "Pyramid, deal 1"


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_trap_stops_play_shows_why_and_is_taken_back(level):
    tab, trap = Tab(f"#puzzle={level}-2"), puzzle(level, 2).trap
    tab.play(*trap[:-1])
    before = tab.position
    tab.play(trap[-1])
    assert (tab.panel["kind"], tab.position) == ("trap", before)
    assert f"Habit {level}:" in tab.scene["say"]
    assert sorted(tab.marked("mistake")) == sorted(trap[-1].split("+"))
    assert len(tab.panel["ranks"]) == 6
    assert "blocked" in tab.explanation()[1][1].values()
    assert len(tab.panel["ranks"]) == 6
    tab.tap("s")
    assert (tab.panel["kind"], tab.position) == ("trap", before)
    tab.press("Try again")
    assert (tab.panel["kind"], tab.marked("mistake")) == ("puzzle", [])
    tab.win()
    assert tab.panel["heading"] == "Solved"
    assert "no losing pair" not in tab.panel["text"]


def test_undo_at_a_trap_takes_back_nothing_more():
    tab, trap = Tab("#puzzle=1-2"), puzzle(1, 2).trap
    tab.play(*trap)
    tab.send("undo")
    assert (tab.panel["kind"], tab.moves) == ("puzzle", len(trap) - 1)


def test_a_puzzle_shows_the_ranks_left_outside_the_pyramid_and_says_them_once():
    tab = Tab("deal=1")
    assert "left" in tab.practise("1-1")["say"]
    outside = [
        card
        for at, card in enumerate(tab.position.deal.deck[28:], 28)
        if tab.position.left >> at & 1
    ]
    for group in tab.panel["ranks"]:
        ranks = [rank.replace("10", "T") for rank in group["ranks"]]
        assert group["counts"] == [sum(card[0] == rank for card in outside) for rank in ranks]
    assert "left" not in tab.send("tap", place="s")["say"]


def test_puzzles_leave_the_hand_and_the_records_alone_hints_and_all():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.practise("1-1")
    stored = tab.stored_besides_practice()
    while not tab.position.won:
        tab.send("hint")
        tab.tap(*tab.marked("hint"))
    assert "no losing pair" in tab.panel["text"]
    tab.press("Next puzzle")
    tab.send("new")
    assert tab.title == "Puzzle 1-3"
    tab.press("Back to my hand")
    assert (tab.title, tab.moves, tab.session.hand.assisted) == ("Pyramid, deal 1", 1, False)
    assert tab.stored_besides_practice() == stored


def test_the_place_is_kept_through_a_reload_a_backup_and_a_tab_that_had_not_heard():
    tab = Tab("#puzzle=2-17", {"progress": '{"version":1,"solved":[0,16,0],"done":[]}'})
    tab.play("draw")
    again = tab.reloaded()
    assert (again.title, again.moves, again.frame["table"]) == (
        "Puzzle 2-17",
        1,
        tab.frame["table"],
    )
    tab.win()
    assert "2-18" in on_offer(Tab(storage=tab.storage))
    other = Tab("#puzzle=1-1")
    other.win()
    tab.storage["progress"] = other.storage["progress"]
    assert {"1-2", "2-18"} <= {*on_offer(tab)}
    other.restore(tab.backup())
    assert {"1-2", "2-18"} <= {*on_offer(other)}


def test_damaged_progress_is_set_aside_and_begun_again():
    tab = Tab("#puzzle=1-1", {"progress": '{"version":1,"solved":[1],"done":[]}'})
    assert "damaged" in tab.notice
    tab.win()
    assert ("1-2" in on_offer(tab), "aside:1:progress" in tab.storage) == (True, True)


@pytest.mark.parametrize(
    "link",
    ["#puzzle=2-17", "?puzzle=2-17&utm_source=x", "#game=classic&puzzle=2-017).", "#PUZZLE=2-17"],
)
def test_a_link_opens_a_puzzle_over_the_hand_in_progress(link):
    tab = Tab("game=triangle&deal=1")
    tab.send("draw", held=False)
    typed = Tab(storage=dict(tab.storage))
    typed.send("deal_number", text=f"Try https://cards.example/{link} today")
    tab.send("link", text=link)
    for opened in tab, typed, Tab(link, dict(tab.storage)):
        assert (opened.title, opened.notice, opened.error) == ("Puzzle 2-17", "", "")
        assert opened.send("share_hand")["share"]["url"] == "https://cards.example/#puzzle=2-17"
        opened.press("Back to my hand")
        assert (opened.title, opened.moves) == ("Triangle, deal 1", 1)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        *((f"puzzle={name}", "no puzzle") for name in ("4-1", "1-0", "17", "", "1-" + "9" * 30)),
        ("puzzle=1-1&deal=5", "only one of"),
        ("puzzle=1-1&passes=1", "no house rules"),
        ("puzle=1-1", "no part called"),
    ],
)
def test_a_bad_puzzle_link_says_why(link, cause):
    assert cause in Tab(link).error


@pytest.mark.parametrize(
    "link", ["deal=1", "game=three-pass&deal=2", "game=eleven-triangle&deal=74"]
)
def test_a_mistake_in_a_hand_left_stuck_comes_back_until_it_is_mended(link):
    tab = left_stuck(link)
    (name,) = own_mistakes(tab)
    (record,) = tab.session.records.all().values()
    ((moves, habit),) = record.mistakes
    _moves, before = read_line(record.setup.deal().start(), moves.split()[:-1])
    stored = tab.stored_besides_practice()
    tab.practise(name)
    assert (tab.position.left, tab.position.recycles_left) == (before.left, None)
    assert habit == habit_broken(before, moves.split()[-1])
    tab.win()
    tab.press("Next puzzle")
    assert (tab.title, own_mistakes(tab)) == ("Small puzzle 1", [])
    assert tab.stored_besides_practice() == stored


def test_a_hand_still_in_play_gives_nothing_away():
    tab = Tab("deal=1")
    tab.play_greedily()
    assert own_mistakes(tab) == []
    tab.send("undo")
    tab.send("link", text="deal=2")
    tab.look_at("records")
    assert own_mistakes(tab) == []


def test_records_counts_mistakes_by_habit_and_leads_to_them():
    tab = left_stuck("deal=1")
    by_habit = [row for row in rows(tab, "records") if row.action["event"]["type"] == "practise"]
    assert [row.details for row in by_habit] == [["1 mistake"], ["0 mistakes"], ["0 mistakes"]]
    assert [row.action["event"]["id"] for row in by_habit] == [
        *own_mistakes(tab),
        "small-2-1",
        "small-3-1",
    ]
    name = own_mistakes(tab)[0]
    tab.practise(name)
    tab.send("clear_records")
    assert (own_mistakes(tab), tab.reloaded().title) == ([], "Pyramid, deal 2")
    assert tab.practise(name)["error"] == "That hand is no longer stored."
    tab.send("undo_clearing")
    assert own_mistakes(tab) == [name]


@pytest.mark.parametrize("moves_before", [0, 1])
def test_with_keep_records_off_no_mistake_is_counted(moves_before):
    tab = Tab("deal=1")
    tab.play(*tab.position.legal_moves()[:moves_before])
    tab.choose(keep_records=False)
    tab.play_greedily()
    tab.send("judge")
    tab.send("link", text="deal=2")
    assert "mistakes" not in json.dumps(tab.storage)


def test_a_stored_mistake_that_cannot_be_played_is_refused():
    tab = left_stuck("deal=1")
    (key,) = [key for key in tab.storage if key.startswith("record:")]
    tab.storage[key] = tab.storage[key].replace('"moves":"', '"moves":"p1 ')
    tab = Tab(storage=tab.storage)
    assert tab.practise(own_mistakes(tab)[0])["error"] == "That hand is no longer stored."


@pytest.mark.parametrize(
    ("results", "bars"),
    [
        ("LLLLWWWWW", None),
        ("W" + "LLLLWuu" + "WWuWWL", ["1 of 5 (20%)", "4 of 5 (80%)"]),
        ("L" * 25 + "W" * 25, [f"{n} of 10 ({n * 10}%)" for n in (0, 0, 5, 10, 10)]),
        ("L" * 300 + "W" * 20, ["0 of 20 (0%)"] * 7 + ["20 of 20 (100%)"]),
    ],
)
def test_the_chart_is_of_equal_runs_of_winnable_deals_oldest_first(results, bars):
    storage = {}
    for number, result in enumerate(results, 1):
        verdict = "unwinnable" if result == "u" else "winnable"
        record = Record(Setup(GAMES["classic"], 1), number * 86_400_000, verdict=verdict)
        won = record.with_win(Win(1, 1, 1, False) if result == "W" else None)
        storage[f"record:{number:x}"] = won._replace(study=won.study._replace(grade="hard")).text()
    assert chart_bars(storage) == ([bars] if bars else [])


def test_the_tips_lead_with_the_first_habit_and_its_worth():
    name, worth = terms(Tab().look_at("help"))[0]
    assert (name, worth.count("%")) == ("Keep the last partner", 2)


def test_the_chart_follows_the_wins_without_help():
    records = [Record(Setup(GAMES["classic"], 1), number) for number in range(10)]
    won = [record.with_win(Win(1, 1, 1, assisted=record.started < 7)) for record in records]
    storage = {f"record:{record.started}": record.text() for record in won}
    assert chart_bars(storage) == [["0 of 5 (0%)", "3 of 5 (60%)"]]


@pytest.mark.parametrize("help_", ["none", "a hint", "a trap"])
def test_help_with_ones_own_mistake_is_help_with_that_deal(help_):
    tab = left_stuck("deal=42")
    (record,) = tab.session.records.all().values()
    tab.practise(own_mistakes(tab)[0])
    if help_ == "a hint":
        tab.send("hint")
    elif help_ == "a trap":
        tab.play(next(iter(record.mistakes)).moves.split()[-1])
    tab = Tab("deal=42", tab.storage)
    tab.send("restart")
    tab.win()
    assert tab.session.hand.win.assisted == (help_ != "none")


@pytest.mark.parametrize("away", ["reload", "new and undo", "a friend's link", "another tab"])
def test_a_puzzle_keeps_its_moves_and_remembers_its_trap(away):
    tab, trap = Tab("#puzzle=2-4"), puzzle(2, 4).trap
    tab.play(*trap)
    if away == "reload":
        tab = tab.reloaded()
    elif away == "new and undo":
        tab.send("new")
        tab.send("undo")
    elif away == "a friend's link":
        tab.send("link", text="#puzzle=2-170")
        tab.practise("2-4")
    else:
        tab = Tab("#puzzle=2-4", tab.storage)
    assert (tab.title, tab.moves) == ("Puzzle 2-4", len(trap) - 1)
    tab.win()
    assert "no losing pair" not in tab.reloaded().panel["text"]
    tab.practise("2-4")
    tab.win()
    assert "no losing pair" in tab.panel["text"]


def test_a_friends_puzzle_leaves_ones_own_place_which_skipping_does_move():
    tab = Tab("#puzzle=1-170")
    for _ in range(2):
        tab.win()
        tab.press("Next puzzle")
    assert (tab.title, "small-1-1" in on_offer(tab)) == ("Puzzle 1-172", True)
    tab.practise("1-1")
    tab.send("new")
    tab = tab.reloaded()
    tab.send("new")
    tab.win()
    assert "1-4" in on_offer(tab)


def test_a_puzzle_made_from_a_giza_mistake_stops_every_losing_pair():
    tab, unseen_by_habits = left_stuck("game=giza&deal=1"), 0
    tab.practise(own_mistakes(tab)[0])
    for winning in solve(tab.position).solution:
        for move in (before := tab.position).legal_moves():
            if solve(before.play(move)).verdict == "unwinnable":
                unseen_by_habits += habit_broken(before, move) is None
                tab.play(move)
                assert (tab.panel["kind"], tab.position) == ("trap", before)
                tab.press("Try again")
        tab.play(winning)
    assert unseen_by_habits


def test_a_mistake_that_no_habit_covers_comes_back_under_its_own_rules():
    tab = Tab("game=three-pass&deal=4")
    tab.play_greedily()
    tab.send("judge")
    before, losing = tab.session.view.position, tab.session.hand.history.attempt[tab.moves]
    tab.send("link", text="deal=2")
    (name,) = own_mistakes(tab)
    tab.practise(name)
    assert (tab.title, tab.position[:4]) == ("From your game of Three Passes", before[:4])
    assert tab.panel["text"].startswith("Find a better move, and win.")
    tab.play(losing)
    assert (tab.panel["kind"], tab.moves) == ("trap", 0)
    tab.press("Try again")
    tab.win()
    assert (tab.panel["heading"], own_mistakes(tab)) == ("Solved", [])


def test_a_mistake_made_twice_comes_back_once():
    tab = Tab("deal=27")
    for extra in [], ["draw"] * 24 + ["recycle"]:
        tab.send("restart")
        tab.play(*extra)
        tab.play_greedily()
        tab.send("judge")
    assert len(tab.session.records.get(tab.session.hand.id).mistakes) == 2
    tab.send("open_record", id=tab.session.hand.id)
    tab.play_greedily()
    tab.send("judge")
    (name,) = own_mistakes(tab)
    tab.practise(name)
    tab.win()
    assert own_mistakes(tab) == []


@pytest.mark.parametrize(
    ("link", "first", "second"),
    [
        ("deal=42", "Lesson 2", "Small puzzle 1"),
        ("game=three-pass&deal=4", *["From your game of Three Passes"] * 2),
        ("game=eleven-triangle&deal=74&records=no", *["From your game of Eleven Triangle"] * 2),
    ],
)
def test_practise_this_leads_to_the_habit_and_back_to_the_review(link, first, second):
    tab = Tab(link)
    tab.play_greedily()
    tab.send("judge")
    review = tab.frame["table"], tab.panel["text"]
    for title in first, second:
        tab.press("Practise this")
        assert (tab.title, tab.error) == (title, "")
        tab.win()
        tab.press("Back to my hand")
        assert (tab.frame["table"], tab.panel["text"]) == review


def test_only_the_first_loss_by_a_mistake_mentions_learn():
    storage, mentions = {}, []
    for number in 12, 42, 1:
        tab = Tab(f"deal={number}", storage)
        tab.play_greedily()
        tab.send("judge")
        mentions.append("Learn" in str(tab.explanation()))
    assert mentions == [False, True, False]


def test_an_unwinnable_deal_offers_only_winnable_ones_once():
    offer, tab = "Deal only winnable ones", Tab("deal=12")
    tab.send("judge")
    declined = Tab("deal=12", dict(tab.storage))
    assert offer not in str(declined.send("judge"))
    tab.press(offer)
    assert (tab.session.settings["new_deals"], tab.session.hand.dealt_as) == ("winnable",) * 2


@pytest.mark.parametrize(("hands", "words"), [(1, "9 more hands"), (9, "1 more hand "), (10, None)])
def test_records_says_how_many_more_hands_its_chart_needs(hands, words):
    record = Record(Setup(GAMES["classic"], 1), 1).with_win(Win(1, 1, 1, False))
    tab = Tab("deal=1", {f"record:{number}": record.text() for number in range(hands)})
    notes = [note for note in texts(".note", tab.look_at("records")) if "chart" in note]
    assert [words in note for note in notes] == [True] * bool(words)
