"""Every page of the menu fits its screen and passes axe, with something on each of them."""

import pytest
from player import LAPTOP, Player, winning_line
from situations import rush

from pyramid_solitaire.builder.workspace import LOCALES, ROOT
from pyramid_solitaire.scene.menu.pages import PAGES
from support.sites import SHORT_HAND

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
FINDINGS = """async () => {
  const { violations } = await axe.run("#menu", { rules: { "target-size": { enabled: true } } });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
# Lengthens every word by 40%, then lists whatever spills from its box or overlaps a neighbour.
MISFITS = """() => {
  const menu = document.querySelector("#menu");
  const walker = document.createTreeWalker(menu, NodeFilter.SHOW_TEXT);
  const originals = new Map();
  const longer = (word) => word + word.slice(0, Math.round(word.length * 0.4));
  while (walker.nextNode()) {
    const node = walker.currentNode;
    originals.set(node, node.data);
    if (node.parentElement.closest(".weekdays")) continue;
    node.data = node.data.replace(/\\p{L}{2,}/gu, longer);
  }
  const misfits = [];
  const report = (fault, element) => misfits.push(`${fault}: ${element.outerHTML.slice(0, 90)}`);
  const boxes = (parent) => [...parent.children]
    .filter((child) => child.matches(":not(svg *, option, #second-tap, .unseen, canvas, input)"))
    .filter((child) => !["none", "inline"].includes(getComputedStyle(child).display))
    .map((child) => [child, child.getBoundingClientRect()]);
  for (const parent of [menu, ...menu.querySelectorAll(":not(.unseen, select, svg, svg *)")]) {
    if (parent.clientWidth && parent.scrollWidth > parent.clientWidth + 1) report("spills", parent);
    const children = boxes(parent);
    children.forEach(([child, a], index) => {
      for (const [, b] of children.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1) report("overlaps", child);
      }
    });
  }
  const { left, top, right, bottom } = menu.getBoundingClientRect();
  if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) report("off screen", menu);
  if (menu.querySelector("#menu-body").clientHeight < innerHeight * 0.4) report("no room", menu);
  for (const [node, text] of originals) node.data = text;
  return misfits;
}"""
BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.querySelector("#menu"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
# Calls `check` on every page that the menu leads to, and lists what it finds.
TOUR = """async (check) => {
  const found = {};
  const doors = () => document.querySelectorAll("[data-action*=page]:not([data-action*=event])");
  const pageBehind = (door) => JSON.parse(door.dataset.action).page;
  navigator.share = async () => {};
  const showMore = () =>
    document.querySelector("[data-action*=back_up], [data-action*=share_hand]")?.click();
  const underHome = [...doors()].map(pageBehind);
  async function visit(name) {
    showMore();
    document.querySelector("details")?.toggleAttribute("open", true);
    // The licences are only text, and a great deal of it.
    found[name] = name === "licences" ? [] : await check();
    for (let index = 0; index < doors().length; index++) {
      const page = pageBehind(doors()[index]);
      if (page in found || (name !== "home" && underHome.includes(page))) continue;
      doors()[index].click();
      await visit(page);
      document.querySelector("#menu-back").click();
      showMore();
    }
  }
  await visit("home");
  return found;
}"""
SCREENS = [(320, 568), (667, 375), (820, 1180), (1366, 768)]


@pytest.fixture(scope="module")
def veteran(module_page, site_url):
    page = module_page(**LAPTOP, reduced_motion="reduce", service_workers="block")
    player = Player(page).open(site_url, SHORT_HAND)
    rush(player, winning_line(SHORT_HAND))
    player.menu("Records", "Clear records", "Yes, clear records")
    player.close_menu()
    page.wait_for_function("() => history.state === null")
    rush(player.open(site_url, "deal=1"), winning_line("deal=1"))
    for link in ("game=double-pyramid&deal=1234567890&overlap=yes&goal=all", "deal=2"):
        rush(player.open(site_url, link), ["draw"])
    player.menu("Play today’s deal")
    page.wait_for_selector("#title:has-text('Daily Challenge')")
    player.tap("s")
    player.menu("Saved hands", "Delete Pyramid, deal 2")
    player.button("Back").click()
    page.evaluate("() => { HTMLAnchorElement.prototype.click = () => {} }")
    return page


def on_every_page(page, check, width, height, text_size=16):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("size => { document.documentElement.style.fontSize = `${size}px` }", text_size)
    found = page.evaluate(f"({TOUR})({check})")
    assert {*found} == {*PAGES} - {"copy"}
    return {name: faults for name, faults in found.items() if faults}


def test_every_page_passes_axe_in_both_themes(veteran):
    veteran.evaluate(AXE.read_text(encoding="utf-8"))
    for scheme in ("dark", "light"):
        veteran.emulate_media(color_scheme=scheme)
        veteran.wait_for_selector(f"html[data-theme={scheme}]")
        assert on_every_page(veteran, FINDINGS, 320, 568) == {}, scheme


@pytest.mark.parametrize("text_size", [16, 32])
@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_every_page_fits_with_longer_words_and_text_up_to_double_size(veteran, screen, text_size):
    assert on_every_page(veteran, MISFITS, *screen, text_size) == {}


def test_no_language_breaks_a_word_on_the_narrowest_phone(veteran):
    # A font as wide as any that a phone has.
    veteran.evaluate("document.body.style.fontFamily = 'DejaVu Sans, Verdana, sans-serif'")
    broken = {}
    for language in [*sorted(path.stem for path in LOCALES.glob("*.po")), "en"]:
        veteran.dispatch_event("[data-action*=settings]", "click")
        veteran.locator("[name=language]").select_option(language)
        veteran.wait_for_selector(f"html[lang={language}]")
        veteran.dispatch_event("#menu-back", "click")
        broken[language] = on_every_page(veteran, BROKEN_WORDS, 320, 568)
    veteran.evaluate("document.body.style.fontFamily = ''")
    assert "ru" in broken
    assert broken == {language: {} for language in broken}


def test_the_first_page_has_few_controls_and_needs_no_scrolling_on_a_phone(phone):
    player = phone("deal=1")
    player.menu()
    assert player.page.locator("#menu :is(button, input, select, a):visible").count() <= 14
    assert player.page.locator("#menu-body").evaluate(
        "body => body.scrollHeight <= body.clientHeight"
    )
