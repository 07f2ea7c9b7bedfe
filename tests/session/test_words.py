"""Sentences that depend on a figure or a verdict say the right one."""

import pytest
from tab import Tab

from pyramid_solitaire.coach.blame import Blame
from pyramid_solitaire.coach.review import Findings
from pyramid_solitaire.rules import GAMES, rules_for
from pyramid_solitaire.text import advice, notices, titles
from pyramid_solitaire.text.review import can_it_be_won

NEVER = "No, and it never could be: it was the deal, not your play."
UNKNOWN = "Unknown. The solver reached its limit without proving it either way."
LOST = "This hand cannot be won from here. {}Which move lost it is unknown."


def lost_by(kind):
    return Findings("unwinnable", "winnable", 6, 7, blame=kind and Blame(kind))


@pytest.mark.parametrize(
    ("review", "answer"),
    [
        (lost_by("mistake"), "Lost at move 7, by a mistake."),
        (lost_by("gamble"), "Lost at move 7, on a gamble."),
        (lost_by("luck"), "Lost at move 7, by bad luck."),
        (lost_by(None), "Lost at move 7. Whether that was a mistake is unknown."),
        (Findings("unwinnable", "winnable", 6), LOST.format("It could be until move 7 at least. ")),
        (Findings("unwinnable", "winnable", 0), LOST.format("It could be until move 1 at least. ")),
        (Findings("unwinnable", "unwinnable"), NEVER),
        (Findings("unwinnable", "unknown"), LOST.format("")),
        (Findings("unknown", "unknown"), UNKNOWN),
    ],
)
def test_an_answer_claims_only_what_was_proved(review, answer):
    assert str(can_it_be_won(review)) == answer


def test_a_hint_with_no_verdict_still_names_a_move():
    start = Tab("deal=1").position
    hints = [str(advice.unsure_hint_text(start, move)) for move in ("p22+p28", None)]
    unknown = "It is unknown whether this hand can be won."
    assert hints == [f"{unknown} Pair the ace of spades with the queen of hearts.", unknown]


@pytest.mark.parametrize(
    ("game", "house", "title"),
    [
        ("classic", {"passes": "1"}, "Pyramid (1 pass)"),
        ("triangle", {"passes": "unlimited"}, "Triangle (unlimited passes)"),
        ("classic", {"overlap": "yes", "goal": "all"}, "Pyramid (overlap, clear all cards)"),
    ],
)
def test_a_title_names_its_house_rules(game, house, title):
    assert str(titles.rules_title(rules_for(game, house))) == title


@pytest.mark.parametrize(("rate", "shown"), [(0.668, "67%"), (0.99, "99%"), (0.998, "over 99%")])
def test_odds_are_never_rounded_up_to_a_promise(rate, shown):
    assert str(titles.win_share(GAMES["classic"]._replace(win_rate=rate))) == shown


def test_a_clock_shows_whole_seconds_and_hours_only_when_it_has_them():
    readings = map(titles.clock_text, (999, 59_999, 60_000, 3_599_000, 3_661_000))
    assert list(readings) == ["0:00", "0:59", "1:00", "59:59", "1:01:01"]


def test_a_deal_that_was_too_rare_says_which_wish_failed():
    assert "No winnable deal" in str(notices.too_rare("winnable"))
    assert "That difficulty" in str(notices.too_rare("easy"))


def test_the_card_under_the_waste_and_a_king_are_refused_for_their_own_reasons():
    tab = Tab("deal=1")
    tab.tap("s", "s", "u")
    assert tab.notice.startswith("The 4♥ is covered by A♣.")
    tab.send("link", text="deal=2")
    tab.send("pair", place="p27", onto="p22")
    assert tab.notice == "A king leaves alone: just tap it."


def test_what_is_no_longer_there_or_not_allowed_is_an_error_that_says_so():
    tab = Tab("deal=1")
    for kind in "resume", "open_record":
        assert tab.send(kind, id="0a")["error"] == "That hand is no longer stored."
    assert "felt" in tab.send("setting", name="felt", value="tartan")["error"]
    assert tab.send("link", text="deal=0")["error"].startswith("That link does not open a hand.")
    assert "over 50 MB" in tab.send("restore", size=50_000_001)["error"]


def test_the_page_is_told_what_kind_of_change_to_animate():
    tab = Tab("deal=1")
    events = [
        ("tap", {"place": "s"}, "move"),
        ("undo", {}, "undo"),
        ("undo", {}, None),
        ("redo", {}, "redo"),
        ("redo", {}, None),
        ("practise", {"id": "guided"}, "deal"),
        ("leave_practice", {}, "resume"),
        ("restart", {}, "restart"),
        ("link", {"text": "deal=2"}, "deal"),
        ("practise", {"id": "guided"}, "deal"),
        ("leave_practice", {}, "deal"),
        ("link", {"text": "deal=1"}, "resume"),
    ]
    for kind, details, change in events:
        assert tab.send_once(kind, **details)["change"] == change, kind
