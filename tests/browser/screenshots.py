"""Takes the README's pictures, and the one for link previews: see docs/development.md."""

from player import LAPTOP, PHONE, Player, winning_line
from situations import press, rush, rush_greedily

from pyramid_solitaire.builder.workspace import ROOT, WEB
from pyramid_solitaire.hosting.previews import PREVIEW, PREVIEW_SIZE
from support.chromium import chromium
from support.host import Host
from support.sites import built_site

PREVIEW_SCREEN = {"viewport": dict(zip(("width", "height"), PREVIEW_SIZE, strict=True))}


def just_dealt(player):
    rush(player, ["draw", "draw"])


def reviewed(player):
    rush_greedily(player)
    press(player, "judge")
    player.expect_panel("review")


def won(player):
    rush(player, winning_line("deal=617"))
    player.page.wait_for_selector("[data-stat=shortest]")


PICTURES = {
    ROOT / "docs/laptop.jpg": (LAPTOP, "deal=1", just_dealt),
    ROOT / "docs/coach.jpg": (PHONE, "deal=42&clock=no", reviewed),
    ROOT / "docs/win.jpg": (PHONE, "deal=617&clock=no", won),
    WEB / PREVIEW: (PREVIEW_SCREEN, "deal=1&clock=no", just_dealt),
}

if __name__ == "__main__":
    with Host(built_site()) as host, chromium() as browser:
        for path, (device, link, prepare) in PICTURES.items():
            player = Player(browser.new_page(**device)).open(host.url, link)
            prepare(player)
            player.page.wait_for_timeout(4000)
            player.page.screenshot(path=path, quality=85)
