"""One tab's state: where it stores things, its settings, its clock, and the hand on its table."""

from collections.abc import Mapping
from datetime import date, timedelta

from ..coach.answers import Answers
from ..coach.best_clear import Target
from ..coach.finishing import finishing_moves
from ..errors import PyramidError
from ..moves import DRAW, RECYCLE, STOCK, Move, Place, places_of
from ..play.hand import Hand
from ..play.taps import is_covered
from ..position import Deal
from ..protocol.door import Moment, Request
from ..protocol.events import SessionEvent
from ..rules import DEFAULT_GAME, Rules
from ..solver.shortest import Shortest
from ..storage import repair
from ..storage.archive import Archive
from ..storage.bookkeeping import count_hand, erase_expired, note_help, was_assisted
from ..storage.hands import HAND, Hands, hand_id
from ..storage.progress import (
    LEARNING,
    WINS_COUNTED,
    SavedPractice,
    keep_practice,
    note_learning,
    wins_so_far,
)
from ..storage.records import Record, Records
from ..storage.saves import rebuild, save_of
from ..storage.settings import Settings, choose, read_settings, rules_to_deal
from ..storage.store import Changes, Entries, Store
from ..storage.tab import TabStore, UndoStack
from ..text import notices
from ..text.partners import partners_step
from .coaching import Coaching, Hint, LossWarning, Trap, View, Walkthrough, coached_view
from .exercises import Exercise, replay_of
from .jobs import Interruption, Jobs
from .practice import Practice
from .reply import UNPROMPTED, Happening, Picture, Reply
from .solving import Solving
from .visit import Visit

EPOCH = date(1970, 1, 1)
PRACTISING = " practice "
"""In a bookmark, it stands between the player's own hand and an exercise's name and steps."""
WINS_TO_LEARN_THE_RULES = 2
IDLE_MS = 120_000
"""After so long with no input, the clock waits."""


class Session:
    own_hand: Hand
    """The player's own hand, which waits while an exercise is on the table."""

    def __init__(self, tab_entries: Mapping[str, str]) -> None:
        self.device = Store()
        """What the browser stores for the device's owner."""
        self._own_tab = TabStore("own", tab_entries)
        self._sealed_tab = TabStore("sealed", tab_entries)
        self.visit = Visit()
        self._use(self.device, self._own_tab)
        self.reply = Reply()
        self.moment = Moment(uptime=0, timestamp=0, utc_offset=0)
        self._last_input = 0
        self.watching = False
        """The page is visible, with the menu closed."""
        self.menu_page: str | None = None
        self.shortest_wins: dict[Deal, Shortest] = {}
        self.solving = Solving()
        self._clear_table()

    def _use(self, store: Entries, tab: Entries) -> None:
        self.store = store
        """The hands, records and settings in use. A sealed visit has its own."""
        self.hands, self.records, self.archive = Hands(store), Records(store), Archive(store)
        self.left_by_new, self.deleted = UndoStack(tab, "left:"), UndoStack(tab, "deleted:")
        self.jobs = Jobs()
        self.revision = ""
        """The stored version of the player's own hand. It is empty until a hand is on the table."""
        self.practice: Practice | None = None
        self._waiting_review: tuple[str, Walkthrough, Answers] | None = None
        """The review that an exercise has put aside, and the revision that it is about."""
        self.offers_lesson = False

    def _clear_table(self) -> None:
        self.answers = Answers()
        self.targets: list[Target] = []
        self.coaching: Coaching = None
        self.selected: Place | None = None
        self.just_moved = self._just_refused = False
        self.shows_seen_cards = False
        self.finishing: tuple[Move, ...] = ()
        """The moves still to come, after the player has pressed Finish."""

    def open_storage(self) -> None:
        """Begins a visit, in the storage that its address calls for, with no hand on the table."""
        if self.revision:
            self.interrupt("cancel")
            self.save()
        if self.visit.is_sealed:
            self._use(self._sealed_tab, self._sealed_tab)
        else:
            self._use(self.device, self._own_tab)
        self.report(repair.put_right(self.store, self.store.everything()))
        erase_expired(self.store, self.now)

    def send_writes(self, retry: bool) -> None:
        self.device.send(retry)
        self.reply.tab_writes |= self._own_tab.take_unsent() | self._sealed_tab.take_unsent()

    @property
    def hand(self) -> Hand:
        return self.practice.hand if self.practice else self.own_hand

    @property
    def is_guided(self) -> bool:
        return self.practice is not None and self.practice.exercise.kind == "guided"

    @property
    def bookmark(self) -> str:
        """Names what is on the table. The page keeps it through a reload."""
        if not self.practice:
            return self.revision
        name, steps = self.practice.exercise.name, self.practice.saved(0).steps
        return f"{self.revision}{PRACTISING}{name} {steps}"

    @property
    def table_name(self) -> str:
        """Names the hand or exercise on the table. Playing a move does not change the name."""
        return self.practice.exercise.name if self.practice else self.own_hand.id

    @property
    def view(self) -> View:
        view = coached_view(self.coaching, self.hand.position, self.selected)
        if partners := self.reply.standing.picture.partners:
            return view._replace(marks=partners)
        if self.practice and not view.marks and (steps := self.practice.steps()):
            return view._replace(marks=steps[self.practice.step].marks)
        return view

    @property
    def walkthrough(self) -> Walkthrough | None:
        return self.coaching if isinstance(self.coaching, Walkthrough) else None

    @property
    def can_undo_new(self) -> bool:
        """Undo reverses New, until the first move of the new hand."""
        left = self.left_by_new.top
        return left is not None and left.replaced_by == self.table_name and not self.hand.edits

    @property
    def can_undo(self) -> bool:
        return self.hand.history.can_undo or self.can_undo_new

    @property
    def can_restart(self) -> bool:
        return self.hand.position.moves > 0

    @property
    def can_ask(self) -> bool:
        is_free_play = not self.practice or self.practice.exercise.kind == "table"
        return is_free_play and not self.hand.position.won

    @property
    def can_hint(self) -> bool:
        return not self.hand.position.won and not self.is_guided

    @property
    def settings(self) -> Settings:
        return self.visit.settings(self.device, self.store)

    @property
    def own_settings(self) -> Settings | None:
        """The player's stored settings if a link overrides any of them, and otherwise None."""
        return read_settings(self.device) if self.visit.choices else None

    @property
    def next_rules(self) -> Rules:
        """What New deals: the player's own game, even after a Daily, with its house rules."""
        setups = [self.own_hand.setup] if self.revision else []
        if not setups or setups[0].daily:
            setups = [save.setup for save in self.hands.all().values() if not save.setup.daily]
        return rules_to_deal(self.store, setups[0].rules.game if setups else DEFAULT_GAME)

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
    def clock_runs_for(self) -> int:
        """How many more milliseconds the clock will count, if the player does nothing."""
        waiting = not self.revision or self.jobs.awaited or self.walkthrough
        if waiting or not (self.watching and self.hand.under_way):
            return 0
        return max(0, self._last_input + IDLE_MS - self.moment["uptime"])

    def catch_up(self, request: Request, event: SessionEvent) -> bool:
        """Runs the clock and takes in other tabs' writes. True if those moved this hand on."""
        menu, stored = request["menu"], request["stored"]
        if event["type"] == "unsaved":
            # The scene before was never shown, so its reply still stands.
            self.device.acknowledge(event["batches"], event["cause"])
        else:
            self.device.acknowledge((), None)
            turned_page = bool(menu and menu["page"] != self.menu_page)
            self.reply = self.reply.next(event, turned_page)
        was_watching = self.watching
        self._run_clock(request, is_input=event["type"] not in UNPROMPTED)
        self.menu_page = menu["page"] if menu else None
        moved_elsewhere = False
        if not self.revision or self.visit.is_sealed:
            self.device.absorb(stored)
        elif stored:
            self.report(repair.take_in(self.device, stored))
            moved_elsewhere = self.follow_stored_hand(stored)
        if self.revision and was_watching and not self.watching:
            self._save_clock()
        return moved_elsewhere

    def _run_clock(self, request: Request, is_input: bool) -> None:
        uptime, watching = request["moment"]["uptime"], request["visible"] and not request["menu"]
        if limit := self.clock_runs_for:
            self.hand.run_clock(min(limit, uptime - self.moment["uptime"]))
        # Neither coming back to the table nor waiting for the solver is idling.
        if is_input or not self.watching or self.jobs.awaited:
            self._last_input = uptime
        self.moment, self.watching = request["moment"], watching

    def save(self, touch: bool = False) -> None:
        if self.practice:
            keep_practice(self.store, self.table_name, self.practice.saved(self.now))
        else:
            self.revision = self.hands.save(self.own_hand, self.revision, self.now, touch)

    def _save_clock(self) -> None:
        """Saves the hand if its clock has run on since it was last saved."""
        if (save := self.hands.get(self.revision)) and save.elapsed < self.own_hand.elapsed:
            self.save()

    def put_on_table(self, hand: Hand, revision: str = "") -> None:
        if revision != self.revision:
            self._save_clock()
        # On arriving by a link, the hand that is left is the one that was played last.
        for left in self.revision, next(iter(self.hands.all()), ""):
            if hand_id(left) != hand.id:
                self.records.advance(hand_id(left), "left")
        self._take_up_other_hand(Happening("resume" if revision else "deal"))
        self.own_hand, self.revision, self.practice = hand, revision, None
        self._waiting_review = None
        self.save(touch=True)
        if self.visit.is_sealed:
            self.hands.remove_finished(besides=self.revision)

    def delete_hand(self, revision: str) -> None:
        if self.hands.get(revision):
            self.deleted.push(self.hands.put_away(revision))
            self.hands.remove(revision)

    def undo_deleting(self) -> None:
        if hand := self.deleted.pop():
            self.hands.bring_back(hand)

    def offer_lesson(self) -> None:
        is_new_here = LEARNING not in self.store and not len(self.records)
        self.offers_lesson = self.reply.panel_is_new = is_new_here

    def withdraw_offer(self) -> None:
        if self.offers_lesson:
            self.offers_lesson = False
            note_learning(self.store)

    def begin_practice(self, exercise: Exercise, saved: SavedPractice) -> None:
        self._save_clock()
        if self.walkthrough and self.walkthrough.review and not self.practice:
            self._waiting_review = self.revision, self.walkthrough, self.answers
        self.practice = Practice(exercise, saved)
        self._take_up_other_hand(Happening("resume" if saved.steps else "deal"))
        self.save()

    def begin_replay(self, watched: list[Move]) -> None:
        """Lets the player go on from the moves that they watched, as an exercise.

        Watched moves take no time on the clock, so a win that uses them must not be recorded.
        """
        self.begin_practice(replay_of(self.own_hand), SavedPractice(" ".join(watched)))
        self.reply.happening, self.reply.panel_is_new = None, True

    def leave_practice(self) -> None:
        if self.practice:
            self.practice = None
            self._take_up_other_hand(Happening("resume" if self.own_hand.edits else "deal"))
        if self._waiting_review and self._waiting_review[0] == self.revision:
            _revision, self.coaching, self.answers = self._waiting_review
        self._waiting_review = None

    def set_visit(self, visit: Visit) -> None:
        self.visit, self.reply.rest_of_link = visit, visit.address

    def choose(self, name: str, choice: str | bool) -> None:
        choose(self.store, name, choice)
        if (visit := self.visit.giving_way(name)) != self.visit:
            self.set_visit(visit)

    def select(self, place: Place | None) -> None:
        self.selected = place

    def finish(self) -> None:
        self.finishing = finishing_moves(self.hand.position)

    def refuse(self, place: Place, tried_with: Place | None = None) -> None:
        """Says why a card cannot be played.

        The words fade as the player's wins grow, and a second slip in a row brings them back.
        """
        position = self.hand.position
        wins = 0 if self._just_refused else self._experience
        full = wins < WINS_TO_LEARN_THE_RULES
        reason = notices.refusal_text(position, place, tried_with, self.selected, full)
        self.reply.refuse(place, reason, is_written=wins < WINS_COUNTED)
        if position.deal.rules.numerals:
            self.reply.picture = Picture(wrong_sum=notices.wrong_sum(position, place, tried_with))
        self._just_refused = True

    @property
    def _experience(self) -> int:
        """How many hands the player has won. A learner, or a child, is taken to have won none."""
        return 0 if self.is_guided or self.hand.setup.rules.numerals else wins_so_far(self.store)

    def show_partners(self, place: Place) -> None:
        """Marks and counts the partners of a card in sight. It is no move, and no help."""
        position = self.view.position
        if (
            place not in position.table()
            or position.won
            or (card := position.card_at(place)) is None
        ):
            return
        if is_covered(position, place) and self._experience < WINS_TO_LEARN_THE_RULES:
            self.reply.tell(notices.refusal_text(position, place, None, None, full=False))
        shown, self.reply.spoken = partners_step(position, card)
        self.reply.tell(shown.words)
        self.reply.picture = Picture(shown.marks)

    def toggle_seen_cards(self) -> None:
        self.shows_seen_cards = (
            not self.shows_seen_cards and self.view.position.deal.rules.has_stock
        )
        self.reply.panel_is_new = self.shows_seen_cards

    def stop(self, move: Move, trap: Trap) -> None:
        """Shows why a losing move was not made."""
        self.hand.stops = (self.hand.stops or 0) + 1
        self.answer(trap)
        self.reply.refused = (places_of(move) or [STOCK])[0]
        self.save()

    def play(self, move: Move) -> None:
        hand, before = self.hand, self.hand.position
        if (wins := before.play(move).won) and self.practice:
            self.practice.note_won(self.store)
        elif wins:
            hand.assisted = hand.assisted or was_assisted(self.store, hand.setup)
            note_learning(self.store, more_wins=0 if hand.wins else 1)
        hand.take(move)
        self._moved(Happening("move", before, move))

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

    def answer(self, coaching: Coaching) -> None:
        """Shows the coach's answer to a question."""
        self.withdraw_offer()
        self.mark_assisted()
        # A card picked up during a long search would spoil the taps that a hint asks for.
        self.coaching, self.selected, self.finishing = coaching, None, ()
        if not isinstance(coaching, Hint) or coaching.is_lost:
            self.reply.panel_is_new, self.shows_seen_cards = True, False

    def mark_assisted(self) -> None:
        """Help in an exercise counts against the hand that it was made from, if there is one."""
        helped_id = self.practice.exercise.made_from if self.practice else self.own_hand.id
        self.mark_hand_assisted(helped_id)

    def mark_hand_assisted(self, helped_id: str) -> None:
        if helped_id == self.own_hand.id:
            self.own_hand.assisted = True
            self.save()
        note_help(self.store, helped_id)

    def count_as_lost(self) -> None:
        self.records.advance(self.hand.id, "lost")

    def dismiss(self) -> None:
        """Puts a card down, and closes the message that is on show. An exercise goes on."""
        self.interrupt("cancel")
        self.withdraw_offer()
        if self.shows_seen_cards:
            self.shows_seen_cards = False
            return
        if self.practice and not (self.coaching or self.selected):
            self.practice.is_hushed = True
        self.close_answer()

    def close_answer(self) -> None:
        self.coaching, self.selected, self.finishing = None, None, ()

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
        self._clear_table()
        self.reply.happening = happening

    def _moved(self, happening: Happening) -> None:
        self.withdraw_offer()
        self.interrupt("move")
        # A warning outlasts draws, or a quick player would never get to read it.
        if not (isinstance(self.coaching, LossWarning) and happening.move in (DRAW, RECYCLE)):
            self.coaching = None
        self.selected, self._just_refused = None, False
        self.just_moved = happening.kind == "move"
        if self.shows_seen_cards and self.hand.position.status != "playing":
            self.shows_seen_cards = False
        self.finishing = self.finishing[1:] if self.finishing[:1] == (happening.move,) else ()
        self.reply.happening = happening
        self.left_by_new.clear()
        if not self.practice:
            self._record_move(is_new=self.just_moved)
        self.save()

    def _record_move(self, is_new: bool) -> None:
        """Only a new move starts a record. Undo and Redo do not bring back a cleared one."""
        hand = self.own_hand
        stage = "lost" if hand.position.status == "stuck" else "playing"
        record = Record(hand.setup, self.now, assisted=hand.assisted, stage=stage)
        record = record.with_win(hand.win)
        if is_new:
            count_hand(self.store, hand.id, record, self.settings["keep_records"])
        else:
            self.records.improve(hand.id, record)

    def follow_stored_hand(self, changes: Changes) -> bool:
        """Takes in what another tab or a restore stored of this hand. True if its cards moved."""
        hand = self.own_hand
        # While our own save is still stored, any other is a separate version of the hand.
        saves = [self.revision] if self.hands.get(self.revision) else self.hands.versions(hand.id)
        revision = next((name for name in saves if changes.get(HAND + name)), "")
        if not (save := self.hands.get(revision)):
            return False
        if save.same_play(save_of(hand, 0)):
            hand.run_clock(save.elapsed - hand.elapsed)
            hand.assisted |= save.assisted
            hand.edits = max(hand.edits, save.edits)
            hand.stops = max(hand.stops or 0, save.stops) if save.stops else hand.stops
            self.revision = revision
            return False
        try:
            self.own_hand, self.revision = rebuild(hand.id, save), revision
        except PyramidError:
            return False
        if not self.practice:
            self._take_up_other_hand(None)
        return not self.practice
