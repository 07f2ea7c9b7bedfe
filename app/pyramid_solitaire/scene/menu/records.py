"""The Records page, and the questions before records are cleared."""

from collections import Counter

from ...coach.courses import course_taken
from ...coach.habits import HABITS
from ...messages import Message, Percent, _, ngettext, sentences, verbatim
from ...protocol.events import Event
from ...protocol.menu import Action, Element, MenuPage, MenuState
from ...rules import GAMES, Rules
from ...session import career
from ...session.career import Tally, Totals
from ...session.exercises import next_for
from ...session.session import Session
from ...storage.records import Record
from ...text.habits import habit_name
from ...text.titles import (
    clock_text,
    grade_name,
    play_details,
    rules_title,
    shortest_detail,
    title_of,
)
from .blocks import (
    box,
    button,
    buttons,
    details,
    group,
    note,
    row,
    rows,
    rows_wanted,
    show_more,
    terms,
    text,
    wait,
)
from .elements import element, present
from .learn import practise

HANDS_LISTED = 100
FEWEST_BARS, MOST_BARS = 2, 8
DEALS_A_BAR = (5, 10, 20)
"""The chart uses the smallest of these with which it can hold all the recent deals."""
NO_FIGURE = "–"


def records_page(session: Session, state: MenuState) -> MenuPage:
    if session.visit.is_sealed:
        return MenuPage(heading=_("Records"), blocks=[text(_("This link keeps no records."))])
    totals = career.totals(session)
    if totals is None:
        return MenuPage(heading=_("Records"), blocks=[wait(_("Reading your records…"))])
    clear = button(_("Clear records"), Action(page="clear"))
    off = not session.settings["keep_records"]
    return MenuPage(
        heading=_("Records"),
        blocks=present(
            text(_("New hands are not counted: “Keep records” is off in Settings."))
            if off
            else None,
            _cleared() if career.has_cleared(session) else None,
            *(
                _records(session, totals, state)
                if totals
                else [None if off else text(_("Nothing yet. A hand counts from its first move."))]
            ),
            buttons(clear) if totals or career.daily_results(session) else None,
        ),
    )


def _records(
    session: Session, totals: dict[Rules, Totals], state: MenuState
) -> list[Element | None]:
    records, outcomes = career.recent_records(session), career.outcomes(session)
    recent = list(records)[:HANDS_LISTED]
    order = sorted(totals, key=lambda rules: (list(GAMES).index(rules.game), _house_rules(rules)))
    shown = recent[: rows_wanted(state)]
    listed = rows(*(_row(session, name, records[name], outcomes[name]) for name in shown))
    invitation = note(_("Tap one to go on with it, or to play its deal again."))
    return [
        *(_game(rules, totals[rules], _chart(session, rules)) for rules in order),
        note(
            _(
                "A hand that you leave or lose counts as not won until you win it. Wins with help "
                "are counted apart, and set no bests. The shortest win is for a player who knows "
                "the stock."
            )
        ),
        _mistakes(session, list(records.values())),
        group(_("Recent hands"), invitation, listed, show_more(state, len(recent)))
        if recent
        else None,
    ]


def _house_rules(rules: Rules) -> list[tuple[str, str]]:
    return list(rules.house_rules().items())


def _game(rules: Rules, totals: Totals, chart: Element | None) -> Element:
    best, hands = totals.best, totals.every_hand
    counts = (
        # Translators: under a count of hands.
        (_("Played"), hands.hands),
        (_("Wins without help"), hands.won),
        (_("Wins with help"), hands.helped),
        (_("Fewest moves"), best and best.moves),
        (_("Best time"), best and clock_text(best.clock)),
        (_("Best score"), best and best.score),
    )
    unchecked = ngettext(
        "For {count} more hand, it is not known whether the deal can be won.",
        "For {count} more hands, it is not known whether the deal can be won.",
        totals.unchecked,
    )
    return box(
        rules_title(rules),
        terms(*((name, _figure(count)) for name, count in counts), look="figures"),
        _meter(_("Hands won"), hands),
        _meter(_("Winnable deals won"), totals.winnable),
        note(unchecked) if totals.unchecked else None,
        chart,
        *(_meter(grade_name(grade), tally) for grade, tally in totals.by_grade.items()),
        _over_shortest(totals.over_shortest) if rules.wins_vary_in_length else None,
    )


def _chart(session: Session, rules: Rules) -> Element:
    """The wins without help, in equal runs of winnable deals that end with the latest."""
    records = career.recent_records(session).values()
    deals = [one for one in records if one.setup.rules == rules and one.verdict == "winnable"]
    size = next((size for size in DEALS_A_BAR if len(deals) // size <= MOST_BARS), DEALS_A_BAR[-1])
    runs = [deals[at : at + size] for at in range(0, len(deals) - size + 1, size)][:MOST_BARS][::-1]
    if (lacking := FEWEST_BARS * size - len(deals)) > 0:
        needs = ngettext(
            "A chart of your wins will appear after {count} more hand that could be won.",
            "A chart of your wins will appear after {count} more hands that could be won.",
            lacking,
        )
        return note(needs)
    wins = [sum(one.win is not None and not one.win.assisted for one in run) for run in runs]
    bars = (
        element("span", element("b", verbatim(Percent(won / size))), style=f"--share: {won / size}")
        for won in wins
    )
    ends = (verbatim(session.date_of(record.started)) for record in (runs[0][-1], runs[-1][0]))
    as_text = (
        (_("Up to {date}", date=session.date_of(run[0].started)), _won_of(won, size))
        for run, won in zip(runs, wins, strict=True)
    )
    caption = ngettext(
        "Won without help, {count} deal a bar", "Won without help, {count} deals a bar", size
    )
    return element(
        "figure",
        element("figcaption", caption),
        element("div", *bars, aria_hidden="true"),
        element("p", *(element("span", end) for end in ends), aria_hidden="true"),
        element("details", element("summary", _("Show as text")), terms(*as_text, look=None)),
        class_="chart",
    )


def _mistakes(session: Session, records: list[Record]) -> Element | None:
    counts = Counter(mistake.habit for record in records for mistake in record.mistakes)
    if not counts:
        return None
    by_habit, course = [], course_taken(session.own_hand.setup.rules)
    for habit in HABITS:
        about = details(ngettext("{count} mistake", "{count} mistakes", counts.pop(habit, 0)))
        by_habit.append(
            practise(habit_name(habit), "puzzle", next_for(session.store, course, habit), about)
        )
    others = ngettext(
        "{count} more mistake was of another kind.",
        "{count} more mistakes were of other kinds.",
        counts.total(),
    )
    what = _("Gambles and bad luck are not counted. Tap a habit to practise it.")
    return group(
        _("Recent mistakes, by habit"),
        rows(*by_habit),
        note(sentences(others if counts else None, what)),
    )


def _over_shortest(moves: int | None) -> Element | None:
    label = _("Moves over the shortest win, on average")
    return None if moves is None else _reading(label, verbatim(moves))


def _reading(label: Message, value: Message, bar: Element | None = None) -> Element:
    return element("p", element("span", label), " ", element("b", value), bar, class_="meter")


def _figure(figure: int | str | None) -> Message:
    return verbatim(NO_FIGURE if figure is None else figure)


def _meter(label: Message, tally: Tally) -> Element | None:
    if not tally.hands:
        return None
    value = _won_of(tally.won, tally.hands)
    if tally.helped:
        # Translators: {share} is "3 of 10 (30%)", and {helped} counts further wins.
        value = _("{share}, and {helped} with help", share=value, helped=tally.helped)
    bar = element("progress", value=tally.won / tally.hands, aria_hidden="true")
    return _reading(label, value, bar)


def _won_of(won: int, total: int) -> Message:
    # One loss among hundreds of wins must not round to a perfect record, nor one win to none.
    share = min(max(won / total, 0.01), 0.99) if 0 < won < total else won / total
    return _("{won} of {total} ({share})", won=won, total=total, share=Percent(share))


def _row(session: Session, name: str, record: Record, outcome: str) -> Element:
    win, (grade, shortest, proved) = record.win, record.study
    facts = [verbatim(session.date_of(record.started)), _outcome(record, outcome)]
    if win:
        facts += play_details(win.moves, win.clock, session.settings["hide_clock"])
        if shortest and record.setup.rules.wins_vary_in_length:
            facts.append(shortest_detail(min(shortest, win.moves), proved))
    if grade and outcome in ("won", "winnable"):  # Only a deal that can be won has a grade.
        facts.append(grade_name(grade))
    action = Action(event={"type": "open_record", "id": name})
    return row(title_of(record.setup), action, about=[details(*facts)])


def _outcome(record: Record, outcome: str) -> Message:
    return {
        "won": _("Won with help") if record.win and record.win.assisted else _("Won"),
        "playing": _("In progress"),
        "stuck": _("Stuck"),
        "left": _("Not won"),
        "winnable": _("Not won, but it can be"),
        "unwinnable": _("This deal cannot be won"),
        "unknown": _("Not won; unknown whether it can be"),
    }[outcome]


def _cleared() -> Element:
    return box(
        None,
        text(_("Cleared records are kept for a week, in case you want them back.")),
        buttons(
            button(_("Undo clearing"), Action(event={"type": "undo_clearing"}, stay=True)),
            button(_("Erase them now"), Action(page="erase")),
        ),
    )


def clear_page(session: Session, state: MenuState) -> MenuPage:
    return _question(
        _("Clear records"),
        _(
            "This clears every record on this device, and the marks in the calendar. Saved hands "
            "and settings stay. You can undo it for a week."
        ),
        _("Yes, clear records"),
        {"type": "clear_records"},
    )


def erase_page(session: Session, state: MenuState) -> MenuPage:
    return _question(
        _("Erase them now"),
        _("The records that you cleared will be gone for good."),
        _("Yes, erase them"),
        {"type": "erase_cleared"},
    )


def _question(heading: Message, warning: Message, yes: Message, event: Event) -> MenuPage:
    answers = buttons(
        # Translators: "them" is the records, here and in "Erase them now".
        button(_("Keep them"), Action(page="records"), primary=True),
        button(yes, Action(event=event, page="records")),
    )
    return MenuPage(heading=heading, back="records", blocks=[text(warning), answers])
