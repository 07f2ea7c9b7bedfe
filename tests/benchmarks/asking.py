"""How long a player waits in the page, from asking about a lost hand until there is an answer."""

from itertools import islice
from statistics import median

from pyramid_solitaire import deal, solve
from pyramid_solitaire.play.taps import places_to_tap
from support.chromium import chromium
from support.host import Host
from support.sites import built_site

from .playing import open_game

LOSSES = 10
# Plays the hand, presses the button, and notes when the panel first shows and when work ends.
ASK = """async ([link, places, button]) => {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  location.hash = link;
  await new Promise((resolve) => setTimeout(resolve, 500));
  for (const place of places) find(`[data-place=${place}], [data-control=${place}]`).click();
  await new Promise((resolve) => setTimeout(resolve, 500));
  const began = performance.now();
  find(button).click();
  while (!find("#panel:is([data-kind=review], [data-kind=advice])")) await frame();
  const first = performance.now() - began;
  while (find("#panel-text").textContent.includes("…")) await frame();
  return [first, performance.now() - began];
}"""


def lost_by_the_first_move_each_time(game):
    """Yields each winnable deal that is lost in this way, with the places to tap."""
    for number in range(1, 1000):
        position, places = deal(number, game), []
        while position.status == "playing":
            places += places_to_tap(position, move := position.legal_moves()[0])
            position = position.play(move)
        if not position.won and solve(deal(number, game)).solution:
            yield number, places


def never_winnable(game):
    for number in range(1, 1000):
        if solve(deal(number, game), budget=50_000).verdict == "unwinnable":
            yield number, []


def report(page, name, game, hands, button):
    hands = [*islice(hands, LOSSES)]
    times = [
        page.evaluate(ASK, [f"game={game}&deal={number}", places, button])
        for number, places in hands
    ]
    firsts, wholes = zip(*times, strict=True)
    print(
        f"{name}, {game}, {len(times)} deals up to {hands[-1][0]}: on screen in a median of "
        f"{median(firsts):.0f} ms and at worst {max(firsts):.0f}; complete in {median(wholes):.0f} "
        f"and {max(wholes):.0f} ({max(firsts) / max(wholes):.2f} x at worst)"
    )


def main():
    with Host(built_site()) as host, chromium() as browser:
        page = open_game(browser, host.url)
        for game in "one-pass", "eleven-triangle":
            hands = lost_by_the_first_move_each_time(game)
            report(page, "the losing move", game, hands, "#panel [data-event=judge]")
        for game in "classic", "giza", "tuts-tomb":
            report(page, "the best clear", game, never_winnable(game), "#hint")
