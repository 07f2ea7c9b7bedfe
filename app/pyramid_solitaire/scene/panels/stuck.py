"""The end of a hand that is not won: it is stuck, or it has reached its best clear."""

from ...messages import _, ngettext, sentences
from ...protocol.door import Panel
from ...protocol.events import Button
from ...session.aiming import is_reached, target_of
from ...session.session import Session
from ...storage.fields import GRADES
from ...text.best import best_clear_name, comparison
from ...text.notices import why_stuck
from ...text.titles import grade_name
from .parts import button, leave, panel_of

# Translators: no more cards can be removed.
STUCK = _("Stuck")


def panel(session: Session) -> Panel | None:
    position, target = session.hand.position, target_of(session)
    if position.status != "stuck" and not is_reached(session):
        return None
    if target:
        heading = best_clear_name(target.best) if target.is_reached(position) else STUCK
        return panel_of("stuck", comparison(target, position), _buttons(session), heading)
    dealt_as = session.hand.dealt_as
    grade = dealt_as if dealt_as in GRADES else session.answers.grade
    text = sentences(
        why_stuck(position),
        ngettext("{count} card left.", "{count} cards left.", position.cards_to_clear()),
        _("Difficulty: {grade}.", grade=grade_name(grade)) if grade else None,
    )
    return panel_of("stuck", text, _buttons(session), STUCK)


def _buttons(session: Session) -> list[Button]:
    is_daily, target = bool(session.hand.setup.daily), target_of(session)
    # A Daily can be won, and New would leave the day's deal.
    onward = leave(primary=True) if session.practice else button(_("New"), "new", not is_daily)
    restart, ask = button(_("Restart"), "restart", is_daily), button(_("Could it be won?"), "judge")
    if is_daily:
        return [restart, onward, ask]
    # A best clear from the deal has already answered the question.
    return [onward, restart if target and not target.made else ask]
