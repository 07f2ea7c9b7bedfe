import re

import pytest
import situations
from player import LAPTOP, PHONE, Player
from playwright.sync_api import expect

from pyramid_solitaire.builder import catalogues
from pyramid_solitaire.builder.catalogues_source import source_messages
from pyramid_solitaire.builder.workspace import LOCALES
from pyramid_solitaire.scene.menu.solve import EXAMPLE
from support.host import Host
from support.sites import SHORT_HAND, asset_path, linked_checkout, run_build

CODES = sorted(path.stem for path in LOCALES.glob("*.po"))
GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϚΧΥΖ",
)
# All that can be read or heard, but for languages' own names and the licences.
WORDS = """() => [document.title, ...[...document.querySelectorAll("body *")]
  .filter((element) => !element.closest("script, noscript, pre, option[lang], svg"))
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "aria-description", "title", "placeholder", "alt"]
      .map((name) => element.getAttribute(name) ?? ""),
  ])].join("\\n")"""


def said(code, english):
    return catalogues.read(LOCALES / f"{code}.po")[english].string


def expect_language(player, code):
    expect(player.page.locator("html")).to_have_attribute("lang", code)
    undo = "Undo" if code == "en" else said(code, "Undo")
    expect(player.page.locator("#undo")).to_have_accessible_name(undo)


@pytest.mark.parametrize(
    ("locale", "code"), [("es-MX", "es"), ("pt-PT", "pt"), ("de-CH", "de"), ("fi-FI", "en")]
)
def test_the_browser_chooses_and_only_that_language_is_fetched(new_page, site_url, locale, code):
    page = new_page(**PHONE, locale=locale)
    fetched = []
    page.on("request", lambda request: fetched.extend(re.findall(r"language-(\w+)", request.url)))
    # The language is settled before Python is up.
    page.route(re.compile("/(wasm|snapshot)-"), lambda route: None)
    page.goto(site_url)
    page.wait_for_selector("#rules canvas")
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("#undo")).to_have_text("Undo" if code == "en" else said(code, "Undo"))
    assert fetched == ([] if code == "en" else [code])


def test_a_change_of_language_leaves_the_hand_alone_and_lasts(phone):
    player = phone("deal=1", service_workers="block")
    player.play(["draw", "p22+p28"])
    player.menu("Can this be won?")
    player.menu("Settings")
    player.page.locator("#menu [name=language]").select_option(label="Русский")
    expect_language(player, "ru")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#panel")).to_contain_text(
        said("ru", "Yes, this hand can still be won.")
    )
    assert player.page.title() == said("ru", "Pyramid Solitaire")
    player.reload()
    expect_language(player, "ru")
    player.play(["draw"])


def test_a_links_language_and_theme_are_for_that_visit_only(phone, site_url):
    player = phone("deal=1", service_workers="block")
    player.play(["draw"])
    for visit in (lambda: player.page.goto(f"{site_url}?lang=ja&theme=dark"), player.page.reload):
        visit()
        player.wait_until_up()
        expect_language(player, "ja")
        expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
        player.expect_stat("moves", 1)
    player.open(site_url)
    expect_language(player, "en")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize(
    ("locale", "date"), [("de-DE", "25. Dezember 2026"), ("ja-JP", "2026年12月25日")]
)
def test_the_engine_speaks_the_browsers_language_with_its_dates(phone, locale, date):
    player = phone("daily=2026-12-25", locale=locale, service_workers="block")
    player.expect_title(date)
    expect_language(player, locale[:2])
    assert "row" not in player.spot("p28").get_attribute("aria-label")


@pytest.mark.parametrize("offline", [False, True])
def test_every_language_works_from_the_one_file_and_offline(new_page, site, offline):
    player = Player(new_page(**LAPTOP))
    with Host(site) as host:
        player.open(host.url if offline else (site / "pyramid-solitaire.html").as_uri(), "deal=1")
        if offline:
            player.menu()
            expect(player.page.locator("#menu")).to_contain_text("Ready to play", timeout=60_000)
    for code in CODES:
        player.page.evaluate(f"location.hash = 'lang={code}'")
        expect_language(player, code)


def test_a_failure_to_start_is_told_in_the_players_language(new_page, site):
    new_page.allow("404")
    with Host(site) as host:
        path = asset_path(site, "wasm")
        host.faults[path] = lambda request, content: request.send_error(404)
        player = Player(new_page(**PHONE, locale="fr-FR")).open(host.url)
        player.expect_error(
            said("fr", "The file {path} is missing from the site.").format(path=path)
        )


def write_pseudo_language(path):
    """English in Greek letters, under Greek's code so that dates have no Latin letters either."""

    def disguised(text):
        parts = re.split(r"(\{\w+\})", text)
        return "".join(part if part[:1] == "{" else part.translate(GREEK) for part in parts)

    catalogues.update(path, source_messages())
    catalogue = catalogues.read(path)
    for message in filter(lambda message: message.id, catalogue):
        message.string = (
            tuple(map(disguised, message.id)) if message.pluralizable else disguised(message.id)
        )
    with path.open("wb") as file:
        catalogues.write_po(file, catalogue)


def test_one_new_file_is_a_whole_language_and_no_word_bypasses_it(new_page, tmp_path):
    checkout = linked_checkout(tmp_path / "checkout")
    write_pseudo_language(checkout / "app/pyramid_solitaire/locales/el.po")
    built = run_build(checkout)
    assert built.returncode == 0, built.stderr
    seen = []

    def read(where):
        seen.append(text := player.page.evaluate(WORDS))
        # Errors are not read, as they quote text from outside. A table is typed in English.
        assert re.findall("[A-Za-z]{3,}", text.replace(EXAMPLE, "")) == [], where

    with Host(checkout / "dist") as host:
        player = Player(new_page(**LAPTOP, locale="el-GR", service_workers="block")).open(host.url)
        for name in situations.messages_of_a_first_visit(player):
            read(name)
        player.open(host.url, SHORT_HAND)
        for name in situations.messages_in_a_won_hand(player, SHORT_HAND):
            read(name)
        player.open(host.url, "deal=1")
        for name in situations.messages_in_a_lost_hand(player):
            if "error" not in name:
                read(name)
        player.page.locator("#menu-button").click()
        read("menu")
        doors = player.page.locator("#menu-body button[data-button*=page]")
        for number in range(doors.count()):
            doors.nth(number).press("Enter")
            read(f"page {number}")
            player.page.locator("#menu-back").press("Enter")
    assert len(set(seen)) > 18
