"""What Share sends: a link, and perhaps a result. It gives away no card and no move."""

from ..daily import DAILY_GAME
from ..messages import Message, _, sentences
from ..play.links import link_to
from ..protocol.door import Sharing
from ..rules import GAMES
from ..text import notices
from ..text.titles import daily_title, puzzle_title, title_of
from .career import daily_results
from .session import Session
from .wins import victory


def share_hand(session: Session, address: str | None, with_result: bool) -> None:
    setup, result = session.own_hand.setup, None
    link, title = f"#{link_to(setup)}", title_of(setup)
    if session.practice and (exercise := session.practice.exercise).kind == "puzzle":
        link, title = f"#puzzle={exercise.name}", puzzle_title(exercise.name)
    if with_result and (won := victory(session)):
        result = notices.result(setup.rules, won.win, won.study.shortest, won.study.proved)
    session.reply.share = _sharing(address, link, title, result)


def share_day(session: Session, address: str | None, date: str) -> None:
    day, result = daily_results(session).get(date), None
    if day and day.win:
        result = notices.result(GAMES[DAILY_GAME], day.win, day.shortest, proved=True)
    session.reply.share = _sharing(address, f"#daily={date}", daily_title(date), result)


def _sharing(address: str | None, link: str, title: Message, result: Message | None) -> Sharing:
    """With no address that a friend could open, the link goes in the text, to be pasted."""
    words = [_("Pyramid Solitaire: {hand}.", hand=title), *filter(None, [result])]
    if not address:
        words.append(_("To play it, paste this in the game as a deal number: {link}", link=link))
    text = sentences(*words) if len(words) > 1 else None
    return Sharing(text=text, url=address and address + link)
