"""The time to blame a casual player's losses, inside the built page. docs/solver.md explains it."""

from collections import Counter
from contextlib import ExitStack
from statistics import median

from benchmarks.learning import timings
from benchmarks.reasons import lost_hands
from benchmarks.solving import page_in
from pyramid_solitaire.builder.workspace import ROOT
from support.chromium import chromium
from support.sites import built_site

LOSSES = 200
GAMES = ("classic", "three-pass", "one-pass", "eleven-triangle")
LEAST_BLAMED = 0.99


def main(against=None):
    """`against` is another commit's name and site. The two sites judge each loss in turn."""
    sites = [(built_site(), ROOT), *([(against[1], against[1].parent)] if against else [])]
    with chromium() as browser, ExitStack() as running:
        pages = [running.enter_context(page_in(browser, *site))[1] for site in sites]
        print(f"Chromium {browser.version}. Times in ms.")
        print("\n| Game | Blamed | Median | Worst | Longest slice | Kinds |\n" + "|---" * 6 + "|")
        for game in GAMES:
            rounds = [
                [inside(f"judged({start.deal.deck!r}, {game!r}, {moves!r})") for inside in pages]
                for start, moves in lost_hands(game, 0, LOSSES)
            ]
            ours, *theirs = zip(*rounds, strict=True)
            print_row(f"`{game}`", ours)
            if against:
                print_row(f"at {against[0]}", *theirs)
                print_comparison(ours, *theirs)
            assert share_blamed(ours) >= LEAST_BLAMED


def share_blamed(runs):
    return sum(run["blame"] is not None for run in runs) / len(runs)


def print_row(name, runs):
    kinds = Counter(run["blame"] for run in runs)
    counts = ", ".join(f"{kinds[kind]} {kind}" for kind in ("mistake", "gamble", "luck"))
    print(f"| {name} | {share_blamed(runs):.1%} | {timings(runs)} | {counts} |", flush=True)


def print_comparison(ours, theirs):
    """The ratios of the times, and each blame that differs."""
    now, before = ([run["time"] for run in runs] for runs in (ours, theirs))
    changes = [
        f"loss {number}: {old['blame']} to {new['blame']}"
        for number, (new, old) in enumerate(zip(ours, theirs, strict=True), 1)
        if new["blame"] != old["blame"]
    ]
    ratios = f"{median(now) / median(before):.2f} | {max(now) / max(before):.2f}"
    print(f"| ratio | | {ratios} | | {'; '.join(changes) or 'the same'} |", flush=True)
