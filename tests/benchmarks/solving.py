"""The solver's speed and memory in Chromium, inside the built page. docs/solver.md explains it."""

from collections import Counter
from contextlib import contextmanager
from statistics import mean, median

from pyramid_solitaire import deal, solve
from pyramid_solitaire.builder.workspace import ROOT
from pyramid_solitaire.rules import GAMES
from shared_data import DATA, shared_rows
from support.chromium import chromium, wait_until_playable
from support.host import Host
from support.runtime import heap_bytes, run_python, watch_runtime
from support.sites import built_site

DEALS = 1_000
WIN_RATE_DEALS = 100_000
SECONDS_FOR_TWO_DECKS = 3
BREADTH_FIRST_DEALS = range(1, 4)
BREADTH_FIRST_STATES = 1_000_000


@contextmanager
def solving_page():
    """The page, and a function that evaluates an expression there, among solving_inside.py."""
    with chromium() as browser, page_in(browser, built_site(), ROOT) as opened:
        print(f"Chromium {browser.version}. Times in ms.")
        yield opened


@contextmanager
def page_in(browser, site, checkout):
    """The same for any site, with the solving_inside.py of the checkout that built it."""
    source = (checkout / "tests" / "benchmarks" / "solving_inside.py").read_text("utf-8")
    with Host(site) as host:
        page = browser.new_page()
        watch_runtime(page)
        page.goto(host.url)
        wait_until_playable(page)
        yield page, lambda expression: run_python(page, f"{source}\n{expression}")


def main():
    with solving_page() as (page, inside):
        print("\n| Deals | Median | Mean | 99% | Worst | Unknown | 99% of slices | Longest slice |")
        print("|---" * 8 + "|")
        for game, rules in GAMES.items():
            seconds = SECONDS_FOR_TWO_DECKS if rules.decks > 1 else None
            run = inside(f"solve_all(range(1, {DEALS + 1}), {game!r}, {seconds})")
            print_row(f"`{game}`", run)
            check_against_the_reference(game, run["verdicts"])
        published = DATA / "decks-1000" / "decks.txt"
        if published.is_file():
            decks = published.read_text().splitlines()
            print_row("published decks", inside(f"solve_all({decks!r}, 'open-stock')"))
        else:
            print("(The published decks are left out: ../shared/data/decks-1000 is absent.)")
        heap = heap_bytes(page)
        print_row("whole budget", inside("solve_all([15], 'double-pyramid', passes=1)"))
        print(
            f"\nWasm heap: {heap / 2**20:.0f} MiB after the games, "
            f"{heap_bytes(page) / 2**20:.0f} MiB after spending the whole budget."
        )
        compare_with_breadth_first(inside)  # Last, as it swells the heap.
    check_win_rate()


def print_row(name, run):
    times = sorted(run["times"])
    figures = [median(times), mean(times), times[(len(times) * 99 - 1) // 100], times[-1]]
    cells = [
        name,
        *(f"{time:,.1f}" if time < 100 else f"{time:,.0f}" for time in figures),
        f"{run['verdicts'].count('unknown')} of {len(times):,}",
        f"{run['usual_slice']:.1f}",
        f"{run['longest_slice']:.1f}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def check_against_the_reference(game, verdicts):
    """The tests do this too, but give the slowest games less than the whole budget."""
    rows = shared_rows("family-verdicts.tsv") if DATA.is_dir() else []
    expected = {int(number): verdict for name, number, verdict in rows if name == game}
    for number, found in enumerate(verdicts, 1):
        assert found in (expected.get(number, found), "unknown"), (game, number)


def compare_with_breadth_first(inside):
    ours = inside(f"solve_all({BREADTH_FIRST_DEALS!r}, 'three-pass')")
    plain = [inside(f"breadth_first({n}, {BREADTH_FIRST_STATES})") for n in BREADTH_FIRST_DEALS]
    for (verdict, _), our_verdict in zip(plain, ours["verdicts"], strict=True):
        assert verdict in (our_verdict, "unknown"), "the two searches disagree"
    cut_short = sum(verdict == "unknown" for verdict, _ in plain)
    plain_time, our_time = sum(time for _, time in plain), sum(ours["times"])
    print(
        f"Breadth-first search of `three-pass` deals 1 to {len(plain)}: {plain_time:,.0f} ms "
        f"({cut_short} cut short), against {our_time:.1f} ms: {plain_time / our_time:,.0f} times."
    )


def check_win_rate():
    """On this machine's Python."""
    verdicts = Counter(solve(deal(number)).verdict for number in range(1, WIN_RATE_DEALS + 1))
    print(
        f"`classic` deals 1 to {WIN_RATE_DEALS:,}: {verdicts['winnable']:,} winnable, "
        f"{verdicts['unknown']} unknown."
    )
    assert round(verdicts["winnable"] / WIN_RATE_DEALS, 4) == GAMES["classic"].win_rate
