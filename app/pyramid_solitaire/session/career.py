"""What the menu reads of a player's past: saved hands, records and Daily Challenges."""

import datetime
from collections import Counter
from typing import Literal, NamedTuple, TypeAlias, cast

from ..play.hand import Win, best_figures
from ..play.setup import Setup
from ..position import Status
from ..rules import Rules
from ..storage.archive import KEPT_WHOLE
from ..storage.bookkeeping import CLEARED
from ..storage.fields import GRADES
from ..storage.hands import hand_id
from ..storage.repair import ASIDE
from ..storage.volumes import Day, Result, Section, day_of, pack
from .session import Session

RECENT_HANDS = 100
TOO_MANY_TO_READ_AT_ONCE = 2_000
WON = ("won", "assisted")
WINNABLE = (*WON, "winnable")

Outcome: TypeAlias = Literal[
    "won", "playing", "stuck", "winnable", "unwinnable", "unknown", "unsettled"
]
"""The last four are of a hand that ended unwon, which stays so if it is taken up again."""


class SavedHand(NamedTuple):
    id: str
    setup: Setup
    status: Status
    moves: int
    clock: int
    played: datetime.date


class RecentHand(NamedTuple):
    id: str
    setup: Setup
    outcome: Outcome
    started: datetime.date
    win: Win | None
    grade: str | None
    shortest: int | None
    proved: bool
    mistakes: list[int]
    """The habit that sees each, or 0."""


class DailyResult(NamedTuple):
    state: Literal["started", "assisted", "won", "fewest"]
    """`fewest` is an unassisted win in as few moves as is proved possible."""
    win: Win | None
    shortest: int | None
    """Only where proved."""


class Totals(NamedTuple):
    played: int
    won: int
    assisted: int
    winnable: int
    """Hands that ended on a deal proved winnable, the wins among them."""
    by_grade: dict[str, tuple[int, int]]
    """Won and winnable."""
    best_score: int | None
    best_clock: int | None
    fewest_moves: int | None
    over_shortest: int | None
    """The mean, over unassisted wins."""


def saved_hands(session: Session) -> list[SavedHand]:
    return [
        SavedHand(
            revision, save.setup, save.status, save.moves, save.clock, session.date_of(save.played)
        )
        for revision, save in session.hands.all().items()
        if save.steps and (revision != session.revision or session.practice)
    ]


def has_cleared(session: Session) -> bool:
    return bool(session.store.under(CLEARED))


def unreadable(session: Session) -> int:
    hands = len(session.hands) - len(session.hands.all())
    records = 0 if _is_huge(session) else len(session.records) - len(session.records.all())
    return len(session.store.under(ASIDE)) + hands + records


def in_play(session: Session) -> dict[str, Outcome]:
    """By id, the hands that have not ended."""
    saves = session.hands.all().items()
    playing: dict[str, Outcome] = {
        hand_id(revision): "playing" for revision, save in saves if save.status == "playing"
    }
    if (status := session.own_hand.position.status) != "won":
        playing[session.own_hand.id] = status
    return playing


def recent_hands(session: Session) -> list[RecentHand]:
    playing = in_play(session)
    return [
        RecentHand(
            name,
            record.setup,
            "won"
            if record.win
            else cast(Outcome, record.verdict or playing.get(name, "unsettled")),
            session.date_of(record.started),
            record.win,
            record.study.grade,
            record.study.shortest and record.win and min(record.study.shortest, record.win.moves),
            record.study.proved,
            [mistake.habit for mistake in record.mistakes],
        )
        for name, record in list(session.records.all().items())[:KEPT_WHOLE]
    ]


def totals(session: Session) -> dict[Rules, Totals] | None:
    """None while a very large store is being packed."""
    if _is_huge(session):
        return None
    old, new = session.archive.whole(), pack(session.records.all())
    played = old.sections | new.sections
    return {rules: _totals(old.section(rules), new.section(rules)) for rules in played}


def daily_results(session: Session) -> dict[str, DailyResult]:
    """By date."""
    days = dict(session.archive.whole().days)
    for record in session.records.all().values():
        if date := record.setup.daily:
            days[date] = days.get(date, Day()).merged(day_of(record))
    return {date: DailyResult(_state_of(day), *day) for date, day in days.items()}


def daily_in_progress(session: Session, date: str) -> bool:
    saves = session.hands.all().values()
    return any(save.setup.daily == date and save.steps and not save.won for save in saves)


def _state_of(day: Day) -> Literal["started", "assisted", "won", "fewest"]:
    if not day.win:
        return "started"
    return "assisted" if day.win.assisted else "fewest" if day.win.moves == day.shortest else "won"


def _is_huge(session: Session) -> bool:
    return len(session.records) > TOO_MANY_TO_READ_AT_ONCE and "upkeep" in session.jobs


def _totals(old: Section, new: Section) -> Totals:
    counts = Counter(old.counts)
    for code, result in new.results.items():
        if packed_copy := old.results.get(code):
            counts[packed_copy] -= 1
        counts[result.merged(packed_copy or result)] += 1

    def count(outcomes: tuple[str, ...], grade: str | None = None) -> int:
        return sum(
            hands
            for result, hands in counts.items()
            if result.outcome in outcomes and grade in (None, result.grade)
        )

    best = best_figures([old.best, new.best])
    grades = {grade: (count(WON, grade), count(WINNABLE, grade)) for grade in GRADES if grade}
    return Totals(
        played=counts.total(),
        won=count(WON),
        assisted=count(("assisted",)),
        winnable=count(WINNABLE),
        by_grade={grade: shares for grade, shares in grades.items() if shares[1]},
        best_score=best.score if best else None,
        best_clock=best.clock if best else None,
        fewest_moves=best.moves if best else None,
        over_shortest=_mean_excess(counts),
    )


def _mean_excess(counts: Counter[Result]) -> int | None:
    known = [(result.excess, wins) for result, wins in counts.items() if result.excess is not None]
    total = sum(wins for _excess, wins in known)
    return round(sum(excess * wins for excess, wins in known) / total) if total else None
