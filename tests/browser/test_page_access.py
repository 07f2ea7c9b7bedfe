import pytest
from player import winning_line
from playwright.sync_api import expect

from pyramid_solitaire.builder.workspace import ROOT
from pyramid_solitaire.moves import places_of

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
FINDINGS = """async () => {
  await Promise.all(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
PAGES = [
    "Choose game",
    "Daily Challenge",
    "Play a deal or deck",
    "Saved hands",
    "How to play",
    "Records",
    "Settings",
    "House rules",
    "Back up and restore",
    "About",
]


def focused(player):
    return player.page.evaluate("({...document.activeElement.dataset})").get("place")


@pytest.mark.parametrize("link", ["deal=1", "game=triangle&deal=2"])
def test_a_hand_is_won_by_keyboard_alone(laptop, link):
    player = laptop(link)
    keys = player.page.keyboard
    keys.press("ArrowRight")
    for count, move in enumerate(winning_line(link)):
        if not places_of(move):
            keys.press("d")
        for place in places_of(move):
            assert player.page.locator(".spot:focus-visible").count() == 1
            for _ in range(14):
                if focused(player) == place:
                    break
                keys.press("ArrowRight" if count % 2 else "ArrowLeft")
            keys.press("Enter" if count % 3 else "Space")
    player.expect_state("won")
    expect(player.page.locator("#win")).to_be_focused()


def test_shortcuts_work_and_can_be_turned_off(laptop):
    player = laptop("deal=1")
    keys = player.page.keyboard
    for key, moves in [("d", 1), ("D", 2), ("u", 1), ("Control+z", 0), ("r", 1), ("Control+y", 2)]:
        keys.press(key)
        player.expect_stat("moves", moves)
    keys.press("h")
    expect(player.page.locator("[data-hint]").first).to_be_visible()
    player.spot("p28").focus()
    keys.press("ArrowUp")
    assert focused(player) in ("w", "s")
    keys.press("n")
    player.expect_stat("moves", 0)
    keys.press("m")
    player.close_menu()
    player.choose(shortcuts=False)
    keys.press("d")
    assert player.stat("moves") == "0"


def test_a_hand_is_won_through_names_and_announcements(laptop):
    """A screen reader finds elements by role and name, and clicks them without a pointer."""
    player = laptop("deal=1")
    assert player.page.get_by_role("img", name="covered").count() == 21
    heard = []
    for move in winning_line("deal=1"):
        for place in places_of(move) or ["s"]:
            name = player.spot(place).get_attribute("aria-label")
            player.page.get_by_role("button", name=name, exact=True).dispatch_event("click")
        heard.append(player.page.get_by_role("status").text_content())
    assert all(line.startswith(("Removed", "Drew", "Turned")) for line in heard)
    assert any("Now free: " in line for line in heard)
    assert "You won in" in heard[-1]


@pytest.mark.parametrize(("device", "theme"), [("phone", "light"), ("laptop", "dark")])
def test_axe_finds_nothing_on_any_screen(request, site_url, device, theme):
    player = request.getfixturevalue(device)("deal=1", color_scheme=theme)
    player.page.evaluate(AXE.read_text())
    # axe cannot judge text over a gradient, so it is given the felt at its lightest.
    player.page.evaluate("document.body.style.background = 'var(--felt-light)'")
    findings = {}

    def check(screen):
        if found := player.page.evaluate(FINDINGS):
            findings[screen] = found

    player.button("Hint").click()
    check("hint")
    player.play_greedily()
    player.expect_notice("Stuck")
    check("stuck")
    player.menu("Can this be won?")
    check("verdict")
    for link in ("game=double-pyramid&deal=1", "game=eleven-triangle&deal=1", "deal=2"):
        player.open(site_url, link)
        check(link)
    player.page.goto(f"{site_url}#game=nothing")
    player.expect_error("no game")
    check("error")
    player.play(winning_line("deal=2"))
    check("won")
    for scheme in ("light", "dark"):
        player.page.emulate_media(color_scheme=scheme)
        player.menu()
        check(f"menu, {scheme}")
        for name in PAGES:
            player.button(name, "#menu").click()
            check(f"{name}, {scheme}")
            player.button("Back").click()
        player.close_menu()
    assert findings == {}


def test_reduced_motion_paints_a_move_in_one_frame(phone):
    player = phone("deal=1", reduced_motion="reduce")
    point = player.centre("p28")
    player.play(["p22+p28"])
    player.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert player.colour_at(point[0] + 10, point[1] + 20)[3] == 0
    assert player.colour_at(*player.centre("p25"))[3] == 255
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_forced_colours_keep_cards_and_marks(laptop):
    player = laptop("deal=1", forced_colors="active")
    player.page.wait_for_timeout(1500)
    plain = player.spot("p22").bounding_box()
    clip = {"x": plain["x"] - 8, "y": plain["y"] + 40, "width": 12, "height": 12}
    before = player.page.screenshot(clip=clip)
    player.tap("p22")
    assert player.page.screenshot(clip=clip) != before
    assert player.colour_at(*player.centre("p22"))[3] == 255
