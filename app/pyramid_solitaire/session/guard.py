"""Stops a losing move before it is made, in a lesson, a puzzle or a guarded hand."""

from ..coach.causes import search_cause
from ..coach.habits import habit_broken, habits_suffice
from ..moves import Move, places_of
from ..solver.meter import Sliced, finish
from ..text.review import trap_steps
from .coaching import Trap
from .session import Session

VERDICT_BUDGET, CAUSE_BUDGET = 200_000, 30_000
"""The player is waiting, but Giza can take a third of the first to prove that a pair loses."""


def attempt(session: Session, move: Move) -> None:
    """Plays the player's move, unless the hand is guarded and the move would lose it."""
    position = session.hand.position
    if session.hand.stops is None:
        session.play(move)
    elif len(places_of(move)) == 2 and (habit := habit_broken(position, move)):
        cause = finish(search_cause(position, move, CAUSE_BUDGET))
        session.stop(move, Trap(trap_steps(position, move, habit, cause)))
    elif habits_suffice(position.deal.rules):
        session.play(move)
    else:
        session.jobs.start("guard", _ask_the_solver(session, move))


def _ask_the_solver(session: Session, move: Move) -> Sliced[None]:
    """A move that is not proved to lose is let through."""
    position = session.hand.position
    if (yield from session.answers.verdict(position, move, VERDICT_BUDGET)) == "unwinnable":
        cause = yield from search_cause(position, move, CAUSE_BUDGET)
        session.stop(move, Trap(trap_steps(position, move, None, cause)))
    else:
        session.play(move)
