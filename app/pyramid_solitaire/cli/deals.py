"""Which rules, deals and moves the options ask for."""

import io
import json
import re
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ..api import daily_deal
from ..cards import numbered_deck, parse_deal_number
from ..daily import DAILY_GAME
from ..decks import read_deck
from ..decks.lines import MAX_LINE_LENGTH
from ..errors import DeckError, RulesError, quoted
from ..moves import Move, split_moves
from ..position import Deal, Position, read_line
from ..rules import DEFAULT_GAME, GAMES, HOUSE_RULES, Rules, rules_for
from .terminal import remark

# Bytes that are not UTF-8 are most likely an older Windows editor's quotes, dashes and spaces.
_AS_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


def chosen_rules(options: Namespace) -> Rules:
    house = {name: choice for name in HOUSE_RULES if (choice := getattr(options, name)) is not None}
    usual = DEFAULT_GAME if options.daily is None else DAILY_GAME
    rules = rules_for(usual if options.game is None else options.game, house)
    if options.daily is not None and rules != GAMES[DAILY_GAME]:
        raise RulesError(f"The Daily Challenge is always {DAILY_GAME}, with no house rules.")
    return rules


def chosen_hand(options: Namespace) -> tuple[Position, list[Move], Position]:
    """The one deal asked for, its moves, and the position after them."""
    rules = chosen_rules(options)
    if options.deck is not None:
        deck = read_deck(options.deck, rules)
    elif options.daily is not None:
        deck = numbered_deck(daily_deal(options.daily))
    else:
        deck = rules.numbered(parse_deal_number(options.deal))
    start = Deal(rules, deck).start()
    return start, *read_line(start, split_moves(" ".join(options.moves), rules))


def open_deck_file(name: str) -> io.BufferedReader:
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin is None:
        raise DeckError("Standard input is closed.")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def lines_of(file: io.BufferedReader) -> Iterator[str]:
    """An overlong line is cut off just past the limit, so that it can be refused unread."""
    # This needs only four bytes. Given 4 kB, charset-normalizer misread 19 of 78 deck files.
    encoding = json.detect_encoding(file.peek(4))
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(file, encoding, errors)
    while line := text.readline(MAX_LINE_LENGTH + 2):
        yield line.translate(_AS_WINDOWS)
    text.detach()  # The file stays open, to say how much of it has been read.


def deal_ranges(text: str) -> list[range]:
    """`1-5,617` is a list, and `11,982` is one deal."""
    tidy = re.sub(r"\s*[-–−~〜ー]\s*", "-", unicodedata.normalize("NFKC", text))
    items = [item for word in re.split(r"[\s;、]+", tidy) if (item := word.strip(","))]
    return [numbers for item in items or [text] for numbers in _ranges(item)]


def _ranges(item: str) -> list[range]:
    """Where commas could part a list or mark thousands, a range makes them a list."""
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
