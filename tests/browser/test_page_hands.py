"""Whole hands, by real pointer input."""

import pytest
from player import winnable_link, winning_line
from playwright.sync_api import expect

from pyramid_solitaire.cards import numbered_deck
from pyramid_solitaire.rules import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_won_by_touch_on_a_small_phone(phone, game):
    link = winnable_link(game)
    player = phone(link, viewport={"width": 360, "height": 640})
    player.play(winning_line(link))
    player.expect_state("won")
    player.expect_stat("score", player.position.score)
    expect(player.page.locator("#win")).to_contain_text(f"Moves{player.position.moves}")
    expect(player.page.locator("#win-assisted")).to_be_hidden()


@pytest.mark.parametrize("link", ["deal=2", "game=open-stock&deal=12&overlap=yes"])
def test_a_hand_is_won_by_dragging(laptop, link):
    player = laptop(link)
    player.play(winning_line(link), drag=True)
    player.expect_state("won")


def test_a_stuck_hand_shows_a_banner_that_hides_no_card(phone):
    player = phone("deal=1", viewport={"width": 320, "height": 568})
    player.play_greedily()
    player.expect_state("stuck")
    banner = player.page.locator("#banner").bounding_box()
    for place in player.cards():
        assert player.spot(place).bounding_box()["y"] >= banner["y"] + banner["height"]
    player.button("Replay", "#banner").tap()
    player.expect_stat("moves", 0)
    player.button("Undo").tap()
    player.expect_state("stuck")
    player.button("Undo", "#banner").tap()
    player.expect_state("playing")
    player.button("Redo").tap()
    player.button("New", "#banner").tap()
    expect(player.page.locator("#title")).not_to_have_text("Pyramid, deal 1")


def test_a_deck_link_lays_out_those_cards(phone):
    deck = numbered_deck(617)
    player = phone(f"game=classic&deck={','.join(deck)}")
    assert player.cards() == {f"p{n + 1}": card for n, card in enumerate(deck[:28])}
    expect(player.spot("p22")).to_have_accessible_name("Eight of diamonds, row 7, free")
    expect(player.spot("p1")).to_have_accessible_name("Seven of diamonds, row 1, covered")


def test_a_tap_skips_the_celebration(laptop):
    player = laptop("deal=1")
    player.play(winning_line("deal=1"))
    frames = """() => new Promise((resolve) => {
      let count = 0;
      const ask = requestAnimationFrame;
      window.requestAnimationFrame = (paint) => (count++, ask(paint));
      setTimeout(() => resolve(count, (window.requestAnimationFrame = ask)), 500);
    })"""
    player.page.wait_for_timeout(600)
    assert player.page.evaluate(frames) > 0
    player.page.mouse.click(60, 600)
    player.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert player.page.evaluate(frames) == 0
    expect(player.page.locator("#win")).to_be_visible()
