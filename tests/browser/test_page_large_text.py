"""Large print and the browser's text size each enlarge every word, and never cost the cards."""

from player import LAPTOP, Player
from situations import (
    HOLD_THE_ENGINE,
    STOP_PAINTING,
    messages_in_a_lost_hand,
    messages_in_a_won_hand,
    messages_of_a_first_visit,
    toggle,
)

from pyramid_solitaire.rules import GAMES
from support.sites import SHORT_HAND

SCREENS = [(320, 568), (360, 640), (640, 360), (1366, 768)]
USUAL, DOUBLED = 16, 32

# A notice would otherwise go by itself, part way through being measured.
KEEP_NOTICES = """{
  const wait = setTimeout;
  window.setTimeout = (then, delay) => (delay >= 5000 ? 0 : wait(then, delay));
}"""
# A word is known by where it stands in the page, since the clock's words change.
SIZES = """async () => {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const path = (element) => element.id ||
    `${path(element.parentElement)} ${[...element.parentElement.children].indexOf(element)}`;
  const words = {};
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    const isWords = text.data.trim() && size && !holder.closest(".unseen, #rules div");
    if (isWords && holder.checkVisibility({ visibilityProperty: true })) words[path(holder)] = size;
  }
  const cards = [...document.querySelectorAll("[data-place]")].map((spot) =>
    [spot.dataset.place, [spot.offsetWidth, spot.ariaDescription ? 0 : spot.offsetHeight]]);
  return { words, cards: Object.fromEntries(cards) };
}"""


def measure(page, situations, text_sizes):
    """The sizes of words and cards, by text size, and then by situation and screen."""
    browser, found = page.context.new_cdp_session(page), {size: {} for size in text_sizes}
    for situation in situations:
        page.evaluate(STOP_PAINTING)
        for size in text_sizes:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            for width, height in SCREENS:
                page.set_viewport_size({"width": width, "height": height})
                found[size][situation, width, height] = page.evaluate(SIZES)
    return found


def not_enlarged(usual, large, least):
    """A line for each word that has grown by less than this, and for each card that has shrunk."""
    faults = []
    for where, before in usual.items():
        after = large[where]
        assert before["words"], where
        for word, size in before["words"].items():
            # Where a notice and a panel cannot both fit, the panel's words follow the notice.
            waits = word.startswith("panel-") and {"notice", "error"} & {*after["words"]}
            if (now := after["words"].get(word, 0)) < size * least and (now or not waits):
                faults.append(f"{where}: {word} goes from {size} to {now}")
        for place, sides in before["cards"].items():
            if any(now < side for now, side in zip(after["cards"][place], sides, strict=True)):
                faults.append(f"{where}: {place} goes from {sides} to {after['cards'][place]}")
    return faults


def faults_in(new_page, site_url, situations):
    """Each pass has a page of its own, so that both meet the same messages."""

    def sizes(text_sizes, *settings):
        page = new_page(**LAPTOP, reduced_motion="reduce", service_workers="block")
        page.add_init_script(KEEP_NOTICES)
        player = Player(page).open(site_url)
        toggle(player, *settings)
        return measure(page, situations(player), text_sizes)

    by_browser, in_large_print = sizes([DOUBLED, USUAL]), sizes([USUAL], "large_print")[USUAL]
    usual = by_browser[USUAL]
    faults = not_enlarged(usual, by_browser[DOUBLED], 1.15)
    return "\n".join(faults + not_enlarged(usual, in_large_print, 1.05))


def test_in_every_game_and_in_the_menu(new_page, site_url):
    def situations(player):
        for game in GAMES:
            player.open(site_url, f"game={game}&deal=7")
            yield game
        player.page.dispatch_event("#menu-button", "click")
        yield "menu"

    assert faults_in(new_page, site_url, situations) == ""


def test_in_every_kind_of_message(new_page, site_url):
    def situations(player):
        player.open(site_url, f"{SHORT_HAND}&clock=no")  # Or only one pass might set a best time.
        yield from messages_in_a_won_hand(player, SHORT_HAND)
        yield from messages_in_a_lost_hand(player.open(site_url, "deal=1"))

    assert faults_in(new_page, site_url, situations) == ""


def test_in_lessons_and_puzzles(new_page, site_url):
    def situations(player):
        # The offer is made over a random deal, and the later lessons differ only in their words.
        passed_over = ("offer", "lesson 2", "lesson 3")
        return (one for one in messages_of_a_first_visit(player) if not one.startswith(passed_over))

    assert faults_in(new_page, site_url, situations) == ""


def test_while_the_game_loads(new_page, site_url):
    page = new_page(**LAPTOP, service_workers="block")
    page.add_init_script(HOLD_THE_ENGINE)
    page.goto(site_url)
    page.wait_for_selector("#rules canvas")
    found = measure(page, ["loading"], [USUAL, DOUBLED])
    assert not_enlarged(found[USUAL], found[DOUBLED], 1.15) == []
