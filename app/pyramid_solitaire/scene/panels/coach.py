"""The solver's answers: a verdict, a warning, a review, and a line that is being shown."""

from ...messages import Message, _, pgettext, sentences
from ...protocol.door import Panel
from ...protocol.events import Button
from ...session.advice import can_step_back
from ...session.coach import Advice
from ...session.session import Session
from ...session.view import Walkthrough
from ...text.advice import can_it_be_won, instruction, rests_on_unseen, review_text, why_it_lost
from .parts import button, close, panel_of


def showing(session: Session) -> Panel:
    walk, playing = session.coach.walkthrough, session.coach.showing == "playing"
    ended = bool(walk and walk.at == len(walk.moves))
    toggle = button(_("Pause"), "pause") if playing else button(pgettext("resume", "Play"), "play")
    toggle["disabled"] = ended
    buttons = [*_steppers(can_step_back(session), not ended, toggle), close()]
    if not walk:
        return panel_of("showing", _("Showing a way to win."), buttons)
    return panel_of("showing", _progress(walk), buttons)


def review(walk: Walkthrough) -> Panel:
    found = walk.review
    assert found
    before = walk.positions[found.last_winnable or 0]
    losing = walk.moves[found.losing_move - 1] if found.losing_move else None
    if walk.at_fault:
        text = review_text(before, losing, found)
    elif walk.at == found.losing_move and rests_on_unseen(found):
        text = sentences(_progress(walk), why_it_lost(before, losing, found))
    else:
        text = sentences(_progress(walk), _prospects(walk))
    if found.deal_verdict == "unwinnable":
        onward = button(_("New"), "new", primary=True)
    else:
        onward = button(_("Play on from here"), "play_on", primary=True)
    buttons = [*_steppers(walk.at > 0, walk.at < len(walk.moves)), onward, close()]
    return panel_of("review", text, buttons)


def advice(session: Session, given: Advice) -> Panel:
    found, position = given.review, session.hand.position
    # Translators: it opens the review of a hand that is lost.
    why = button(_("Why?"), "judge", primary=True)
    if found is None:
        hint = session.coach.hint if position.status == "playing" else None
        # Translators: {move} is a whole sentence, such as "Draw from the stock."
        still = _("Still possible: {move}", move=instruction(position, hint)) if hint else None
        text = sentences(_("This hand cannot be won from here."), still)
        return panel_of("advice", text, [why, close()])
    if given.kind == "verdict":
        help_me = [button(_("Hint"), "hint"), button(_("Show me"), "show")]
        buttons = help_me if found.verdict == "winnable" else []
        return panel_of("advice", can_it_be_won(found), [*buttons, close()])
    if found.losing_move == position.moves:
        buttons = [button(_("Undo"), "undo", primary=True), button(why["label"], "judge"), close()]
        return panel_of("warning", _("That move lost the hand."), buttons)
    text = _("Move {number} lost the hand.", number=found.losing_move or 0)
    return panel_of("warning", text, [why, close()])


def _progress(walk: Walkthrough) -> Message:
    return _("Move {number} of {total}.", number=walk.at, total=len(walk.moves))


def _prospects(walk: Walkthrough) -> Message | None:
    review = walk.review
    if review and review.last_winnable is not None and walk.at <= review.last_winnable:
        return _("From here it can be won.")
    if review and (review.losing_move or review.deal_verdict == "unwinnable"):
        return _("This hand cannot be won from here.")
    return None


def _steppers(can_go_back: bool, can_go_on: bool, *between: Button) -> list[Button]:
    back, forward = button(_("Step back"), "back"), button(_("Step forward"), "forward")
    back["icon"], back["disabled"] = "back", not can_go_back
    forward["icon"], forward["disabled"] = "forward", not can_go_on
    return [back, *between, forward]
