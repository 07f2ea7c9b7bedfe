"""Deal 1 has AS AH 3C 4C 5C TS QH along the bottom, at p22 to p28."""

import pytest
from tab import Tab

from pyramid_solitaire.rules import GAMES


@pytest.fixture
def tab():
    return Tab("deal=1")


def test_two_taps_remove_a_pair(tab):
    tab.tap("p22")
    assert tab.felt["marks"] == {"p22": "selected"}
    tab.tap("p28")
    assert (tab.still["moves"], tab.still["score"], tab.felt["marks"]) == (1, 5, {})
    assert tab.scene["say"] == "Removed ace of spades and queen of hearts."


def test_a_second_tap_deselects_and_a_mismatch_moves_the_selection(tab):
    tab.tap("p22", "p22")
    assert tab.felt["marks"] == {}
    tab.tap("p22", "p24")
    assert (tab.felt["marks"], tab.still["moves"]) == ({"p24": "selected"}, 0)


def test_a_covered_card_is_nudged_and_the_selection_stays(tab):
    tab.tap("p22", "p1")
    assert (tab.scene["refused"], tab.felt["marks"]) == ("p1", {"p22": "selected"})
    assert "Under two of diamonds and nine of hearts" in tab.scene["say"]


def test_newly_freed_and_drawn_cards_are_announced(tab):
    tab.play("p24+p27", "p23+p28")
    assert tab.scene["say"].endswith("Now free: two of spades and jack of spades.")
    tab.tap("s")
    assert tab.scene["say"] == "Drew four of hearts. 23 cards in stock."


def test_the_scene_never_shows_a_face_down_card(tab):
    assert sum(card["face"] is not None for card in tab.felt["cards"]) == 28


def test_partners_are_marked_only_on_request(tab):
    tab.choose(mark_partners=True)
    tab.tap("p28")
    assert tab.felt["marks"] == {"p28": "selected", "p22": "partner", "p23": "partner"}


def test_a_playable_stock_is_selected_and_its_control_draws():
    tab = Tab("game=open-stock&deal=1")
    tab.tap("s")
    assert (tab.felt["marks"], tab.felt["stock"]["count"]) == ({"s": "selected"}, 24)
    tab.tap("draw")
    assert (tab.felt["marks"], tab.felt["stock"]["count"]) == ({}, 23)


def test_an_exhausted_stock_differs_from_one_that_recycles():
    tab = Tab("game=three-pass&deal=1")
    seen = []
    for _ in range(3):
        tab.tap(*["s"] * 24)
        seen.append((tab.felt["stock"]["recyclable"], tab.felt["stock"]["caption"]))
        tab.tap("s")
    assert seen == [(True, "2 passes left"), (True, "1 pass left"), (False, "No passes left")]
    assert (tab.scene["refused"], tab.still["moves"]) == ("s", 74)


@pytest.mark.parametrize(("shift", "moves"), [(0, 1), (0.45, 1), (0.6, 0), (3, 0)])
def test_a_drop_counts_when_it_mostly_overlaps_a_partner(tab, shift, moves):
    x, y, w, h = tab.rect("p28")
    y += shift * h
    tab.send("drop", place="p22", rect=[x, y, w, h], pointer=[x + w / 2, y + h / 2])
    assert tab.still["moves"] == moves


def test_a_drop_on_a_stranger_or_between_two_partners(tab):
    tab.send("drop", place="p22", rect=tab.rect("p24"), pointer=tab.rect("p24")[:2])
    assert tab.still["moves"] == 0
    x, y, w, h = tab.rect("p23")
    tab.send("drop", place="p28", rect=[x - w * 0.3, y, w, h], pointer=[x - w * 0.2, y + 5])
    assert tab.position.card_at("p23") is None
    assert tab.position.card_at("p22") is not None


@pytest.mark.parametrize("house", ["", "&overlap=yes", "&goal=all"])
@pytest.mark.parametrize("game", GAMES)
def test_every_legal_move_can_be_tapped(game, house):
    tab = Tab(f"game={game}&deal=7{house}")
    while tab.scene["state"] == "playing":
        before = tab.position
        for move in before.legal_moves():
            tab.play(move)
            assert tab.position == before.play(move)
            tab.send("undo")
        tab.play(before.legal_moves()[0])
    assert (tab.still["banner"] is not None) == (tab.scene["state"] == "stuck")
