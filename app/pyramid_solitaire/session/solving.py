"""Solve a table: entering it, asking for its answer, stepping through that, and playing it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from ..cards import RANKS, random_deal_number
from ..coach.table_answer import TableAnswer
from ..decks import read_table
from ..decks.tables import GONE, Entry, Table, TableError, dealt, whole_deck
from ..errors import PyramidError
from ..messages import _, sentences
from ..moves import Move
from ..play import pad
from ..play.links import Link, TableLink, link_in, parse_link
from ..play.setup import Setup
from ..position import Deal, Position, position_of, read_line, table_of
from ..protocol.events import Solve
from ..rules import GAMES, Rules
from ..solver.meter import Sliced
from ..storage.draft import Draft, keep_draft, stored_draft
from ..storage.settings import rules_to_deal
from ..text.directions import Direction, answer_speech, directions_for, entry_speech

if TYPE_CHECKING:  # A session holds the state of this page, so it imports this module.
    from .session import Session

PAGE = "solve"
CHOICES = GAME, MOST, PASS, EMPTY = "table_game", "table_most", "table_pass", "table_empty"
"""The names of the page's lists and its switch."""
KEYS = {"1": "A", "0": "T"}
KEYS |= dict.fromkeys(["GONE", *"_.-*GX"], GONE)
KEYS |= dict.fromkeys(["BACK", "BACKSPACE", "DELETE"], pad.BACK)
"""What each key of the pad or the keyboard means, besides the ranks."""
ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


class Solving:
    """The draft's answer and faults. They are not stored, since they can be found again."""

    def __init__(self) -> None:
        self.asked: tuple[Rules, Table, int] | None = None
        self.answer: TableAnswer | None = None
        self.faults: tuple[Entry, ...] = ()
        """The entries for which the table was refused."""
        self.typed_one_at: Entry | None = None
        """Where the last key put an ace by a 1. A 0 may follow, to make it a ten."""


def draft_of(session: "Session") -> Draft:
    """Until something is entered or chosen, the draft follows the player's own game."""
    if not (draft := stored_draft(session.store)):
        rules = session.own_hand.setup.rules
        return Draft(rules, pad.blank_table(rules))
    if draft.cursor in pad.entries_of(draft.table, draft.rules):
        return draft
    return draft._replace(cursor=pad.next_entry(draft.table, draft.rules))


def answer_to(session: "Session", draft: Draft) -> TableAnswer | None:
    """Returns the answer to this draft, or None if it is unasked or has changed since."""
    is_same = session.solving.asked == draft.question
    return session.solving.answer if is_same and draft.step is not None else None


def steps_of(draft: Draft, answer: TableAnswer) -> list[Direction]:
    return directions_for(answer, *_line(draft, answer))


def _line(draft: Draft, answer: TableAnswer) -> tuple[Position, list[Move]]:
    start, line = answer.line()
    with suppress(PyramidError):
        line = read_line(start, draft.line.split())[0] or line
    return start, line


def follow_menu(session: "Session") -> None:
    """The solver works only while the page is open. After a reload, it finds its answer again."""
    if session.menu_page != PAGE:
        if "table" in session.jobs:
            _forget(session)
    elif (draft := draft_of(session)).step is not None and not answer_to(session, draft):
        _ask(session, draft)


def handle(session: "Session", event: Solve) -> None:
    draft, text = draft_of(session), event.get("text", "")
    answer = answer_to(session, draft)
    steps_are_shown = answer and answer.has_steps
    match event["does"]:
        case "key" if text in ARROWS and steps_are_shown:
            _go_to_step(session, draft, (draft.step or 0) + ARROWS[text])
        case "key" if text in ARROWS:
            _move_cursor(session, pad.beside(draft.table, draft.rules, draft.cursor, ARROWS[text]))
        case "key" if not steps_are_shown:
            _press(session, draft, text)
        case "cursor" if (index := text.partition("-")[2]).isdecimal():
            _move_cursor(session, (text.partition("-")[0], int(index)))
        case "step" if text.isdecimal():
            _go_to_step(session, draft, int(text))
        case "clear":
            _replace(session, Draft(draft.rules, pad.blank_table(draft.rules)))
        case "bring_back" if draft.replaced:
            _replace(session, draft.replaced)
        case "edit":
            _change(session, draft)
        case "ask" if not steps_are_shown:
            _ask(session, draft)


def _forget(session: "Session") -> None:
    session.interrupt("table_left")
    session.solving = Solving()


def _change(session: "Session", draft: Draft) -> None:
    _forget(session)
    keep_draft(session.store, draft._replace(step=None, line=""))


def _replace(session: "Session", draft: Draft) -> None:
    """Puts another table in the draft's place, and keeps the old one to be brought back."""
    old = draft_of(session)
    is_worth_keeping = any(old.table.laid_out) and old.table != draft.table
    replaced = old._replace(replaced=None) if is_worth_keeping else old.replaced
    cursor = pad.next_entry(draft.table, draft.rules)
    _change(
        session, draft._replace(cursor=cursor, replaced=None if replaced == draft else replaced)
    )


def _press(session: "Session", draft: Draft, name: str) -> None:
    """A key that means nothing is passed over, so cards may be typed with their suits."""
    key = KEYS.get(name.upper(), name.upper())
    if key not in (*RANKS[: len(draft.rules.pairing) - 1], GONE, pad.BACK):
        return
    at = (session.solving.typed_one_at if name == "0" else None) or draft.cursor
    table, cursor = pad.pressed(draft.table, draft.rules, at, key)
    _change(session, draft._replace(table=table, cursor=cursor))
    session.solving.typed_one_at = at if name == "1" else None
    session.reply.spoken = entry_speech(table, draft.rules, cursor if key == pad.BACK else at)


def _move_cursor(session: "Session", entry: Entry) -> None:
    draft = draft_of(session)
    if entry in pad.entries_of(draft.table, draft.rules):
        keep_draft(session.store, draft._replace(cursor=entry))
        session.solving.typed_one_at = None


def choose(session: "Session", name: str, choice: str) -> None:
    draft = draft_of(session)
    if name == GAME and choice in GAMES:
        _choose_game(session, draft, rules_to_deal(session.store, choice))
    elif name == MOST and choice in map(str, range(len(draft.rules.pairing))):
        _change(session, draft._replace(most=int(choice)))
    elif name == PASS and choice in map(str, range(1, (draft.rules.passes or 1) + 1)):
        _change(session, draft._replace(table=draft.table._replace(pass_number=int(choice))))
    elif name == EMPTY and not draft.table.stock:
        table = draft.table._replace(stock=() if choice == "True" else None)
        _change(session, draft._replace(table=table))


def _choose_game(session: "Session", draft: Draft, rules: Rules) -> None:
    """What was entered is kept if the game has the same places and the same pack."""
    old = draft.rules
    if (rules.layout, rules.wastes, rules.pack) == (old.layout, old.wastes, old.pack):
        table = draft.table._replace(pass_number=min(draft.table.pass_number, rules.passes or 1))
        _change(session, draft._replace(rules=rules, table=table))
    else:
        _replace(session, Draft(rules, pad.blank_table(rules)))


def take_text(session: "Session", text: str) -> None:
    """Takes a typed or pasted table or deck, or a message that holds a link to one."""
    draft, link = draft_of(session), parse_link(link_in(text) or "")
    if isinstance(link, TableLink):
        _replace(session, Draft(*link))
    elif isinstance(link, Link) and link.cards:
        deck = Setup(link.rules, link.cards).deck()
        _replace(session, Draft(link.rules, whole_deck(deck, link.rules)))
    else:
        _replace(session, draft._replace(table=read_table(text, draft.rules)))
    session.reply.spoken = _("The table is filled in.")


def show(session: "Session", link: TableLink) -> None:
    """Opens the page, which then answers this table."""
    _replace(session, Draft(*link))
    keep_draft(session.store, draft_of(session)._replace(step=0))
    session.reply.opens_page = PAGE


def _ask(session: "Session", draft: Draft) -> None:
    answer = TableAnswer(_position(session, draft), draft.most)
    keep_draft(session.store, draft._replace(step=draft.step or 0))
    session.solving.asked, session.solving.answer = draft.question, answer

    def work() -> Sliced[None]:
        yield from answer.work()
        now = draft_of(session)
        session.reply.spoken = answer_speech(answer, steps_of(now, answer), now.step or 0)

    session.jobs.start("table", work())


def _position(session: "Session", draft: Draft) -> Position:
    """An impossible table is refused, and the places at fault are marked."""
    try:
        return position_of(draft.table, draft.rules)
    except TableError as error:
        _change(session, draft)
        session.solving.faults = error.places
        if draft.table.stock is None or not _is_possible(
            draft.table._replace(stock=None), draft.rules
        ):
            raise
        advice = _("Enter every card of the stock and waste, or leave the stock blank.")
        raise PyramidError(sentences(error.message, advice)) from error


def _is_possible(table: Table, rules: Rules) -> bool:
    with suppress(TableError):
        return bool(dealt(table, rules))
    return False


def _go_to_step(session: "Session", draft: Draft, step: int) -> None:
    if (answer := answer_to(session, draft)) and 0 <= step < len(steps := steps_of(draft, answer)):
        line = " ".join(_line(draft, answer)[1]) if step else ""
        keep_draft(session.store, draft._replace(step=step, line=line))
        session.reply.spoken = steps[step].speech


def link_of(session: "Session") -> TableLink:
    draft = draft_of(session)
    _position(session, draft)
    return TableLink(draft.rules, draft.table)


def can_be_played(position: Position) -> bool:
    """An unknown stock can be shuffled, but only if it is certain which cards it holds."""
    return not (position.deal.opening and position.deal.opening.doubtful) and not position.won


def playable(session: "Session") -> TableLink:
    """The draft, with a stock to play from."""
    draft = draft_of(session)
    rules, position = draft.rules, _position(session, draft)
    if position.deal.stock_known:
        return TableLink(rules, draft.table)
    table = table_of(position._replace(deal=Deal(rules, position.deal.deck)))
    stock = sorted(table.stock or (), key=rules.numbered(random_deal_number()).index)
    session.reply.tell(_("The stock was unknown, so it has been shuffled."))
    return TableLink(rules, table._replace(stock=tuple(stock)))
