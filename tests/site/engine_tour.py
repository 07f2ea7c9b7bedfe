"""A walk through the whole engine, mistakes included, that any Python can take.

It imports nothing but what the engine does, since it also runs on the cut library.
"""

import json
import os
from itertools import count

from pyramid_solitaire import bridge
from pyramid_solitaire.cards import numbered_deck
from pyramid_solitaire.play.taps import places_to_tap
from pyramid_solitaire.position import Deal
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.scene.menu.pages import PAGES
from pyramid_solitaire.solver import solve
from pyramid_solitaire.storage.backup_text import as_letters

NONSENSE = ("", "é♥\ud83c\0", "9" * 5000, "[" * 100_000, '{"version":99}', "%ff&game=x", "deal=-1")
LOST_BY_LUCK = "p25+p26"
"""In deal 109 of One Pass."""
CIRCUMSTANCES = {
    "stale": False,
    "moment": {"uptime": 0, "timestamp": 1_800_000_000_000, "utc_offset": 60},
    "visible": True,
    "screen": {"area": [0, 50, 390, 700], "text_size": 16},
    "menu": None,
    "address": None,
    "stored": {},
}


def whole_hands():
    """Every position of a won hand of each game."""
    hands = {}
    for game, rules in GAMES.items():
        number, position, line = first_winnable(rules)
        steps = []
        for move in line:
            position = position.play(move)
            steps.append([move, position.status, position.score, position.legal_moves()])
        hands[game] = {"deal": number, "steps": steps}
    return hands


def first_winnable(rules):
    for number in range(1, 100):
        start = Deal(rules, rules.numbered(number)).start()
        if line := solve(start, 100_000).solution:
            return number, start, line
    raise AssertionError(f"No deal of {rules.game} was won")


class Visitor:
    """Sends events through a door of its own, and keeps what does not depend on timing."""

    def __init__(self):
        self.door = bridge.Door()
        self.stored = {}
        self.log = []

    def send(self, kind, page=None, stored=None, **details):
        menu = {"menu": page and {"page": page}}
        scene = self._exchange({"type": kind, **details}, menu | {"stored": stored or {}})
        errors = [scene["error"]]
        while scene["later"] and scene["later"]["event"]["type"] == "think":
            scene = self._exchange({"type": "think"}, menu)
            errors.append(scene["error"])
        self.log.append(
            {
                "event": kind,
                "error": next(filter(None, errors), None),
                "state": scene["state"],
                "menu": scene["menu"],
                "panel": scene["frame"]["panel"],
                "stored": dict(self.stored),
            }
        )
        return scene

    def start(self, stored, link=""):
        self.stored = dict(stored)
        return self.send("start", stored=stored, link=link, tab_hand="", tab_entries={})

    def play(self, position, moves):
        for move in moves:
            for place in places_to_tap(position, move):
                self.send("tap", place=place)
            position = position.play(move)

    def _exchange(self, event, circumstances):
        request = CIRCUMSTANCES | circumstances | {"event": event}
        scene = json.loads(self.door.handle(json.dumps(request)))
        for batch in scene["writes"]:
            self.stored |= dict(batch["puts"])
            self.stored = {k: v for k, v in self.stored.items() if k not in batch["removals"]}
        return scene


def every_event():
    numbers, urandom = count(1), os.urandom
    os.urandom = lambda size: next(numbers).to_bytes(size)
    try:
        visitor = Visitor()
        _play(visitor)
        _learn(visitor)
        _solve_a_table(visitor)
        _use_the_menu(visitor)
        _make_mistakes(visitor)
    finally:
        os.urandom = urandom
    return visitor.log


def _play(visitor):
    number, start, line = first_winnable(GAMES["classic"])
    visitor.start({}, f"game=classic&deal={number}")
    for kind in ("hint", "judge", "show", "advance", "forward", "back", "pause", "play", "dismiss"):
        visitor.send(kind)
    for kind in ("undo", "redo", "restart", "refresh", "think", "cancel"):
        visitor.send(kind)
    visitor.send("report", what="not_copied")
    for kind in ("notice_read", "clear_notes"):
        visitor.send(kind)
    visitor.send("drop", place="p28", rect=[0, 0, 40, 60], pointer=[9, 9])
    visitor.send("pair", place="p22", onto="p23")
    visitor.send("hold", place="p28")
    for kind in ("seen_cards", "dismiss"):
        visitor.send(kind)
    visitor.send("setting", name="warn_of_loss", value=True)
    position = start
    while position.status == "playing":
        visitor.play(position, position.legal_moves()[:1])
        position = position.play(position.legal_moves()[0])
    for kind in ("judge", "play_on", "restart"):
        visitor.send(kind)
    visitor.play(start, line[:-1])
    for kind in ("finish", "carry_on"):
        visitor.send(kind)
    visitor.send("share_day", id="2026-12-25")
    for kind in ("share_result", "share_hand", "watch", "advance"):
        visitor.send(kind)


def _learn(visitor):
    for name in "guided", "lesson-1", "small-2-1", "1-1", "2-17", "3-1", "guarded":
        visitor.send("practise", id=name)
        visitor.send("hint")
    visitor.send("practise", id="lesson-3")
    visitor.send("pair", place="p5", onto="w")
    visitor.send("leave_practice")
    visitor.start(visitor.stored, "game=one-pass&deal=109")
    visitor.play(Deal(GAMES["one-pass"], numbered_deck(109)).start(), [LOST_BY_LUCK])
    visitor.send("judge")


def _solve_a_table(visitor):
    def do(does, text=""):
        visitor.send("solve", page="solve", does=does, text=text)

    visitor.send("link", text="game=classic&deal=12")
    visitor.send("hint")
    for card in numbered_deck(12)[:28]:
        do("key", card[0])
    for does, text in ("cursor", "laid_out-3"), ("ask", ""), ("step", "2"), ("share", ""):
        do(does, text)
    for does in "edit", "clear", "ask", "bring_back":
        do(does)
    visitor.send("solve", does="play")
    visitor.send("setting", page="solve", name="table_most", value="11")
    visitor.send("table", page="solve", text="__ " * 27 + "K Stock: 6 7 Waste: K Pass: 2")
    visitor.send("table", page="solve", text=" ".join(numbered_deck(12)))
    do("ask")
    visitor.send("leave_practice")


def _use_the_menu(visitor):
    visitor.send("only_winnable")
    visitor.send("setting", name="new_deals", value="medium")
    visitor.send("new")
    visitor.send("setting", name="new_deals", value="shuffle")
    visitor.send("draw", held=False)
    visitor.send("unsaved", batches=[0], cause="full")
    visitor.send("link", text="daily=2026-12-25")
    visitor.send("daily")
    visitor.send("open_day", id="2026-12-01")
    visitor.send("link", text="#game=make-ten&deals=easy&clock=no&records=no")
    visitor.send("check_deal", page="class")
    visitor.send("share_with_class", id="deal")
    visitor.send("link", text="")
    visitor.send("setting", name="left_handed", value=True)
    visitor.send("deck", text=" ".join(numbered_deck(7)).replace("H", "♥"))
    for game in GAMES:
        visitor.send("game", id=game)
        visitor.send("refresh", page="help")
    for page in PAGES:
        visitor.send("refresh", page=page)
    backup = json.loads(visitor.send("back_up")["download"]["text"])
    # Enough records that some are packed.
    record = next(text for key, text in backup["entries"].items() if key.startswith("record:"))
    backup["entries"] |= {f"record:{number:x}": record for number in range(300)}
    hand = next(key for key in visitor.stored if key.startswith("hand:")).removeprefix("hand:")
    visitor.send("delete_hand", id=hand)
    for kind in ("undo_deleting", "clear_records", "undo_clearing", "erase_cleared"):
        visitor.send(kind)
    visitor.send("restore", text=json.dumps(backup), size=1)
    visitor.send("restore", text=as_letters(json.dumps(backup)), size=1)
    visitor.send("refresh", page="records")
    visitor.send("clear_records")


def _make_mistakes(visitor):
    keys = list(visitor.stored)[:30]
    for text in NONSENSE:
        for kind in ("link", "deal_number", "deck", "table", "restore"):
            visitor.send(kind, text=text, size=len(text))
    for kind in ("game", "resume", "open_record", "practise"):
        visitor.send(kind, id="nothing")
    for text in NONSENSE[1], NONSENSE[4]:
        visitor.start(dict.fromkeys(keys, text))
        visitor.send("refresh", page="records")
