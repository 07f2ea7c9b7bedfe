"""Best clears and the most of a rank, inside the built page. docs/solver.md explains it."""

from itertools import islice
from statistics import mean

from benchmarks.learning import timings
from benchmarks.solving import solving_page
from pyramid_solitaire import deal, solve
from pyramid_solitaire.rules import GAMES

DEALS = range(1, 1001)
MAIN_GAMES = ("classic", "three-pass", "open-stock", "make-ten")
LOST_OF_OTHER_GAMES = 30
LOSS_BUDGET = 200_000
"""A deal counts as lost only if this much work proves it."""


def main():
    with solving_page() as (_page, inside):
        print("\n| Search | Deals | Proved | Median | Worst | Longest slice | Worst first answer |")
        print("|---" * 7 + "|")
        for game in GAMES:
            lost = [*islice(lost_deals(game), None if game in MAIN_GAMES else LOST_OF_OTHER_GAMES)]
            runs = inside(f"[best_clear(number, {game!r}) for number in {lost}]")
            print_row(f"`{game}`", runs)
            assert game not in MAIN_GAMES or share_proved(runs) >= 0.99
        runs = inside(f"[most_of_a_rank(number, 'open-stock') for number in {DEALS}]")
        print_row("the most of a rank, `open-stock`", runs)
        assert share_proved(runs) >= 0.95


def lost_deals(game):
    return (n for n in DEALS if solve(deal(n, game), LOSS_BUDGET).verdict == "unwinnable")


def share_proved(runs):
    return mean(run["proved"] for run in runs)


def print_row(name, runs):
    first = max(run["first"] for run in runs)
    cells = [name, f"{len(runs):,}", f"{share_proved(runs):.1%}", timings(runs), f"{first:.1f}"]
    print(f"| {' | '.join(cells)} |", flush=True)
