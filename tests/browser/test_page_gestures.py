"""Deal 1 has AS AH 3C 4C 5C TS QH along the bottom, at p22 to p28."""

import pytest
from player import MOVING, PHONE, Fingers, Player, middle
from playwright.sync_api import expect

FELT = (25, 200)
"""On the phone, beside the peak."""


def test_selection_shows_and_a_covered_card_takes_none(shared_phone):
    player = shared_phone("deal=1")
    player.tap("p22")
    expect(player.spot("p22")).to_have_attribute("aria-pressed", "true")
    player.tap("p1")
    player.expect_notice("is covered")
    player.tap("p22")
    expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_missed_drop_returns_the_card(shared_laptop):
    player = shared_laptop("deal=1")
    player.page.emulate_media(**MOVING)
    with player.same_picture():
        player.drag("p22", (100, 300))
    assert player.stat("moves") == "0"


def test_a_cancelled_touch_changes_nothing(shared_phone):
    player = shared_phone("deal=1")
    fingers, ace, queen, stock = Fingers(player.page), *map(player.centre, ("p22", "p28", "s"))
    fingers.down(0, ace)
    fingers.move(0, queen)
    fingers.cancel()
    fingers.down(0, stock)
    fingers.down(1, ace)
    fingers.cancel()
    assert player.stat("moves") == "0"
    expect(player.page.locator("[aria-pressed=true], .lifted")).to_have_count(0)


def test_a_finger_at_rest_on_the_felt_blocks_no_card_and_no_button(shared_phone):
    player = shared_phone("deal=1")
    fingers = Fingers(player.page)
    fingers.down(0, FELT)
    for place in ("p22", "p28", "s", "s"):
        fingers.tap(1, player.centre(place))
    player.expect_stat("moves", 3)
    fingers.tap(1, middle(player.button("Undo")))
    player.expect_stat("moves", 2)
    fingers.down(1, player.centre("s"))
    fingers.move(1, player.centre("w"))
    fingers.up(1)
    player.expect_stat("moves", 3)
    fingers.tap(1, middle(player.button("Menu")))
    expect(player.page.locator("#menu")).to_be_visible()
    fingers.up(0)
    expect(player.page.locator("#menu")).to_be_visible()
    assert player.stat("moves") == "3"


@pytest.mark.parametrize("slip", [0, 13])
@pytest.mark.parametrize("lifting", [(0, 1), (1, 0)])
def test_two_thumbs_that_overlap_both_count(shared_phone, lifting, slip):
    player = shared_phone("deal=1")
    fingers = Fingers(player.page)
    for places, moves in [(("p22", "p28"), 1), (("s", "s"), 3)]:
        points = [player.centre(place) for place in places]
        for thumb, (x, y) in enumerate(points):
            fingers.down(thumb, (x + 6 * thumb, y))
            fingers.move(thumb, (x + 6 * thumb, y + slip))
        fingers.up(*lifting)
        player.expect_stat("moves", moves)
    expect(player.page.locator(".lifted, .dragged")).to_have_count(0)


def test_a_drag_outlasts_another_fingers_tap_unless_that_moves_its_card(shared_phone):
    player = shared_phone("deal=1")
    fingers, ace, queen, stock = Fingers(player.page), *map(player.centre, ("p22", "p28", "s"))
    fingers.down(0, ace)
    fingers.move(0, queen)
    player.page.wait_for_selector(".dragged")
    fingers.tap(1, stock)
    fingers.up(0)
    player.expect_stat("moves", 2)
    assert {"p22", "p28"}.isdisjoint(player.cards())

    fingers.down(0, player.centre("w"))
    fingers.tap(1, stock)
    fingers.up(0)
    player.expect_stat("moves", 3)
    expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)


@pytest.mark.parametrize(("place", "onto"), [("w", "s"), ("s", "w")])
def test_a_drag_either_way_recycles(shared_phone, place, onto):
    player = shared_phone("deal=1")
    player.page.keyboard.type("d" * 24)
    fingers = Fingers(player.page)
    fingers.down(0, player.centre(place))
    fingers.move(0, player.centre(onto))
    fingers.up(0)
    player.expect_notice("Turned the waste over")


@pytest.mark.parametrize("by", ["Escape", "carrying it back"])
def test_a_drag_is_called_off_in_silence(shared_laptop, by):
    player = shared_laptop("deal=14")
    player.play(["draw", "draw"])
    player.tap("p22")
    page, status = player.page, player.page.get_by_role("status")
    assert player.cards()["w"][0] == "K"
    before = player.cards(), status.text_content()
    for place, away in [("w", (1200, 300)), ("s", player.centre("w")), ("p23", (100, 300))]:
        x, y = player.centre(place)
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(*away)
        expect(page.locator(".lifted")).to_have_count(1)
        if by == "Escape":
            page.keyboard.press("Escape")
            expect(page.locator(".lifted")).to_have_count(0)
        else:
            page.mouse.move(x + 4, y - 3)
        page.mouse.up()
        assert (player.cards(), status.text_content()) == before
        expect(player.spot("p22")).to_have_attribute("aria-pressed", "true")


def test_fast_taps_are_all_counted_and_never_zoom(shared_phone):
    player = shared_phone("deal=1")
    stock = player.centre("s")
    for _ in range(20):
        player.page.touchscreen.tap(*stock)
    player.expect_stat("moves", 20)
    assert player.page.evaluate("visualViewport.scale") == 1


def test_a_touch_on_a_card_is_not_followed_by_a_stray_click(shared_phone):
    player = shared_phone("deal=1")
    player.page.evaluate("window.clicks = 0, addEventListener('click', () => clicks++)")
    player.play(["p22+p28", "draw"])
    player.button("Undo").tap()
    player.expect_stat("moves", 1)
    assert player.page.evaluate("clicks") == 1


def test_a_wobble_is_a_tap(shared_phone):
    player = shared_phone("deal=1")
    fingers = Fingers(player.page)
    for place in ("p22", "p28", "s", "p1"):
        x, y = player.centre(place)
        fingers.down(0, (x, y))
        fingers.move(0, (x + 12, y - 12))
        fingers.up(0)
    player.expect_stat("moves", 2)
    player.expect_notice("is covered")


def test_a_slip_onto_a_partner_only_selects(shared_laptop):
    player = shared_laptop("deal=19")
    player.play(["draw", "draw"])
    x, y = player.centre("w")
    player.drag("w", (x - 7, y))
    expect(player.spot("w")).to_have_attribute("aria-pressed", "true")
    assert player.stat("moves") == "2"


def test_the_stock_and_a_king_can_be_dragged(shared_laptop):
    player = shared_laptop("deal=14")
    player.play(["draw"])
    player.drag("s", "w")
    king = player.cards()["w"]
    assert (player.stat("moves"), king[0]) == ("2", "K")
    player.drag("w", (1200, 300))
    assert king not in player.cards().values()


def test_a_card_laid_on_no_partner_is_told_why(shared_laptop):
    player = shared_laptop("deal=1")
    player.drag("p22", "p24")
    player.expect_notice("1 + 3 is 4")


def test_a_dragged_card_passes_over_the_controls(shared_laptop):
    player = shared_laptop("deal=1")
    page, hint = player.page, player.button("Hint").bounding_box()
    point = hint["x"] + hint["width"] / 2, hint["y"] + hint["height"] / 2
    page.mouse.move(*player.centre("p22"))
    page.mouse.down()
    page.mouse.move(*point, steps=2)
    page.locator(".lifted").evaluate("card => { card.style.pointerEvents = 'auto' }")
    assert page.evaluate("(at) => document.elementFromPoint(...at).className", point) == "lifted"
    page.mouse.up()
    expect(page.locator(".lifted")).to_have_count(0)


def test_a_tap_forces_no_layout(shared_phone):
    """The browser counts layouts. One before the next frame would be a second one for the tap."""
    player = shared_phone("deal=1")
    player.play(["draw"])
    player.painted()
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Performance.enable")

    def layouts():
        metrics = browser.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "LayoutCount")

    before = layouts()
    player.page.evaluate("""() => {
      const tap = (place) => document.querySelector(`[data-place=${place}]`).click();
      ["s", "s", "s", "s", "p22", "p22", "s", "s", "s", "p22", "p28"].forEach(tap);
    }""")
    player.expect_stat("moves", 9)
    assert layouts() - before <= 4


@pytest.fixture(scope="module")
def host_page(module_page, site_url):
    """A long page with a field, and the game in a frame below it."""
    page = module_page(**PHONE)
    html = f"""<meta name="viewport" content="width=device-width"><body style="margin: 0">
      <input autofocus style="height: 30px; display: block">
      <iframe src="{site_url}#deal=1" style="width: 100%; height: 700px; border: 0"></iframe>
      <p style="height: 3000px">"""
    page.route("**/host", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{site_url}host")
    Player(page.frames[1]).wait_until_up()
    expect(page.locator("input")).to_be_focused()
    return page


class TestInAFrame:
    @pytest.fixture
    def framed(self, host_page):
        host_page.locator("input").focus()
        host_page.evaluate("scrollTo(0, 0)")
        return host_page, Player(host_page.frames[1])

    def test_the_wheel_and_a_swipe_on_the_felt_scroll_the_host(self, framed):
        page, _ = framed
        fingers = Fingers(page)
        fingers.down(0, (30, 250))
        fingers.move(0, *((30, y) for y in range(240, 120, -20)))
        page.wait_for_function("() => scrollY > 0")
        fingers.cancel()
        swiped = page.evaluate("scrollY")
        page.mouse.move(195, 300)
        page.mouse.wheel(0, 200)
        page.wait_for_function("swiped => scrollY > swiped + 100", arg=swiped)

    def test_it_takes_the_keys_only_once_touched_and_only_its_own(self, framed):
        page, game = framed
        page.keyboard.type("dd")
        expect(page.locator("input")).to_have_value("dd")
        page.mouse.click(*middle(game.spot("s")))
        page.keyboard.press("d")
        game.expect_stat("moves", 2)
        page.keyboard.press("ArrowDown")
        page.wait_for_function("() => scrollY > 0")
