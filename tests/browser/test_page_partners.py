"""The partner finder, the look at seen cards and the steps of a reason, in the page."""

import pytest
from player import SMALL, Fingers, winning_line
from playwright.sync_api import expect
from situations import press, rush, rush_greedily

from pyramid_solitaire import puzzle


def partners(player):
    return dict(
        player.page.locator("[data-partner]").evaluate_all(
            "spots => spots.map(({dataset}) => [dataset.place, dataset.partner])"
        )
    )


def test_a_tap_on_a_covered_card_shows_its_partners_until_the_next_touch(shared_phone):
    player = shared_phone("deal=42")
    player.tap("p5")
    player.expect_notice("Two queens left for two aces")
    assert partners(player) == {"p14": "no", "p19": "no"}
    player.tap_at((20, player.centre("p1")[1]))
    assert partners(player) == {}
    player.tap("p5", "p22")
    assert partners(player) == {}
    expect(player.spot("p22")).to_have_attribute("aria-pressed", "true")


def test_holding_a_free_card_shows_its_partners_and_plays_nothing(shared_phone):
    player = shared_phone("deal=2")
    fingers, king = Fingers(player.page), "p27"
    fingers.down(0, player.centre(king))
    player.expect_notice("A king needs no partner.")
    fingers.up(0)
    player.expect_stat("moves", 0)
    player = shared_phone("deal=42")
    x, y = player.centre("p22")
    fingers.down(0, (x, y))
    player.page.wait_for_selector("[data-partner]")
    fingers.move(0, (x + 14, y))
    fingers.up(0)
    expect(player.spot("p22")).to_have_attribute("aria-pressed", "false")


def test_partners_by_keyboard_by_right_click_and_by_a_screen_readers_click(shared_laptop):
    player = shared_laptop("deal=42")
    keys = player.page.keyboard
    keys.press("ArrowRight")
    keys.press("p")
    assert partners(player) == {"p7": "no", "p9": "yes"}
    expect(player.spot("p9")).to_have_accessible_name("Four of diamonds, row 4, covered, a partner")
    keys.press("Shift+ArrowUp")
    keys.press("Enter")
    expect(player.spot("p16")).to_be_focused()
    expect(player.spot("p16")).to_have_attribute("data-mark", "studied")
    keys.press("Escape")
    assert partners(player) == {}
    player.spot("p22").click(button="right")
    player.expect_notice("It can pair with: four of diamonds.")
    player.spot("p5").evaluate("spot => spot.click()")
    assert partners(player) == {"p14": "no", "p19": "no"}


def test_the_cards_seen_stay_in_view_during_play_and_fit_a_small_phone(shared_phone):
    player = shared_phone("deal=1", SMALL)
    look = player.button("Look through the cards already seen")
    expect(look).to_be_hidden()
    rush(player, ["draw"] * 23)
    look.tap()
    cards = player.page.locator("#panel .card-name")
    expect(cards).to_have_count(23)
    player.wait_out_double_tap()
    player.play(["draw", "recycle", "draw"])
    expect(cards).to_have_count(24)
    assert cards.first.evaluate("card => parseFloat(getComputedStyle(card).fontSize)") >= 13


SIZE = """() => [
  parseFloat(getComputedStyle(document.querySelector("#panel-text")).fontSize),
  document.querySelector("#panel-text").textContent,
]"""


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ja", "pt", "ru"])
def test_each_step_of_a_reason_is_at_least_15_px_on_a_small_phone(shared_phone, language):
    def steps(player):
        for _ in range(player.page.locator("#panel-steps i").count()):
            yield player.page.evaluate(SIZE)
            press(player, "forward")

    shown = []
    for hand in "deal=42", "deal=12", "game=giza&deal=49", "game=eleven-triangle&deal=61":
        player = shared_phone(f"{hand}&lang={language}", SMALL)
        expect(player.page.locator("html")).to_have_attribute("lang", language)
        rush_greedily(player)
        press(player, "judge")
        player.expect_panel("review")
        shown += steps(player)
    for level in 2, 3:
        found = puzzle(level, 17)
        player.page.evaluate(f"location.hash = 'puzzle={level}-17&lang={language}'")
        player.expect_panel("puzzle")
        player.position = found.position._replace(moves=0)
        rush(player, found.trap[:-1])
        player.tap(*found.trap[-1].split("+"))
        player.expect_panel("trap")
        shown += steps(player)
    assert len(shown) > 25
    assert [step for step in shown if step[0] < 15] == []


def test_a_drag_takes_over_the_shortest_win_while_it_plays(shared_laptop):
    player = shared_laptop("deal=1")
    rush(player, winning_line("deal=1"))
    won_in = player.position.moves
    player.page.locator("[data-event=watch]:not([aria-disabled])").click(timeout=60_000)
    player.expect_notice("Back to the deal")
    player.page.mouse.move(*player.centre("p25"))
    player.page.mouse.down()
    expect(player.button("Play")).to_be_visible()
    player.page.mouse.move(*player.centre("p26"), steps=3)
    player.page.mouse.up()
    player.expect_title("Replay")
    player.button("Back to my hand").click()
    player.expect_stat("moves", won_in)


def test_a_wrong_pair_in_make_ten_fills_a_frame_of_ten(shared_phone):
    player = shared_phone("game=make-ten&deal=1", SMALL)
    player.tap("p16", "p17")
    frame = player.page.locator("#ten-frame")
    counts = [
        frame.locator(kind).count() for kind in ("i", "[data-counter=first]", "[data-counter]")
    ]
    assert counts == [10, 4, 9]
