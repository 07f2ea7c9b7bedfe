"""The whole game as one file, opened from disk with no network."""

import shutil

import pytest
from playwright.sync_api import expect

from browser.player import Player, winning_line
from support.host import Host
from support.sites import SHORT_HAND


@pytest.fixture
def one_file(site, tmp_path):
    """Alone in its folder, and renamed as a second download would be."""
    return shutil.copy(site / "pyramid-solitaire.html", tmp_path / "pyramid-solitaire (1).html")


def test_it_is_at_most_6_4_mb(one_file):
    assert one_file.stat().st_size <= 6_400_000


def test_a_hand_is_saved_resumed_and_won(new_page, one_file):
    page = new_page(offline=True)
    requests = set()
    page.on("request", lambda request: requests.add(request.url.split("#")[0]))
    player = Player(page).open(one_file.as_uri(), SHORT_HAND)
    line = winning_line(SHORT_HAND)
    player.play(line[:5])
    player.reload()
    player.expect_stat("moves", 5)
    player.play(line[5:])
    player.expect_state("won")
    assert {url for url in requests if not url.startswith(("blob:", "data:"))} == {page.url}


def test_it_carries_the_notices_and_offers_no_download(new_page, one_file, site):
    player = Player(new_page()).open(one_file.as_uri())
    player.menu("Settings")
    assert player.page.locator("#one-file").is_hidden()
    player.button("About").click()
    player.page.get_by_text("Licences").click()
    player.page.get_by_text("Mozilla Public License").wait_for()
    notices = (site / "NOTICES.txt").read_text(encoding="utf-8")
    assert player.page.text_content("#notices") == notices
    for credit in ("MIT License", "Adrian Kennard", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert credit in notices


def test_the_hosted_menu_downloads_it_or_says_why_not(new_page, site, one_file):
    new_page.allow("Failed to load resource")
    with Host(site) as host:
        player = Player(new_page()).open(host.url)
        player.menu("Settings")
        with player.page.expect_download() as download:
            player.page.click("#one-file")
        assert download.value.path().read_bytes() == one_file.read_bytes()
        host.faults["pyramid-solitaire.html"] = lambda request, _: request.send_error(404)
        player.page.click("#one-file")
        expect(player.page.get_by_text("pyramid-solitaire.html is missing")).to_be_visible()
    player.page.click("#one-file")
    expect(player.page.get_by_text("failed. Check your connection.")).to_be_visible()


def test_a_copy_that_was_cut_short_says_so(new_page, one_file):
    one_file.write_bytes(one_file.read_bytes()[:3_000_000])
    player = Player(new_page()).open(one_file.as_uri())
    player.expect_state("failed")
    player.expect_error("damaged or incomplete")


def test_the_hosted_page_opened_from_disk_gives_way_to_it(new_page, site):
    new_page.allow("manifest")
    player = Player(new_page()).open((site / "index.html").as_uri(), SHORT_HAND)
    assert "pyramid-solitaire.html" in player.page.url
