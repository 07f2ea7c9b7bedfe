"""What the table shows without words, and the words that must stay legible on it."""

import pytest
from player import PHONE, SMALL, winning_line
from situations import FAULTS, rush

# How many pixels of a box on the canvas are of a strong red, and how many are near black.
INKS = """([x, y, width, height]) => {
  const [w, h] = [width, height].map((length) => Math.floor(length * devicePixelRatio));
  const pen = new OffscreenCanvas(w, h).getContext("2d");
  pen.drawImage(canvas, -x * devicePixelRatio, -y * devicePixelRatio);
  const { data } = pen.getImageData(0, 0, w, h);
  const found = { red: 0, black: 0 };
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, , alpha] = data.subarray(at, at + 4);
    if (alpha === 255 && green < 60) found[red > 90 ? "red" : "black"]++;
  }
  return found;
}"""
FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


def inks(player, place, across, down):
    """In a part of a card, which is given as two ranges in card widths from its corner."""
    player.painted()
    x, y, width, _ = player.spot(place).bounding_box().values()
    box = [across[0], down[0], across[1] - across[0], down[1] - down[0]]
    left, top, *size = (share * width for share in box)
    return player.page.evaluate(INKS, [x + left, y + top, *size])


def test_a_covered_card_shows_its_index_and_no_part_of_a_pip(shared_phone):
    """Half of the first card of a triangle lies bare."""
    player = shared_phone("game=triangle&deal=1", PHONE["viewport"])
    assert sum(inks(player, "p1", (0.05, 0.95), (0.05, 0.7)).values()) > 300
    assert inks(player, "p1", (0.05, 0.45), (0.8, 1.35)) == {"red": 0, "black": 0}


@pytest.mark.parametrize("game", ["open-stock", "triangle", "double-pyramid"])
def test_backs_show_from_under_a_face_up_stock_and_not_from_under_the_waste(shared_phone, game):
    player = shared_phone(f"game={game}&deal=1")
    rush(player, ["draw"] * 3)
    beside = (1.02, 1.15), (0.1, 0.6)
    assert inks(player, "s", *beside)["red"] > 20
    assert inks(player, "w", *beside)["red"] == 0


def test_a_step_keeps_its_size_under_a_notice_on_a_small_phone(shared_phone):
    player = shared_phone("deal=1", SMALL)
    player.page.evaluate("location.hash = 'puzzle=2-17'")
    player.expect_panel("puzzle")
    player.tap("p1")
    player.page.wait_for_selector("#notice:not(:empty)")
    for words in "#notice", "#panel-text":
        assert player.page.locator(words).evaluate(FONT_SIZE) >= 15


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (720, 540)], ids=str)
def test_a_best_clear_is_legible_beside_a_long_title(shared_phone, size):
    link = "game=three-pass&deal=123456782&goal=all"
    player = shared_phone(link, {"width": size[0], "height": size[1]})
    player.page.keyboard.press("h")
    figure = player.page.locator("[data-stat=best-clear]")
    figure.wait_for(timeout=60_000)
    assert figure.evaluate(FONT_SIZE) >= 12.5
    assert player.page.evaluate(FAULTS, 16)["faults"] == []


def test_a_win_begins_with_its_heading_and_figures_and_ends_with_the_small_print(shared_phone):
    player = shared_phone("deal=1", SMALL)
    rush(player, winning_line("deal=1"))
    player.page.wait_for_selector("[data-stat=shortest]", timeout=60_000)
    said = " ".join(player.page.locator("#panel-words").inner_text().split())
    position = player.position
    assert said.startswith(f"You won Score {position.score} Moves {position.moves} Time ")
    assert said.endswith("Watching the shortest counts as help.")
