"""Random abuse, seeded. PYRAMID_MONKEY_STEPS and PYRAMID_MONKEY_SEED make it long or different."""

import json
import os
import random
import re

import pytest
from player import Player

from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.storage.saves import read_hand

STEPS = int(os.environ.get("PYRAMID_MONKEY_STEPS", "150"))
SEED = os.environ.get("PYRAMID_MONKEY_SEED", "1")
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Space", "Escape", *"ddduurhm"]

# New deals at random from the system; a seeded source there makes a run repeatable.
SEEDED_SYSTEM = """{
  let state = Number(sessionStorage.monkey ?? %d);
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
    sessionStorage.monkey = state;
    return bytes;
  };
}"""
OBSERVE = """() => {
  const hand = sessionStorage["pyramid-page:hand"];
  const cards = [...document.querySelectorAll("[data-card]")];
  return {
    hand,
    save: localStorage[`pyramid:hand:${hand}`],
    aside: Object.keys(localStorage).filter((key) => key.includes("aside")),
    state: document.body.dataset.state,
    moves: document.querySelector("[data-stat=moves]").textContent,
    cards: cards.map(({ dataset }) => [dataset.place, dataset.card]),
    menu: document.querySelector("#menu").open,
    panel: document.querySelector("#panel:not([hidden])")?.dataset.kind,
    title: document.querySelector("#title").textContent,
  };
}"""


class Monkey:
    def __init__(self, player, seed):
        self.player, self.page = player, player.page
        self.random = random.Random(seed)
        self.position, self.in_menu = None, False

    def check(self):
        """The save reopens, and the page shows exactly the cards that it holds."""
        seen = self.page.evaluate(OBSERVE)
        self.in_menu = seen["menu"]
        assert seen["aside"] == [], seen
        is_practice = re.match("Guided|Lesson|Puzzle|From your own", seen["title"])
        if is_practice or seen.get("panel") in ("review", "showing"):
            self.position = None  # These show another position than the saved one.
            return
        self.position = position = read_hand(seen["save"]).position
        table = position.table().items()
        # A win sweeps up what is left of a reserve.
        expected = {place: card for place, card in table if not (position.won and place[0] == "r")}
        story = json.dumps(seen)
        assert dict(seen["cards"]) == expected, story
        assert (seen["state"], seen["moves"]) == (position.status, str(position.moves)), story

    def act(self):
        if self.in_menu:
            actions = {self.press_menu_button: 3, self.escape: 1}
        else:
            actions = {self.play: 30, self.click: 20, self.drag: 12, self.key: 25, self.undo: 6}
            actions |= {self.resize: 3, self.player.reload: 0.7}
        self.random.choices(list(actions), list(actions.values()))[0]()

    def point(self):
        size = self.page.viewport_size
        return self.random.uniform(0, size["width"]), self.random.uniform(0, size["height"])

    def play(self):
        self.escape()  # Ends any "Show me", which would move the cards meanwhile.
        self.check()
        if legal := self.position and self.position.legal_moves():
            self.player.tap(*places_to_tap(self.position, self.random.choice(legal)))

    def click(self):
        self.random.choice([self.page.mouse.click, self.page.touchscreen.tap])(*self.point())

    def drag(self):
        self.escape()
        self.check()
        if free := self.position and list(self.position.free_cards()):
            self.player.drag(self.random.choice(free), self.random.choice([*free, self.point()]))

    def key(self):
        self.page.keyboard.press(self.random.choice(KEYS))

    def escape(self):
        self.page.keyboard.press("Escape")

    def undo(self):
        for _ in range(self.random.randint(1, 5)):
            self.page.keyboard.press("u")

    def resize(self):
        sides = {side: self.random.randint(320, 1100) for side in ("width", "height")}
        self.player.resize(sides)

    def press_menu_button(self):
        found = self.page.locator("#menu :is(button:enabled, label):visible")
        if count := found.count():
            # By event, as a real click would wait out the guard against double taps.
            found.nth(self.random.randrange(count)).dispatch_event("click")


@pytest.mark.parametrize("game", GAMES)
def test_no_sequence_of_input_breaks_the_game(new_page, site_url, game):
    page = new_page(has_touch=True, viewport={"width": 420, "height": 760}, service_workers="block")
    monkey = Monkey(Player(page), f"{SEED} {game}")
    page.add_init_script(SEEDED_SYSTEM % monkey.random.getrandbits(32))
    page.on("filechooser", lambda chooser: None)
    monkey.player.open(site_url, f"game={game}&deal=1")
    for _ in range(STEPS):
        monkey.check()
        monkey.act()
    monkey.check()
