"""Sweeps games, screens, text sizes, languages and messages."""

import re

import pytest
from player import LAPTOP, PHONE, Player
from situations import (
    FAULTS,
    HOLD_THE_ENGINE,
    STOP_PAINTING,
    SharedPage,
    messages_in_a_lost_hand,
    messages_in_a_won_hand,
    messages_of_a_first_visit,
    messages_when_nothing_goes_well,
    rush,
    toggle,
)

from support.sites import SHORT_HAND

LANGUAGES = ["en", "ru", "ja"]
WIDE_FONT = "DejaVu Sans, Verdana, sans-serif"

SCREENS = [(320, 568), (390, 844), (568, 320), (640, 280), (667, 375)]
SCREENS += [(768, 1024), (720, 540), (1366, 768)]
LARGE_TEXT = [(320, 568, 32), (360, 640, 24), (640, 280, 32), (844, 390, 24), (1366, 768, 32)]
ZOOMED = [(195, 422, 16), (683, 384, 16)]  # A phone and a laptop at 200%.
VIEWS = [(*screen, 16) for screen in SCREENS] + LARGE_TEXT + ZOOMED
ROOMY = [(width, height, 16) for width, height in SCREENS if height >= 360]
TIGHTEST = [(320, 568, 16), (568, 320, 16), (640, 280, 32), (195, 422, 16), (1366, 768, 16)]

INK_HEIGHT = """({x, y, width, height}) => {
  const [w, h] = [width * 0.5, height].map((length) => Math.floor(length * devicePixelRatio));
  const pen = new OffscreenCanvas(w, h).getContext("2d");
  pen.drawImage(canvas, -(x + width * 0.05) * devicePixelRatio, -y * devicePixelRatio);
  const { data } = pen.getImageData(0, 0, w, h);
  const red = (row) => data.some((value, index) =>
    index % 4 === 0 && Math.floor(index / 4 / w) === row && value > 150 && data[index + 1] < 70);
  let row = 0, rows = 0;
  while (row < h && !red(row)) row++;
  while (red(row + rows)) rows++;
  return rows / devicePixelRatio;
}"""


@pytest.fixture(scope="module")
def unpainted(module_page, site_url):
    page = module_page(**LAPTOP, reduced_motion="reduce", service_workers="block")
    shared = SharedPage(page, site_url)
    prepare(page)
    return shared


@pytest.fixture(scope="module")
def phone(module_page, site_url):
    options = PHONE | {"device_scale_factor": 2.625, "reduced_motion": "reduce"}
    return SharedPage(module_page(**options, service_workers="block"), site_url, touch=True)


def prepare(page):
    page.evaluate("font => { document.body.style.fontFamily = font }", WIDE_FONT)
    page.evaluate(STOP_PAINTING)


def views_for(language):
    """Other languages differ only in their words, so only the tightest views can fail."""
    return VIEWS if language == "en" else [*TIGHTEST, (320, 568, 32), (720, 540, 16)]


def look(page, width, height, text_size):
    page.set_viewport_size({"width": width, "height": height})
    return page.evaluate(FAULTS, text_size)


def sweep(page, situations, views=VIEWS, unscrolled=()):
    """A line for each fault, and for each place that is not where it was earlier.

    In the views named as `unscrolled`, it is a fault for words to need scrolling. An error is
    excused, as it may list every game.
    """
    faults, first_seen = [], {}
    for situation in situations:
        title = page.text_content("#title")  # A longer one may take a line from the table.
        # A habit's lesson has only new words, so only the tightest views can fail.
        for view in TIGHTEST if re.match(r"lesson \d", situation) else views:
            found = look(page, *view)
            faults += [f"{situation} at {view}: {fault}" for fault in found["faults"]]
            if found["scrolling"] and view in unscrolled and "error" not in situation:
                faults.append(f"{situation} at {view}: {found['scrolling']} needs scrolling")
            for place, box in found["places"].items():
                if first_seen.setdefault((view, place, title), box) != box:
                    faults.append(f"{situation} at {view}: {place} has moved")
        look(page, 800, 600, 16)
    return faults


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_moves_hides_or_is_cut_off_from_a_first_visit_on(new_page, site_url, language):
    page = new_page(**LAPTOP, reduced_motion="reduce", service_workers="block")
    player, views = Player(page), views_for(language)
    unscrolled = ROOMY if language == "en" else []

    def opened(link):
        return player.open(site_url, f"{link}&lang={language}")

    page.add_init_script(HOLD_THE_ENGINE)
    page.goto(f"{site_url}#lang={language}")
    page.wait_for_selector("#rules canvas")
    prepare(page)
    assert page.locator("#rules li:has(canvas):has(p):visible").count() == 3
    faults = sweep(page, ["loading"], VIEWS, unscrolled)
    player.expect_state("loading")
    page.evaluate("letEngineStart()")
    faults += sweep(page, messages_of_a_first_visit(player), views, unscrolled)
    faults += sweep(page, messages_in_a_won_hand(opened(SHORT_HAND), SHORT_HAND), views, unscrolled)
    faults += sweep(page, messages_in_a_lost_hand(opened("deal=1")), views, unscrolled)

    long_title = "game=double-pyramid&deal=2147483647&passes=unlimited&overlap=yes&goal=all"
    aids = ("left_handed", "count_ranks", "large_print")
    toggle(player, *aids)
    rush(opened(long_title), ["draw"])
    faults += sweep(page, ["every aid"], [*VIEWS, (3840, 2160, 16)])
    toggle(player, *aids)

    opened("game=double-pyramid&deal=15&passes=1")
    faults += sweep(page, messages_when_nothing_goes_well(player), TIGHTEST)
    assert "\n".join(faults) == ""


@pytest.mark.parametrize(
    "hand",
    [
        *("game=eleven-triangle&deal=1", "game=triangle&deal=1&passes=1", "game=giza&deal=1"),
        *("game=reserve&deal=3", "game=tuts-tomb&deal=1", "game=make-ten&deal=1"),
    ],
)
def test_nor_in_games_of_other_shapes(unpainted, hand):
    player = unpainted(hand)
    assert sweep(player.page, messages_in_a_lost_hand(player), TIGHTEST, ROOMY) == []


def test_the_sweep_notices_a_fault(unpainted):
    page = unpainted().page
    displace = """(by) => ["#new", "#undo span"].forEach((selector, index) => {
      document.querySelector(selector).style.translate = by[index];
    })"""
    page.evaluate(displace, ["620px 80px", "0 40px"])
    faults = page.evaluate(FAULTS, 16)["faults"]
    page.evaluate(displace, ["", ""])
    assert {"new overlaps p1", '"Undo" spills from undo'} <= set(faults)


def test_two_counts_never_read_as_one_number(unpainted):
    player = unpainted()
    toggle(player, "count_ranks")
    look(player.page, 320, 568, 16)
    gaps = player.page.locator("#pairs small:has(span + span)").evaluate_all("""(all) =>
      all.map(({children}) => {
        const [first, second] = [...children].map((count) => {
          const range = new Range();
          range.selectNodeContents(count);
          return range.getBoundingClientRect();
        });
        return (second.left - first.right) / first.width;
      })""")
    assert len(gaps) == 6
    assert min(gaps) > 1, "a figure's width between them"


def test_large_print_enlarges_the_ranks_on_a_phone(phone):
    def height_of_a_covered_nine():
        player.painted()
        return player.page.evaluate(INK_HEIGHT, player.spot("p3").bounding_box())

    player = phone()
    usual = height_of_a_covered_nine()
    toggle(player, "large_print")
    assert height_of_a_covered_nine() > 1.35 * usual > 20


def boxes(player, width, height):
    look(player.page, width, height, 16)
    return player.page.locator(".spot, .tool, [data-stat]").evaluate_all("""(all) =>
      Object.fromEntries(all.map((target) =>
        [target.dataset.place ?? target.textContent, target.getBoundingClientRect().toJSON()]))""")


def test_a_phone_has_large_targets_under_the_thumb(phone, site_url):
    player = phone("deal=1")
    found = boxes(player, 320, 568)
    assert found["p28"]["width"] >= 42
    for name in ("New", "Menu", "Hint", "Undo", "Redo", "s"):
        assert min(found[name]["width"], found[name]["height"]) >= 44, name
    assert min(found["s"]["y"], found["Undo"]["y"]) > 568 * 2 / 3
    assert found["Undo"]["y"] - found["New"]["y"] > 350
    player.open(site_url, "game=double-pyramid&deal=1")
    found = boxes(player, 360, 640)
    assert (found["p45"]["width"] >= 37, found["p1"]["height"] >= 24) == (True, True)


def test_the_table_keeps_inside_safe_areas(phone):
    player = phone("deal=1")
    insets = {"left": 47, "right": 47, "top": 0, "bottom": 21}
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    found = boxes(player, 844, 390)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    for name, box in found.items():
        assert 47 <= box["x"] <= 844 - 47 - box["width"], name
        assert box["y"] + box["height"] <= 390 - 21, name


@pytest.mark.parametrize("ratio", [1, 2.625])
def test_cards_are_painted_under_their_elements_at_full_resolution(phone, laptop, ratio):
    player = laptop("deal=1", viewport=PHONE["viewport"]) if ratio == 1 else phone()
    player.painted()
    assert player.page.evaluate("document.querySelector('canvas').width") == round(390 * ratio)
    box = player.spot("p23").bounding_box()
    red, green, _, alpha = player.colour_at(
        box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.68
    )
    assert (red > 150, green < 70, alpha) == (True, True, 255), "the ace of hearts' pip"
