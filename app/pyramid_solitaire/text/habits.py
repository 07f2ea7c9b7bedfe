"""The names of the three habits, and the advice for each."""

from ..coach.habits import Habit
from ..messages import Message, Percent, _, pgettext
from ..rules import Rules

CASUAL_WINS, WINS_WITH_FIRST_HABIT = Percent(0.25), Percent(0.53)
"""The shares of Pyramid deals that are won, as the `learning` benchmark measures them."""
PLANNING_TRIAL = {"winnable": 211, "by_habit": 155, "planned": 178}
"""Counts of the first 300 deals of Three Passes. docs/solver.md describes the trial."""


def habit_name(habit: Habit) -> Message:
    return (
        pgettext("habit", "Keep the last partner"),
        pgettext("habit", "Count the partners"),
        pgettext("habit", "Look for blocked pairs"),
    )[habit - 1]


def habit_advice(habit: Habit, rules: Rules) -> Message:
    if rules.numerals:
        return (
            _("Look before you pair. Does another card need this one to make 10?"),
            _("Two 4s need two 6s. Count them before you use one."),
            _("Two pairs can block each other. Free one of them first."),
        )[habit - 1]
    return (
        _(
            "A card can never pair with one that buries it. Before you make a pair, see that no "
            "other card needs one of the two."
        ),
        _("Two cards of one rank need two partners between them. Count before you spend one."),
        _("Two pairs can each wait for the other. Spend a spare partner where it frees them."),
    )[habit - 1]


def habit_to_use(habit: Habit) -> Message:
    return _("Habit {number}: {name}.", number=habit, name=habit_name(habit))
