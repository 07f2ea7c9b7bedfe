"""How a hand ended."""

from ...messages import _, ngettext, sentences, verbatim
from ...protocol.door import Panel
from ...protocol.events import Button, Figure
from ...session.career import has_won_daily
from ...session.session import Session
from ...session.wins import Victory
from ...storage.fields import GRADES
from ...text.notices import shortest_text
from ...text.titles import clock_text, grade_name
from .parts import button, panel_of

AWAITED = verbatim("…")


def stuck(session: Session) -> Panel:
    position = session.hand.position
    left = position.left & position.deal.goal
    dealt_as = session.hand.dealt_as
    grade = dealt_as if dealt_as in GRADES else session.coach.grade
    text = sentences(
        ngettext("{count} card left.", "{count} cards left.", left.bit_count()),
        _("Difficulty: {grade}.", grade=grade_name(grade)) if grade else None,
    )
    buttons = [
        button(_("New"), "new", primary=True),
        button(_("Could it be won?"), "judge"),
        button(_("Restart"), "restart"),
    ]
    # Translators: no more cards can be removed.
    return panel_of("stuck", text, buttons + _daily(session), _("Stuck"))


def won(session: Session, victory: Victory) -> Panel:
    win, (grade, shortest, proved) = victory.win, victory.study
    bests = {
        "moves": _("Your fewest moves yet."),
        "clock": _("Your best time yet."),
        "score": _("Your best score yet."),
    }
    beaten = ngettext(
        "Your best on this deal, by {count} move.",
        "Your best on this deal, by {count} moves.",
        victory.moves_saved,
    )
    text = sentences(
        ngettext("{count} move.", "{count} moves.", win.moves),
        shortest_text(session.hand.setup.rules, shortest, proved)
        or _("Looking for the shortest win…"),
        _("With help.") if win.assisted else None,
        beaten if victory.moves_saved else None,
        *(bests[figure] for figure in victory.bests),
        None if session.hand.assisted else _("Watching the shortest counts as help."),
    )
    watch = button(_("Watch the shortest"), "watch")
    watch["disabled"] = shortest is None
    buttons = [
        button(_("New"), "new", primary=True),
        button(_("Restart"), "restart"),
        watch,
        button(_("Share"), "share_result"),
    ]
    panel = panel_of("won", text, buttons + _daily(session), _("You won"))
    fewest = Figure(name=_("Shortest"), value=AWAITED)
    if shortest is not None:
        name = _("Shortest") if proved else _("Best known")
        fewest = Figure(name=name, value=verbatim(shortest), stat="shortest")
    panel["figures"] = [
        fewest,
        Figure(name=_("Score"), value=verbatim(str(win.score))),
        Figure(name=_("Time"), value=verbatim(clock_text(win.clock))),
        Figure(name=_("Difficulty"), value=grade_name(grade) if grade else AWAITED),
    ]
    return panel


def _daily(session: Session) -> list[Button]:
    today = session.today.isoformat()
    if session.hand.setup.daily == today or has_won_daily(session, today):
        return []
    return [button(_("Daily Challenge"), "daily")]
