import pytest
from player import PHONE, Player, winning_line
from playwright.sync_api import expect
from situations import COUNT_PICTURES, SharedPage, wait_for_courts

from support.runtime import run_python, watch_runtime

BREAK_THE_NEXT_UNDO = """
from pyramid_solitaire.session.session import Session
def broken(session, cursor, go_to=Session.go_to):
    Session.go_to = go_to
    session.hand.go_to(cursor)
    raise KeyError("a planted fault")
Session.go_to = broken
"""
COUNT_REQUESTS = """
from pyramid_solitaire import bridge
def counted(*given, handle=bridge.handle_event):
    bridge.requests += 1
    handle(*given)
bridge.requests, bridge.handle_event = 0, counted
"""


@pytest.fixture(scope="module")
def phone(module_page, site_url):
    module_page.allow("a planted fault")
    page = module_page(**PHONE, service_workers="block")
    watch_runtime(page)
    return SharedPage(page, site_url, touch=True)


def test_a_bad_link_says_why_and_leaves_the_hand(phone, site_url):
    player = phone("deal=1")
    player.play(["draw"])
    player.page.goto(f"{site_url}#game=a<img/src=x>b")
    player.expect_error('There is no game "a"')
    expect(player.page.locator("img")).to_have_count(0)
    player.page.goto("about:blank")
    player.open(site_url, "daily=yesterday")
    player.expect_error("That link does not open a hand")
    player.expect_title("deal 1")
    player.play(["draw"])
    expect(player.page.get_by_role("alert")).to_be_empty()


def test_an_engine_error_is_told_and_the_last_save_comes_back(phone):
    player = phone("deal=1")
    player.play(["draw", "p22+p28"])
    run_python(player.page, BREAK_THE_NEXT_UNDO)
    player.button("Undo").tap()
    player.expect_error("gone back to your last saved move")
    player.expect_stat("moves", 2)
    player.play(["draw"])


def test_a_lost_canvas_is_repainted(phone):
    player = phone("deal=1")
    wait_for_courts(player)
    point = player.centre("p22")
    player.page.evaluate("document.querySelector('canvas').getContext('2d').reset()")
    assert player.colour_at(*point)[3] == 0
    player.page.dispatch_event("canvas", "contextrestored")
    player.painted()
    assert player.colour_at(*point)[3] == 255


def test_repainting_only_what_changed_leaves_no_trace(phone):
    player = phone("deal=1")
    player.play([*winning_line("deal=1")[:16], "draw"])
    player.drag("w", (40, 200))
    player.tap("p1")
    player.button("Undo").tap()
    wait_for_courts(player)
    with player.same_picture():
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with pytest.raises(AssertionError), player.same_picture():
        player.button("Redo").tap()


def test_nothing_runs_while_the_player_thinks(new_page, site_url):
    def activity():
        requests = run_python(page, "from pyramid_solitaire import bridge\nbridge.requests")
        return requests, page.evaluate("frames")

    page = new_page(**PHONE)
    watch_runtime(page)
    page.add_init_script(COUNT_PICTURES)
    page.clock.install()
    player = Player(page, touch=True).open(site_url, "deal=1")
    player.play(["draw"])
    # The court pictures and the offline copy come after the table is playable.
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    wait_for_courts(player)
    run_python(page, COUNT_REQUESTS)
    page.evaluate("() => { window.frames = 0; requestAnimationFrame = () => frames++; }")
    page.clock.run_for(60_000)
    assert activity() == (0, 0)
    player.tap("s")
    assert min(activity()) > 0
