import re

import pytest
from player import winning_line
from playwright.sync_api import expect
from situations import messages_in_a_lost_hand, messages_in_a_won_hand, messages_of_a_first_visit

from pyramid_solitaire.builder.workspace import ROOT
from pyramid_solitaire.cards import PACK
from pyramid_solitaire.moves import places_of
from support.sites import SHORT_HAND

CONTROL = 2
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
FOCUS_SHOWS = "document.querySelectorAll('.spot:focus-visible, #table:focus').length === 1"
FINDINGS = """async () => {
  await Promise.all(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def focused(player):
    return player.page.evaluate("({...document.activeElement.dataset})").get("place")


@pytest.mark.parametrize("link", ["deal=1", "game=triangle&deal=2"])
def test_a_hand_is_won_by_keyboard_alone(shared_laptop, link):
    player = shared_laptop(link)
    keys = player.page.keyboard
    keys.press("ArrowRight")
    for count, move in enumerate(winning_line(link)):
        player.pause_before(move)
        if not places_of(move):
            keys.press("d")
        for place in places_of(move):
            assert player.page.evaluate(FOCUS_SHOWS)
            for _ in range(14):
                if focused(player) == place:
                    break
                keys.press("ArrowRight" if count % 2 else "ArrowLeft")
            keys.press("Enter" if count % 3 else "Space")
    player.expect_state("won")
    expect(player.page.locator("#panel")).to_be_focused()


def test_shortcuts_work_and_can_be_turned_off(shared_laptop):
    player = shared_laptop("deal=1")
    keys = player.page.keyboard
    for key, moves in [("d", 1), ("D", 2), ("u", 1), ("Control+z", 0), ("r", 1), ("Control+y", 2)]:
        keys.press(key)
        player.expect_stat("moves", moves)
    keys.press("h")
    expect(player.page.locator("[data-hint]").first).to_be_visible()
    player.spot("p28").focus()
    keys.press("ArrowDown")
    assert focused(player) in ("w", "s")
    keys.press("n")
    player.expect_stat("moves", 0)
    keys.press("m")
    player.close_menu()
    player.choose(shortcuts=False)
    keys.press("d")
    assert player.stat("moves") == "0"


def test_shortcuts_work_in_other_scripts(shared_laptop):
    player = shared_laptop("deal=1")
    browser = player.page.context.new_cdp_session(player.page)
    presses = [("\u0432", "KeyD", 0, 1), ("\u03b4", "KeyD", 0, 2), ("Process", "KeyD", 0, 3)]
    presses += [("\u0433", "KeyU", 0, 2), ("\u044f", "KeyZ", CONTROL, 1)]
    presses += [("e", "KeyD", 0, 1), ("d", "KeyH", 0, 2)]  # Dvorak goes by its letters.
    for key, code, modifiers, moves in presses:
        press = {"type": "rawKeyDown", "key": key, "code": code, "modifiers": modifiers}
        browser.send("Input.dispatchKeyEvent", press)
        player.expect_stat("moves", moves)


def test_a_held_key_stops_at_the_end_of_the_stock(shared_laptop):
    player = shared_laptop("deal=1")
    for _ in range(30):
        player.page.keyboard.down("d")
    player.page.keyboard.up("d")
    assert player.stat("moves") == "24"
    player.page.keyboard.press("d")
    player.expect_stat("moves", 25)


def test_one_enter_too_many_makes_no_move(shared_laptop):
    player = shared_laptop("deal=1")
    keys = player.page.keyboard
    player.play(["draw"])
    keys.press("Space")
    assert player.stat("moves") == "1"
    player.button("Undo").focus()
    for _ in range(3):
        keys.press("Enter")
    assert player.stat("moves") == "0"
    expect(player.button("Undo")).to_be_focused()
    expect(player.button("Undo")).to_be_disabled()
    keys.press("Tab")
    keys.press("Enter")
    player.expect_stat("moves", 1)


def test_focus_passes_over_a_king_when_its_card_goes(shared_laptop):
    deck = sorted(PACK, key=lambda card: card[0] == "K")
    deck[21:25], deck[48:] = deck[48:], deck[21:25]
    player = shared_laptop(f"deck={','.join(deck)}")
    player.spot("p22").press("Enter")
    player.page.keyboard.press("Enter")
    assert (player.stat("moves"), focused(player)) == ("1", "p26")


@pytest.mark.parametrize(
    ("game", "place", "key"),
    [("classic", "w", "Enter"), ("classic", "w", "u"), ("open-stock", "s", "d")],
)
def test_focus_leaves_a_pile_when_a_king_takes_its_cards_place(shared_laptop, game, place, key):
    """The stock begins AS KS QS, and an ace lies free at p22."""
    fixed = {21: "AH", 28: "AS", 29: "KS", 30: "QS"}
    others = (card for card in PACK if card not in fixed.values())
    deck = [fixed.get(index) or next(others) for index in range(52)]
    player = shared_laptop(f"game={game}&deck={','.join(deck)}")
    if place == "w":
        player.play(["draw"] * 3)
        player.spot("p22").press("Enter")
    player.spot(place).press(key)
    moves = player.stat("moves")
    player.page.keyboard.press("Enter")
    assert (player.cards()[place], player.stat("moves")) == ("KS", moves)


def test_a_panels_button_hands_the_focus_to_the_bars_of_the_same_job(shared_laptop):
    player = shared_laptop("deal=12")
    player.menu("Can this be won?")
    player.button("New", "#panel").press("Escape")
    expect(player.button("New", "#top")).to_be_focused()


def test_a_hand_is_won_through_names_and_announcements(shared_laptop):
    """A screen reader finds elements by role and name, and clicks them without a pointer."""
    player = shared_laptop("deal=1")
    assert player.page.get_by_role("img", name="covered").count() == 21
    # Read at once, since the shortest win may be announced a moment after the last move.
    click = "card => { card.click(); return document.querySelector('[role=status]').textContent }"
    heard = []
    for move in winning_line("deal=1"):
        for place in places_of(move) or ["s"]:
            name = player.spot(place).get_attribute("aria-label")
            said = player.page.get_by_role("button", name=name, exact=True).evaluate(click)
        heard.append(said)
    assert all(line.startswith(("Removed", "Drew", "Turned")) for line in heard)
    assert any("Now free: " in line for line in heard)
    assert "You won" in heard[-1]


@pytest.mark.parametrize(("device", "theme"), [("phone", "light"), ("laptop", "dark")])
def test_axe_finds_nothing_on_any_screen(request, site_url, device, theme):
    player = request.getfixturevalue(device)(color_scheme=theme, reduced_motion="reduce")
    player.page.evaluate(AXE.read_text())
    # axe cannot judge text over a gradient, so it is given the rail and the felt at their lightest.
    player.page.evaluate("document.body.style.background = 'var(--rail-lit)'")
    player.page.evaluate("document.querySelector('#main').style.background = 'var(--felt-light)'")
    findings = {}

    def check(screen):
        if found := player.page.evaluate(FINDINGS):
            findings[screen] = found

    def lost():
        return messages_in_a_lost_hand(player.open(site_url, "deal=1"))

    def won():
        return messages_in_a_won_hand(player.open(site_url, SHORT_HAND), SHORT_HAND)

    for situations in (lambda: messages_of_a_first_visit(player), lost, won):
        for situation in situations():
            check(situation)
    for link in ("game=double-pyramid&deal=1", "game=eleven-triangle&deal=1"):
        player.open(site_url, link)
        check(link)
    player.choose(count_ranks=True)
    for felt in ("blue", "red", "grey"):
        player.page.evaluate("felt => { document.documentElement.dataset.felt = felt }", felt)
        check(felt)
    assert findings == {}


def test_reduced_motion_paints_a_move_in_one_frame(shared_phone):
    player = shared_phone("deal=1")
    point = player.centre("p28")
    player.play(["p22+p28"])
    player.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert player.colour_at(point[0] + 10, point[1] + 20)[3] == 0
    assert player.colour_at(*player.centre("p25"))[3] == 255
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_forced_colours_keep_cards_and_marks(shared_laptop):
    player = shared_laptop("deal=1", forced_colors="active")
    player.painted()
    plain = player.spot("p22").bounding_box()
    clip = {"x": plain["x"] - 8, "y": plain["y"] + 40, "width": 12, "height": 12}
    before = player.page.screenshot(clip=clip)
    player.tap("p22")
    assert player.page.screenshot(clip=clip) != before
    assert player.colour_at(*player.centre("p22"))[3] == 255


def test_a_forced_dark_mode_leaves_the_table_alone(laptop):
    """Chrome forces it only on a device that prefers dark."""
    player = laptop("deal=1&theme=light", reduced_motion="reduce", color_scheme="dark")
    player.button("Hint").click()
    player.page.wait_for_selector("[data-hint]")
    player.painted()
    box = player.spot("p22").bounding_box()
    clip = box | {"x": box["x"] - 8, "height": box["height"] + 8}
    before = player.page.screenshot(clip=clip)
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert player.page.screenshot(clip=clip) == before


def test_a_notice_follows_the_language_that_a_backup_brings(laptop):
    player = laptop("deal=1", reduced_motion="reduce")
    player.choose(language="ja")
    player.page.locator("#menu-button").click()
    with player.page.expect_download() as downloading:
        player.page.locator("#menu [data-action*=backup]").click()
        player.page.locator("#menu [data-action*=back_up]").first.click()
    player.start_afresh("deal=2")
    expect(player.page.locator("html")).to_have_attribute("lang", "en")
    player.page.locator("input[type=file]").set_input_files(downloading.value.path())
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")
    expect(player.page.locator("#notice")).to_have_text(re.compile("^[^a-z]+$"))
