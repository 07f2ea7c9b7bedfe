"""The partner finder and the look at the cards already seen. Neither knows the unseen order."""

import random

import pytest
from tab import Tab

from pyramid_solitaire import deal, reshuffle
from pyramid_solitaire.card_sets import members
from pyramid_solitaire.coach.partners import partners_of
from pyramid_solitaire.layout import pyramids
from pyramid_solitaire.position import Deal
from pyramid_solitaire.rules import GAMES, rules_for
from pyramid_solitaire.scene.panels import seen
from pyramid_solitaire.text.cards import short_name
from pyramid_solitaire.text.partners import partners_step


def partners_shown(tab):
    spots = tab.frame["table"]["spots"]
    return {spot["place"]: spot["partner"] for spot in spots if "partner" in spot}


def some_positions(start, chance, count=6):
    position = start
    for _ in range(count):
        yield position
        for _ in range(chance.randrange(12)):
            if position.legal_moves():
                position = position.play(chance.choice(position.legal_moves()))


def could_ever_pair(position, card, other):
    """Tries every way to take other laid-out cards away, whatever their ranks."""
    layout, both = position.deal.layout, 1 << card | 1 << other
    waiting, tried = [position.left], set()
    while waiting:
        left = waiting.pop()
        if both in position._replace(left=left).removals():
            return True
        following = {left ^ 1 << free for free in layout.free(left & layout.all)} - tried
        tried |= following
        waiting += [cards for cards in following if cards & both == both]
    return False


@pytest.mark.parametrize("overlap", ["no", "yes"])
@pytest.mark.parametrize(
    "layout", [pyramids(5), pyramids(5, inverted=True), pyramids(3, reserve=(2, 3))]
)
def test_the_partners_are_those_that_brute_force_can_bring_together(layout, overlap):
    rules = rules_for("make-ten", {"overlap": overlap, "goal": "all"})._replace(layout=layout)
    answers = set()
    for number in range(1, 9):
        start = Deal(rules, rules.numbered(number)).start()
        for position in some_positions(start, random.Random(number), 3):
            values, laid_out = start.deal.values, [*members(position.laid_out_left)]
            for card in laid_out:
                found = partners_of(position, card)
                for other in laid_out:
                    adds_up = other != card and values[card] + values[other] == 10
                    can = adds_up and could_ever_pair(position, card, other)
                    answer = bool(found.own >> other & 1), bool(found.out_of_reach >> other & 1)
                    assert answer == (can, adds_up and not can)
                    answers.add(answer)
    assert len(answers) == 3


@pytest.mark.parametrize("game", GAMES)
def test_neither_changes_when_the_unseen_cards_are_reordered(game):
    for number in 1, 2, 3:
        for position in some_positions(deal(number, game), random.Random(number)):
            other = reshuffle(position, seed=number)
            for card in members(position.cards_in_sight()):
                assert partners_step(position, card) == partners_step(other, card)
            assert seen.panel(position) == seen.panel(other)


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].has_stock])
def test_the_cards_listed_are_just_those_that_have_been_face_up_and_remain(game):
    tab, was_face_up = Tab(f"game={game}&deal=3"), set()
    tab.send("seen_cards")
    while tab.panel["kind"] == "seen" and tab.moves < 70 and tab.position.turn():
        position, size = tab.position, tab.position.deal.layout.size
        was_face_up |= {*members(position.cards_in_sight()), *range(size, position.cut)}
        expected = [short_name(position.deal.face(card)) for card in was_face_up if card >= size]
        listed = " ".join(figure["value"] for figure in tab.panel["figures"]).replace("–", "")
        assert sorted(listed.split()) == sorted(expected)
        tab.send("draw", held=False)
    assert (tab.moves > 5, tab.session.hand.assisted) == (True, False)


def test_the_piles_are_listed_from_their_tops_and_offered_only_when_a_card_is_out_of_sight():
    tab = Tab("deal=1")
    tab.play("draw", "draw")
    assert tab.frame["table"]["stock"]["look"] is None
    tab.play(*["draw"] * 22, "recycle", "draw", "draw")
    assert tab.frame["table"]["stock"]["look"]
    tab.send("seen_cards")
    waste, stock = (figure["value"] for figure in tab.panel["figures"])
    assert (waste, stock[:8], tab.panel["text"]) == ("A♣ 4♥", "4♦ 7♠ 3♠", None)
    tab.press("Close")
    assert tab.panel is None


def test_a_tap_on_a_covered_card_marks_and_counts_and_changes_nothing():
    tab = Tab("deal=42", {"learning": '{"version":1,"wins":2}'})
    scene = tab.send("tap", place="p5")
    assert scene["notice"] == "Two queens left for two aces, in the stock."
    assert scene["say"] == "It can never pair with: queen of hearts and queen of spades."
    assert (partners_shown(tab), tab.marked("rival")) == ({"p14": "no", "p19": "no"}, ["p6"])
    assert (scene["writes"], tab.moves, tab.session.hand.assisted) == ([], 0, False)
    scene = tab.send("hold", place="p22")
    assert scene["notice"] == "Three 4s left for the 9♣: one in the pyramid, two in the stock."
    assert partners_shown(tab) == {"p7": "no", "p9": "yes"}


@pytest.mark.parametrize("game", GAMES)
def test_holding_any_card_plays_nothing_and_it_lasts_until_the_next_touch(game):
    tab = Tab(f"game={game}&deal=2")
    for place in tab.position.table():
        tab.send("hold", place=place)
        assert (tab.marked("studied"), tab.marked("selected"), tab.moves) == ([place], [], 0)
    shown = tab.frame, tab.scene["notes"]
    for kind in "notice_read", "refresh":
        assert (tab.send(kind)["frame"], tab.scene["notes"]) == shown
    tab.send(tab.scene["on_touch"]["type"])
    assert (tab.marked("studied"), tab.scene["notes"]["notice"]) == ([], None)
    assert (partners_shown(tab), tab.scene["on_touch"]) == ({}, None)


def test_the_face_down_stock_has_no_partners_to_show():
    scene = Tab("deal=1").send("hold", place="s")
    assert (scene["notice"], scene["frame"]["moves"]) == (None, "0")
