"""The solver's answers: a verdict, a warning, a review, and a line that is being shown."""

from ...coach.review import Findings
from ...messages import Message, _, pgettext, sentences
from ...moves import Move
from ...position import Position
from ...protocol.door import Panel
from ...protocol.events import Button
from ...session.aiming import target_of
from ...session.coaching import (
    Demonstration,
    Hint,
    Judgement,
    LossWarning,
    Trap,
    Walkthrough,
    can_step_back,
)
from ...session.exercises import remedy
from ...session.session import Session
from ...text.advice import instruction
from ...text.best import best_clear_text
from ...text.review import can_it_be_won, while_blaming
from .parts import back, button, close, explaining, forward, leave, opens, panel_of

# Translators: it opens the review of a hand that is lost.
WHY = _("Why?")


def panel(session: Session) -> Panel | None:
    match session.coaching:
        case Demonstration(playing=playing):
            return _playback(session, _("Showing a way to win."), playing, can_go_on=True)
        case Walkthrough(review=None) as walk:
            return _playback(session, _progress(walk), walk.playing, walk.at < len(walk.moves))
        case Walkthrough(review=Findings() as found) as walk:
            return _review(session, walk, found)
        case Trap() as shown:
            return trap(shown)
        case Hint(move, is_lost=True):
            return _lost(session, move)
        case Judgement(found):
            help_me = [button(_("Hint"), "hint"), button(_("Show me"), "show")]
            buttons = help_me if found.verdict == "winnable" else []
            return panel_of("advice", can_it_be_won(found), [*buttons, close()])
        case LossWarning(losing_move):
            return _warning(session.hand.position, losing_move)
    return None


def _playback(session: Session, text: Message, playing: bool, can_go_on: bool) -> Panel:
    toggle = button(_("Pause"), "pause") if playing else button(pgettext("resume", "Play"), "play")
    toggle["disabled"] = not can_go_on
    buttons = [back(can_step_back(session)), toggle, forward(can_go_on), close()]
    take_over = _("Tap or drag a card to take over.") if can_go_on else None
    return panel_of("showing", sentences(text, take_over), buttons)


def _review(session: Session, walk: Walkthrough, found: Findings) -> Panel:
    buttons = [
        back(walk.at > 0 or walk.can_explain(-1)),
        forward(walk.at < len(walk.moves) or walk.can_explain(1)),
        *_ways_on(session, walk, found),
        close(),
    ]
    if not walk.at_fault:
        return panel_of("review", sentences(_progress(walk), _prospects(walk)), buttons)
    shown = explaining("review", walk.steps, walk.step, buttons)
    if walk.awaits_blame and walk.step == 0 and "afterthought" in session.jobs:
        shown["text"] = while_blaming(walk.positions[walk.at], walk.moves[walk.at])
    return shown


def _ways_on(session: Session, walk: Walkthrough, found: Findings) -> list[Button]:
    if found.deal_verdict == "unwinnable" and session.practice:
        return [leave(primary=True)]
    if found.deal_verdict == "unwinnable":
        # Translators: a button. From now on, New will deal only hands that can be won.
        offer = [button(_("Deal only winnable ones"), "only_winnable")] * walk.offers_winnable
        return [*offer, button(_("New"), "new", primary=True)]
    play_on = button(_("Play on from here"), "play_on", primary=True)
    if session.practice or not (found.blame and found.is_mistake and found.losing_move):
        return [play_on]
    exercise = remedy(session.store, session.hand, found.losing_move, found.blame.habit)
    return [opens(_("Practise this"), exercise), play_on]


def trap(shown: Trap) -> Panel:
    buttons = [forward()] * (len(shown.steps) > 1) + [button(_("Try again"), "dismiss", True)]
    return explaining("trap", shown.steps, shown.step, buttons)


def _lost(session: Session, move: Move | None) -> Panel:
    position, lost = session.hand.position, _("This hand cannot be won from here.")
    buttons = [button(WHY, "judge", primary=True), close()]
    if position.status == "stuck" or not (target := target_of(session)):
        return panel_of("advice", lost, buttons)
    way = _("No more cards can be cleared.") if target.best.proved else None
    if "afterthought" in session.jobs:
        way = _("Looking for better…")
        buttons.insert(1, button(_("Cancel"), "cancel"))
    elif move and target.line_from(position):
        way = instruction(position, move)
    return panel_of("advice", sentences(lost, best_clear_text(target.best), way), buttons)


def _warning(position: Position, losing_move: int) -> Panel:
    if losing_move == position.moves:
        buttons = [button(_("Undo"), "undo", primary=True), button(WHY, "judge"), close()]
        return panel_of("warning", _("That move lost the hand."), buttons)
    text = _("Move {number} lost the hand.", number=losing_move)
    return panel_of("warning", text, [button(WHY, "judge", primary=True), close()])


def _progress(walk: Walkthrough) -> Message:
    return _("Move {number} of {total}.", number=walk.at, total=len(walk.moves))


def _prospects(walk: Walkthrough) -> Message | None:
    review = walk.review
    if review and review.last_winnable is not None and walk.at <= review.last_winnable:
        return _("From here it can be won.")
    if review and (review.losing_move or review.deal_verdict == "unwinnable"):
        return _("This hand cannot be won from here.")
    return None
