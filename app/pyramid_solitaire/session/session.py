"""One tab's state, and the hand on its table. Only its own methods change it."""

from datetime import date, timedelta

from ..errors import PyramidError
from ..moves import Move, Place, places_of
from ..play.hand import Hand
from ..play.setup import Setup
from ..protocol.door import Moment, Request
from ..protocol.events import SessionEvent
from ..rules import DEFAULT_GAME, Rules
from ..solver.shortest import Shortest
from ..storage import repair
from ..storage.archive import Archive
from ..storage.bookkeeping import count_hand, was_assisted
from ..storage.hands import HAND, Hands
from ..storage.progress import LEARNING, note_learning, wins_so_far
from ..storage.records import Record, Records
from ..storage.saves import rebuild, save_of
from ..storage.settings import Settings, choose, read_settings, rules_to_deal, settings_with
from ..storage.store import Changes, Store
from ..text import notices
from .coach import Coach
from .exercises import note_won
from .jobs import Interruption, Jobs
from .practice import Exercise, Practice
from .reply import Happening, Reply
from .view import View
from .visit import Visit

EPOCH = date(1970, 1, 1)
PRACTISING = " practice "
"""In a bookmark, between the player's own hand and an exercise's name and steps."""


class Session:
    own_hand: Hand
    """The player's own, which waits while an exercise is on the table."""

    def __init__(self) -> None:
        self.store = Store()
        self.hands = Hands(self.store)
        self.records = Records(self.store)
        self.archive = Archive(self.store)
        self.jobs = Jobs()
        self.reply = Reply()
        self.coach = Coach()
        self.moment = Moment(uptime=0, timestamp=0, utc_offset=0)
        self.watching = False
        """The page is visible, with the menu closed."""
        self.menu_page: str | None = None
        self.revision = ""
        """Of the player's own hand. Empty until the session has started."""
        self.selected: Place | None = None
        self.offers_lesson = False
        self.shortest_wins: dict[Setup, Shortest] = {}
        self.practice: Practice | None = None
        self.just_moved = False
        """The last change on the table was a move."""
        self.finishing = False
        self.left_by_new: list[str] = []
        """Bookmarks, the latest last. Undo leads back to them until this hand's first move."""
        self._just_refused = False
        self._visit = Visit()

    @property
    def hand(self) -> Hand:
        return self.practice.hand if self.practice else self.own_hand

    @property
    def is_guided(self) -> bool:
        return self.practice is not None and self.practice.exercise.kind == "guided"

    @property
    def bookmark(self) -> str:
        """The page keeps it through a reload, to come back to the same table."""
        if not self.practice:
            return self.revision
        name, history = self.practice.exercise.name, self.hand.history
        return self.revision + PRACTISING + " ".join([name, *history.steps[: history.cursor]])

    @property
    def view(self) -> View:
        view = self.coach.view(self.hand.position, self.selected)
        return self.practice.view(view) if self.practice else view

    @property
    def can_undo(self) -> bool:
        return self.hand.history.can_undo or bool(self.left_by_new)

    @property
    def can_restart(self) -> bool:
        return self.hand.position.moves > 0

    @property
    def can_ask(self) -> bool:
        return not self.hand.position.won and not self.practice

    @property
    def can_hint(self) -> bool:
        return not self.hand.position.won and not self.is_guided

    @property
    def settings(self) -> Settings:
        return settings_with(read_settings(self.store), self._visit.settings)

    @property
    def own_settings(self) -> Settings | None:
        """The stored ones, where a link has changed any for this visit."""
        return read_settings(self.store) if self._visit.settings else None

    @property
    def next_rules(self) -> Rules:
        """What New deals: the player's own game, even after a Daily, under today's house rules."""
        setups = [self.own_hand.setup] if self.revision else []
        if not setups or setups[0].daily:
            setups = [save.setup for save in self.hands.all().values() if not save.setup.daily]
        return rules_to_deal(setups[0].rules.game if setups else DEFAULT_GAME, self.settings)

    @property
    def now(self) -> int:
        return self.moment["timestamp"]

    @property
    def today(self) -> date:
        return self.date_of(self.now)

    def date_of(self, timestamp: int) -> date:
        since_1970 = timedelta(milliseconds=timestamp, minutes=self.moment["utc_offset"])
        return EPOCH + min(since_1970, date.max - EPOCH)

    @property
    def clock_running(self) -> bool:
        waiting = not self.revision or self.jobs.awaited or self.coach.walkthrough
        return self.watching and not waiting and self.hand.under_way

    def catch_up(self, request: Request, event: SessionEvent) -> bool:
        """Runs the clock and takes in other tabs' writes. True if those moved this hand on."""
        menu, stored = request["menu"], request["stored"]
        if event["type"] == "unsaved":
            # The scene before was never shown, so its reply still stands.
            self.store.acknowledge(event["batches"], event["cause"])
        else:
            self.store.acknowledge((), None)
            turned_page = bool(menu and menu["page"] != self.menu_page)
            self.reply = self.reply.next(event, turned_page)
        was_running = self.clock_running
        if was_running:
            self.hand.run_clock(request["moment"]["uptime"] - self.moment["uptime"])
        self.moment, self.watching = request["moment"], request["visible"] and not menu
        self.menu_page = menu["page"] if menu else None
        if stored:
            self.report(repair.take_in(self.store, stored))
        moved_elsewhere = bool(stored and self.revision) and self._follow_other_tabs(stored)
        if was_running and not self.watching:
            self.save()
        return moved_elsewhere

    def save(self, touch: bool = False) -> None:
        if not self.practice:
            self.revision = self.hands.save(self.own_hand, self.revision, self.now, touch)

    def put_on_table(self, hand: Hand, revision: str = "") -> None:
        if revision != self.revision and self.hands.get(self.revision) and self.hand.under_way:
            self.save()  # The clock has run since the last move.
        self._take_up_other_hand(Happening("resume" if revision else "deal"))
        self.own_hand, self.revision, self.practice = hand, revision, None
        self.save(touch=True)

    def offer_lesson(self) -> None:
        is_new_here = LEARNING not in self.store and not len(self.records)
        self.offers_lesson = self.reply.panel_is_new = is_new_here

    def withdraw_offer(self) -> None:
        if self.offers_lesson:
            self.offers_lesson = False
            note_learning(self.store)

    def begin_practice(self, exercise: Exercise, steps: list[str]) -> None:
        self.save()
        self.practice = Practice(exercise, steps)
        self._take_up_other_hand(Happening("resume" if steps else "deal"))

    def leave_practice(self) -> None:
        if self.practice:
            self.practice = None
            self._take_up_other_hand(Happening("resume" if self.own_hand.edits else "deal"))

    def visit(self, link: str) -> None:
        for notice in self._visit.follow(link):
            self.reply.tell(notice)
        self.reply.rest_of_link = self._visit.link

    def choose(self, name: str, choice: str | bool) -> None:
        choose(self.store, name, choice)
        if self._visit.give_way(name):
            self.reply.rest_of_link = self._visit.link

    def select(self, place: Place | None) -> None:
        self.selected = place

    def refuse(self, place: Place, tried_with: Place | None = None) -> None:
        """A second slip in a row brings the full words back."""
        is_learning = self.is_guided or self.hand.setup.rules.numerals
        wins = 0 if self._just_refused or is_learning else wins_so_far(self.store)
        self.reply.refuse(self.hand.position, place, tried_with, wins)
        self._just_refused = True

    def play(self, move: Move) -> None:
        hand, before = self.hand, self.hand.position
        if self.practice and self.practice.stops(move):
            self.coach.lapse()
            self.selected, self.reply.refused = None, places_of(move)[0]
            self.reply.panel_is_new = True
            return
        if (wins := before.play(move).won) and self.practice:
            note_won(self.store, self.practice.exercise)
        elif wins:
            hand.assisted = hand.assisted or was_assisted(self.store, hand.setup)
            note_learning(self.store, more_wins=0 if hand.wins else 1)
        hand.take(move)
        self._moved(Happening("move", before, move))

    def finish(self) -> None:
        self.finishing = True

    def note_left_by_new(self, bookmarks: list[str]) -> None:
        self.left_by_new = bookmarks

    def restart(self) -> None:
        if self.can_restart:
            self.hand.restart()
            self._moved(Happening("restart"))

    def go_to(self, cursor: int) -> None:
        history, before = self.hand.history, self.hand.position
        if 0 <= cursor <= len(history.steps) and cursor != history.cursor:
            happening = Happening("undo" if cursor < history.cursor else "redo", before)
            self.hand.go_to(cursor)
            self._moved(happening)

    def mark_assisted(self) -> None:
        if not self.hand.assisted:
            self.hand.assisted = True
            self.records.improve(self.hand.id, self._record())
            self.save()

    def dismiss(self) -> None:
        """Puts a card down, and closes whatever can be closed."""
        self.interrupt("cancel")
        self.withdraw_offer()
        self.coach.lapse()
        self.selected, self.finishing = None, False
        if self.practice:
            self.practice.resume()

    def interrupt(self, by: Interruption) -> None:
        for job in self.jobs.interrupt(by):
            if notice := notices.stopped(job.kind, job.shows_progress, by == "cancel"):
                self.reply.tell(notice)

    def report(self, faults: list[repair.Fault]) -> None:
        for fault in faults:
            self.reply.tell(notices.unreadable(fault))

    def _take_up_other_hand(self, happening: Happening | None) -> None:
        self.withdraw_offer()
        if self.revision:  # The first hand only fills the table while a link's is being found.
            self.interrupt("other_hand")
        self.coach, self.selected, self.left_by_new = Coach(), None, []
        self.just_moved = self.finishing = False
        self.reply.happening = happening

    def _moved(self, happening: Happening) -> None:
        self.withdraw_offer()
        self.interrupt("move")
        self.coach.hear_of(happening.move)
        self.selected, self._just_refused, self.left_by_new = None, False, []
        self.just_moved = happening.kind == "move"
        self.finishing &= self.just_moved
        self.reply.happening = happening
        if happening.kind == "move" and not self.practice:
            count_hand(self.store, self.hand.id, self._record(), self.settings["keep_records"])
        else:
            self.records.improve(self.hand.id, self._record())
        self.save()

    def _record(self) -> Record:
        return Record(self.hand.setup, self.now, assisted=self.hand.assisted).with_win(
            self.hand.win
        )

    def _follow_other_tabs(self, changes: Changes) -> bool:
        hand = self.own_hand
        # While our own save stands, any other is a line of its own.
        saves = [self.revision] if self.hands.get(self.revision) else self.hands.versions(hand.id)
        revision = next((name for name in saves if changes.get(HAND + name)), "")
        if not (save := self.hands.get(revision)):
            return False
        if save.same_play(save_of(hand, 0)):
            hand.run_clock(save.elapsed - hand.elapsed)
            hand.assisted |= save.assisted
            hand.edits = max(hand.edits, save.edits)
            self.revision = revision
            return False
        try:
            self.own_hand, self.revision = rebuild(hand.id, save), revision
        except PyramidError:
            return False
        if not self.practice:
            self._take_up_other_hand(None)
        return not self.practice
