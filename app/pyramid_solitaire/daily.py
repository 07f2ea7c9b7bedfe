"""The Daily Challenge: one winnable deal for each calendar date, the same for everyone."""

from collections.abc import Generator

from .cards import LAST_DEAL, numbered_deck
from .errors import PyramidError, quoted
from .position import Deal
from .rules import GAMES
from .solver import DEFAULT_BUDGET, search

DAILY_GAME = "three-pass"
DEALS_A_DAY = 100
LAST_YEAR = LAST_DEAL // DEALS_A_DAY // 10_000


def parse_date(text: str) -> tuple[int, int, int]:
    """Year, month and day of a date written YYYY-MM-DD."""
    parts = text.split("-") if len(text) == 10 and text.isascii() else []
    if [len(part) for part in parts] != [4, 2, 2] or not all(map(str.isdigit, parts)):
        raise PyramidError(f"{quoted(text)} is not a date. Write it as YYYY-MM-DD.")
    year, month, day = map(int, parts)
    if not (year and 1 <= month <= 12 and 1 <= day <= _days_in(year, month)):
        raise PyramidError(f"There is no date {text} in the calendar.")
    if year > LAST_YEAR:
        raise PyramidError(f"There is no challenge for {text}: the last is in {LAST_YEAR}.")
    return year, month, day


def daily_deal(date: str) -> Generator[float, None, int]:
    """The first winnable deal at or above YYYYMMDD × 100, found in slices as `search` does."""
    year, month, day = parse_date(date)
    number = (year * 10_000 + month * 100 + day) * DEALS_A_DAY
    budget = DEFAULT_BUDGET
    while True:
        result = yield from search(Deal(GAMES[DAILY_GAME], numbered_deck(number)).start(), budget)
        if result.verdict == "winnable":
            return number
        if result.verdict == "unwinnable":
            number += 1
        else:  # To skip a deal unproven would make the challenge depend on the budget.
            budget *= 2
        yield 0.0


def _days_in(year: int, month: int) -> int:
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 28
    return 30 if month in (4, 6, 9, 11) else 31
