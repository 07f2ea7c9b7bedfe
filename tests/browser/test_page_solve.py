"""Solve a table and the best clear, by touch, by keyboard and by pasting."""

import pytest
from player import SMALL, middle, start_of
from playwright.sync_api import expect
from test_page_menu_looks import AXE, FINDINGS, MISFITS

from pyramid_solitaire import best_clear
from pyramid_solitaire.decks.table_text import table_text
from pyramid_solitaire.position import table_of

IN_VIEW = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def ranks(link, count=None):
    return [card[0] for card in start_of(link).deal.deck[:count]]


def open_pad(player):
    player.menu("Solve a table")
    player.wait_out_double_tap()
    return player.page


def tap_keys(player, keys):
    """As fast as a thumb goes, so the same key twice must count twice."""
    points = {key: middle(player.page.locator(f'[data-key="{key}"]')) for key in {*keys}}
    for key in keys:
        player.tap_at(points[key])


def entered(page):
    return page.locator("button.entry[data-holds=card]").all_text_contents()


def expect_verdict(page, verdict):
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)


def test_a_table_is_tapped_in_on_a_small_phone_and_keeps_its_place_through_reloads(phone):
    player, cards = phone("deal=5", viewport=SMALL), ranks("deal=1")
    page = open_pad(player)
    tap_keys(player, cards[:20])
    player.reload()
    open_pad(player)
    tap_keys(player, cards[20:45])
    assert page.locator(".entry[aria-current]").evaluate(IN_VIEW)
    tap_keys(player, cards[45:])
    assert entered(page) == [rank.replace("T", "10") for rank in cards]
    player.button("Solve").click()
    expect_verdict(page, "winnable")
    player.wait_out_double_tap()
    for _step in range(6):
        player.tap_at(middle(player.button("Step forward")))
    expect(page.locator(".stepper")).to_contain_text("Step 7 of")
    step = page.locator(".step").text_content()
    player.reload()
    open_pad(player)
    expect(page.locator(".step")).to_have_text(step)
    assert page.locator(".step").evaluate(IN_VIEW)
    player.button("Play it here").click()
    player.expect_title("your table")


def test_a_fault_is_marked_in_sight_and_mended_with_two_taps(phone):
    player, cards = phone("deal=5", viewport=SMALL), ranks("deal=12", 28)
    page = open_pad(player)
    tap_keys(player, ["gone", *cards[1:]])
    player.button("Solve").click()
    player.expect_error("A card is gone from under the 9.")
    assert page.locator("[data-fault]").count() == 3
    assert page.locator("[data-fault]").first.evaluate(IN_VIEW)
    player.tap_at(middle(page.locator("[data-fault]").first))
    tap_keys(player, cards[:1])
    player.button("Solve").click()
    expect_verdict(page, "unwinnable")


def test_a_keyboard_alone_enters_corrects_solves_and_steps(laptop):
    player = laptop("game=one-pass&deal=5")
    page = open_pad(player)
    page.keyboard.type(" ".join(start_of("deal=1").deal.deck[:28]).replace("T", "10").lower())
    page.keyboard.press("Enter")
    expect_verdict(page, "unknown")
    page.locator(".entry[aria-current]").focus()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(":focus")).to_have_accessible_name("Row 7, card 7, Q")
    page.keyboard.press("Backspace")
    player.expect_notice("Row 7, card 7: not filled in.")
    page.keyboard.type("".join(ranks("deal=1")[27:]))
    page.keyboard.press("Enter")
    expect_verdict(page, "unwinnable")
    player.expect_notice("This table cannot be won. The best play leaves 3 cards.")
    page.keyboard.press("ArrowRight")
    player.expect_notice("Pair these. Row 7, card")


def test_a_table_is_pasted_anywhere_or_typed_into_its_box(laptop):
    player = laptop("deal=5", permissions=["clipboard-read", "clipboard-write"])
    page, position = open_pad(player), start_of("deal=1").play("p23+p28")
    text = table_text(table_of(position), position.deal.rules)
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")
    expect(page.locator("button[data-holds=gap]")).to_have_count(2)
    page.get_by_label("Type or paste a table").press_sequentially("k q 10")
    player.button("Fill in").click()
    assert entered(page) == ["K", "Q", "10"]


def test_a_link_to_a_table_with_an_unknown_stock_opens_its_answer(phone):
    page = phone(f"game=classic&table={''.join(ranks('deal=12', 28))}UP1").page
    expect_verdict(page, "unwinnable")


@pytest.mark.parametrize("game", ["eleven-triangle", "double-pyramid", "giza"])
def test_the_pad_and_the_answer_fit_and_pass_axe(shared_laptop, game):
    link = f"game={game}&deal=2"
    player = shared_laptop(link, SMALL)
    page, position = open_pad(player), start_of(link)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    page.get_by_label("Type or paste a table").fill(
        table_text(table_of(position), position.deal.rules)
    )
    for name in "Fill in", "Solve", "Step forward":
        player.button(name).click()
        expect(page.locator(".pad" if name == "Fill in" else ".stepper")).to_be_visible()
        assert page.evaluate(f"({FINDINGS})()") == []
        for size in 32, 16:
            page.evaluate("size => { document.documentElement.style.fontSize = `${size}px` }", size)
            assert page.evaluate(f"({MISFITS})()") == [], (name, size)


def test_a_lost_hand_shows_its_best_clear_and_hints_lead_there(shared_phone):
    player, best = shared_phone("deal=12", SMALL), best_clear(start_of("deal=12"))
    page = player.page
    assert not page.locator("[data-stat=best-clear]").count()
    while not page.locator("#panel[data-kind=stuck]").count():
        page.keyboard.press("h")
        page.wait_for_selector("[data-hint]")
        player.expect_stat("best-clear", best.left)
        player.wait_out_double_tap()
        places = page.locator("[data-hint]").evaluate_all("all => all.map((e) => e.dataset.place)")
        player.tap(*places)
    expect(page.locator("#panel")).to_contain_text("Well played!")
    assert sum(place[0] == "p" for place in player.cards()) == best.left


def test_a_best_clear_beside_a_long_title_moves_no_card(shared_phone):
    player = shared_phone("game=three-pass&deal=12&passes=2", SMALL)
    before = player.centre("p1"), player.centre("s")
    player.button("Hint").click()
    expect(player.page.locator("[data-stat=best-clear]")).to_be_visible()
    player.painted()
    assert (player.centre("p1"), player.centre("s")) == before
