from datetime import UTC, datetime

import pytest
from player import PHONE, Player, winning_line
from playwright.sync_api import expect


def follow_hints(player):
    for _ in range(200):
        if player.page.get_attribute("body", "data-state") != "playing":
            return
        player.button("Hint").click()
        hinted = player.page.locator("[data-hint]")
        hinted.first.wait_for()
        player.tap(*hinted.evaluate_all("all => all.map(({dataset: d}) => d.place ?? d.control)"))


def test_following_hints_wins_as_assisted(phone):
    player = phone("game=open-stock&deal=2")
    follow_hints(player)
    player.expect_state("won")
    expect(player.page.locator("#win-assisted")).to_be_visible()


def test_the_one_file_solves_too(new_page, site):
    player = Player(new_page()).open((site / "pyramid-solitaire.html").as_uri(), "deal=12")
    player.menu("Can this be won?")
    expect(player.page.locator("#banner")).to_contain_text("never could be")
    expect(player.page.locator("[data-mark=cause]").first).to_be_visible()


def test_from_stuck_back_to_a_win_that_is_shown(phone):
    player = phone("deal=1")
    player.play_greedily()
    player.button("Could it be won?").tap()
    expect(player.page.locator("#banner")).to_contain_text("No, not since move")
    player.button("Take me back", "#banner").tap()
    player.expect_state("playing")
    moves = player.stat("moves")
    player.button("Show me", "#banner").tap()
    expect(player.page.locator("[data-stat=moves]")).not_to_have_text(moves)
    player.button("Pause").tap()
    paused = int(player.stat("moves"))
    player.page.wait_for_timeout(1200)
    player.button("Step").tap()
    player.expect_stat("moves", paused + 1)
    player.button("Play", "#banner").tap()
    player.page.wait_for_selector("body[data-state=won]", timeout=90_000)


@pytest.mark.parametrize(
    ("zone", "day", "deal"),
    [("Pacific/Kiritimati", 27, 2026122701), ("Etc/GMT+12", 25, 2026122501)],
)
def test_the_daily_follows_the_local_date(new_page, site_url, zone, day, deal):
    page = new_page(**PHONE, timezone_id=zone)
    page.clock.set_fixed_time(datetime(2026, 12, 26, 11, tzinfo=UTC))
    player = Player(page, touch=True).open(site_url)
    player.menu("Daily Challenge", "Play today’s deal")
    player.expect_title(f"{day} December 2026")
    player.menu()
    expect(page.locator("#this-hand")).to_contain_text(f"Deal {deal}")


def test_midnight_leaves_the_daily_hand_alone(new_page, site_url):
    page = new_page(**PHONE, timezone_id="UTC")
    page.clock.set_fixed_time(datetime(2026, 12, 25, 23, 59, tzinfo=UTC))
    link = "game=three-pass&deal=2026122501"
    player, line = Player(page, touch=True).open(site_url, link), winning_line(link)
    player.menu("Daily Challenge", "Play today’s deal")
    player.expect_title("Daily Challenge, 25 December")
    player.play(line[:5])
    page.clock.set_fixed_time(datetime(2026, 12, 26, 0, 1, tzinfo=UTC))
    player.reload()
    player.play(line[5:])
    player.menu("Daily Challenge")
    expect(player.button("25 December 2026, won")).to_be_visible()
    expect(player.button("26 December 2026")).to_have_attribute("aria-current", "date")
    expect(player.button("27 December 2026")).to_be_disabled()
