"""What one event has to tell the player, and which earlier words are still on show."""

from collections.abc import Mapping
from typing import NamedTuple

from ..messages import Message, _, sentences, verbatim
from ..moves import Move, Place
from ..position import Position
from ..protocol.door import Change, Download, Sharing
from ..protocol.events import Report, SessionEvent
from ..storage.store import Changes
from ..text.steps import Mark

UNPROMPTED = ("think", "refresh", "unsaved", "notice_read", "report")
"""The events that the page sends by itself."""
CLEAN_SLATE = {"dismiss", "clear_notes", "deal_number", "deck", "table", "solve", "restore"}
"""These events take away the notice and the error: the player has closed them, or is trying again.
"""

NOTICES_FOR_THE_PAGE = {
    "link_copied": _("Link copied. Paste it into a message."),
    "copied": _("Copied."),
    "not_copied": _("This browser would not copy it. The text is selected, for you to copy."),
    "download_asked": _("If no file arrives, this browser blocks downloads."),
}
ERRORS_FOR_THE_PAGE = {
    "unreadable_file": _("That file could not be read. Nothing has changed."),
    "no_language": _("That language could not be loaded. Check your connection, then reload."),
    "recovered": _("Something went wrong in the game. It has gone back to your last saved move."),
}


class Happening(NamedTuple):
    kind: Change
    before: Position | None = None
    move: Move = ""


class Picture(NamedTuple):
    """What is shown along with a notice, and goes when that does."""

    partners: Mapping[Place, Mark] = {}
    """The marks on a card and its partners. These stay until the player's next touch."""
    wrong_sum: tuple[int, int] | None = None
    """Two numbers to show on a frame of ten."""


class Standing(NamedTuple):
    """The notice and the error that outlast their event."""

    notice: Message | None = None
    error: Message | None = None
    touched_since: bool = False
    """A card was touched after the notice came, so it gives way to any panel."""
    picture: Picture = Picture()


class Reply:
    def __init__(self) -> None:
        self.happening: Happening | None = None
        self.touched: Place | None = None
        """A place just selected or deselected."""
        self.refused: Place | None = None
        self.spoken: Message | None = None
        """Words for a screen reader alone."""
        self.panel_is_new = False
        self.notices: list[Message] = []
        self.picture = Picture()
        self.error: Message | None = None
        self.opens_page: str | None = None
        self.share: Sharing | None = None
        self.download: Download | None = None
        self.read_file = False
        self.rest_of_link: str | None = None
        self.tab_writes: Changes = {}
        self._before = Standing()

    def next(self, event: SessionEvent, turned_page: bool) -> "Reply":
        """A fresh reply for the next event. `turned_page` says that the menu has changed page."""
        reply, kind, standing = Reply(), str(event["type"]), self.standing
        is_over = kind not in UNPROMPTED if standing.picture.partners else kind == "notice_read"
        if kind not in CLEAN_SLATE and not turned_page:
            reply._before = (
                standing._replace(notice=None, picture=Picture()) if is_over else standing
            )
        return reply

    @property
    def notice(self) -> Message | None:
        return sentences(*self.notices) if self.notices else None

    @property
    def standing(self) -> Standing:
        """An error lasts until the player does something else, and a notice until there is news."""
        notice, error, touched_since, picture = self._before
        if self.happening or self.error or self.panel_is_new or self.notices:
            notice, picture = self.notice, self.picture
        if self.happening or self.touched or self.refused:
            error, touched_since = None, True
        return Standing(notice, self.error or error, touched_since and not self.notices, picture)

    def tell(self, notice: Message) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def refuse(self, place: Place, reason: Message, is_written: bool) -> None:
        self.refused = place
        if is_written:
            self.tell(reason)
        else:
            self.spoken = reason

    def report(self, event: Report) -> None:
        """Puts the page's own news into words, so that it follows a change of language too."""
        what = event["what"]
        if what == "failed":
            self.error = verbatim(event["text"])
        elif what in NOTICES_FOR_THE_PAGE:
            self.tell(NOTICES_FOR_THE_PAGE[what])
        else:
            self.error = ERRORS_FOR_THE_PAGE[what]
