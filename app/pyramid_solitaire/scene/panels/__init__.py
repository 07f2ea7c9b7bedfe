"""The words that stay beside the table: an exercise, an answer, a review, how a hand ended."""

from ...messages import Message, _
from ...protocol.door import Panel
from ...session.events import can_finish
from ...session.session import Session
from ...session.wins import victory
from ...text.titles import title_of
from . import coach, practice, seen, stuck, winning


def panel(session: Session) -> Panel | None:
    if session.shows_seen_cards:
        return seen.panel(session.view.position)
    if session.practice:
        return practice.panel(session, session.practice)
    if answer := coach.panel(session):
        return answer
    if won := victory(session):
        return winning.won(session, won)
    if ending := stuck.panel(session):
        return ending
    if session.hand.stops is not None and not session.hand.history.steps:
        return practice.guarded_hand()
    if can_finish(session):
        return winning.finish(session)
    return practice.offer(session.hand.setup.rules) if session.offers_lesson else None


def title(session: Session) -> Message:
    """The title of the hand or exercise that is on the table."""
    if session.practice:
        return practice.title(session.practice.exercise)
    own = title_of(session.hand.setup)
    # Translators: in a guarded hand, the game stops any move that would lose.
    return own if session.hand.stops is None else _("{hand}, guarded", hand=own)
