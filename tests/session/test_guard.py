"""Guarded hands, in which a pair that breaks a habit is stopped."""

import random

import pytest
from tab import Tab

from pyramid_solitaire import solve
from pyramid_solitaire.session import dealing


def guarded(monkeypatch, number, name="guarded", storage=None):
    """A guarded hand of the first winnable deal from this number on."""
    tab = Tab("deal=999", storage)
    monkeypatch.setattr(dealing, "random_deal_number", iter(range(number, 10**6)).__next__)
    tab.practise(name)
    return tab


def play_at_random(tab, chance):
    """Tries each removal on offer, and draws if all are stopped. Returns how many were."""
    stops = 0
    while not tab.position.won:
        before = tab.position
        removals = [move for move in before.legal_moves() if move != before.turn()]
        for move in [*chance.sample(removals, len(removals)), before.turn()]:
            tab.play(move)
            is_stopped = tab.position == before
            assert is_stopped == (solve(before.play(move)).verdict == "unwinnable")
            if not is_stopped:
                break
            stops += 1
            tab.press("Try again")
    return stops


@pytest.mark.parametrize("name", ["guarded", "guarded-ten"])
def test_a_random_player_wins_and_is_stopped_only_at_losing_moves(monkeypatch, name):
    counts = []
    for number in 1, 27, 42, 60:
        tab = guarded(monkeypatch, number, name)
        counts.append(stops := play_at_random(tab, random.Random(number)))
        said = f"stepped in {stops} time" if stops else "never had to step in"
        assert said in tab.reloaded().panel["text"]
        (totals,) = tab.totals().values()
        assert totals[:3] == (1, 1, 1)
    assert max(counts) > 0


def test_it_stays_guarded_through_a_reload_and_a_backup_and_new_ends_it(monkeypatch):
    tab = guarded(monkeypatch, 42)
    assert (tab.title, "can be won" in tab.panel["text"]) == ("Pyramid, deal 42, guarded", True)
    while tab.panel is None or tab.panel["kind"] != "trap":
        tab.play(losing := tab.position.legal_moves()[0])
    other = Tab()
    other.restore(tab.backup())
    for again in tab.reloaded(), other:
        again.play(losing)
        assert (again.panel["kind"], again.session.hand.stops) == ("trap", 2)
    other.send("new")
    assert (other.session.hand.stops, other.session.hand.assisted) == (None, False)


def test_the_hand_that_it_displaces_is_kept():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.practise("guarded")
    assert ("Saved hands" in tab.notice, [hand.moves for hand in tab.saved_hands()]) == (True, [1])


def test_a_slow_check_keeps_the_page_alive_and_the_move_is_made_after_it(slow_work):
    tab = Tab("game=giza&deal=1")
    tab.play_greedily()
    tab.send("judge")
    tab.practise(f"mistake-{tab.session.hand.id}-{tab.moves + 1}")
    for place in solve(tab.position).solution[0].split("+"):
        tab.send_once("tap", place=place)
    assert (tab.is_working, tab.moves) == (True, 0)
    tab.send("think")
    assert tab.moves == 1
