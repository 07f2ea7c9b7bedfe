from pathlib import Path

from pyramid_solitaire.coach import finishing
from pyramid_solitaire.coach.blame import BLAME_BUDGET
from pyramid_solitaire.coach.causes import CAUSE_BUDGET
from pyramid_solitaire.coach.habits import CROSSING_BUDGET
from pyramid_solitaire.coach.review import REVIEW_BUDGET
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.session import guard
from pyramid_solitaire.solver.difficulty import FINDING_BUDGET
from pyramid_solitaire.solver.shortest import FULL_BUDGET, HINT_WORK, PAGE_BUDGET
from pyramid_solitaire.solver.verdict import DEFAULT_BUDGET

MANUAL = (Path(__file__).parents[2] / "docs" / "solver.md").read_text("utf-8")


def table_under(heading):
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")]
    return rows[1:]


def number(cell):
    return int(cell.split()[0].replace(",", ""))


def test_the_win_rates_are_those_of_the_rules():
    rows = {row[0]: row for row in table_under("Win rates")}
    for game, rules in GAMES.items():
        _, deals, winnable, _, rate, *_ = rows[f"`{game}`"]
        assert round(number(winnable) / number(deals), 4) == rules.win_rate
        assert rate.split()[0] in (f"{rules.win_rate:.1%}", f"{rules.win_rate:.2%}")


def test_the_budgets_are_those_of_the_code():
    budgets = [DEFAULT_BUDGET, PAGE_BUDGET, FULL_BUDGET, HINT_WORK, FINDING_BUDGET]
    budgets += [
        REVIEW_BUDGET,
        CAUSE_BUDGET,
        BLAME_BUDGET,
        CROSSING_BUDGET,
        guard.VERDICT_BUDGET,
        finishing.BUDGET,
    ]
    assert [number(row[1]) for row in table_under("Budget")] == budgets
