"""What is said during the guided hand, a lesson, a puzzle, a replay or a table."""

from ...coach.courses import course_taken
from ...coach.habits import HABITS
from ...messages import Message, _, ngettext, sentences
from ...protocol.door import Panel
from ...rules import Rules
from ...session.coaching import Hint, Trap
from ...session.exercises import (
    GUARDED,
    Exercise,
    following,
    guarded_name,
    guided_name,
    lesson_name,
)
from ...session.practice import Practice
from ...session.session import Session
from ...text.habits import habit_advice, habit_name
from ...text.titles import puzzle_title, rules_title, small_puzzle_title
from ..table.reminder import ranks_left
from . import coach, stuck
from .parts import back, button, close, explaining, forward, leave, opens, panel_of

FINDER_TIP = _("Tap a covered card to see its partners.")


def title(exercise: Exercise) -> Message:
    return {
        "guided": _("Guided hand"),
        "lesson": _("Lesson {number}", number=exercise.habit or 0),
        "small": small_puzzle_title(exercise.number),
        "puzzle": puzzle_title(exercise.name),
        "mistake": _("From your game of {game}", game=exercise.start.deal.rules.name),
        # Translators: the player has taken over the shortest win, which they were watching.
        "replay": _("Replay"),
        # Translators: cards that the player has copied from another app, or from a real table.
        "table": _("{game}, your table", game=rules_title(exercise.start.deal.rules)),
    }[exercise.kind]


def offer(rules: Rules) -> Panel:
    guided = opens(_("Guided hand"), guided_name(course_taken(rules)), primary=True)
    text = _("Pair cards that add up to {total}. New to the game?", total=rules.total)
    return panel_of("offer", text, [guided, button(_("Skip"), "dismiss")])


def guarded_hand() -> Panel:
    text = _("This deal can be won, and any pair that would lose is stopped.")
    return panel_of("advice", sentences(text, FINDER_TIP), [])


def panel(session: Session, practice: Practice) -> Panel | None:
    exercise, position = practice.exercise, session.hand.position
    if exercise.kind == "guided":
        return _guided(session, practice)
    if exercise.kind == "replay":
        return _replay(session)
    if exercise.kind == "table":
        return coach.panel(session) or stuck.panel(session) or _table(practice)
    if position.won:
        return _solved(practice, following(session.store, exercise))
    if isinstance(session.coaching, Trap):
        shown = coach.trap(session.coaching)
    elif practice.is_hushed:
        return None
    elif exercise.kind == "lesson":
        return _lesson(practice)
    else:
        shown = panel_of("puzzle", _task(practice), [close(), leave()])
    # The player did not see the other cards go, and no habit works without knowing them.
    if exercise.kind != "lesson" and (ranks := ranks_left(position)):
        shown["ranks"] = ranks
    return shown


def _task(practice: Practice) -> Message:
    habit, position = practice.exercise.habit, practice.hand.position
    task = _("Find a better move, and win.")
    if habit:
        task = _("{habit}, and win.", habit=habit_name(habit))
    return sentences(task, _("Left in the stock and waste:") if ranks_left(position) else None)


def _lesson(practice: Practice) -> Panel:
    if not (steps := practice.steps()):
        text = sentences(_("Good. Now clear the rest."), FINDER_TIP)
        return panel_of("lesson", text, [leave(), close()])
    at = practice.step
    buttons = [back(at > 0), forward(at + 1 < len(steps)), leave(), close()]
    return explaining("lesson", steps, at, buttons)


def _replay(session: Session) -> Panel:
    position, aside = session.hand.position, _("This replay does not count in Records.")
    if position.won:
        return _uncounted_win(position.moves, aside, _("Replay"))
    if position.status == "stuck":
        return panel_of("stuck", aside, [leave()], stuck.STUCK)
    is_lost = isinstance(session.coaching, Hint) and session.coaching.is_lost
    text = _("This hand cannot be won from here.") if is_lost else aside
    return panel_of("replay", text, [leave()])


def _table(practice: Practice) -> Panel | None:
    position, aside = practice.hand.position, _("This table does not count in Records.")
    if position.won:
        return _uncounted_win(position.moves, aside, _("You won"))
    return None if practice.is_hushed else panel_of("replay", aside, [leave(), close()])


def _uncounted_win(moves: int, aside: Message, heading: Message) -> Panel:
    won = ngettext("Won in {count} move.", "Won in {count} moves.", moves)
    return panel_of("won", sentences(won, aside), [leave(primary=True)], heading)


def _solved(practice: Practice, next_name: str) -> Panel:
    exercise, habit, course = practice.exercise, practice.exercise.habit, practice.exercise.course
    advice = habit_advice(habit, course.rules) if habit else _("That is the way to win it.")
    guarded = opens(_("Guarded hand"), guarded_name(course))
    if habit and exercise.kind == "lesson":
        heading, text, label = habit_name(habit), advice, _("Try a puzzle")
        more = [opens(_("Next lesson"), lesson_name(course, later)) for later in HABITS[habit:][:1]]
    else:
        heading, label = _("Solved"), _("Next puzzle")
        text = advice if practice.hand.stops else _("You made no losing pair.")
        more = [guarded, *[button(_("Share"), "share_hand")] * (exercise.kind == "puzzle")]
    if next_name.startswith(GUARDED):
        label, more = guarded["label"], [one for one in more if one is not guarded]
    return panel_of("won", text, [opens(label, next_name, primary=True), *more, leave()], heading)


def _guided(session: Session, practice: Practice) -> Panel:
    if steps := practice.steps(session.selected):
        return panel_of("lesson", steps[0].words, [button(_("Skip"), "leave_practice")])
    text = _("That is the whole game. A real pyramid has seven rows, and not every one can be won.")
    if practice.exercise.course.rules.numerals:
        # Translators: for a child of six.
        text = _("You did it! Now try a big pyramid.")
    buttons = [button(_("Play a real hand"), "leave_practice", primary=True)]
    return panel_of("won", text, buttons, _("You won"))
