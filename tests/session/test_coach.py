"""Hints, answers, reviews, warnings and the shortest win."""

import re

import pytest
from tab import Tab, shortest_line

from pyramid_solitaire import difficulty, review, shortest_win
from pyramid_solitaire.coach import answers
from pyramid_solitaire.coach.review import search_review
from pyramid_solitaire.moves import places_of
from pyramid_solitaire.position import read_line
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.session import career, coaching
from pyramid_solitaire.solver import solve
from pyramid_solitaire.solver.shortest import Shortest, search_shortest


def winnable_tab(game):
    tabs = (Tab(f"game={game}&deal={number}") for number in range(1, 200))
    return next(tab for tab in tabs if solve(tab.position).solution)


def lost_by_a_move():
    tab = Tab("deal=1")
    tab.play_greedily()
    positions = tab.session.hand.history.positions
    return tab, next(n for n, position in enumerate(positions) if not solve(position).solution)


def figures(tab):
    return {figure["name"]: figure for figure in tab.panel["figures"]}


@pytest.mark.parametrize("game", GAMES)
def test_following_hints_wins_and_is_marked_assisted(game):
    tab = winnable_tab(game)
    for step in range(600):
        if step == 20:
            tab = tab.reloaded()
        tab.send("hint")
        for place in tab.marked("hint"):
            tab.send_once("tap", place=place)
        if tab.scene["state"] != "playing":
            break
    assert tab.session.hand.win.assisted


def test_a_hint_says_why_and_is_true_to_its_line():
    tab, reasons = Tab("deal=1"), set()
    while tab.scene["state"] == "playing":
        before, free = tab.position, set(tab.position.free_cards().values())
        notice = tab.send("hint") and tab.notice
        tab.tap(*tab.marked("hint"))
        if "frees" in notice:
            freed = {card for card in tab.position.free_cards().values() if card < 28} - free
            assert f"frees {len(freed)} card" in notice
            reasons.add("frees")
        if "Keep the A♥ for the Q♦" in notice:
            reasons.add("keep")
        history = tab.session.hand.history
        if "keep" in reasons and "p23" in places_of(history.steps[-1]):
            assert {before.table()[place] for place in places_of(history.steps[-1])} == {"AH", "QD"}
            reasons.add("kept")
    assert reasons == {"frees", "keep", "kept"}


def test_nothing_is_told_unasked():
    tab = Tab("deal=12")
    tab.tap("s")
    assert (tab.panel, tab.notice, tab.scene["later"]) == (None, "", None)


def test_a_hint_on_a_lost_hand_says_so_and_offers_a_move_and_a_review():
    tab = Tab("deal=12")
    assert "cannot be won" in tab.send("hint")["say"]
    assert tab.marked("hint")
    assert "never could be" in tab.press("Why?")["say"]
    assert "blocked" in tab.explanation()[1][1].values()


def test_one_question_leads_to_the_verdict_the_review_and_the_way_back():
    assert Tab("deal=1").send("judge")["say"].startswith("Yes")
    tab, losing_move = lost_by_a_move()
    assert tab.press("Could it be won?")["say"].startswith(f"Lost at move {losing_move}, by a")
    tab.press("Play on from here")
    assert (tab.reloaded().moves, tab.frame["can_redo"]) == (losing_move - 1, True)
    assert solve(tab.position).verdict == "winnable"


LOSSES = {
    "by a mistake": ("deal=42", "5C+8D draw KH draw AC+QD", "Habit 2: Count the partners."),
    "on a gamble": (
        "game=eleven-triangle&deal=61",
        "p28+w3 p26+p27 draw p25+w1 draw p23+w2",
        "shuffled 50 times. 5♣ + 6♠ leaves a way to win in 6 of the shuffles, and ",
    ),
    "by bad luck": (
        "game=three-pass&deal=129",
        f"p26 p27 p24+p28 draw p25+w {'draw ' * 10} p19+w draw p21+w draw p20+w",
        "a way to win in 46 of the shuffles, and the best other move in 46.",
    ),
}


@pytest.mark.parametrize("how", LOSSES)
def test_only_a_mistake_gets_the_cross_or_is_counted(how):
    link, moves, words = LOSSES[how]
    tab = Tab(link)
    tab.play(*read_line(tab.position, moves.split())[0])
    tab.send("judge")
    assert tab.panel["text"].startswith(f"Lost at move {len(moves.split())}, {how}.")
    is_mistake = how == "by a mistake"
    assert (bool(tab.marked("mistake")), bool(tab.marked("losing"))) == (is_mistake, not is_mistake)
    assert bool(tab.session.records.get(tab.session.hand.id).mistakes) == is_mistake
    assert ("Practise this" in str(tab.panel["buttons"])) == is_mistake
    said = " ".join(text for text, _marks in tab.explanation())
    assert (words in said, "In hindsight" in said) == (True, not is_mistake)


def test_weighing_the_blame_shows_progress_and_goes_on_after_cancel(slow_work):
    link, moves, _words = LOSSES["on a gamble"]
    tab, shares = Tab(link), []
    tab.play(*moves.split())
    tab.send_once("judge")
    while not shares or shares[-1] < 0.51:
        assert tab.is_working
        shares += [busy["progress"]] if (busy := tab.send_once("think")["busy"]) else []
    assert tab.send("cancel")["frame"]["panel"] is None
    tab.send_once("judge")
    assert [tab.send_once("think") for _ in range(3)][-1]["busy"]["progress"] >= shares[-1]
    while tab.session.jobs:
        tab.session.jobs.think()
    tab.send("refresh")
    assert "on a gamble" in tab.panel["text"]


@pytest.mark.parametrize("link", ["game=three-pass", "game=classic", "game=make-ten"])
def test_each_step_of_a_review_is_short_and_marks_only_cards_that_it_is_about(link):
    for number in range(1, 13):
        tab = Tab(f"{link}&deal={number}")
        tab.play_greedily()
        tab.send("judge")
        for text, marks in tab.explanation() if "step" in (tab.panel or {}) else []:
            assert (len(text) <= 95, len(marks) <= 8) == (True, True), (number, text)
            assert not re.search(r"beneath|on top|row\b", text)


def test_giza_49_marks_a_few_cards_and_not_the_whole_table():
    tab = Tab("game=giza&deal=49")
    tab.play_greedily()
    tab.send("judge")
    assert max(len(marks) for _text, marks in tab.explanation()) == 2


def test_a_review_marks_the_mistake_and_changes_nothing_until_play_on():
    tab, losing_move = lost_by_a_move()
    moves, stuck_at = tab.session.hand.history.attempt, tab.moves
    found = review(tab.session.hand.history.positions[0], moves)
    tab.send("judge")
    assert tab.moves == losing_move - 1
    first, *reason, last = (marks for _text, marks in tab.explanation())
    assert first == dict.fromkeys(places_of(moves[losing_move - 1]), "mistake")
    assert any("blocked" in marks.values() for marks in reason)
    assert last == dict.fromkeys(places_of(found.better) or ["s"], "hint")
    assert tab.moves == losing_move - 1
    assert "keeps the win" in tab.panel["text"]
    tab.press("Step forward")
    assert (tab.moves, tab.marked("mistake")) == (losing_move, [])
    assert (tab.scene["clock_runs_for"] > 0, tab.reloaded().moves) == (False, stuck_at)
    assert "keeps the win" in tab.press("Step back")["say"]
    tab.press("Play on from here")
    tab.tap(*tab.marked("hint"))
    assert (tab.reloaded().moves, solve(tab.position).verdict) == (losing_move, "winnable")


@pytest.mark.parametrize("number", [1, 12])
def test_a_stray_tap_in_a_review_leaves_the_hand_where_it_was(number):
    tab = Tab(f"deal={number}")
    tab.play_greedily()
    stuck_at = tab.moves
    tab.send("judge")
    tab.tap("p1", "s", "w", *tab.marked("mistake"))
    tab.explanation()
    tab.tap(*({"s", "w"} - set(tab.marked("hint"))))
    assert (tab.panel["kind"], tab.reloaded().moves) == ("review", stuck_at)
    drawing_is_better = tab.marked("hint") == ["s"]
    tab.send("draw", held=False)
    assert (tab.panel is None, tab.reloaded().moves != stuck_at) == (drawing_is_better,) * 2
    assert drawing_is_better == (number == 1)


def test_a_question_asked_while_a_warning_is_being_worked_out_is_answered(slow_work):
    losing_move = lost_by_a_move()[1]
    for slices in range(0, 60, 4):
        tab = Tab("deal=1")
        for _ in range(losing_move):
            tab.play(tab.position.legal_moves()[0])
        tab.send("undo")
        tab.choose(warn_of_loss=True)
        tab.send_once("redo")
        for _ in range(slices):
            tab.send_once("think")
        tab.send("judge")
        assert tab.panel["text"].startswith(f"Lost at move {losing_move}, by a mistake.")


def test_closing_a_review_returns_to_the_hand():
    tab, _ = lost_by_a_move()
    frame = tab.frame
    tab.send("judge")
    tab.press("Close")
    assert tab.frame["table"] == frame["table"]
    assert tab.panel["text"] == frame["panel"]["text"] + " Difficulty: Hard."


def test_the_warning_comes_only_on_request_and_once_just_after_the_losing_move():
    losing_move = lost_by_a_move()[1]
    tab, warned = Tab("deal=1"), []
    tab.choose(warn_of_loss=True)
    while tab.scene["state"] == "playing":
        assert tab.session.hand.assisted == bool(warned)
        tab.play(tab.position.legal_moves()[0])
        if tab.panel and tab.panel["kind"] == "warning":
            warned.append((tab.moves, tab.panel["buttons"][0]["label"]))
            tab.press("Close")
    assert warned == [(losing_move, "Undo")]
    tab.send("link", text="deal=12")
    tab.play_greedily()
    assert not tab.session.hand.assisted


def test_show_me_pauses_steps_and_wins():
    tab = Tab("deal=1")
    assert tab.send("show")["later"]["event"]["type"] == "advance"
    assert tab.press("Pause")["later"] is None
    tab.press("Step forward")
    tab.press("Step forward")
    assert (tab.press("Step back")["later"], tab.moves) == (None, 1)
    tab.press("Play")
    while tab.scene["later"]:
        tab.send("advance")
    assert tab.scene["state"] == "won"


def test_what_is_not_proved_is_called_unknown(monkeypatch):
    def no_line(position, known):
        yield 0.0
        return Shortest("unknown", None, False)

    monkeypatch.setattr(answers, "short_line", no_line)
    monkeypatch.setattr(answers, "search_review", lambda *given: search_review(*given, budget=1))
    tab = Tab("game=double-pyramid&deal=1")
    tab.send("hint")
    assert "unknown" in tab.notice
    for question in ("judge", "show"):
        assert tab.send(question)["say"].startswith("Unknown")


def test_a_win_is_set_beside_the_shortest_and_only_watching_it_is_help():
    tab = Tab("deal=1")
    start = tab.position
    tab.win()
    shortest = len(shortest_win(start).solution)
    assert (tab.panel["heading"], tab.panel["footnote"]) == (
        "You won",
        "The shortest assumes a known stock. Watching the shortest counts as help.",
    )
    assert [*figures(tab)] == ["Score", "Moves", "Time", "Shortest", "Difficulty"]
    assert figures(tab)["Score"]["value"] == str(tab.position.score)
    assert (figures(tab)["Moves"]["value"], shortest) == ("55", 54)
    assert (figures(tab)["Shortest"]["value"], figures(tab)["Shortest"]["stat"]) == (
        "54",
        "shortest",
    )
    assert figures(tab)["Difficulty"]["value"].lower() == difficulty(start)
    assert not tab.session.hand.assisted
    won = tab.panel
    tab = tab.reloaded()
    tab.press("Watch the shortest")
    while tab.scene["later"]:
        tab.send("advance")
    assert (tab.moves, tab.scene["state"]) == (shortest, "won")
    tab.press("Close")
    assert (tab.panel["figures"], tab.totals()["classic"].assisted) == (won["figures"], 0)
    assert tab.panel["footnote"] == "The shortest assumes a known stock."
    tab.press("Restart")
    tab.win()
    assert "With help." in tab.panel["text"]


def test_the_shortest_is_not_sought_within_the_winning_tap():
    tab = Tab("deal=1")
    *moves, last = solve(tab.position).solution
    tab.play(*moves)
    for place in places_of(last):
        tab.send_once("tap", place=place)
    assert "stat" not in figures(tab)["Shortest"]
    assert (tab.is_working, tab.scene["busy"]) == (True, None)


def test_a_shortest_win_that_is_not_proved_is_only_the_best_known(monkeypatch):
    monkeypatch.setattr(coaching, "search_shortest", lambda start: search_shortest(start, 1500))
    tab = Tab("deal=2")
    tab.win()
    assert tab.panel["heading"] == "You won"
    assert int(figures(tab)["Best known"]["value"]) <= tab.moves
    assert "Best known" in tab.send("share_result")["share"]["text"]


def test_a_shared_result_names_no_card():
    tab = Tab("daily=2026-12-25")
    tab.win()
    shared = tab.press("Share")["share"]
    assert shared["url"] == "https://cards.example/#daily=2026-12-25"
    assert f"Won in {tab.moves} moves" in shared["text"]
    assert not set(shared["text"]) & set("♣♦♥♠")


def test_deals_are_filtered_only_on_request():
    def dealt(times):
        return [tab.position for _ in range(times) if tab.send("new")]

    tab = Tab("game=one-pass")
    assert "unwinnable" in {solve(start).verdict for start in dealt(12)}
    tab.send("game", id="classic")
    for wanted in "easy", "hard":
        tab.choose(new_deals=wanted)
        assert set(map(difficulty, dealt(3))) == {wanted}


def test_a_stuck_hand_shows_the_grade_that_was_chosen_and_no_other():
    tab = Tab("deal=2")
    tab.choose(new_deals="hard")
    while tab.scene["state"] != "stuck":
        tab.send("new")
        tab.play_greedily()
    assert "Hard" in tab.reloaded().panel["text"]
    tab.send("link", text="deal=1")
    tab.play_greedily()
    assert (tab.scene["state"], "Hard" in tab.panel["text"]) == ("stuck", False)


def test_rules_that_make_a_win_too_rare_are_owned_up_to():
    tab = Tab("game=double-pyramid&deal=1")
    tab.choose(new_deals="easy")
    tab.choose_house_rules(passes="1", goal="all")
    tab.send("new")
    assert "straight shuffle" in tab.notice
    assert tab.session.hand.setup.rules.passes == 1


@pytest.mark.parametrize("game", ["classic", "open-stock"])
@pytest.mark.parametrize("watched", [0, 9])
def test_the_shortest_win_can_be_taken_over(game, watched):
    tab = Tab(f"game={game}&deal=1")
    tab.win()
    own_line = tab.session.hand.history.attempt
    tab.press("Watch the shortest")
    for _ in range(watched):
        tab.send("advance")
    tab.tap("p1")
    assert (tab.panel["kind"], tab.scene["later"], tab.reloaded().moves) == (
        "showing",
        None,
        len(own_line),
    )
    assert "Tap or drag a card to take over." in tab.panel["text"]
    tab.send("clear_notes")
    tab.tap(*tab.marked("hint"))
    assert (tab.title, tab.moves, tab.reloaded().moves) == ("Replay", watched + 1, watched + 1)
    tab.win()
    assert (tab.panel["figures"], "does not count" in tab.panel["text"]) == ([], True)
    tab.press("Back to my hand")
    assert (tab.scene["state"], tab.session.hand.history.steps) == ("won", own_line)
    assert tab.totals()[game][:3] == (1, 1, 0)


def test_a_quick_player_is_warned_within_a_few_draws_and_has_time_to_read_it(slow_work):
    tab, warned = Tab("game=three-pass&deal=2"), []
    tab.choose(warn_of_loss=True)
    while tab.moves < 50:
        tab.send_once("tap", place="s")
        # The proof that move 41 loses takes more than twice so many pauses.
        for _ in range(300):
            if tab.session.jobs:
                tab.session.jobs.think()
        tab.send_once("refresh")
        warned += [(tab.moves, tab.panel["text"])] if tab.panel else []
    assert warned == [(move, "Move 41 lost the hand.") for move in range(43, 51)]
    tab.press("Why?")
    tab.press("Play on from here")
    assert tab.reloaded().moves == 40


def test_no_warning_comes_for_a_move_that_was_undone_meanwhile(slow_work):
    tab = Tab("deal=1")
    for _ in range(lost_by_a_move()[1]):
        tab.play(tab.position.legal_moves()[0])
    tab.send("undo")
    tab.choose(warn_of_loss=True)
    for kind in "redo", "think":
        tab.send_once(kind)
    assert tab.is_working
    tab.send("undo")
    assert (tab.panel, tab.session.hand.assisted) == (None, False)


def test_watching_steps_one_move_at_a_time_and_stops_at_both_ends():
    tab = Tab("deal=1")
    assert tab.send("watch")["frame"]["panel"] is None
    tab.win()
    assert tab.send("watch")["change"] == "restart"
    steps = [("back", 0, None), ("forward", 1, "move"), ("redo", 2, "move"), ("back", 1, "undo")]
    for kind, moves, change in steps:
        scene = tab.send(kind)
        assert (tab.moves, scene["change"], scene["later"]) == (moves, change, None)
        assert tab.frame["can_undo"] == (moves > 0)
    while tab.send("advance")["later"]:
        pass
    assert (tab.send("forward")["change"], tab.moves, tab.frame["can_redo"]) == (None, 54, False)


@pytest.mark.parametrize("question", ["hint", "show"])
def test_help_in_a_review_is_for_the_position_shown(question):
    tab, losing_move = lost_by_a_move()
    tab.send("judge")
    tab.send(question)
    assert tab.reloaded().moves == losing_move - 1
    assert tab.marked("hint")


def test_a_warning_turned_on_late_names_the_move_once():
    tab, losing_move = lost_by_a_move()
    for _ in range(2):
        tab.send("undo")
    tab.choose(warn_of_loss=True)
    assert tab.send("redo")["say"].endswith(f"Move {losing_move} lost the hand.")
    tab.press("Close")
    tab.send("redo")
    assert tab.panel["kind"] == "stuck"


def test_show_me_on_a_lost_hand_says_so_and_cannot_step_back_off_its_line():
    assert "cannot be won" in Tab("deal=12").send("show")["say"]
    tab = Tab("deal=1")
    tab.tap("s")
    assert "Showing a way to win" in tab.send("show")["say"]
    assert (tab.send("back")["change"], tab.moves) == (None, 1)


def test_a_warning_goes_with_the_next_removal_and_no_other_answer_outlasts_a_draw():
    tab = Tab("deal=1")
    tab.send("judge")
    assert tab.send("tap", place="s")["frame"]["panel"] is None
    tab = Tab("deal=1")
    tab.choose(warn_of_loss=True)
    while not tab.panel:
        tab.play(tab.position.legal_moves()[0])
    while (move := tab.position.legal_moves()[0]) in ("draw", "recycle"):
        tab.play(move)
        assert tab.panel["kind"] == "warning"
    tab.play(move)
    assert tab.panel is None


def follow_hints(tab):
    """Returns all that the hints said."""
    said = []
    while not tab.position.won:
        tab.send("hint")
        said.append(tab.notice)
        tab.tap(*tab.marked("hint"))
    return " ".join(said)


def test_a_hint_claims_the_shortest_way_only_where_that_is_proved():
    claims = set()
    for link in "daily=2026-12-01", "deal=1", "deal=2", "game=three-pass&deal=3":
        tab = Tab(link)
        shortest = len(shortest_line(tab.position))
        said = follow_hints(tab)
        claims.add((tab.moves == shortest, "shorter" in said))
    assert claims >= {(True, True), (False, False)} and (False, True) not in claims


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("made", [0, 6])
def test_hints_keep_to_the_shortest_win_once_it_has_been_told(made, reloads):
    tab = Tab("daily=2026-12-01")
    shortest = shortest_line(tab.position)
    tab.win()
    tab.send("restart")
    tab.play(*shortest[:made])
    tab = tab.reloaded() if reloads else tab
    follow_hints(tab)
    assert tab.moves == len(shortest) == 58


def test_hints_keep_to_the_shortest_win_when_its_removals_are_made_in_another_order():
    told, untold = Tab("deal=19"), Tab("deal=19")
    shortest = shortest_line(told.position)
    told.win()
    told.send("restart")
    for tab in told, untold:
        tab.play("p26")
        follow_hints(tab)
    assert shortest[0] != "p26"
    assert told.moves == len(shortest) < untold.moves


@pytest.mark.parametrize("keep_records", [True, False])
def test_taking_over_the_shortest_leaves_the_days_real_result(keep_records):
    tab = Tab("daily=2026-12-01")
    tab.choose(keep_records=keep_records)
    tab.send("hint")
    tab.tap("s")
    tab.now = 70_000
    tab.win()
    real = career.daily_results(tab.session)
    tab.press("Watch the shortest")
    while tab.moves < 57:
        tab.send("advance")
    tab.tap(*tab.marked("hint"))
    assert (tab.scene["state"], tab.moves) == ("won", 58)
    assert career.daily_results(tab.reloaded().session) == real
    assert real["2026-12-01"].win.clock == 70_000
