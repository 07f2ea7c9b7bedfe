"""Which best clear a hand is aiming at. There is none until the player asks about a lost hand."""

from typing import TYPE_CHECKING

from ..coach.best_clear import Target
from ..solver.meter import Sliced

if TYPE_CHECKING:  # A session holds the targets, so it imports this module.
    from .session import Session


def aim(session: "Session", from_the_deal: bool = False) -> Sliced[Target]:
    """Finds the best clear from here. A player who is on a best line keeps to that line."""
    history = session.hand.history
    position = history.positions[0] if from_the_deal else history.position
    for target in _passed(session)[::-1]:
        if target.line_from(position) is not None:
            return target
    target = Target(position, [] if from_the_deal else history.attempt)
    yield from target.first_answer()
    session.targets.append(target)
    return target


def target_of(session: "Session") -> Target | None:
    """Returns the best clear to show, if the player has asked for one.

    During play, that is the latest one asked for. Once the hand is over it is the earliest, so that
    the result is compared with the first figure that the player was given.
    """
    if not (passed := _passed(session)):
        return None
    is_over = session.hand.position.status == "stuck" or is_reached(session)
    return passed[0] if is_over else passed[-1]


def is_reached(session: "Session") -> bool:
    """Whether the hand is as good as over, because the player has reached a proved best clear."""
    passed = _passed(session)
    return bool(passed) and passed[0].best.proved and passed[0].is_reached(session.hand.position)


def _passed(session: "Session") -> list[Target]:
    """Lists the targets that still apply, earliest first. Undoing past one sets it aside."""
    behind = (one for one in session.targets if one.follows(session.hand.history.attempt))
    return sorted(behind, key=lambda target: len(target.made))
