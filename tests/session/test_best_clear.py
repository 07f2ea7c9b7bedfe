"""A hand that cannot be won still has a best game, which is told only to a player who asks."""

import pytest
from tab import Tab

from pyramid_solitaire import best_clear, deal, solve
from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.rules import GAMES

LOST = "#deal=12"
SLOW = "#game=tuts-tomb&deal=22"


def figure(tab):
    shown = tab.frame.get("best_clear")
    return shown and (shown["name"], int(shown["value"]))


def follow_hints(tab):
    while not (tab.panel and tab.panel["kind"] == "stuck"):
        tab.send("hint")
        move = tab.session.coaching.move
        assert set(tab.marked("hint")) == set(places_to_tap(tab.position, move))
        tab.play(move)


def test_nothing_is_told_until_the_player_asks():
    tab = Tab(LOST)
    tab.play_greedily()
    assert figure(tab) is None
    assert "best" not in tab.panel["text"]


@pytest.mark.parametrize("game", [game for game in GAMES if game != "double-pyramid"])
def test_hints_lead_to_the_best_clear_which_is_praised_and_is_no_win(game):
    number = next(n for n in range(1, 99) if solve(deal(n, game)).verdict == "unwinnable")
    tab, best = Tab(f"#game={game}&deal={number}"), best_clear(deal(number, game))
    tab.send("hint")
    assert figure(tab) == ("Best clear", best.left)
    assert f"The best play leaves {best.left} card" in tab.panel["text"]
    follow_hints(tab)
    assert (tab.position.left & tab.position.deal.goal).bit_count() == best.left
    assert (tab.panel["heading"], tab.panel["text"][:12]) == ("Best clear", "Well played!")
    assert [record.wins for record in tab.session.records.all().values()] == [frozenset()]


def test_only_the_first_hint_brings_a_panel():
    tab = Tab(LOST)
    tab.send("hint")
    tab.play(tab.session.coaching.move)
    tab.send("hint")
    assert tab.panel is None
    assert tab.notice.startswith(("Pair", "Remove", "Draw"))


def worse_than_best():
    """A lost deal on which the first legal move each time falls short of the best clear."""
    for number in range(1, 200):
        if (best := best_clear(deal(number))).left:
            tab = Tab(f"#deal={number}")
            tab.play_greedily()
            if (left := tab.position.laid_out_left.bit_count()) > best.left:
                return tab, best.left, left
    raise AssertionError


def test_the_end_is_compared_with_the_deals_best_and_can_be_played_again():
    tab, best, left = worse_than_best()
    tab.press("Could it be won?")
    comparison = f"You left {left} cards. The best play leaves {best} cards."
    assert figure(tab) == ("Best clear", best)
    assert comparison in " ".join(map(str, tab.explanation()))
    tab.press("Close")
    assert (tab.panel["heading"], tab.panel["text"]) == ("Stuck", comparison)
    tab.press("Restart")
    assert figure(tab) == ("Best clear", best)


def test_a_later_question_is_answered_from_there_and_undo_takes_its_figure_away():
    tab, best, left = worse_than_best()
    while best_clear(tab.position).left == left:
        tab.send("undo")
    tab.send("redo")
    made = tab.moves
    tab.send("hint")
    assert figure(tab) == ("Best clear", left)
    follow_hints(tab)
    assert f"The best play leaves {left} cards. That is from move {made + 1}." in tab.panel["text"]
    tab.send("restart")
    assert figure(tab) is None
    tab.send("judge")
    assert figure(tab) == ("Best clear", best)


def test_a_long_search_gives_a_first_answer_that_can_be_cancelled_and_bettered(slow_solver):
    tab = Tab(SLOW)
    tab.send_once("hint")
    tab.think_until(lambda: tab.panel)
    name, first = figure(tab)
    assert name == "Best known"
    assert "Looking for better" in tab.panel["text"]
    assert tab.marked("hint")
    tab.press("Cancel")
    assert not tab.is_working
    assert figure(tab) == (name, first)
    tab.send("hint")
    assert figure(tab) == ("Best clear", best_clear(tab.position).left)


@pytest.fixture
def awaiting_blame(slow_solver):
    tab = Tab("#game=one-pass&deal=99")
    tab.play_greedily()
    tab.send_once("judge")
    tab.think_until(lambda: tab.panel and tab.panel["kind"] == "review")
    return tab


def test_a_blame_that_is_cancelled_is_called_unknown(awaiting_blame):
    awaiting_blame.send("cancel")
    assert "Whether that was a mistake is unknown" in awaiting_blame.panel["text"]


def test_the_losing_move_is_shown_while_its_blame_is_worked_out(awaiting_blame):
    tab = awaiting_blame
    number = tab.session.walkthrough.review.losing_move
    assert f"Lost at move {number}. Working out whether" in tab.panel["text"]
    losing = tab.marked("losing")
    assert losing
    assert tab.is_working
    tab.send("think")
    assert tab.panel["text"].split(".")[0].endswith(("by bad luck", "on a gamble"))
    assert tab.marked("losing") == losing


def test_daily_today_is_the_players_own_date():
    tab, by_button = Tab("#daily=today"), Tab()
    by_button.send("daily")
    assert tab.session.hand.setup == by_button.session.hand.setup
    assert Tab("?daily=Today").title == tab.title
