"""The ways a hand comes to the table: New, the chooser, a link, a number, a deck, a date, Learn."""

from collections.abc import Callable
from contextlib import suppress

from ..cards import parse_deal_number, random_deal_number
from ..daily import DAILY_GAME, search_daily
from ..decks import read_deck
from ..errors import PyramidError
from ..messages import _, sentences
from ..play.hand import Hand
from ..play.links import Link, PuzzleLink, link_in, parse_link
from ..play.setup import Setup
from ..rules import GAMES, Rules
from ..solver.difficulty import find_deal
from ..solver.meter import Sliced
from ..storage import repair
from ..storage.hands import HAND, current_in, hand_id
from ..storage.records import RECORD
from ..storage.saves import Save, rebuild
from ..storage.settings import rules_to_deal
from ..text import notices
from .exercises import find_exercise, following
from .session import PRACTISING, Session

SLICES_AT_START = 250
LEFT_BEHIND = _("The hand you left is in Menu, under Saved hands.")


def start(session: Session, text: str, bookmark: str) -> None:
    """The link's hand, else this tab's, else the one played last, else a new one."""
    left = next(iter(session.hands.all()), "")
    own, _practising, practice = bookmark.partition(PRACTISING)
    session.visit(text)
    link = None
    try:
        link = read_link(text)
    except PyramidError as error:
        session.reply.error = error.message
    if isinstance(link, Link):
        _hurry(session, _follow(session, link, left))
    elif not _resume_last(session, own) and not session.reply.error:
        _hurry(session, deal_new(session, session.next_rules))
    if not session.revision and not _resume_last(session, own):
        session.put_on_table(Hand(Setup(session.next_rules, random_deal_number())))
    if isinstance(link, PuzzleLink):
        _hurry(session, practise(session, link.name))
    elif practice.strip() and not link:
        with suppress(PyramidError):  # The mistake that was being mended may have been cleared.
            _hurry(session, practise(session, *practice.split()))
    elif not (link or left or session.reply.error):
        session.offer_lesson()


def _hurry(session: Session, dealing: Sliced[None]) -> None:
    """There is no table to keep alive yet, so the slices run back to back.

    A deal that takes longer carries on as a job, over the hand that would have opened without it.
    """
    session.jobs.start("deal", dealing)
    for _slice in range(SLICES_AT_START):
        if "deal" in session.jobs:
            session.jobs.think()


def follow_link(session: Session, text: str) -> None:
    session.visit(text)
    if link := read_link(text):
        session.jobs.start("deal", _follow(session, link, session.revision))


def _follow(session: Session, link: Link | PuzzleLink, left: str) -> Sliced[None]:
    """A link takes the player from the hand `left` unasked."""
    yield from open_link(session, link)
    if hand_id(left) != session.own_hand.id:
        say_if_in_progress(session, left)


def _resume_last(session: Session, own: str) -> bool:
    """This tab's own hand, as far as any tab has played it, or else the one played last."""
    return (
        resume(session, own)
        or _resume_newest(session, lambda revision, save: hand_id(revision) == hand_id(own))
        or _resume_newest(session, lambda revision, save: True)
    )


def practise(session: Session, name: str, *steps: str) -> Sliced[None]:
    session.begin_practice((yield from find_exercise(session.store, name)), list(steps))


def press_new(session: Session) -> Sliced[None]:
    """Another deal, or the next puzzle. It may have been pressed by mistake."""
    left = [*session.left_by_new, session.bookmark]
    if session.practice and not session.is_guided:
        yield from practise(session, following(session.store, session.practice.exercise))
    else:
        yield from deal_new(session, session.next_rules)
    session.note_left_by_new(left)
    if LEFT_BEHIND in session.reply.notices:
        session.reply.tell(_("Undo brings it back."))


def undo_new(session: Session) -> Sliced[None]:
    *earlier, bookmark = session.left_by_new
    own, _practising, practice = bookmark.partition(PRACTISING)
    session.note_left_by_new(earlier)
    if own != session.revision:
        open_saved(session, own)
    if practice:
        yield from practise(session, *practice.split())
    session.note_left_by_new(earlier)


def deal_new(session: Session, rules: Rules) -> Sliced[None]:
    wanted = session.settings["new_deals"]
    if wanted != "shuffle":
        if number := (yield from find_deal(rules, wanted, random_deal_number)):
            _deal(session, Hand(Setup(rules, number), dealt_as=wanted))
            return
        session.reply.tell(notices.too_rare(wanted))
    _deal(session, Hand(Setup(rules, random_deal_number())))


def choose_game(session: Session, game: str) -> Sliced[None]:
    rules = rules_to_deal(game, session.settings)
    yield from _resume_or_deal(session, rules, game, any_rules=True)


def read_link(text: str) -> Link | PuzzleLink | None:
    try:
        return parse_link(text)
    except PyramidError as error:
        raise PyramidError(
            sentences(_("That link does not open a hand."), error.message)
        ) from error


def open_link(session: Session, link: Link | PuzzleLink) -> Sliced[None]:
    if isinstance(link, PuzzleLink):
        yield from practise(session, link.name)
    elif link.daily:
        number = yield from search_daily(link.daily)
        open_setup(session, Setup(link.rules, number, link.daily))
    elif link.cards:
        open_setup(session, Setup(link.rules, link.cards))
    else:
        yield from _resume_or_deal(session, link.rules, link.rules.game, any_rules=False)


def open_daily(session: Session) -> Sliced[None]:
    return open_link(session, Link(GAMES[DAILY_GAME], daily=session.today.isoformat()))


def open_typed(session: Session, text: str, is_deck: bool) -> Sliced[None]:
    """Either field also takes a link, or a whole message that holds one."""
    rules = session.next_rules
    if link := read_link(link_in(text) or ""):
        yield from open_link(session, link)
    else:
        cards = read_deck(text, rules) if is_deck else parse_deal_number(text)
        open_setup(session, Setup(rules, cards))


def open_setup(session: Session, setup: Setup) -> None:
    """Resume that very hand if it is not won; otherwise deal it."""
    if not _resume_newest(session, lambda revision, save: save.setup == setup and not save.won):
        _deal(session, Hand(setup))


def open_saved(session: Session, revision: str) -> None:
    # Another tab may have played on since the list was shown.
    if not resume(session, revision) and not _resume_newest(
        session, lambda other, save: hand_id(other) == hand_id(revision)
    ):
        raise PyramidError(_("That hand is no longer stored."))


def open_record(session: Session, record_id: str) -> None:
    """Resumes a hand that is in progress, and deals any other again."""
    if not (record := session.records.get(record_id)):
        raise PyramidError(_("That hand is no longer stored."))

    def is_in_progress(revision: str, save: Save) -> bool:
        return hand_id(revision) == record_id and save.status == "playing"

    if not _resume_newest(session, is_in_progress):
        _deal(session, Hand(record.setup))


def resume(session: Session, revision: str) -> bool:
    """False if there is no such hand, or it turns out to be damaged."""
    if not (save := session.hands.get(revision)):
        return False
    try:
        hand = rebuild(hand_id(revision), save)
    except PyramidError:
        session.report(repair.check(session.store, [HAND + revision]))
        return False
    # A damaged record would stand in the way of the hand's win.
    session.report(repair.check(session.store, [RECORD + hand.id]))
    if revision == session.revision:
        hand.run_clock(session.own_hand.elapsed - hand.elapsed)  # It has run since the save.
    else:
        _say_what_is_left(session, hand.setup)
    session.put_on_table(hand, revision)
    return True


def _resume_newest(session: Session, fits: Callable[[str, Save], bool]) -> bool:
    saves = session.hands.all().items()
    return any(fits(revision, save) and resume(session, revision) for revision, save in saves)


def _resume_or_deal(session: Session, rules: Rules, series: str, any_rules: bool) -> Sliced[None]:
    saves = session.hands.all()
    if not any_rules:
        saves = {revision: save for revision, save in saves.items() if save.setup.rules == rules}
    if revision := current_in(saves).get(series):
        save = saves[revision]
        as_wanted = (save.setup.rules, save.dealt_as) == (rules, session.settings["new_deals"])
        playing = save.status == "playing"
        if playing and (save.steps or as_wanted) and resume(session, revision):
            return
    yield from deal_new(session, rules)


def _deal(session: Session, hand: Hand) -> None:
    left_a_played_hand = session.revision and session.own_hand.history.steps
    _say_what_is_left(session, hand.setup)
    session.put_on_table(hand)
    session.hands.remove_unplayed()
    removed = session.hands.remove_surplus() if left_a_played_hand else None
    if removed and removed.status == "playing":
        session.reply.tell(notices.hand_dropped(removed.setup))


def _say_what_is_left(session: Session, arriving: Setup) -> None:
    """Each series keeps its own hand, so a change of game displaces none."""
    saves = session.hands.all()
    revision = current_in(saves).get(arriving.series)
    if revision and saves[revision].setup != arriving:
        say_if_in_progress(session, revision)


def say_if_in_progress(session: Session, revision: str) -> None:
    save = session.hands.get(revision)
    if save and save.steps and save.status == "playing":
        session.reply.tell(LEFT_BEHIND)
