"""A typed table's verdict against a numbered deal's, in the page. docs/solver.md explains it."""

from statistics import mean, median

from benchmarks.solving import solving_page

DEALS = range(1, 1001)
GAMES = ("classic", "three-pass")


def main():
    with solving_page() as (_page, inside):
        print("\n| Game | Figure | By number | Typed | Of which reading | Ratio |")
        print("|---" * 6 + "|")
        for game in GAMES:
            runs = inside(f"[typed(number, {game!r}) for number in {DEALS}]")
            for figure in median, mean:
                numbered, typed, reading = map(figure, zip(*runs, strict=True))
                print(
                    f"| `{game}` | {figure.__name__} | {numbered:.1f} | {typed:.1f} "
                    f"| {reading:.1f} | {typed / numbered:.2f} |",
                    flush=True,
                )
