"""Brings the page to where a test begins, quickly, and to each kind of message, in any language."""

from pathlib import Path

from player import Player, greedy_line, start_of, winning_line

from pyramid_solitaire import puzzle
from pyramid_solitaire.coach.courses import PYRAMID
from pyramid_solitaire.coach.habits import HABITS
from pyramid_solitaire.play.taps import places_to_tap

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
FILL_STORAGE = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
}"""
HOLD_THE_ENGINE = """{
  const instantiate = WebAssembly.instantiate;
  const gate = new Promise((open) => (window.letEngineStart = open));
  WebAssembly.instantiate = (...parts) => gate.then(() => instantiate(...parts));
}"""
COUNT_PICTURES = """{
  const decode = Image.prototype.decode;
  window.pictures = 0;
  Image.prototype.decode = function () { return decode.call(this).then(() => pictures++) };
}"""
# Painting is most of what a change of size costs, and a sweep looks only at boxes.
STOP_PAINTING = """() => {
  for (const element of document.querySelectorAll("html, body, #main")) {
    element.style.background = "none";
  }
  document.body.style.opacity = 0;
  document.querySelector("#canvas").hidden = true;
}"""
CLICK = """(places) => places.forEach((place) =>
  document.querySelector(`[data-place=${place}], [data-control=${place}]`).click())"""
CLEAR_STORAGE = """() => {
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage"));
}"""


class SharedPage:
    """Starting Python is most of what a test costs, so a file's tests take turns on one page."""

    def __init__(self, page, url, touch=False):
        page.add_init_script(COUNT_PICTURES)
        self._viewport, self._url = page.viewport_size, url
        self._player = Player(page, touch).open(url)

    def __call__(self, link="deal=1"):
        """Opens the link with nothing stored."""
        player, page = self._player, self._player.page
        if page.locator("#menu").is_visible():
            page.locator("#menu-close").press("Enter")
            page.wait_for_function("() => history.state === null")
        page.set_viewport_size(self._viewport)
        player.open(self._url, "deal=999")
        page.evaluate(CLEAR_STORAGE)
        return player.open(self._url, link)


def wait_for_courts(player):
    """Their pictures come after the table is playable. The page runs COUNT_PICTURES."""
    player.page.wait_for_function("() => pictures >= 12")
    return player.painted()


def rush(player, moves):
    """Plays by the clicks that a screen reader sends, all in one go."""
    places = []
    for move in moves:
        places += places_to_tap(player.position, move)
        player.position = player.position.play(move)
    player.page.evaluate(CLICK, places)
    player.expect_stat("moves", player.position.moves)


def rush_greedily(player):
    rush(player, greedy_line(player.position))


def press(player, event):
    """By keyboard, which needs no room on the screen and no pause between presses."""
    player.page.locator(f"#panel [data-event={event}]").press("Enter")


def toggle(player, *settings):
    """Switches settings over, in any language."""
    switches = [f"[name={name}]" for name in settings]
    for control in ("#menu-button", "[data-action*=settings]", *switches, "#menu-close"):
        player.page.dispatch_event(control, "click")
    player.page.wait_for_function("() => history.state === null")


def messages_in_a_lost_hand(player):
    """Yields the name of each, while it shows.

    Greedy play must lose the deal, and its review must be quick. Some take many seconds, and on a
    busy machine that outlasts the wait for the panel.
    """
    page = player.page
    player.play(["draw", "draw"] * player.position.deal.rules.has_stock)
    yield "nothing"
    player.page.evaluate(CLICK, ["p1"])
    yield "partners"
    if player.position.deal.rules.has_stock:
        page.keyboard.press("l")
        player.expect_panel("seen")
        yield "seen"
        page.keyboard.press("l")
    page.keyboard.press("h")
    page.wait_for_selector("[data-hint], #panel[data-kind=advice]")
    yield "hint"
    page.evaluate("location.hash = 'game=a-game-that-does-not-exist-anywhere'")
    page.wait_for_selector("#error:not(:empty)")
    yield "error"
    rush_greedily(player)
    assert player.position.status == "stuck"
    player.expect_panel("stuck")
    yield "stuck"
    press(player, "judge")
    player.expect_panel("review")
    yield "review"
    page.evaluate("location.hash = 'deal=0'")
    page.wait_for_selector("#error:not(:empty)")
    yield "review and error"


def messages_in_a_won_hand(player, link):
    """The deal is one that the solver's line wins in the fewest moves, with sure ones last."""
    *most, last = winning_line(link)
    rush(player, most)
    player.expect_panel("finish")
    yield "finish"
    rush(player, [last])
    player.page.wait_for_selector("#wheel[data-perfect]", state="attached", timeout=120_000)
    yield "perfect"
    player.page.locator("#menu-button").press("Enter")
    player.page.locator("#menu [data-action*=restart]").press("Enter")
    player.page.wait_for_function("() => !history.state")
    player.position = start_of(link)
    rush(player, [*["draw"] * 24, "recycle", *most, last])
    player.page.wait_for_selector("#panel [data-event=watch]:not([aria-disabled])")
    yield "won"
    press(player, "watch")
    player.expect_panel("showing")
    press(player, "pause")
    yield "showing"


def messages_when_nothing_goes_well(player):
    """The hand is one that the solver is slow on."""
    player.page.evaluate(FILL_STORAGE)
    player.play(["draw"])
    player.page.wait_for_selector("#unsaved:not(:empty)")
    yield "not saving"
    player.page.keyboard.press("h")
    player.page.wait_for_selector("#busy")
    yield "busy and not saving"


def messages_of_a_first_visit(player):
    player.expect_panel("offer")
    yield "offer"
    press(player, "practise")
    player.expect_panel("lesson")
    yield "lesson"
    player.tap("p1")
    player.page.wait_for_selector("#notice:not(:empty)")
    yield "lesson and notice"
    for habit in HABITS:
        lesson = PYRAMID.lesson(habit)
        player.page.locator("#menu-button").press("Enter")
        player.page.locator("#menu [data-action*=learn]").press("Enter")
        player.page.locator(f"#menu [data-action*=lesson-{habit}]").press("Enter")
        player.page.wait_for_function("() => !history.state")
        yield f"lesson {habit}"
        player.page.evaluate(CLICK, places_to_tap(lesson.start, lesson.trap))
        player.expect_panel("trap")
        yield f"lesson {habit}, trapped"
    player.page.evaluate("location.hash = 'puzzle=2-17'")
    player.expect_panel("puzzle")
    yield "puzzle"
    found = puzzle(2, 17)
    player.position = found.position._replace(moves=0)
    rush(player, found.trap[:-1])
    player.page.evaluate(CLICK, found.trap[-1].split("+"))
    press(player, "forward")
    yield "puzzle, trapped"
