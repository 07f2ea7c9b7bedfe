"""The menu's first page, and every page by name."""

from collections.abc import Callable

from ...messages import _
from ...protocol.menu import Action, Device, Group, MenuPage, MenuState, Row
from ...session.session import Session
from ..panels import title
from . import about, calendar, games, hands, learn, records, settings
from .blocks import device_of, group, note, opens, rows, sends
from .help import help_page


def menu_page(session: Session, state: MenuState) -> MenuPage:
    page = PAGES[state["page"]](session, state)
    if state["page"] != "home":
        page.setdefault("back", "home")
    return page


def home_page(session: Session, state: MenuState) -> MenuPage:
    """Today's deal, then what a newcomer needs, then the rest."""
    device = device_of(state)
    playing = group(
        None,
        rows(calendar.today_row(session), look="feature"),
        rows(
            opens(_("How to play"), "help", "help"),
            opens(_("Learn"), "lesson", "learn"),
        ),
        _this_hand(session),
    )
    the_rest = group(
        None,
        rows(
            opens(_("Choose game"), "games", "games"),
            opens(_("Records"), "records", "records"),
            opens(_("Settings"), "settings", "settings"),
        ),
        rows(
            opens(_("Saved hands"), "hands", "hands"),
            opens(_("Play a deal or deck"), "deal", "deal"),
        ),
        rows(
            opens(_("Back up and restore"), "backup", "backup"),
            _one_file(device),
            opens(_("About"), "about", "about"),
        ),
        note(about.offline_state(device)),
    )
    return MenuPage(heading=_("Menu"), columns=True, blocks=[playing, the_rest])


def _this_hand(session: Session) -> Group:
    position, can_ask = session.hand.position, session.can_ask
    has_link = not session.practice or session.practice.exercise.kind == "puzzle"
    share = Action(event={"type": "share_result" if position.won else "share_hand"}, stay=True)
    return group(
        title(session),
        rows(
            sends(_("Restart"), "restart", {"type": "restart"}, enabled=session.can_restart),
            sends(_("Can this be won?"), "judge", {"type": "judge"}, enabled=can_ask),
            sends(_("Show me"), "show", {"type": "show"}, enabled=can_ask),
            Row(label=_("Share"), icon="share", action=share if has_link else None),
            look="tiles",
        ),
    )


def _one_file(device: Device) -> Row | None:
    if device["offline"] == "one-file":
        return None
    label = _("Download the game as one file")
    row = Row(label=label, icon="download", action=Action(task="one_file"))
    if device["ios"]:
        row["details"] = [about.one_file_on_ios()]
    elif device["framed"]:
        row["details"] = [_("If no file arrives, the page around this game blocks downloads.")]
    return row


PAGES: dict[str, Callable[[Session, MenuState], MenuPage]] = {
    "home": home_page,
    "daily": calendar.daily_page,
    "help": help_page,
    "learn": learn.learn_page,
    "games": games.games_page,
    "deal": games.deal_page,
    "hands": hands.hands_page,
    "records": records.records_page,
    "clear": records.clear_page,
    "erase": records.erase_page,
    "settings": settings.settings_page,
    "backup": about.backup_page,
    "copy": about.copy_page,
    "about": about.about_page,
    "licences": about.licences_page,
}
