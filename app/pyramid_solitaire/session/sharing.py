"""What Share sends: a link, and perhaps a result. A link gives away no move."""

from ..daily import DAILY_GAME
from ..decks.table_text import to_code
from ..messages import Message, _, sentences
from ..play.links import Link, TableLink, link_to
from ..position import table_of
from ..protocol.door import Sharing
from ..rules import GAMES
from ..text import notices
from ..text.titles import daily_title, puzzle_title, rules_title, title_of
from .career import daily_results
from .exercises import TABLE
from .session import Session
from .wins import victory


def share_hand(session: Session, address: str | None, with_result: bool) -> None:
    setup, result = session.own_hand.setup, None
    link, title = f"#{link_to(setup)}", title_of(setup)
    if session.practice and (exercise := session.practice.exercise).kind == "puzzle":
        link, title = f"#puzzle={exercise.name}", puzzle_title(exercise.name)
    if session.practice and exercise.kind == "table":
        link, title = f"#{exercise.name.removeprefix(TABLE)}", rules_title(session.hand.setup.rules)
    if with_result and (won := victory(session)):
        study, with_time = won.study, not session.settings["hide_clock"]
        result = notices.result(setup.rules, won.win, study.shortest, study.proved, with_time)
    session.reply.share = _sharing(address, link, title, result)


def share_table(session: Session, address: str | None, link: TableLink) -> None:
    session.reply.share = _sharing(address, f"#{link_to(link)}", rules_title(link.rules), None)


def share_day(session: Session, address: str | None, date: str) -> None:
    day, result = daily_results(session).get(date), None
    if day and day.win:
        with_time = not session.settings["hide_clock"]
        result = notices.result(GAMES[DAILY_GAME], day.win, day.shortest, True, with_time)
    session.reply.share = _sharing(address, f"#daily={date}", daily_title(date), result)


def class_deals(session: Session) -> str:
    """Which deals a class gets. It is never a straight shuffle, of which many cannot be won."""
    if (chosen := session.settings["new_deals"]) != "shuffle":
        return chosen
    return "easy" if session.own_hand.setup.rules.numerals else "winnable"


def share_with_class(session: Session, address: str | None, same_deal: bool) -> None:
    setup = session.own_hand.setup
    hand = link_to(setup if same_deal else Link(setup.rules))
    link = f"#{hand}&deals={class_deals(session)}&clock=no&records=no"
    title = title_of(setup) if same_deal else rules_title(setup.rules)
    session.reply.share = _sharing(address, link, title, None)


def review_command(session: Session) -> str:
    """The hand as the command line takes it. It needs no quotes, so it works in any shell."""
    is_table = session.practice and session.practice.exercise.kind == "table"
    hand = session.hand if is_table else session.own_hand
    rules, cards, _daily = hand.setup
    if is_table:
        dealt = f"--deck {to_code(table_of(hand.history.positions[0]))}"
    else:
        dealt = f"--deal {cards}" if isinstance(cards, int) else f"--deck {''.join(cards)}"
    house = (f"--{option} {choice}" for option, choice in rules.house_rules().items())
    return " ".join(
        ["pyramid-solitaire review --game", rules.game, *house, dealt, *hand.history.attempt]
    )


def _sharing(address: str | None, link: str, title: Message, result: Message | None) -> Sharing:
    """With no address that a friend could open, the link goes in the text, to be pasted."""
    words = [_("Pyramid Solitaire: {hand}.", hand=title), *filter(None, [result])]
    if not address:
        words.append(_("To play it, paste this in the game as a deal number: {link}", link=link))
    text = sentences(*words) if len(words) > 1 else None
    return Sharing(text=text, url=address and address + link)
