"""A random player in guarded hands, in the page's own Python. docs/solver.md explains it."""

from statistics import median

from benchmarks.solving import solving_page
from pyramid_solitaire import deal, solve

DEALS = range(1, 1001)


def main():
    winnable = [number for number in DEALS if solve(deal(number)).solution]
    with solving_page() as (_page, inside):
        hands = inside(f"[guarded(number) for number in {winnable}]")
        verdicts = inside(f"solve_all({winnable}, 'classic')")["times"]
    checks = [time for times, _stops in hands for time in times]
    print(
        f"Won all {len(hands)} winnable deals of {len(DEALS):,}, and was stopped only at losing "
        f"pairs, in {sum(stops > 0 for _times, stops in hands)} of them.\n"
        f"Checking and making a pair: median {median(checks):.1f}, worst {max(checks):.0f}. "
        f"The median is {median(checks) / median(verdicts):.2f} x that of a deal's verdict."
    )
