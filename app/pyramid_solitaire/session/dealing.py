"""The ways in which a hand comes to the table: New, a link, the chooser, typed text and Learn."""

from collections.abc import Callable
from contextlib import suppress

from ..cards import parse_deal_number, random_deal_number
from ..coach.courses import COURSES
from ..daily import DAILY_GAME, search_daily
from ..decks import read_deal, read_table
from ..errors import PyramidError
from ..messages import _, sentences
from ..play.hand import Hand
from ..play.links import TODAY, AnyLink, Link, PuzzleLink, TableLink, link_in, link_to, parse_link
from ..play.setup import Setup
from ..position import position_of
from ..rules import GAMES, HOUSE_RULES, Rules
from ..solver import search
from ..solver.difficulty import find_deal
from ..solver.meter import Sliced
from ..storage import repair
from ..storage.hands import HAND, current_in, hand_id
from ..storage.progress import SavedPractice, saved_practice
from ..storage.records import RECORD
from ..storage.saves import Save, rebuild
from ..storage.settings import OWN, choose, house_setting, rules_to_deal
from ..text import notices
from . import solving
from .exercises import TABLE, find_exercise, following, guarded_name
from .practice import Practice, is_in_turn
from .session import PRACTISING, Session
from .visit import objections_to, visit_of

SLICES_AT_START = 250
LEFT_BEHIND = _("The hand you left is in Menu, under Saved hands.")


def start(session: Session, text: str, bookmark: str) -> None:
    """Opens the link's hand, or else this tab's, or else the one played last, or else a new one."""
    link = None
    try:
        link = _read_address(session, text)
    except PyramidError as error:
        session.reply.error = error.message
    session.open_storage()
    left = next(iter(session.hands.all()), "")
    own, _practising, exercise = bookmark.partition(PRACTISING)
    if session.visit.is_sealed and text == session.visit.address and session.hands.versions(own):
        link = None  # This is a reload: a sealed visit's address always names its game.
    if isinstance(link, Link):
        _hurry(session, _follow(session, link, left))
    elif not _resume_last(session, own) and not session.reply.error:
        _hurry(session, deal_new(session, session.next_rules))
    if not session.revision and not _resume_last(session, own):
        session.put_on_table(Hand(Setup(session.next_rules, random_deal_number())))
    if isinstance(link, PuzzleLink | TableLink):
        _hurry(session, open_link(session, link))
    elif exercise and not link:
        with suppress(PyramidError):  # The mistake that was being mended may have been cleared.
            _hurry(session, practise(session, exercise.partition(" ")[0], returning=True))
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
    """Follows an address that has changed while the page was open."""
    if text == session.visit.address:  # Closing the menu can report the address that we set.
        return
    if visit_of(text).is_sealed != session.visit.is_sealed:
        start(session, text, bookmark="")
    elif link := _read_address(session, text):
        session.jobs.start("deal", _follow(session, link, session.revision))


def _read_address(session: Session, text: str) -> AnyLink | None:
    """Returns the hand that an address names. Its settings apply even if that hand is refused."""
    session.set_visit(visit := visit_of(text))
    for objection in objections_to(text):
        session.reply.tell(objection)
    link = read_link(text)
    if visit.is_sealed and isinstance(link, Link) and not link.daily:
        session.set_visit(visit._replace(rules=link.rules))
    return link


def _follow(session: Session, link: AnyLink, left: str) -> Sliced[None]:
    """Opens a link's hand, and says where to find the hand `left`, which it has displaced."""
    if rules := session.visit.rules:  # In a sealed visit, New goes on with the link's house rules.
        for option in filter(rules.takes, HOUSE_RULES):
            choice = rules.house_rules().get(option, OWN)
            choose(session.store, house_setting(rules.game, option), choice)
    yield from open_link(session, link)
    if hand_id(left) != session.own_hand.id:
        say_if_in_progress(session, left)
    asks_for_winnable = session.visit.choices.get("new_deals", "shuffle") != "shuffle"
    if session.visit.is_sealed and asks_for_winnable and isinstance(link, Link) and link.cards:
        found = yield from search(session.own_hand.history.positions[0])
        if found.verdict == "unwinnable":
            session.reply.tell(_("This deal cannot be won, however well it is played."))


def _resume_last(session: Session, own: str) -> bool:
    """Resumes this tab's own hand, as far as any tab has played it, or else the one played last."""
    return (
        resume(session, own)
        or _resume_newest(session, lambda revision, save: hand_id(revision) == hand_id(own))
        or _resume_newest(session, lambda revision, save: True)
    )


def practise(session: Session, name: str, returning: bool = False) -> Sliced[None]:
    """An unfinished puzzle goes on where it was left, as does any exercise when `returning`."""
    for course in COURSES:
        if name == guarded_name(course):
            yield from _deal_guarded(session, course.rules)
            return
    exercise = yield from find_exercise(session.store, name, session.own_hand)
    saved = saved_practice(session.store, name)
    in_turn = saved.in_turn or is_in_turn(session.store, exercise, after=session.practice)
    keeps_its_moves = exercise.kind in ("small", "puzzle", "mistake", "table")
    if not returning and (not keeps_its_moves or Practice(exercise, saved).hand.position.won):
        saved = SavedPractice()
    session.begin_practice(exercise, saved._replace(in_turn=in_turn))


def _deal_guarded(session: Session, rules: Rules) -> Sliced[None]:
    while not (number := (yield from find_deal(rules, "winnable", random_deal_number))):
        pass
    hand = Hand(Setup(rules, number), dealt_as="winnable")
    hand.stops, hand.assisted = 0, True
    _deal(session, hand)


def only_winnable(session: Session) -> Sliced[None]:
    session.choose("new_deals", "winnable")
    yield from press_new(session)
    session.reply.tell(_("New now deals only winnable hands. Choose game can change that."))


def press_new(session: Session) -> Sliced[None]:
    """Deals another hand, or opens the next puzzle. Undo can bring back what was on the table."""
    exercise, follows_new = session.practice and session.practice.exercise, session.can_undo_new
    session.save()
    left = session.hands.put_away(session.revision)
    if exercise and exercise.kind not in ("guided", "replay", "table"):
        yield from practise(session, following(session.store, exercise))
    else:
        yield from deal_new(session, session.next_rules)
    if not follows_new:
        session.left_by_new.clear()
    name = exercise.name if exercise else ""
    session.left_by_new.push(left._replace(exercise=name, replaced_by=session.table_name))
    if LEFT_BEHIND in session.reply.notices:
        session.reply.tell(_("Undo brings it back."))


def undo_new(session: Session) -> Sliced[None]:
    if not (left := session.left_by_new.pop()):
        return
    if not session.hands.versions(left.revision):
        session.hands.bring_back(left)
    if hand_id(left.revision) != session.own_hand.id:
        open_saved(session, left.revision)
    if left.exercise:
        yield from practise(session, left.exercise, returning=True)


def deal_new(session: Session, rules: Rules) -> Sliced[None]:
    wanted = session.settings["new_deals"]
    if wanted != "shuffle":
        if number := (yield from find_deal(rules, wanted, random_deal_number)):
            _deal(session, Hand(Setup(rules, number), dealt_as=wanted))
            return
        session.reply.tell(notices.too_rare(wanted))
    _deal(session, Hand(Setup(rules, random_deal_number())))


def choose_game(session: Session, game: str) -> Sliced[None]:
    return _resume_or_deal(session, rules_to_deal(session.store, game), session.hands.all())


def read_link(text: str) -> AnyLink | None:
    try:
        return parse_link(text)
    except PyramidError as error:
        raise PyramidError(
            sentences(_("That link does not open a hand."), error.message)
        ) from error


def open_link(session: Session, link: AnyLink) -> Sliced[None]:
    if isinstance(link, PuzzleLink):
        yield from practise(session, link.name)
    elif isinstance(link, TableLink):
        if position_of(link.table, link.rules).deal.stock_known:
            yield from practise(session, TABLE + link_to(link))
        else:
            solving.show(session, link)
    elif link.daily:
        date = session.today.isoformat() if link.daily == TODAY else link.daily
        open_setup(session, Setup(link.rules, (yield from search_daily(date)), date))
    elif link.cards:
        open_setup(session, Setup(link.rules, link.cards))
    else:
        wanted = session.visit.choices.get("new_deals")
        fitting = {
            revision: save
            for revision, save in session.hands.all().items()
            if save.setup.rules == link.rules and wanted in (None, save.dealt_as)
        }
        yield from _resume_or_deal(session, link.rules, fitting)


def open_daily(session: Session, date: str) -> Sliced[None]:
    return open_link(session, Link(GAMES[DAILY_GAME], daily=date))


def open_typed(session: Session, text: str, is_deck: bool) -> None:
    """Opens a typed deal number, deck or table, or a message that holds a link."""
    rules, pasted = session.next_rules, link_in(text) or ""
    if (link := read_link(pasted)) and visit_of(pasted).is_sealed:
        follow_link(session, f"{session.visit.rest.partition('#')[0]}#{pasted}")
    elif link:
        session.jobs.start("deal", open_link(session, link))
    elif not is_deck:
        open_setup(session, Setup(rules, parse_deal_number(text)))
    elif (cards := read_deal(text, rules)).opening:
        session.jobs.start("deal", open_link(session, TableLink(rules, read_table(text, rules))))
    else:
        open_setup(session, Setup(rules, cards.deck))


def open_setup(session: Session, setup: Setup) -> None:
    """Resumes that very hand if it has not been won, and otherwise deals it."""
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
    """Puts a stored hand on the table. Returns False if it is missing or damaged."""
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


def _resume_or_deal(session: Session, rules: Rules, saves: dict[str, Save]) -> Sliced[None]:
    """Resumes the game's current hand among these saves, if it is still being played."""
    if revision := current_in(saves).get(rules.game):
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
    """Says where a displaced hand has gone.

    Each game keeps its own, so another game displaces none.
    """
    saves = session.hands.all()
    revision = current_in(saves).get(arriving.series)
    if revision and saves[revision].setup != arriving:
        say_if_in_progress(session, revision)


def say_if_in_progress(session: Session, revision: str) -> None:
    save = session.hands.get(revision)
    if save and save.steps and save.status == "playing":
        session.reply.tell(LEFT_BEHIND)
