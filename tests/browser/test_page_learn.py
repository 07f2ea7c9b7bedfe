"""Lessons, puzzles and the chart, in the page."""

import json

import pytest
from playwright.sync_api import expect
from situations import rush, rush_greedily

from pyramid_solitaire import puzzle, solve
from pyramid_solitaire.coach.courses import PYRAMID


def test_a_lesson_and_then_a_puzzle_by_touch_with_the_hand_left_as_it_was(shared_phone):
    player = shared_phone("deal=1")
    player.play(["draw"])
    player.menu("Learn", "Lesson 1")
    player.expect_panel("lesson")
    player.wait_out_double_tap()
    player.position = PYRAMID.lesson(1).start._replace(moves=0)
    player.drag("w", "p6")
    player.expect_panel("trap")
    expect(player.page.locator("[data-mark=mistake]")).to_have_count(2)
    player.button("Try again").tap()
    player.wait_out_double_tap()
    player.play(solve(player.position).solution)
    player.button("Try a puzzle").click()
    player.expect_title("Small puzzle 1")
    player.wait_out_double_tap()
    player.position = PYRAMID.small_puzzle(1, 1)._replace(moves=0)
    player.play(solve(player.position).solution)
    player.button("Back to my hand").click()
    player.expect_title("Pyramid, deal 1")
    player.expect_stat("moves", 1)


def test_a_linked_puzzle_survives_a_reload_and_is_played_by_names_and_keys(laptop):
    player, found = laptop("puzzle=2-17"), puzzle(2, 17)
    player.expect_panel("puzzle")
    player.position = found.position._replace(moves=0)
    rush(player, found.trap[:-1])
    player.reload()
    player.expect_title("Puzzle 2-17")
    player.expect_cards()
    expect(player.page.locator("#panel").get_by_role("img", name="four: 1 left")).to_be_visible()
    for place in found.trap[-1].split("+"):
        player.spot(place).press("Enter")
    player.expect_notice("Habit 2: Count the partners.")
    player.page.keyboard.press("Escape")
    player.expect_panel("puzzle")


def test_records_chart_the_wins_and_lead_from_a_mistake_to_its_puzzle(shared_laptop):
    player = shared_laptop("deal=1")
    rush_greedily(player)
    player.button("New").click()
    player.page.evaluate(STORE, career("LLLLW" + "WWWWL"))
    player.menu("Records")
    bars = player.page.locator(".chart > div > span")
    expect(bars).to_have_count(2)
    first, second = (bar.bounding_box()["height"] for bar in bars.all())
    assert first / second == pytest.approx(2 / 3, abs=0.05)
    player.page.get_by_text("Show as text").press("Enter")
    expect(player.page.get_by_text("3 of 5 (60%)")).to_be_visible()
    player.page.get_by_role("button", name="Keep the last partner 1 mistake").click()
    player.expect_title("From your game of Pyramid")


STORE = """(entries) => {
  Object.assign(localStorage, entries);
  dispatchEvent(new StorageEvent("storage"));
}"""


def career(results):
    win = {"score": 1, "moves": 60, "clock": 1, "assisted": False}
    hand = {"version": 1, "game": "classic", "house": {}, "deal": 1, "verdict": "winnable"}
    return {
        f"pyramid:record:{at:x}": json.dumps(
            hand | {"started": at * 86_400_000, "win": win if result == "W" else None}
        )
        for at, result in enumerate(results, 1)
    }
