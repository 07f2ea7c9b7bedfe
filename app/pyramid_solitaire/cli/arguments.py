"""The commands and options of `pyramid-solitaire`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _MutuallyExclusiveGroup
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..coach.habits import HABITS
from ..coach.puzzles import LAST_PUZZLE
from ..errors import PyramidError, quoted
from ..rules import DEFAULT_GAME, GAMES, HOUSE_RULES
from ..solver import DEFAULT_BUDGET
from ..solver.shortest import FULL_BUDGET

PROGRAM = "pyramid-solitaire"
MAX_COMPLAINT_LENGTH = 200
MAX_BUDGET = 10**15
MAX_JOBS = 256
HOUSE_RULE_HELP = {
    "passes": "trips through the stock",
    "overlap": "whether a card may pair with one that it alone covers",
    "goal": "what must be cleared to win",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PyramidError(f"{message[:MAX_COMPLAINT_LENGTH]}. Try {self.prog} --help.")


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    if not arguments or arguments[0].partition("=")[0] in ("--port", "--no-browser"):
        arguments = ["play", *arguments]
    parser = _parser()
    options, others = parser.parse_known_args(arguments)
    # argparse stops collecting moves at the first option that follows one.
    if "moves" in options and not any(word.startswith("-") for word in others):
        options.moves += others
    elif others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    return options


def _parser() -> ArgumentParser:
    parser = _Parser(
        PROGRAM,
        description="Pyramid Solitaire, with an exact solver. With no command, opens the game.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parser.set_defaults(port=None, no_browser=False)
    command = partial(commands.add_parser, allow_abbrev=False)

    play = command("play", help="serve the game on this machine and open it")
    play.add_argument("--port", type=_number(0, 65535), metavar="N", help="the port to listen on")
    play.add_argument("--no-browser", action="store_true", help="only print the address")

    export = command("export", help="write the static site")
    export.add_argument("target", type=Path, metavar="DIR|FILE.zip", help="where to write it")
    export.add_argument(
        "--url", metavar="ADDRESS", help="where it will be hosted, so that a link shows a picture"
    )

    _add_hand_options(command("replay", help="play moves and show the table"))

    solve = command("solve", help="say whether deals can be won, and how")
    source = _add_sources(solve, "N[-M],...", "deal numbers, and ranges of them")
    source.add_argument(
        "--decks", metavar="FILE", help="a file of decks or tables; - is standard input"
    )
    solve.add_argument("--after", default="", metavar="MOVES", help="play these moves first")
    solve.add_argument("--shortest", action="store_true", help="find the win in the fewest moves")
    solve.add_argument("--difficulty", action="store_true", help="grade each winnable deal")
    best = solve.add_mutually_exclusive_group()
    best.add_argument("--best-clear", action="store_true", help="leave as few cards as possible")
    best.add_argument("--most", metavar="RANK", help="remove the most cards of this rank")
    solve.add_argument("--summary", action="store_true", help="print only the closing win rate")
    solve.add_argument(
        "--jobs", type=_number(1, MAX_JOBS), default=1, metavar="N", help="processes to solve in"
    )
    solve.add_argument(
        "--budget",
        type=_number(1, MAX_BUDGET),
        metavar="N",
        help=f"work to spend on a deal (default: {DEFAULT_BUDGET:,}; "
        f"with --shortest, {FULL_BUDGET:,})",
    )
    _add_shared_options(solve, "print one JSON object a line")

    review = command("review", help="say where and why some moves lost the hand")
    _add_hand_options(review)
    review.add_argument(
        "--budget",
        type=_number(1, MAX_BUDGET),
        default=DEFAULT_BUDGET,
        metavar="N",
        help=f"work to spend on the losing move, and on its blame (default: {DEFAULT_BUDGET:,})",
    )

    puzzle = command("puzzle", help="show a puzzle")
    puzzle.add_argument(
        "--level", type=_number(1, len(HABITS)), required=True, metavar="L", help="1, 2 or 3"
    )
    puzzle.add_argument(
        "--number", type=_number(1, LAST_PUZZLE), required=True, metavar="N", help="from 1"
    )
    puzzle.add_argument("--json", action="store_true", help="print one JSON object, with the trap")
    return parser


def _add_sources(parser: ArgumentParser, deal: str, deal_help: str) -> _MutuallyExclusiveGroup:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--deal", metavar=deal, help=deal_help)
    source.add_argument("--deck", metavar="CARDS", help="a deck in dealing order, or a table")
    source.add_argument(
        "--daily", metavar="YYYY-MM-DD", help="that day's Daily Challenge; or today"
    )
    return source


def _add_hand_options(parser: ArgumentParser) -> None:
    _add_sources(parser, "N", "a deal number")
    parser.add_argument(
        "moves", nargs="*", metavar="MOVE", help="draw, recycle, p24, p22+w, KS or AH+QH"
    )
    _add_shared_options(parser, "print one JSON object")


def _add_shared_options(parser: ArgumentParser, json_help: str) -> None:
    parser.add_argument(
        "--game",
        metavar="G",
        help=f"one of {', '.join(GAMES)} (default: {DEFAULT_GAME})",
    )
    parser.add_argument("--json", action="store_true", help=json_help)
    house = parser.add_argument_group("house rules")
    for name, choices in HOUSE_RULES.items():
        house.add_argument(f"--{name}", metavar="|".join(choices), help=HOUSE_RULE_HELP[name])


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.replace(",", "").replace("_", "")
        if len(digits) <= 20 and digits.isdecimal() and least <= int(digits) <= most:
            return int(digits)
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most:,}")

    return read
