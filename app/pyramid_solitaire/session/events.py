"""What each event does, and the moves that the game makes for the player.

Nothing but an event changes a session. Taps, drops and keys all take one path.
"""

from typing import TypeGuard, assert_never, get_args, get_type_hints

from ..coach.finishing import finishing_moves
from ..errors import PyramidError
from ..messages import _
from ..moves import STOCK, Move, Place, places_of
from ..play.links import TODAY
from ..play.taps import DRAW_CONTROL, add_up, is_covered, meaning_of_pairing, meaning_of_tap
from ..protocol.door import Request
from ..protocol.events import SessionEvent, TableEvent
from ..solver.meter import Sliced
from ..solver.problem import is_steady
from ..storage import bookkeeping
from . import backups, coaching, dealing, guard, reviewing, sharing, solving, upkeep, wins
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
            _on_the_table(session, event)
        solving.follow_menu(session)
    except PyramidError as error:
        session.reply.error = error.message
    if moved_elsewhere or session.reply.happening is not happened:
        _follow_up(session)
    if session.menu_page != "records":
        session.interrupt("records_closed")
    elif not was_at_records:
        session.jobs.start("records", upkeep.settle_records(session))
    # Trying a full storage again after each slice of work would only slow the work.
    session.send_writes(retry=event["type"] not in ("unsaved", "think"))


def _is_on_the_table(event: SessionEvent) -> TypeGuard[TableEvent]:
    return event["type"] in ON_THE_TABLE


def _away_from_the_table(session: Session, request: Request, event: SessionEvent) -> None:
    store, jobs = session.store, session.jobs
    match event["type"]:
        case "start":
            dealing.start(session, event["link"], event["tab_hand"])
        case "think":
            jobs.think()
        case "cancel":
            session.interrupt("cancel")
        case "dismiss":
            session.dismiss()
        case "seen_cards":
            session.toggle_seen_cards()
        case "new":
            jobs.start("deal", dealing.press_new(session))
        case "only_winnable":
            jobs.start("deal", dealing.only_winnable(session))
        case "game":
            jobs.start("deal", dealing.choose_game(session, event["id"]))
        case "daily":
            jobs.start("deal", dealing.open_daily(session, TODAY))
        case "open_day":
            jobs.start("deal", dealing.open_daily(session, event["id"]))
        case "link":
            dealing.follow_link(session, event["text"])
        case "deal_number" | "deck" as kind:
            dealing.open_typed(session, event["text"], is_deck=kind == "deck")
        case "resume":
            dealing.open_saved(session, event["id"])
        case "open_record":
            dealing.open_record(session, event["id"])
        case "practise":
            jobs.start("deal", dealing.practise(session, event["id"]))
        case "leave_practice":
            session.leave_practice()
        case "solve" if event["does"] == "play":
            jobs.start("deal", dealing.open_link(session, solving.playable(session)))
        case "solve" if event["does"] == "share":
            sharing.share_table(session, request["address"], solving.link_of(session))
        case "solve":
            solving.handle(session, event)
        case "table":
            solving.take_text(session, event["text"])
        case "setting" if event["name"] in solving.CHOICES:
            solving.choose(session, event["name"], str(event["value"]))
        case "setting":
            session.choose(event["name"], event["value"])
        case "share_hand" | "share_result" as kind:
            sharing.share_hand(session, request["address"], with_result=kind == "share_result")
        case "share_day":
            sharing.share_day(session, request["address"], event["id"])
        case "check_deal":
            jobs.start("question", coaching.check_deal(session))
        case "share_with_class":
            sharing.share_with_class(session, request["address"], same_deal=event["id"] == "deal")
        case "report":
            session.reply.report(event)
        case "back_up":
            backups.back_up(session)
        case "restore":
            backups.begin_restoring(session, event)
        case "delete_hand":
            session.delete_hand(event["id"])
        case "undo_deleting":
            session.undo_deleting()
        case "clear_records":
            bookkeeping.clear_records(store, session.now)
            session.reply.tell(_("Records cleared."))
        case "undo_clearing":
            bookkeeping.undo_clearing(store)
            session.reply.tell(_("Your records are back."))
        case "erase_cleared":
            bookkeeping.erase_cleared(store)


def _follow_up(session: Session) -> None:
    """Starts the work that a change on the table calls for."""
    happening, jobs = session.reply.happening, session.jobs
    if not happening or happening.kind in ("deal", "resume"):
        if "upkeep" not in jobs and len(session.records):
            jobs.start("upkeep", upkeep.tidy(session))
        if "win" not in jobs and wins.unstudied(session):
            jobs.start("win", wins.study_wins(session))
    elif happening.kind in ("move", "redo") and not session.walkthrough:
        is_shown = coaching.playback(session.coaching)
        can_be_lost = session.can_ask and session.hand.stops is None
        wants_warning = session.settings["warn_of_loss"] and can_be_lost and not is_shown
        if session.hand.win and wins.unstudied(session):
            jobs.start("win", wins.study_wins(session))
        elif wants_warning and "warning" not in jobs:
            jobs.start("warning", coaching.warn_if_lost(session))


def _on_the_table(session: Session, event: TableEvent) -> None:
    if "guard" in session.jobs:  # The last move is still being checked.
        return
    if place := _card_asked_about(session, event):
        coaching.set_playing(session, False)
        session.show_partners(place)
        return
    if isinstance(session.coaching, coaching.Trap) and event["type"] not in ("forward", "back"):
        # A quick player's next tap must not wipe the reason away.
        if event["type"] in ("tap", "pair", "draw", "redo"):
            session.reply.panel_is_new = True
            return
        session.close_answer()
        if event["type"] == "undo":  # The losing pair was never made, so there is no more to undo.
            return
    match event["type"]:
        case "tap":
            _touch(session, event["place"])
        case "pair":
            _touch(session, event["onto"], held=event["place"])
        case "draw":
            # A key that is held down stops at the end of the stock.
            if not event["held"] or session.view.position.stock_left:
                _touch(session, DRAW_CONTROL)
        case "undo" | "redo" as kind:
            by = -1 if kind == "undo" else 1
            if session.walkthrough:
                coaching.step(session, by)
            elif kind == "undo" and session.can_undo_new:
                session.jobs.start("deal", dealing.undo_new(session))
            else:
                session.go_to(session.hand.history.cursor + by)
        case "restart":
            session.restart()
        case "finish" if can_finish(session):
            session.finish()
            _carry_on(session)
        case "carry_on":
            _carry_on(session)
        case "hint" if session.can_hint:
            coaching.take_over(session)
            _ask(session, coaching.hint(session))
        case "show" if session.can_ask:
            coaching.take_over(session)
            _ask(session, coaching.show(session))
        case "judge" if session.can_ask:
            _ask(session, reviewing.judge(session))
        case "finish" | "hint" | "show" | "judge" | "hold":
            pass
        case "watch":
            session.jobs.start("question", coaching.watch(session))
        case "advance":
            coaching.step(session, 1, playing=True)
        case "forward" | "back" as kind:
            coaching.explain(session, -1 if kind == "back" else 1)
        case "play" | "pause" as kind:
            coaching.set_playing(session, kind == "play")
        case "play_on":
            coaching.take_over(session)
        case unknown:
            assert_never(unknown)


def _card_asked_about(session: Session, event: TableEvent) -> Place | None:
    """A card's partners are asked for by holding it or, if it is covered, by tapping it.

    A tap on the covered partner of the selected card is an attempt to play it instead, and so is
    any tap in the guided hand.
    """
    if event["type"] == "hold":
        return event["place"]
    if event["type"] != "tap" or session.is_guided:
        return None
    position, selected, _marks = session.view
    is_asking = is_covered(position, event["place"])
    return event["place"] if is_asking and not add_up(position, selected, event["place"]) else None


def _ask(session: Session, question: Sliced[None]) -> None:
    session.interrupt("question")
    session.jobs.start("question", question)


def _touch(session: Session, place: Place, held: Place | None = None) -> None:
    """A tap on a place or, with `held`, the drop of that card on it."""
    view, walk = session.view, session.walkthrough
    if held:
        meaning = meaning_of_pairing(view.position, held, place)
    else:
        one_tap = session.settings["one_tap"] and not session.is_guided
        meaning = meaning_of_tap(view.position, view.selected, place, one_tap)
    if walk and not walk.is_taken_over(place, meaning):
        coaching.set_playing(session, False)
        return
    coaching.take_over(session)
    if meaning.kind == "play" and places_of(meaning.move):
        guard.attempt(session, meaning.move)
    elif meaning.kind == "play":
        _turn_the_stock(session)
    elif meaning.kind == "refuse":
        if held:  # It stays in hand, unless one tap would take it alone.
            session.select(None if held in view.position.legal_moves() else held)
        session.refuse(place, tried_with=held)
    elif meaning.kind != "nothing":
        session.select(place if meaning.kind == "select" else None)
        if meaning.kind == "select" and view.selected:
            session.refuse(place, tried_with=view.selected)
        session.reply.touched = place


def _turn_the_stock(session: Session) -> None:
    """Kings that were about to leave go first, so that a quick player gets the same hand."""
    top = session.hand.position.card_at(STOCK)
    while king := _king_to_take(session):
        session.play(king)
    position = session.hand.position
    if (turn := position.turn()) and position.card_at(STOCK) == top:
        guard.attempt(session, turn)


def can_finish(session: Session) -> bool:
    is_on_offer = session.finishing or finishing_moves(session.hand.position)
    return bool(is_on_offer) and not session.practice


def automatic_move(session: Session) -> Move | None:
    """The move that the game is about to make for the player. It is not counted as help."""
    return session.finishing[0] if session.finishing else _king_to_take(session)


def _king_to_take(session: Session) -> Move | None:
    """A king is taken after a move, and never after an Undo, which would be made again at once."""
    if session.coaching or session.is_guided or "guard" in session.jobs:
        return None
    if not (session.just_moved and session.settings["take_kings"]):
        return None
    position = session.hand.position
    # Taking a king that may stay would cost a move. And where the stock is drawn by threes, taking
    # one from the waste shifts every later draw. Both are the player's choice.
    safe = position.left if is_steady(position.deal.rules) else position.laid_out_left
    safe &= position.deal.goal
    kings = (cards for cards in position.removals() if cards.bit_count() == 1 and cards & safe)
    return next(map(position.move_taking, kings), None)


def _carry_on(session: Session) -> None:
    """A card that the player has picked up meanwhile stays in hand."""
    if move := automatic_move(session):
        held, before = session.selected, session.hand.position
        session.play(move)
        after = session.hand.position
        if held and after.card_at(held) == before.card_at(held) and not after.won:
            session.select(held)
