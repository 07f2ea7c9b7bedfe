"""Whole hands, by real pointer input."""

from random import Random

import pytest
from player import MOVING, Fingers, winnable_link, winning_line
from playwright.sync_api import expect

from pyramid_solitaire.cards import numbered_deck
from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.rules import GAMES

COUNT_SOUNDS = """() => {
  const { stop } = AudioScheduledSourceNode.prototype;
  window.sounds = 0;
  AudioScheduledSourceNode.prototype.stop = function (when) { sounds++; stop.call(this, when) };
}"""
WATCH_THE_WIN = """() => {
  window.seen = [];
  const panel = document.querySelector("#panel");
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => {
    if (panel.dataset.kind !== "won") return;
    const parts = [...panel.querySelectorAll("h2, dl, dl div, button")];
    const boxes = parts.map((part) => [part.offsetLeft, part.offsetTop, part.offsetWidth]);
    seen.push([panel.textContent, boxes.join(" ")]);
  });
  watcher.observe(panel, { subtree: true, childList: true });
}"""


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_won_by_touch_on_a_small_phone(shared_phone, game):
    link = winnable_link(game)
    player = shared_phone(link, viewport={"width": 360, "height": 640})
    player.play(winning_line(link))
    player.expect_state("won")
    player.expect_stat("score", player.position.score)
    expect(player.page.locator("#panel dd").nth(1)).to_have_text(str(player.position.moves))
    expect(player.page.locator("#panel")).not_to_contain_text("With help")


def test_a_hand_is_won_by_an_unsteady_hand_with_the_sound_on(shared_laptop):
    player = shared_laptop("deal=1")
    player.choose(sound=True)
    player.page.evaluate(COUNT_SOUNDS)
    mouse, wobble = player.page.mouse, Random(1)
    for move in winning_line("deal=1"):
        for place in places_to_tap(player.position, move):
            x, y = player.centre(place)
            mouse.move(x, y)
            mouse.down()
            mouse.move(x + wobble.uniform(-14, 14), y + wobble.uniform(-14, 14))
            mouse.up()
        player.position = player.position.play(move)
        assert player.stat("moves") == str(player.position.moves)
    player.expect_state("won")
    assert player.page.evaluate("sounds") > player.position.moves


def test_a_hand_is_won_by_two_hasty_thumbs(shared_phone):
    """Each lands before the other has lifted, and slips."""
    player = shared_phone("deal=1", **MOVING)
    fingers, slip = Fingers(player.page), Random(1)
    for move in winning_line("deal=1"):
        points = [player.centre(place) for place in places_to_tap(player.position, move)]
        for thumb, (x, y) in enumerate(points):
            fingers.down(thumb, (x, y))
            fingers.move(thumb, (x + slip.uniform(-14, 14), y + slip.uniform(-14, 14)))
        fingers.up(*slip.sample(range(len(points)), len(points)))
        player.position = player.position.play(move)
    player.expect_state("won")
    player.expect_stat("moves", player.position.moves)


@pytest.mark.parametrize("link", ["deal=2", "game=open-stock&deal=12&overlap=yes"])
def test_a_hand_is_won_by_dragging(shared_laptop, link):
    player = shared_laptop(link)
    player.play(winning_line(link), drag=True)
    player.expect_state("won")


def test_a_stuck_hand_says_how_it_went_and_offers_each_name_once(shared_phone):
    player = shared_phone("deal=1", viewport={"width": 320, "height": 568})
    player.play_greedily()
    player.expect_state("stuck")
    expect(player.page.locator("#panel")).to_contain_text("2 cards left.")
    player.menu("Restart")
    player.expect_stat("moves", 0)
    player.button("Undo").tap()
    player.expect_state("stuck")
    expect(player.button("New")).to_have_count(1)
    player.button("New", "#panel").tap()
    expect(player.page.locator("#title")).not_to_have_text("Pyramid, deal 1")
    expect(player.button("New", "#top")).to_be_visible()
    player.button("Undo").tap()
    player.expect_state("stuck")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 280)])
def test_the_win_holds_still_as_the_shortest_arrives(shared_laptop, width, height):
    player = shared_laptop("deal=1", viewport={"width": width, "height": height})
    player.page.evaluate(WATCH_THE_WIN)
    player.play(winning_line("deal=1"))
    player.page.wait_for_selector("[data-stat=shortest]", timeout=120_000)
    seen = player.page.evaluate("seen")
    assert len({words for words, _ in seen}) > 1
    assert len({boxes for _, boxes in seen}) == 1


def test_a_deck_link_lays_out_those_cards(shared_phone):
    deck = numbered_deck(617)
    player = shared_phone(f"game=classic&deck={','.join(deck)}")
    assert player.cards() == {f"p{n + 1}": card for n, card in enumerate(deck[:28])}
    expect(player.spot("p22")).to_have_accessible_name("Eight of diamonds, row 7, free")
    expect(player.spot("p1")).to_have_accessible_name("Seven of diamonds, row 1, covered")
