"""Plays the page as a person does: by real touches, mouse drags and key presses."""

from contextlib import contextmanager
from functools import cache
from itertools import count

from playwright.sync_api import expect

from pyramid_solitaire.play.links import parse_link
from pyramid_solitaire.play.setup import Setup
from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.solver import solve

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
SMALL = {"width": 320, "height": 568}
START_TIMEOUT = 60_000
MOVING = {"reduced_motion": "no-preference"}
SPARE_DEALS = count(900_000)

# One call for each move: a locator makes several, and they are most of what a hand costs.
LOOK = """(places) => [
  document.querySelector("[data-stat=moves]").textContent,
  places.map((place) => {
    const spot = document.querySelector(`[data-place=${place}], [data-control=${place}]`);
    const box = spot?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }),
]"""
START_AFRESH = """async ([spare, link]) => {
  const follow = (hash) => new Promise((resolve) => {
    addEventListener("hashchange", resolve, { once: true });
    location.hash = hash;
  });
  await follow(`game=classic&deal=${spare}`);
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage"));
  await follow(link);
  document.activeElement.blur();
}"""
NO_SHIELD = "() => !document.querySelector('#second-tap')"

PAINTED = """async () => {
  let [last, next] = [null, ""];
  while (last !== next || document.querySelector("#flights > *")) {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 150));
    [last, next] = [next, document.querySelector("canvas").toDataURL()];
  }
  const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(next));
  return new Uint8Array(digest).join();
}"""
# Against the last call: how many pixels differ, and by how much at most.
CHANGED = """() => {
  const { width, height } = document.querySelector("canvas");
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0);
  const now = pen.getImageData(0, 0, width, height).data, before = window.pixels ?? now;
  window.pixels = now;
  let count = 0, most = 0;
  for (let at = 0; at < now.length; at += 4) {
    let gap = 0;
    for (let i = at; i < at + 4; i++) gap = Math.max(gap, Math.abs(now[i] - before[i]));
    count += gap > 0;
    most = Math.max(most, gap);
  }
  return [count, most];
}"""
SHOWS = """(cards) => Object.entries(cards).every(([place, card]) =>
  document.querySelector(`[data-place=${place}][data-card="${card}"]`))"""
COLOUR_AT = """([x, y]) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), -x * devicePixelRatio, -y * devicePixelRatio);
  return [...pen.getImageData(0, 0, 1, 1).data];
}"""


def start_of(link):
    return Setup(*parse_link(link)).deal().start()


@cache
def greedy_line(position):
    """The first legal move, until the hand ends."""
    moves = []
    while position.status == "playing":
        moves.append(position.legal_moves()[0])
        position = position.play(moves[-1])
    return moves


def winning_line(link):
    return solve(start_of(link)).solution


def winnable_link(game):
    links = (f"game={game}&deal={deal}" for deal in range(1, 200))
    return next(link for link in links if winning_line(link))


class Fingers:
    """Several at once, each known by a number."""

    def __init__(self, page):
        self._browser = page.context.new_cdp_session(page)
        self._down = {}

    def down(self, finger, point):
        self._down[finger] = point
        self._send("touchStart", self._down)

    def move(self, finger, *points):
        for self._down[finger] in points:
            self._send("touchMove", self._down)

    def up(self, *fingers):
        for finger in fingers:
            self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, finger, point):
        self.down(finger, point)
        self.up(finger)

    def cancel(self):
        self._down = {}
        self._send("touchCancel", {})

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    """Follows the hand on the engine too, to know where the next move's cards are."""

    def __init__(self, page, touch=False):
        self.page = page
        self.touch = touch
        self.position = None

    def open(self, url, link=""):
        self.page.goto(f"{url}#{link}" if link else url)
        self.wait_until_up()
        if "deal=" in link or "deck=" in link:
            self.position = start_of(link)
            self.expect_cards()
        return self

    def start_afresh(self, link):
        """With nothing stored, and no reload. The hand is left first, or it would be resumed."""
        if self.page.evaluate("document.querySelector('dialog').open"):
            self.page.keyboard.press("Escape")
            self.page.wait_for_function("() => !history.state")
        self.page.evaluate(START_AFRESH, [next(SPARE_DEALS), link])
        self.position = start_of(link)
        self.expect_cards()
        self.wait_out_double_tap()
        return self

    def wait_out_double_tap(self):
        self.page.wait_for_function(NO_SHIELD)

    def pause_before(self, move):
        """A pass is spent only by a tap or a key that comes a moment after the last draw."""
        if move == "recycle":
            self.wait_out_double_tap()

    def resize(self, viewport):
        self.page.set_viewport_size(viewport)
        self.page.evaluate("() => new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")

    def reload(self):
        self.page.reload()
        self.wait_until_up()

    def wait_until_up(self):
        self.page.wait_for_selector("body:not([data-state=loading])", timeout=START_TIMEOUT)

    def spot(self, place):
        return self.page.locator(f"[data-place={place}], [data-control={place}]")

    def centre(self, place):
        if not (point := self.page.evaluate(LOOK, [place])[1][0]):
            self.spot(place).wait_for()
            return self.centre(place)
        return tuple(point)

    def tap(self, *places):
        for place in places:
            self.tap_at(self.centre(place))

    def tap_at(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def drag(self, place, to):
        """`to` is a place or a point."""
        target = self.centre(to) if isinstance(to, str) else to
        self.page.mouse.move(*self.centre(place))
        self.page.mouse.down()
        self.page.mouse.move(*target, steps=3)
        self.page.mouse.up()

    def play(self, moves, drag=False):
        for number, move in enumerate(moves):
            places = places_to_tap(self.position, move)
            self.pause_before(move)
            shown, points = self.page.evaluate(LOOK, places)
            if number and shown != str(self.position.moves):
                self.expect_stat("moves", self.position.moves)
            if drag and len(places) == 2:
                self.drag(*places)
            else:
                for place, point in zip(places, points, strict=True):
                    self.tap_at(point or self.centre(place))
            self.position = self.position.play(move)
        self.expect_stat("moves", self.position.moves)

    def play_greedily(self):
        self.play(greedy_line(self.position))

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def menu(self, *names):
        self.button("Menu").click()
        for name in names:
            self.page.locator("#menu").get_by_role("button", name=name).first.click()

    def show_me(self):
        self.menu("Can this be won?")
        self.button("Show me").click()

    def close_menu(self):
        self.button("Close", "#menu").click()

    def choose(self, **settings):
        """Sets each named setting through the menu."""
        self.menu("Settings")
        for name, choice in settings.items():
            field = self.page.locator(f"#menu [name={name}]")
            if isinstance(choice, bool):
                field.set_checked(choice)
            elif field.count() > 1:
                self.page.locator(f"#menu [name={name}][value={choice}]").check()
            else:
                field.select_option(choice)
        self.close_menu()

    def stat(self, name):
        return self.page.locator(f"[data-stat={name}]").text_content()

    def cards(self):
        """The face-up cards in sight, by place."""
        pairs = self.page.locator("[data-card]").evaluate_all(
            "spots => spots.map(({dataset}) => [dataset.place, dataset.card])"
        )
        return dict(pairs)

    def saved(self):
        """Everything that the engine has stored."""
        stored = self.page.evaluate("() => ({...localStorage})")
        return {key: text for key, text in stored.items() if key.startswith("pyramid:")}

    def expect_cards(self):
        """Those of the position that is being followed."""
        self.page.wait_for_function(SHOWS, arg=self.position.table())

    def expect_panel(self, kind):
        panel = self.page.locator(f"#panel[data-kind={kind}]")
        expect(panel).to_be_visible(timeout=START_TIMEOUT)

    def expect_stat(self, name, figure):
        expect(self.page.locator(f"[data-stat={name}]")).to_have_text(str(figure))

    def expect_state(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-state", state)

    def expect_title(self, text):
        expect(self.page.locator("#title")).to_contain_text(text)

    def expect_notice(self, text):
        expect(self.page.get_by_role("status")).to_contain_text(text)

    def expect_error(self, text):
        expect(self.page.get_by_role("alert")).to_contain_text(text)

    def painted(self):
        """A digest of the canvas, once it has stopped changing."""
        return self.page.evaluate(PAINTED)

    @contextmanager
    def same_picture(self):
        """A curve is smoothed a little differently where the edge of a repaint cuts it."""
        self.painted()
        self.page.evaluate(CHANGED)
        yield
        self.painted()
        pixels, most = self.page.evaluate(CHANGED)
        assert pixels < 500, pixels
        assert most < 100, most

    def colour_at(self, x, y):
        """Red, green, blue and alpha of the canvas at a point in CSS pixels."""
        return self.page.evaluate(COLOUR_AT, [x, y])
