"""The menu's first page, and every page by name."""

from collections.abc import Callable

from ...messages import _
from ...protocol.events import PlainName
from ...protocol.menu import Action, Element, MenuPage, MenuState
from ...session.session import Session
from ..panels import title
from . import about, calendar, games, hands, learn, records, settings, sharing, solve
from .blocks import device_of, group, note, opens, row, rows, sends
from .drawings import icon
from .help import help_page


def menu_page(session: Session, state: MenuState) -> MenuPage:
    page = PAGES[state["page"]](session, state)
    if state["page"] != "home":
        page.setdefault("back", "home")
    return page


def home_page(session: Session, state: MenuState) -> MenuPage:
    playing = group(
        None, rows(calendar.today_row(session), look="feature"), _this_hand(session, state)
    )
    the_rest = group(
        None,
        rows(
            opens(_("How to play"), "help", "help"),
            opens(_("Learn"), "lesson", "learn"),
            opens(_("Choose game"), "games", "games"),
            opens(_("Solve a table"), "solve", "solve"),
            look="list doors",
        ),
        rows(
            opens(_("Records"), "records", "records"),
            opens(_("Saved hands"), "hands", "hands"),
            opens(_("Settings"), "settings", "settings"),
            opens(_("Back up and restore"), "backup", "backup"),
            look="list doors",
        ),
        note(about.offline_state(device_of(state))),
    )
    return MenuPage(heading=_("Menu"), columns=True, blocks=[playing, the_rest])


def _this_hand(session: Session, state: MenuState) -> Element:
    position, can_ask = session.hand.position, session.can_ask
    has_link = not session.practice or session.practice.exercise.kind in ("puzzle", "table")
    kind: PlainName = "share_result" if position.won else "share_hand"
    # Few players have a class or a terminal, so those are offered only after Share is pressed.
    share = Action(event={"type": kind}, stay=True, part=1)
    return group(
        title(session),
        rows(
            sends(_("Restart"), "restart", {"type": "restart"}, enabled=session.can_restart),
            sends(_("Can this be won?"), "judge", {"type": "judge"}, enabled=can_ask),
            row(_("Share"), share if has_link else None, icon("share")),
            look="tiles",
        ),
        rows(sends(_("Back to my hand"), "back", {"type": "leave_practice"}))
        if session.practice
        else None,
        sharing.other_ways() if state.get("part") else None,
    )


PAGES: dict[str, Callable[[Session, MenuState], MenuPage]] = {
    "home": home_page,
    "daily": calendar.daily_page,
    "help": help_page,
    "learn": learn.learn_page,
    "games": games.games_page,
    "solve": solve.solve_page,
    "deal": games.deal_page,
    "hands": hands.hands_page,
    "records": records.records_page,
    "clear": records.clear_page,
    "erase": records.erase_page,
    "settings": settings.settings_page,
    "backup": about.backup_page,
    "copy": sharing.copy_page,
    "moves": sharing.moves_page,
    "class": sharing.class_page,
    "about": about.about_page,
    "licences": about.licences_page,
}
