"""What the player does on the table. Taps, drops and keys all take one path."""

from typing import assert_never

from ..moves import Place
from ..play.taps import DRAW_CONTROL, meaning_of_pairing, meaning_of_tap
from ..protocol.events import TableEvent
from ..solver.meter import Sliced
from . import advice, automatic, deals
from .session import Session


def on_the_table(session: Session, event: TableEvent) -> None:
    if session.practice and session.practice.trap:
        # A quick player's next tap must not wipe the reason away. The move is undone already.
        if event["type"] in ("tap", "pair", "draw", "redo"):
            session.reply.panel_is_new = True
            return
        session.dismiss()
        if event["type"] == "undo":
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
            if session.coach.walkthrough:
                advice.step(session, by)
            elif kind == "undo" and session.left_by_new:
                session.jobs.start("deal", deals.undo_new(session))
            else:
                session.go_to(session.hand.history.cursor + by)
        case "restart":
            session.restart()
        case "finish" if automatic.can_finish(session):
            session.finish()
            automatic.carry_on(session)
        case "carry_on":
            automatic.carry_on(session)
        case "hint" if session.can_hint:
            _ask(session, advice.hint(session), of_what_is_shown=True)
        case "show" if session.can_ask:
            _ask(session, advice.show(session), of_what_is_shown=True)
        case "judge" if session.can_ask:
            _ask(session, advice.judge(session))
        case "finish" | "hint" | "show" | "judge":
            pass
        case "watch":
            session.jobs.start("question", advice.watch(session))
        case "advance" | "forward" | "back" as kind:
            advice.step(session, -1 if kind == "back" else 1, playing=kind == "advance")
        case "play" | "pause" as kind:
            advice.set_playing(session, kind == "play")
        case "play_on":
            advice.play_on(session)
        case unknown:
            assert_never(unknown)


def _touch(session: Session, place: Place, held: Place | None = None) -> None:
    """`held` is a card that was dropped there."""
    view, walk = session.view, session.coach.walkthrough
    if held:
        meaning = meaning_of_pairing(view.position, held, place)
    else:
        one_tap = session.settings["one_tap"] and not session.is_guided
        meaning = meaning_of_tap(view.position, view.selected, place, one_tap)
    if walk and not walk.is_taken_over(place, meaning):
        advice.set_playing(session, False)
        return
    advice.play_on(session)
    if meaning.kind == "play":
        session.play(meaning.move)
    elif meaning.kind == "refuse":
        session.refuse(place, tried_with=held)
    elif meaning.kind != "nothing":
        if meaning.kind == "select" and view.selected:
            session.refuse(place, tried_with=view.selected)
        session.select(place if meaning.kind == "select" else None)
        session.reply.touched = place


def _ask(session: Session, question: Sliced[None], of_what_is_shown: bool = False) -> None:
    if of_what_is_shown:
        advice.play_on(session)
    session.interrupt("question")
    session.jobs.start("question", question)
