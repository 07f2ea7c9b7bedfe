"""What each event does. Nothing else changes a session."""

from typing import TypeGuard, get_args, get_type_hints

from ..errors import PyramidError
from ..messages import _
from ..protocol.door import Request
from ..protocol.events import SessionEvent, TableEvent
from ..storage import bookkeeping
from . import advice, backups, deals, sharing, upkeep, wins
from .gestures import on_the_table
from .session import Session

ON_THE_TABLE = {
    name for event in get_args(TableEvent) for name in get_args(get_type_hints(event)["type"])
}


def handle(session: Session, request: Request, event: SessionEvent) -> None:
    was_at_records = session.menu_page == "records"
    moved_elsewhere = session.catch_up(request, event)
    happened = session.reply.happening
    try:
        session.jobs.hear_from_page()
        if not _is_on_the_table(event):
            _away_from_the_table(session, request, event)
        elif moved_elsewhere:
            session.reply.tell(_("This hand was played on in another tab. Here it is now."))
        elif not request["stale"] and not session.reply.happening:
            on_the_table(session, event)
    except PyramidError as error:
        session.reply.error = error.message
    if moved_elsewhere or session.reply.happening is not happened:
        _follow_up(session)
    if session.menu_page != "records":
        session.interrupt("records_closed")
    elif not was_at_records:
        session.jobs.start("records", upkeep.settle_records(session))
    # Trying a full store again after each slice of work would only slow the work.
    session.store.send(retry=event["type"] not in ("unsaved", "think"))


def _is_on_the_table(event: SessionEvent) -> TypeGuard[TableEvent]:
    return event["type"] in ON_THE_TABLE


def _away_from_the_table(session: Session, request: Request, event: SessionEvent) -> None:
    store, jobs = session.store, session.jobs
    match event["type"]:
        case "start":
            bookkeeping.erase_expired(store, session.now)
            deals.start(session, event["link"], event["tab_hand"])
        case "think":
            jobs.think()
        case "cancel":
            session.interrupt("cancel")
        case "dismiss":
            session.dismiss()
        case "new":
            jobs.start("deal", deals.press_new(session))
        case "game":
            jobs.start("deal", deals.choose_game(session, event["id"]))
        case "daily":
            jobs.start("deal", deals.open_daily(session))
        case "link":
            deals.follow_link(session, event["text"])
        case "deal_number" | "deck" as kind:
            jobs.start("deal", deals.open_typed(session, event["text"], is_deck=kind == "deck"))
        case "resume":
            deals.open_saved(session, event["id"])
        case "open_record":
            deals.open_record(session, event["id"])
        case "practise":
            jobs.start("deal", deals.practise(session, event["id"]))
        case "leave_practice":
            session.leave_practice()
        case "setting":
            session.choose(event["name"], event["value"])
        case "share_hand" | "share_result" as kind:
            sharing.share_hand(session, request["address"], with_result=kind == "share_result")
        case "share_day":
            sharing.share_day(session, request["address"], event["id"])
        case "report":
            session.reply.report(event)
        case "back_up":
            backups.back_up(session)
        case "restore":
            backups.begin_restoring(session, event)
        case "delete_hand":
            session.hands.delete(event["id"])
        case "undo_deleting":
            session.hands.undo_deleting()
        case "clear_records":
            bookkeeping.clear_records(store, session.now)
            session.reply.tell(_("Records cleared."))
        case "undo_clearing":
            bookkeeping.undo_clearing(store)
            session.reply.tell(_("Your records are back."))
        case "erase_cleared":
            bookkeeping.erase_cleared(store)


def _follow_up(session: Session) -> None:
    """Work that a change on the table calls for."""
    happening, jobs, coach = session.reply.happening, session.jobs, session.coach
    if not happening or happening.kind in ("deal", "resume"):
        if "upkeep" not in jobs and len(session.records):
            jobs.start("upkeep", upkeep.tidy(session))
        if "win" not in jobs and wins.unstudied(session):
            jobs.start("win", wins.study_wins(session))
    elif happening.kind in ("move", "redo") and not coach.walkthrough:
        wants_warning = session.settings["warn_of_loss"] and session.can_ask and not coach.showing
        if session.hand.win and wins.unstudied(session):
            jobs.start("win", wins.study_wins(session))
        elif wants_warning and "warning" not in jobs:
            jobs.start("warning", advice.warn_if_lost(session))
