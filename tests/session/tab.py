"""The page's part, played without a browser: events go in and writes land in a dict."""

import json
from types import SimpleNamespace
from typing import NamedTuple

from pyramid_solitaire.bridge import Door
from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.session import career
from pyramid_solitaire.solver import solve
from pyramid_solitaire.solver.meter import finish
from pyramid_solitaire.solver.shortest import search_shortest

PHONE = {"area": [0, 70, 390, 710], "text_size": 16}
CHRISTMAS_NOON = 1_798_200_000_000
"""25 December 2026."""
SHORTEST = {}


def remembered_shortest(start):
    """The real search, run once for each deal: most wins in these tests are of the same few."""
    deal = start.deal.rules, start.deal.deck
    yield 0.0
    if deal not in SHORTEST:
        SHORTEST[deal] = yield from search_shortest(start)
    return SHORTEST[deal]


def shortest_line(start):
    return finish(remembered_shortest(start)).solution


class Figures(NamedTuple):
    """One game's totals, laid flat to compare. `won` includes the wins with help."""

    played: int
    won: int
    assisted: int
    winnable: int
    by_grade: dict
    best_score: int | None
    best_clock: int | None
    fewest_moves: int | None
    over_shortest: int | None


def figures_of(session):
    def flat(totals):
        (won, helped, played), best = totals.every_hand, totals.best
        grades = {
            name: (t.won + t.helped, t.hands) for name, t in totals.by_grade.items() if t.hands
        }
        bests = (best.score, best.clock, best.moves) if best else (None, None, None)
        counts = played, won + helped, helped, totals.winnable.hands
        return Figures(*counts, grades, *bests, totals.over_shortest)

    return {rules: flat(totals) for rules, totals in career.totals(session).items()}


class FullError(Exception):
    """What a storage raises from `__setitem__` when it has no room."""


class BlockedError(Exception):
    pass


def _store(storage, key, text):
    if text is None:
        storage.pop(key, None)
    else:
        storage[key] = text


class DictStore:
    """Stands in for the page's `SaveStore`, over a dict."""

    def __init__(self, storage):
        self.storage = storage
        self._seen = {}

    def everything(self):
        self._seen = {}
        return self.changes()

    def changes(self):
        if self._seen == self.storage:
            return {}
        now = {key: self.storage.get(key) for key in sorted({*self.storage, *self._seen})}
        changed = {key: text for key, text in now.items() if text != self._seen.get(key)}
        self._seen = dict(self.storage)
        return changed

    def write(self, batches):
        unsaved = {"type": "unsaved", "batches": [], "cause": "full"}
        for number, batch in enumerate(batches):
            changes, undo = dict(batch["puts"]) | dict.fromkeys(batch["removals"]), []
            try:
                for key, text in changes.items():
                    before = self.storage.get(key)
                    _store(self.storage, key, text)
                    undo.insert(0, (key, before))
            except (FullError, BlockedError) as error:
                for key, before in undo:
                    _store(self.storage, key, before)
                unsaved["batches"].append(number)
                unsaved["cause"] = "full" if isinstance(error, FullError) else "blocked"
            else:
                for key, text in changes.items():
                    _store(self._seen, key, text)
        return unsaved if unsaved["batches"] else None


class Tab:
    """Tabs given the same `storage` see each other's writes, as in a browser."""

    def __init__(self, link="", storage=None, tab_hand="", speech=None, tab_entries=()):
        self.storage = {} if storage is None else storage
        self.tab_entries, self.link = dict(tab_entries), link
        """The tab's sessionStorage, and the end of its address."""
        self.door = Door()
        self.screen, self.menu, self.address = dict(PHONE), None, "https://cards.example/"
        self.now, self.utc_offset, self.hidden, self.speech = 0, 0, False, speech
        self.notices, self.errors = [], []
        """All that the last `send` showed, its slices of work included."""
        self.save_store = self.open_store()
        self.send("start", link=link, tab_hand=tab_hand)

    def open_store(self):
        return DictStore(self.storage)

    def send(self, kind, **details):
        """Sends one event, then lets any work finish."""
        self.notices, self.errors = [], []
        self.send_once(kind, **details)
        while self.is_working:
            self.send_once("think")
        return self.scene

    def send_once(self, kind, sync=True, stale=False, **details):
        """Without `sync`, the tab has not yet heard what others have written."""
        if kind == "start":
            stored = self.save_store.everything()
            details = {"tab_entries": self.tab_entries} | details
        else:
            stored = self.save_store.changes() if sync else {}
        event = {"type": kind, **details}
        while event:
            scene = json.loads(self.door.handle(json.dumps(self.request(event, stored, stale))))
            event, stored, self.speech = self.save_store.write(scene["writes"]), {}, None
        self.scene = scene
        for key, text in scene["tab_writes"].items():
            _store(self.tab_entries, key, text)
        if scene["rest_of_link"] is not None:
            self.link = scene["rest_of_link"]
        self.notices += filter(None, [scene["notice"]])
        self.errors += filter(None, [scene["error"]])
        return scene

    def request(self, event, stored=None, stale=False):
        timestamp = CHRISTMAS_NOON + self.now
        return {
            "event": event,
            "stale": stale,
            "stored": stored or {},
            "moment": {"uptime": self.now, "timestamp": timestamp, "utc_offset": self.utc_offset},
            "visible": not self.hidden,
            "screen": self.screen,
            "menu": self.menu,
            "address": self.address,
        } | ({"speech": self.speech} if self.speech else {})

    def start_again(self, link=""):
        """A reload that keeps this tab's clock and screen. Any work is left to `think`."""
        return self.send_once("start", link=link, tab_hand="")

    def reloaded(self):
        bookmark, entries = self.frame["revision"], self.tab_entries
        return type(self)(self.link, self.storage, tab_hand=bookmark, tab_entries=entries)

    def think_until(self, is_reached):
        """Works one slice at a time, and fails if the work ends first."""
        while not is_reached():
            assert self.is_working
            self.send_once("think")

    @property
    def is_working(self):
        return self.scene["later"] == {"event": {"type": "think"}, "after": 0}

    @property
    def session(self):
        return self.door.session

    @property
    def frame(self):
        return self.scene["frame"]

    @property
    def panel(self):
        return self.frame["panel"]

    @property
    def moves(self):
        return int(self.frame["moves"])

    @property
    def title(self):
        return self.frame["title"]

    def marked(self, mark):
        return [
            spot["place"] for spot in self.frame["table"]["spots"] if mark in spot.get("marks", ())
        ]

    @property
    def position(self):
        return self.session.hand.position

    @property
    def notice(self):
        return " ".join(self.notices)

    @property
    def error(self):
        return " ".join(self.errors)

    def press(self, label):
        """A button of the panel."""
        (button,) = [button for button in self.panel["buttons"] if button["label"] == label]
        assert not button.get("disabled")
        details = dict(button["event"])
        return self.send(details.pop("type"), **details)

    def explanation(self):
        """Steps to the end of the explanation on show. Returns each step's words and marks."""
        steps = []
        while True:
            spots = self.frame["table"]["spots"]
            marks = {spot["place"]: spot["marks"][-1] for spot in spots if "marks" in spot}
            steps.append((self.panel["text"], marks))
            step, count = self.panel["step"]
            if step + 1 == count:
                return steps
            self.press("Step forward")

    def practise(self, name):
        return self.send("practise", id=name)

    def tap(self, *places):
        for place in places:
            self.send("tap", place=place)

    def play(self, *moves):
        for move in moves:
            self.tap(*places_to_tap(self.position, move))

    def win(self):
        self.play(*solve(self.position).solution)

    def play_greedily(self):
        while self.scene["state"] == "playing":
            self.play(self.position.legal_moves()[0])

    def choose(self, **settings):
        for name, value in settings.items():
            self.send("setting", name=name, value=value)

    def choose_house_rules(self, **rules):
        """For the game that New would deal."""
        game = self.session.next_rules.game
        self.choose(**{f"{game}.{option}": choice for option, choice in rules.items()})

    def look_at(self, page):
        """Opens a page of the menu, closes it, and returns what it held."""
        self.menu = {"page": page}
        contents = self.send("refresh")["menu"]
        notices, self.menu = self.notices, None
        self.send("refresh")
        self.notices = notices
        return contents

    def totals(self):
        """What Records shows once it has settled, by game."""
        self.look_at("records")
        return {rules.game: own for rules, own in figures_of(self.session).items()}

    def saved_hands(self):
        """The rows of Saved hands, as saves that also have their revision as `id`."""
        saves = career.saved_hands(self.session).items()
        return [
            SimpleNamespace(id=name, status=s.status, clock=s.clock, **s._asdict())
            for name, s in saves
        ]

    def stored_besides_practice(self):
        practice = ("progress", "practice:")
        return {key: text for key, text in self.storage.items() if not key.startswith(practice)}

    def backup(self):
        return self.send_once("back_up")["download"]["text"]

    def restore(self, text):
        return self.send("restore", text=text, size=len(text))


class Storage(dict):
    """A browser's storage, with room for so many characters."""

    room = float("inf")
    blocked = False

    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def __setitem__(self, key, text):
        if self.blocked:
            raise BlockedError
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if growth > 0 and self.room != float("inf") and self.used() + growth > self.room:
            raise FullError
        super().__setitem__(key, text)

    def fill(self, spare=0):
        self.room = self.used() + spare

    def free(self):
        self.room = float("inf")
