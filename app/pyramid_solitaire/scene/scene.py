"""Everything the page needs after an event, as a pure function of the session."""

from ..messages import Message, _, verbatim
from ..moves import places_of
from ..protocol.door import Busy, Frame, Later, Notes, Panel, Scene
from ..protocol.events import Button, Event, Figure
from ..protocol.menu import MenuState
from ..protocol.table import Screen
from ..session.aiming import target_of
from ..session.coaching import can_step_back, playback
from ..session.events import automatic_move
from ..session.reply import Standing
from ..session.session import Session
from ..storage.settings import settings_with
from ..text.best import best_clear_name
from .menu.pages import menu_page
from .panels import panel, title
from .speech import announcement, cue
from .table.table import bonuses, table_scene

SHOW_PACE_MS = 750
PACES_MS = {"normal": (300, 110), "fast": (150, 50), "off": (1, 1)}
"""For each speed, the pause before an automatic removal, and the pause before a draw."""
RETRY_SAVING_MS = 2_000


def scene_of(session: Session, screen: Screen, menu: MenuState | None) -> Scene:
    reply, busy = session.reply, _busy(session)
    frame = _frame(session, screen, busy)
    return Scene(
        state=session.view.position.status,
        frame=frame,
        own_settings=session.own_settings,
        menu=menu_page(session, menu) if menu else None,
        is_sealed=session.visit.is_sealed,
        clock_runs_for=session.clock_runs_for,
        busy=busy,
        later=_later(session),
        on_touch=_on_touch(session),
        writes=session.device.outgoing,
        tab_writes=reply.tab_writes,
        saving_trouble=_saving_trouble(session),
        notes=_notes(reply.standing, frame["panel"]),
        change=reply.happening.kind if reply.happening else None,
        refused=reply.refused,
        bonuses=bonuses(reply.happening, session.settings, screen),
        cue=cue(session),
        say=announcement(session, frame["panel"]),
        notice=reply.notice,
        error=reply.error,
        opens_page=reply.opens_page,
        share=reply.share,
        download=reply.download,
        read_file=reply.read_file,
        rest_of_link=reply.rest_of_link,
    )


def _frame(session: Session, screen: Screen, busy: Busy | None) -> Frame:
    hand, view, walk = session.hand, session.view, session.walkthrough
    shown = _panel(session, busy)
    settings = session.settings
    if session.practice and session.practice.is_hushed:  # A puzzle cannot do without the counts.
        settings = settings_with(settings, {"count_ranks": True})
    frame = Frame(
        hand=hand.id,
        # A walkthrough is never stored, so no later start can match it.
        revision="" if walk else session.bookmark,
        title=title(session),
        moves=verbatim(str(view.position.moves)),
        score=verbatim(str(view.position.score)),
        clock=hand.clock,
        can_undo=can_step_back(session) if walk else session.can_undo,
        can_redo=walk.at < len(walk.moves) if walk else hand.history.can_redo,
        can_hint=session.can_hint,
        settings=session.settings,
        table=table_scene(view, settings, screen, shown["kind"] if shown else None),
        panel=shown,
    )
    if target := target_of(session):
        name, left = best_clear_name(target.best), verbatim(target.best.left)
        frame["best_clear"] = Figure(name=name, value=left, stat="best-clear")
    return frame


def _panel(session: Session, busy: Busy | None) -> Panel | None:
    """The panel to show. A progress bar takes its place, unless it is a win's, which has room."""
    wanted = panel(session)
    return None if busy and wanted and wanted["kind"] != "won" else wanted


def _notes(standing: Standing, beside: Panel | None) -> Notes:
    if beside and standing.touched_since:
        return Notes(notice=None, ten_frame=None, error=standing.error)
    return Notes(notice=standing.notice, ten_frame=standing.picture.wrong_sum, error=standing.error)


def _on_touch(session: Session) -> Event | None:
    """A touch takes partners away. It also pauses a win, so that a card can be dragged."""
    if session.reply.standing.picture.partners:
        return {"type": "clear_notes"}
    return {"type": "pause"} if (shown := playback(session.coaching)) and shown.playing else None


def _busy(session: Session) -> Busy | None:
    job = session.jobs.awaited
    if not job or not job.shows_progress:
        return None
    label = {
        "restore": _("Restoring…"),
        "deal": _("Finding a deal…"),
        "records": _("Checking your deals…"),
    }.get(job.kind, _("Thinking…"))
    cancel = Button(label=_("Cancel"), event={"type": "cancel"})
    return Busy(label=label, progress=job.progress, cancel=cancel)


def _later(session: Session) -> Later | None:
    if session.watching and not session.jobs.awaited:
        if (shown := playback(session.coaching)) and shown.playing:
            return Later(event={"type": "advance"}, after=SHOW_PACE_MS)
        if move := automatic_move(session):
            for_removal, for_draw = PACES_MS[session.settings["speed"]]
            pause = for_removal if places_of(move) else for_draw
            return Later(event={"type": "carry_on"}, after=pause)
    if session.jobs:
        return Later(event={"type": "think"}, after=0)
    if session.device.trouble == "full":
        return Later(event={"type": "refresh"}, after=RETRY_SAVING_MS)
    return None


def _saving_trouble(session: Session) -> Message | None:
    if session.device.trouble == "full":
        return _("The game cannot save: this browser’s storage is full.")
    if session.device.trouble == "blocked":
        return _("The game cannot save: this browser’s storage is blocked.")
    return None
