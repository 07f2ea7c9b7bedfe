"""The Daily Challenge: today's deal, and a month of results."""

import datetime
from itertools import count, takewhile

from ...messages import Message, Month, _, ngettext, separated, verbatim
from ...protocol.menu import Action, Element, MenuPage, MenuState, Weekday
from ...session import career
from ...session.career import DailyResult
from ...session.session import Session
from ...storage.settings import Settings
from ...text.titles import play_details, shortest_detail
from .blocks import (
    badge,
    button,
    buttons,
    details,
    device_of,
    group,
    icon_button,
    note,
    pressable,
    row,
    rows,
    text,
)
from .drawings import card, icon, marker
from .elements import element

FIRST_MONTH = 2000 * 12
"""Months are counted from January of the year 0."""
MARKS = {
    # Translators: of a day's deal that has been begun, and not won.
    "started": _("Started"),
    "assisted": _("Won with help"),
    "won": _("Won"),
    "fewest": _("Perfect"),
}


def today_row(session: Session) -> Element:
    """It leads the menu."""
    result = career.daily_results(session).get(session.today.isoformat())
    state = badge(MARKS[result.state], result.state) if result else None
    if not result and not career.daily_in_progress(session, session.today.isoformat()):
        state = badge(_("Not played yet"))
    about = element("p", details(verbatim(session.today)), " ", state)
    play = None if result and result.win else _play_today(session)
    fan = element("div", card("6H", -1, 0.06), card(None), card("7S", 1, 0.06), class_="fan")
    beside = [fan, about, play]
    return row(_("Daily Challenge"), Action(page="daily"), icon("calendar"), beside=beside)


def daily_page(session: Session, state: MenuState) -> MenuPage:
    today, results, settings = session.today, career.daily_results(session), session.settings
    this_month = today.year * 12 + today.month - 1
    shown = min(max(state.get("part", this_month), FIRST_MONTH), this_month)
    first = datetime.date(shown // 12, shown % 12 + 1, 1)
    dates = [first + datetime.timedelta(days) for days in range(31)]
    dates = [date for date in dates if date.month == first.month]
    played = {date: results[date.isoformat()] for date in dates if date.isoformat() in results}
    wins = sum(result.win is not None for result in played.values())
    tally = ngettext("{count} day won this month", "{count} days won this month", wins)
    run = _days_in_a_row(results, today)
    week = device_of(state)["week"]
    blanks = [element("span")] * ((first.weekday() - (week[0]["number"] if week else 0)) % 7)
    days = [_day(date, played.get(date), today, settings) for date in dates]
    calendar = element(
        "div",
        _month_bar(shown, this_month),
        element("div", *map(_weekday, week), class_="weekdays", aria_hidden="true"),
        element("div", *blanks, *days, id="days"),
        element("ul", *(element("li", marker(m), MARKS[m]) for m in MARKS), class_="legend"),
        class_="calendar",
        data_full=wins == len(dates),
    )
    in_a_row = ngettext("{count} day won in a row.", "{count} days won in a row.", run)
    listed = [_row(date, played[date], settings) for date in reversed(played)]
    beside = group(
        None,
        buttons(_play_today(session)),
        text(_("One deal a day, the same for everyone. It can always be won.")),
        note(in_a_row) if run > 1 else None,
        group(
            _("Every day won this month") if wins == len(dates) else tally,
            rows(*listed) if listed else None,
        ),
    )
    return MenuPage(heading=_("Daily Challenge"), columns=True, blocks=[calendar, beside])


def _days_in_a_row(results: dict[str, DailyResult], today: datetime.date) -> int:
    """Up to today, or to yesterday while today is still to be won."""
    won = {date for date, result in results.items() if result.win}
    dates = (str(today - datetime.timedelta(days)) for days in count(str(today) not in won))
    return len(list(takewhile(won.__contains__, dates)))


def _play_today(session: Session) -> Element:
    resuming = career.daily_in_progress(session, session.today.isoformat())
    label = _("Resume today’s deal") if resuming else _("Play today’s deal")
    return button(label, Action(event={"type": "daily"}), primary=True)


def _month_bar(shown: int, this_month: int) -> Element:
    def arrow(label: Message, name: str, month: int) -> Element:
        action = Action(part=month) if FIRST_MONTH <= month <= this_month else None
        return icon_button(label, name, action)

    return element(
        "div",
        arrow(_("Earlier month"), "back", shown - 1),
        element("h", verbatim(Month(shown // 12, shown % 12 + 1)), aria_live="polite"),
        arrow(_("Later month"), "forward", shown + 1),
        class_="bar",
    )


def _weekday(day: Weekday) -> Element:
    return element("span", element("b", day["name"]), element("i", day["initial"]))


def _day(
    date: datetime.date, result: DailyResult | None, today: datetime.date, settings: Settings
) -> Element:
    label = separated([date, *(_facts(result, settings) if result else [])])
    return pressable(
        # A link from a friend who is a day ahead may have opened tomorrow's.
        _play(date) if date <= today or result else None,
        str(date.day),
        result and icon(result.state),
        aria_label=label,
        title=label,
        aria_current=date == today and "date",
        data_mark=result and result.state,
    )


def _row(date: datetime.date, result: DailyResult, settings: Settings) -> Element:
    action = Action(event={"type": "share_day", "id": str(date)}, stay=True)
    share = icon_button(_("Share {date}", date=date), "share", action) if result.win else None
    about = details(*_facts(result, settings))
    return row(verbatim(date), _play(date), marker(result.state), [about], beside=[share])


def _facts(result: DailyResult, settings: Settings) -> list[Message]:
    facts = [MARKS[result.state]]
    if result.win:
        facts += play_details(result.win.moves, result.win.clock, settings["hide_clock"])
        if result.shortest is not None and result.state != "fewest":
            facts.append(shortest_detail(result.shortest, proved=True))
    return facts


def _play(date: datetime.date) -> Action:
    return Action(event={"type": "open_day", "id": str(date)})
