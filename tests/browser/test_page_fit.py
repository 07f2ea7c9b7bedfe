import pytest

SCREENS = [(320, 568), (568, 320), (360, 640), (390, 844), (844, 390), (768, 1024), (1366, 768)]
SCREENS += [(3840, 2160), (195, 422), (683, 384)]  # 4K, then a phone and a laptop zoomed to 200%

MEASURE = """() => {
  const targets = document.querySelectorAll(".spot, .tools button, [data-stat]");
  return {
    scrolls: document.documentElement.scrollHeight > innerHeight ||
      document.documentElement.scrollWidth > innerWidth,
    boxes: [...targets].map((target) => {
      const box = target.getBoundingClientRect();
      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const name = target.dataset.place ?? target.textContent;
      return { name, ...box.toJSON(), reachable: target.contains(hit) };
    }),
  };
}"""


def measured(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.painted()
    found = player.page.evaluate(MEASURE)
    assert not found["scrolls"]
    return {box["name"]: box for box in found["boxes"]}


@pytest.mark.parametrize("game", ["classic", "eleven-triangle", "double-pyramid"])
def test_every_screen_holds_the_whole_table(laptop, game):
    player = laptop(f"game={game}&deal=1")
    player.play(["draw", "draw"])
    for width, height in SCREENS:
        for name, box in measured(player, width, height).items():
            inside = box["left"] >= 0 and box["top"] >= 0
            assert inside and box["right"] <= width and box["bottom"] <= height, (name, width)
            assert box["reachable"], (name, width)


def test_a_phone_has_large_targets_under_the_thumb(phone):
    player = phone("deal=1")
    boxes = measured(player, 320, 568)
    assert boxes["p28"]["width"] >= 42
    for name in ("New", "Menu", "Hint", "Undo", "Redo", "s"):
        assert min(boxes[name]["width"], boxes[name]["height"]) >= 44, name
    assert min(boxes["s"]["top"], boxes["Undo"]["top"]) > 568 * 2 / 3
    assert boxes["Undo"]["top"] - boxes["New"]["bottom"] > 300
    player.open(player.page.url, "game=double-pyramid&deal=1")
    boxes = measured(player, 360, 640)
    assert (boxes["p45"]["width"] >= 37, boxes["p1"]["height"] >= 24) == (True, True)


def test_the_table_keeps_inside_safe_areas(phone):
    player = phone("deal=1")
    insets = {"left": 47, "right": 47, "top": 0, "bottom": 21}
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for name, box in measured(player, 844, 390).items():
        assert box["left"] >= 47 and box["right"] <= 844 - 47 and box["bottom"] <= 390 - 21, name


@pytest.mark.parametrize("ratio", [1, 2.625])
def test_cards_are_painted_under_their_elements_at_full_resolution(phone, ratio):
    player = phone("deal=1", device_scale_factor=ratio)
    player.painted()
    assert player.page.evaluate("document.querySelector('canvas').width") == round(390 * ratio)
    box = player.spot("p23").bounding_box()
    red, green, _, alpha = player.colour_at(
        box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.68
    )
    assert (red > 150, green < 70, alpha) == (True, True, 255), "the ace of hearts' pip"
