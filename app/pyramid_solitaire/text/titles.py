"""The names of hands, rule sets and grades, and the clock's reading."""

from ..daily import parse_date
from ..messages import Message, Percent, _, ngettext, pgettext, separated, verbatim
from ..play.setup import Setup
from ..rules import Rules


def rules_title(rules: Rules) -> Message:
    """The game's name, with any house rules."""
    house = [_house_rule(rules, option) for option in rules.house_rules()]
    if not house:
        return rules.name
    return _("{game} ({house_rules})", game=rules.name, house_rules=separated(house))


def _house_rule(rules: Rules, option: str) -> Message:
    if option == "overlap":
        return _("overlap") if rules.overlap else _("no overlap")
    if option == "goal":
        return _("clear all cards") if rules.goal == "all" else _("clear the pyramid")
    if rules.passes is None:
        return _("unlimited passes")
    return ngettext("{count} pass", "{count} passes", rules.passes)


def title_of(setup: Setup) -> Message:
    if setup.daily:
        return daily_title(setup.daily)
    if isinstance(setup.cards, int):
        return _("{game}, deal {number}", game=rules_title(setup.rules), number=str(setup.cards))
    return _("{game}, own deck", game=rules_title(setup.rules))


def daily_title(date: str) -> Message:
    return _("Daily Challenge, {date}", date=parse_date(date))


def puzzle_title(name: str) -> Message:
    # Translators: {name} is its level and number, such as "2-17".
    return _("Puzzle {name}", name=name)


def small_puzzle_title(number: int) -> Message:
    return _("Small puzzle {number}", number=number)


def grade_name(grade: str) -> Message:
    return {
        "easy": pgettext("difficulty", "Easy"),
        "medium": pgettext("difficulty", "Medium"),
        "hard": pgettext("difficulty", "Hard"),
    }[grade]


def win_share(rules: Rules) -> Message:
    """The share of a game's deals that can be won. It is never rounded up to 100%."""
    if rules.win_rate > 0.99:
        return _("over {share}", share=Percent(0.99))
    return verbatim(Percent(rules.win_rate))


def moves_text(moves: int) -> Message:
    return ngettext("{count} move", "{count} moves", moves)


def play_details(moves: int, clock: int, hide_clock: bool) -> list[Message]:
    return [moves_text(moves)] if hide_clock else [moves_text(moves), verbatim(clock_text(clock))]


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def shortest_detail(moves: int, proved: bool) -> Message:
    if proved:
        return _("Shortest possible: {moves}", moves=moves)
    return _("Best known: {moves}", moves=moves)
