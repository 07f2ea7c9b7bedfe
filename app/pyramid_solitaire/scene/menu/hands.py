"""Saved hands: those left behind, to resume or delete."""

from collections import Counter

from ...messages import _, verbatim
from ...protocol.menu import Action, Control, MenuPage, MenuState, Row
from ...session import career
from ...session.session import Session
from ...storage.hands import KEPT
from ...text.titles import clock_text, moves_text, title_of
from .blocks import button, buttons, note, present, rows, rows_wanted, show_more, text

NEAR = 0.8
"""Of a limit on saved hands: from there on, the page tells of it."""


def hands_page(session: Session, state: MenuState) -> MenuPage:
    hands = career.saved_hands(session)
    counts = Counter(hand.status for hand in hands)
    limits = _("The game keeps up to {playing} in progress, {stuck} stuck and {won} won.", **KEPT)
    page = MenuPage(
        heading=_("Saved hands"),
        blocks=present(
            rows(*map(_row, hands[: rows_wanted(state)]))
            if hands
            else text(_("No other hand is saved. One that you leave will wait here.")),
            show_more(state, len(hands)),
            note(limits) if any(counts[kind] >= NEAR * KEPT[kind] for kind in counts) else None,
        ),
    )
    if deleted := session.hands.deleted:
        undo = Action(event={"type": "undo_deleting"}, stay=True)
        page["foot"] = [
            text(_("Deleted: {hand}", hand=title_of(deleted[1].setup))),
            buttons(button(_("Undo deleting"), undo)),
        ]
    return page


def _row(hand: career.SavedHand) -> Row:
    title = title_of(hand.setup)
    status = {"playing": _("In progress"), "stuck": _("Stuck"), "won": _("Won")}[hand.status]
    return Row(
        label=title,
        details=[
            verbatim(hand.played),
            status,
            moves_text(hand.moves),
            verbatim(clock_text(hand.clock)),
        ],
        action=Action(event={"type": "resume", "id": hand.id}),
        beside=Control(
            label=_("Delete {hand}", hand=title),
            icon="delete",
            action=Action(event={"type": "delete_hand", "id": hand.id}, stay=True),
        ),
    )
