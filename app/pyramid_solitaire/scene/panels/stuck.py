"""A hand in which no more cards can be removed."""

from ...messages import _, ngettext, sentences
from ...protocol.door import Panel
from ...session.session import Session
from ...storage.fields import GRADES
from ...text.notices import why_stuck
from ...text.titles import grade_name
from .parts import button, panel_of


def panel(session: Session) -> Panel:
    position = session.hand.position
    left = position.left & position.deal.goal
    dealt_as = session.hand.dealt_as
    grade = dealt_as if dealt_as in GRADES else session.answers.grade
    text = sentences(
        why_stuck(position),
        ngettext("{count} card left.", "{count} cards left.", left.bit_count()),
        _("Difficulty: {grade}.", grade=grade_name(grade)) if grade else None,
    )
    buttons = [button(_("New"), "new", primary=True), button(_("Could it be won?"), "judge")]
    if session.hand.setup.daily:  # It can be won, and New would leave the day's deal.
        buttons[0]["primary"] = False
        buttons.insert(0, button(_("Restart"), "restart", primary=True))
    # Translators: no more cards can be removed.
    return panel_of("stuck", text, buttons, _("Stuck"))
