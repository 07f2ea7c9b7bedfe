"""Make Ten speaks of numbers and tens, in words that a child can read."""

import re

import pytest
from menu import find, words
from tab import Tab

from pyramid_solitaire.coach.habits import HABITS


def assert_fit_for_a_child(text):
    assert not re.search(r"\b(13|(ace|jack|queen|king|club|diamond|heart|spade)s?)\b", text), text
    assert not re.search(r"[A-Za-z]{9}", text), text


def test_the_guided_hand_is_of_tens():
    tab = Tab("game=make-ten")
    tab.practise("guided-ten")
    while tab.scene["state"] == "playing":
        assert_fit_for_a_child(tab.panel["text"])
        tab.tap(*tab.marked("hint"))
    assert_fit_for_a_child(tab.panel["text"])
    tab.press("Play a real hand")
    assert tab.title.startswith("Make Ten")


@pytest.mark.parametrize("habit", HABITS)
def test_a_lesson_is_of_tens_and_leads_through_small_puzzles_to_a_guarded_hand(habit):
    tab = Tab("game=make-ten")
    tab.practise(f"lesson-{habit}-ten")
    for text, _marks in tab.explanation():
        assert_fit_for_a_child(text)
    while tab.session.practice:
        assert (tab.position.deal.rules.total, tab.frame["table"]["faces"]) == (10, "counting")
        tab.win()
        assert_fit_for_a_child(tab.panel["text"])
        tab.press(tab.panel["buttons"][0]["label"])
    assert re.fullmatch(r"Make Ten, deal \d+, guarded", tab.title)


def test_the_rules_and_the_hints_are_in_a_childs_words():
    tab = Tab("game=make-ten&deal=1")
    *for_the_child, for_grown_ups = tab.look_at("help")["blocks"]
    assert words(for_grown_ups).startswith("For grown-ups")
    for text in find("p", for_the_child) + find("dd", for_the_child):
        assert_fit_for_a_child(words(text))
    tab.send("hint")
    assert_fit_for_a_child(tab.notice)


@pytest.mark.parametrize(("game", "frame"), [("make-ten", [4, 5]), ("classic", None)])
def test_a_wrong_pair_is_shown_on_a_frame_of_ten_until_the_next_move(game, frame):
    tab = Tab(f"game={game}&deal=1")
    first, second = [*tab.position.free_cards()][:2]
    tab.tap(first, second)
    assert tab.scene["notes"]["ten_frame"] == frame
    assert not frame or tab.notice == "4 + 5 is 9. To make 10 with 5, you need 5."
    tab.tap("s")
    assert tab.scene["notes"]["ten_frame"] is None
