"""What the habits are worth, and the time to make a puzzle. docs/solver.md explains it."""

import random
from statistics import median

from benchmarks.solving import solving_page
from pyramid_solitaire import deal, habit_broken, solve
from pyramid_solitaire.moves import places_of

DEALS = range(1, 1001)
PUZZLES = 100


def at_random(removals, chance):
    return chance.sample(removals, len(removals))


def tidily(removals, chance):
    """Kings first, then pairs within the pyramid."""
    return sorted(at_random(removals, chance), key=lambda move: ("+" in move, -move.count("p")))


def wins(number, learnt, in_order):
    """Makes the first removal that breaks none of the habits learnt, and otherwise draws."""
    position, chance, idle = deal(number), random.Random(number), 0
    while idle <= position.left.bit_count():
        removals = in_order([move for move in position.legal_moves() if places_of(move)], chance)
        allowed = (move for move in removals if (habit_broken(position, move) or 4) > learnt)
        if not (move := next(allowed, position.turn())):
            break
        position, idle = position.play(move), 0 if places_of(move) else idle + 1
    return position.won


def main():
    winnable = {number for number in DEALS if solve(deal(number)).solution}
    print(f"`classic` deals 1 to {len(DEALS):,}: {len(winnable)} can be won.")
    for in_order in at_random, tidily:
        won = [{number for number in DEALS if wins(number, n, in_order)} for n in range(4)]
        print(f"Choosing {in_order.__name__}, with 0 to 3 habits: {[*map(len, won)]}", flush=True)
        assert won[3] == winnable
    with solving_page() as (_page, inside):
        print("\n| Puzzles | Median | Worst | Longest slice |\n" + "|---" * 4 + "|")
        for level in 1, 2, 3:
            runs = inside(f"[puzzled({level}, n + 1) for n in range({PUZZLES})]")
            print(f"| level {level} | {timings(runs)} |", flush=True)


def timings(runs):
    times = [run["time"] for run in runs]
    return f"{median(times):,.0f} | {max(times):,.0f} | {max(run['slice'] for run in runs):.0f}"
