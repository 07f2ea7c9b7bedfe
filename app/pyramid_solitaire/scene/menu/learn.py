"""Learn: the guided hand, a lesson and puzzles for each habit, own mistakes and a guarded hand."""

from ...coach.courses import PYRAMID, Course, course_taken
from ...coach.habits import HABITS, Habit
from ...messages import Message, _, sentences, verbatim
from ...protocol.menu import Element, MenuPage, MenuState
from ...session.exercises import (
    guarded_name,
    guided_name,
    lesson_name,
    next_puzzle,
    small_names,
)
from ...session.mistakes import mistakes_to_mend
from ...session.session import Session
from ...storage.progress import progress_in
from ...text.habits import CASUAL_WINS, habit_name
from ...text.titles import puzzle_title, small_puzzle_title, title_of
from .blocks import badge, details, group, note, rows, sends, text
from .elements import Child, present

MISTAKES_SHOWN = 3
"""So many are listed for each habit. The older ones come up as these are mended."""


def learn_page(session: Session, state: MenuState) -> MenuPage:
    rules = session.own_hand.setup.rules
    course = course_taken(rules)
    guided = details(_("The rules, in a minute"))
    guarded = details(_("A whole hand, in which a losing pair is stopped"))
    worth = sentences(
        _(
            "In Pyramid, casual play wins {casual} of deals. Three habits win all that can be won.",
            casual=CASUAL_WINS,
        ),
        _("The lessons use its pairs, which make 13.")
        if rules.total != course.rules.total
        else None,
    )
    others = _own_mistakes(session, course, None)
    return MenuPage(
        heading=_("Learn"),
        blocks=present(
            rows(practise(_("Guided hand"), "lesson", guided_name(course), guided)),
            # Translators: for a child of six.
            text(worth if course == PYRAMID else _("Three good habits help you to win.")),
            *(_habit(session, course, habit) for habit in HABITS),
            group(
                _("All three together"),
                rows(practise(_("Guarded hand"), "guard", guarded_name(course), guarded)),
            ),
            group(_("Other mistakes"), rows(*others)) if others else None,
            note(
                _("A guarded hand counts in Records, as one with help. Nothing else here counts.")
            ),
        ),
    )


def practise(label: Message, icon: str, name: str, *about: Child) -> Element:
    return sends(label, icon, {"type": "practise", "id": name}, *about)


def _habit(session: Session, course: Course, habit: Habit) -> Element:
    name, small = lesson_name(course, habit), small_names(course, habit)
    done = badge(_("Done"), "won") if name in progress_in(session.store).done else None
    lesson = practise(_("Lesson {number}", number=habit), "lesson", name, done)
    puzzle = next_puzzle(session.store, course, habit)
    if puzzle == guarded_name(course):  # That is listed already, so the small puzzles begin again.
        puzzle = small[0]
    label = small_puzzle_title(small.index(puzzle) + 1) if puzzle in small else puzzle_title(puzzle)
    own = _own_mistakes(session, course, habit)
    return group(habit_name(habit), rows(lesson, practise(label, "puzzle", puzzle), *own))


def _own_mistakes(session: Session, course: Course, habit: Habit | None) -> list[Element]:
    return [
        practise(
            _("From your own game"),
            "review",
            name,
            details(title_of(record.setup), verbatim(session.date_of(record.started))),
        )
        for name, _habit, record, _moves in mistakes_to_mend(session.store, habit, course)
    ][:MISTAKES_SHOWN]
