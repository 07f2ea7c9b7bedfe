"""Reads the rules, deals, deck files and moves that the options name."""

import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from ..api import daily_deal
from ..cards import parse_deal_number
from ..daily import DAILY_GAME
from ..decks import read_deal
from ..decks.lines import MAX_LINE_LENGTH
from ..decks.spellings import normalised
from ..errors import DeckError, RulesError, quoted
from ..moves import Move, split_moves
from ..position import Deal, Position, read_line
from ..rules import DEFAULT_GAME, GAMES, HOUSE_RULES, Rules, rules_for
from .terminal import remark


def chosen_rules(options: Namespace) -> Rules:
    house = {name: choice for name in HOUSE_RULES if (choice := getattr(options, name)) is not None}
    usual = DEFAULT_GAME if options.daily is None else DAILY_GAME
    rules = rules_for(usual if options.game is None else options.game, house)
    if options.daily is not None and rules != GAMES[DAILY_GAME]:
        raise RulesError(f"The Daily Challenge is always {DAILY_GAME}, with no house rules.")
    return rules


def chosen_deals(options: Namespace) -> str:
    """The text of `--deal`, or the number that `--daily` stands for."""
    if options.daily is None:
        return str(options.deal)
    return str(daily_deal(date.today() if options.daily.lower() == "today" else options.daily))


def chosen_hand(options: Namespace) -> tuple[Position, list[Move], Position]:
    """The opening position of the deal, the moves, and the position after them."""
    rules = chosen_rules(options)
    if options.deck is not None:
        start = Deal(rules, *read_deal(options.deck, rules)).start()
    else:
        start = Deal(rules, rules.numbered(parse_deal_number(chosen_deals(options)))).start()
    return start, *read_line(start, split_moves(" ".join(options.moves), rules))


def open_deck_file(name: str) -> io.BufferedReader:
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin is None:
        raise DeckError("Standard input is closed.")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def lines_of(file: io.BufferedReader) -> Iterator[str]:
    """The lines of a deck file. One that is too long is cut short, so it is refused unread."""
    # This tells UTF-8, UTF-16 and UTF-32 apart by four bytes, so a pipe is read as it arrives.
    encoding = json.detect_encoding(file.peek(4))
    text = io.TextIOWrapper(file, encoding, errors="surrogateescape")
    try:
        while line := text.readline(MAX_LINE_LENGTH + 2):
            yield line
    except UnicodeError:
        raise DeckError(f"That file begins as {encoding} text, but is not valid.") from None
    text.detach()  # The progress bar still needs the file's position.


def deal_ranges(text: str) -> list[range]:
    """The deals that `--deal` names. `1-5,617` is six deals, and `11,982` is one."""
    tidy = re.sub(r"\s*[-–−~〜ー]\s*", "-", normalised(text))
    items = [item for word in re.split(r"[\s;、]+", tidy) if (item := word.strip(","))]
    return [numbers for item in items or [text] for numbers in _ranges(item)]


def _ranges(item: str) -> list[range]:
    """A comma that could mark thousands does so, unless reading a list would give a range."""
    if "," not in item or ",0" in item:
        return [_range(item)]
    try:
        whole = _range(item)
    except DeckError:
        return [_range(part) for part in item.split(",")]
    try:
        listed = [_range(part) for part in item.split(",")]
    except DeckError:
        return [whole]
    is_list = any(len(numbers) > 1 for numbers in listed)
    if sys.stderr.isatty():
        meant = item.replace(",", ", " if is_list else "")
        remark(f"Reading {item} as {meant}. To be sure, write a list as 1, 500 and a deal as 1500.")
    return listed if is_list else [whole]


def _range(text: str) -> range:
    first, dash, last = text.partition("-")
    if not (first and last):
        first, dash = text, ""
    start = parse_deal_number(first)
    end = parse_deal_number(last) if dash else start
    if end < start:
        raise DeckError(f"The range {quoted(text)} runs backwards: write {end}-{start}.")
    return range(start, end + 1)
