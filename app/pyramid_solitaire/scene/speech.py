"""What a screen reader says, and what sounds, after each event."""

from ..card_sets import members
from ..coach.finishing import finishing_moves
from ..messages import Message, _, listed, ngettext, sentences, separated
from ..moves import DRAW, RECYCLE, STOCK, Place
from ..position import Position
from ..protocol.door import Cue, Panel
from ..session.reply import Happening
from ..session.session import Session
from ..text.cards import card_name, cards_in
from .panels import title
from .panels.winning import AWAITED
from .table.names import pass_text


def announcement(session: Session, panel: Panel | None) -> Message | None:
    reply, view = session.reply, session.view
    position, parts = view.position, [reply.spoken]
    if reply.happening:
        parts += [_told(session, position, reply.happening), _newly_free(position, reply.happening)]
    if reply.touched and (card := position.card_at(reply.touched)) is not None:
        name = card_name(position.deal.face(card))
        if view.selected:
            parts.append(_("{card} selected.", card=name))
        else:
            parts.append(_("{card} put down.", card=name))
    if panel and (reply.panel_is_new or _follows_play(session, panel)):
        if panel["heading"] and (reply.happening or panel["figures"]):
            parts.append(_("{heading}.", heading=panel["heading"]))
        parts += [
            _("{name}: {value}.", name=figure["name"], value=figure["value"])
            for figure in panel["figures"]
            if figure["value"] != AWAITED
        ]
        parts += [panel["text"], panel.get("footnote")]
        if panel["kind"] == "puzzle" and (ranks := panel.get("ranks")):
            parts.append(_("{heading}.", heading=separated(group["name"] for group in ranks)))
    return sentences(*parts) if any(parts) else None


def _follows_play(session: Session, panel: Panel) -> bool:
    """Whether to read a panel out after a move. Words that do not change are read only once."""
    happening, is_finishing = session.reply.happening, bool(session.finishing)
    if panel["kind"] in ("puzzle", "replay", "seen") or (
        panel["kind"] == "lesson" and "step" in panel
    ):
        return happening is not None and happening.kind in ("deal", "resume")
    if panel["kind"] == "finish" and happening and happening.before:
        return not is_finishing and not finishing_moves(happening.before)
    return happening is not None and panel["kind"] != "showing"


def cue(session: Session) -> Cue | None:
    """The name of a sound and a vibration, for players who turned them on."""
    reply = session.reply
    if not (happening := reply.happening):
        return "refuse" if reply.refused else "select" if reply.touched else None
    if happening.kind != "move":
        return "undo" if happening.kind in ("undo", "redo") else "deal"
    if session.hand.position.won and not session.walkthrough:
        return "win"
    return (
        "draw" if happening.move == DRAW else "recycle" if happening.move == RECYCLE else "remove"
    )


def _told(session: Session, position: Position, happening: Happening) -> Message | None:
    if happening.kind in ("deal", "resume"):
        if happening.kind == "deal":
            return _("Dealt: {hand}.", hand=title(session))
        return _("Resumed: {hand}.", hand=title(session))
    if happening.kind == "restart":
        return _("Back to the deal.")
    if happening.kind == "undo":
        return _("Undone: now at move {number}.", number=position.moves)
    if happening.kind == "redo" or happening.before is None:
        return _("Redone: now at move {number}.", number=position.moves)
    if happening.move == RECYCLE:
        passes = pass_text(position)
        return sentences(_("Turned the waste over."), passes and _("{heading}.", heading=passes))
    if happening.move == DRAW:
        turned = members(happening.before.stock_left ^ position.stock_left)
        drawn = [card_name(position.deal.face(card)) for card in turned]
        left = position.stock_left.bit_count()
        return sentences(
            _("Drew {cards}.", cards=listed(drawn)),
            ngettext("{count} card in stock.", "{count} cards in stock.", left),
        )
    removed = map(card_name, cards_in(happening.before, happening.move))
    return _("Removed {cards}.", cards=listed(removed))


def _newly_free(position: Position, happening: Happening) -> Message | None:
    before = set(happening.before.free_cards().values()) if happening.before else set()
    names = [
        _with_pile(card_name(position.deal.face(card)), place)
        for place, card in position.free_cards().items()
        if card not in before and not (happening.move == DRAW and place[0] == "w")
    ]
    return _("Now free: {cards}.", cards=listed(names)) if names and not position.won else None


def _with_pile(name: Message, place: Place) -> Message:
    if place[0] == "r":
        return _("{card} in the reserve", card=name)
    if place == STOCK:
        return _("{card} on the stock", card=name)
    return _("{card} on the waste", card=name) if place[0] == "w" else name
