"""Deal 1 has AS AH 3C 4C 5C TS QH along the bottom, at p22 to p28."""

from playwright.sync_api import expect


class Fingers:
    def __init__(self, page):
        self._browser = page.context.new_cdp_session(page)

    def __call__(self, kind, *points):
        """`points` are the fingers still down, in the order they landed."""
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_selection_shows_and_a_covered_card_takes_none(phone):
    player = phone("deal=1")
    player.tap("p22")
    expect(player.spot("p22")).to_have_attribute("aria-pressed", "true")
    player.tap("p1")
    player.expect_notice("Jack of diamonds is covered")
    player.tap("p22")
    expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_missed_drop_returns_the_card(laptop):
    player = laptop("deal=1")
    player.page.wait_for_timeout(1500)
    before = player.painted()
    player.drag("p22", "p24")
    player.drag("p22", (100, 300))
    assert (player.painted(), player.stat("moves")) == (before, "0")


def test_a_cancelled_touch_and_a_second_finger_change_nothing(phone):
    player = phone("deal=1")
    fingers, ace, queen, stock = Fingers(player.page), *map(player.centre, ("p22", "p28", "s"))
    fingers("touchStart", ace)
    fingers("touchMove", queen)
    fingers("touchCancel")
    fingers("touchStart", stock)
    fingers("touchCancel")
    fingers("touchStart", stock)
    fingers("touchStart", stock, ace)
    fingers("touchEnd")
    assert player.stat("moves") == "0"
    expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)

    fingers("touchStart", ace)
    fingers("touchMove", queen)
    player.page.wait_for_selector(".dragged")
    fingers("touchStart", queen, stock)
    fingers("touchEnd")
    player.expect_stat("moves", 1)
    assert {"p22", "p28", "w"}.isdisjoint(player.cards())


def test_fast_taps_are_all_counted_and_never_zoom(phone):
    player = phone("deal=1")
    stock = player.centre("s")
    for _ in range(20):
        player.page.touchscreen.tap(*stock)
    player.expect_stat("moves", 20)
    assert player.page.evaluate("visualViewport.scale") == 1


def test_a_touch_on_a_card_is_not_followed_by_a_stray_click(phone):
    player = phone("deal=1")
    player.page.evaluate("window.clicks = 0, addEventListener('click', () => clicks++)")
    player.play(["p22+p28", "draw"])
    player.button("Undo").tap()
    player.expect_stat("moves", 1)
    assert player.page.evaluate("clicks") == 1
