from datetime import UTC, datetime

import pytest
from player import PHONE, Player, start_of, winning_line
from playwright.sync_api import expect

from pyramid_solitaire import shortest_win

HINTED = """[...document.querySelectorAll("[data-hint]")]
  .map(({ dataset }) => dataset.place ?? dataset.control)"""
# Show me waits between moves, so that a person can follow.
HURRY = """() => {
  const schedule = setTimeout;
  window.setTimeout = (task, delay) => schedule(task, delay === 750 ? 1 : delay);
  window.relax = () => { window.setTimeout = schedule };
}"""


def hinted(player):
    if places := player.page.evaluate(HINTED):
        return places
    player.page.wait_for_selector("[data-hint]")
    return player.page.evaluate(HINTED)


def follow_hints(player):
    for _ in range(200):
        if player.page.get_attribute("body", "data-state") != "playing":
            return
        player.page.keyboard.press("h")
        player.tap(*hinted(player))


def test_following_hints_wins_as_assisted(shared_phone):
    player = shared_phone("game=open-stock&deal=2")
    start = player.position
    player.button("Hint").tap()
    player.tap(*hinted(player))
    follow_hints(player)
    player.expect_state("won")
    expect(player.page.locator("#panel")).to_contain_text("With help")
    shortest = player.page.locator("[data-stat=shortest]")
    expect(shortest).to_have_text(str(len(shortest_win(start).solution)), timeout=60_000)


def test_the_one_file_solves_too(new_page, site):
    player = Player(new_page()).open((site / "pyramid-solitaire.html").as_uri(), "deal=12")
    player.menu("Can this be won?")
    expect(player.page.locator("#panel")).to_contain_text("never could be")


def test_from_stuck_back_to_a_win_that_is_shown(shared_phone):
    player = shared_phone("deal=1")
    player.play_greedily()
    player.button("Could it be won?").press("Enter")
    expect(player.page.locator("#panel")).to_contain_text("Lost at move 26, by a mistake")
    player.button("Play on from here").tap()
    player.expect_state("playing")
    player.tap(*hinted(player))
    moves = player.stat("moves")
    player.show_me()
    expect(player.page.locator("[data-stat=moves]")).not_to_have_text(moves)
    player.button("Pause").tap()
    paused = int(player.stat("moves"))
    player.page.wait_for_timeout(1200)
    player.button("Step forward").tap()
    player.expect_stat("moves", paused + 1)
    player.page.evaluate(HURRY)
    player.button("Play", "#panel").tap()
    player.page.wait_for_selector("body[data-state=won]", timeout=90_000)
    player.page.evaluate("relax()")


@pytest.mark.parametrize(
    ("zone", "day", "deal"),
    [("Pacific/Kiritimati", 27, 2026122701), ("Etc/GMT+12", 25, 2026122501)],
)
def test_the_daily_follows_the_local_date(new_page, site_url, zone, day, deal):
    page = new_page(**PHONE, timezone_id=zone, locale="en-GB")
    page.clock.set_fixed_time(datetime(2026, 12, 26, 11, tzinfo=UTC))
    player = Player(page, touch=True).open(site_url)
    player.menu("Play today’s deal")
    player.expect_title(f"{day} December 2026")
    assert player.cards() == start_of(f"game=three-pass&deal={deal}").table()


def test_midnight_leaves_the_daily_hand_alone(new_page, site_url):
    page = new_page(**PHONE, timezone_id="UTC", locale="en-GB", reduced_motion="reduce")
    page.clock.set_fixed_time(datetime(2026, 12, 25, 23, 59, tzinfo=UTC))
    link = "game=three-pass&deal=2026122501"
    player, line = Player(page, touch=True).open(site_url, link), winning_line(link)
    player.menu("Play today’s deal")
    player.expect_title("Daily Challenge, 25 December")
    player.play(line[:5])
    page.clock.set_fixed_time(datetime(2026, 12, 26, 0, 1, tzinfo=UTC))
    player.reload()
    player.play(line[5:])
    player.menu("Daily Challenge")
    expect(page.get_by_role("button", name="25 December 2026, Won").last).to_be_visible()
    expect(page.locator("#menu [aria-current=date]")).to_have_text("26")
    expect(player.button("27 December 2026")).to_be_disabled()
