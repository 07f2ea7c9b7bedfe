"""The pages that follow Share: a link to copy by hand, a link for a class, and the moves."""

from ...messages import _
from ...protocol.menu import Action, Element, MenuPage, MenuState
from ...session.session import Session
from ...session.sharing import review_command
from ...text.titles import rules_title, title_of
from .blocks import button, buttons, group, note, opens, rows, text, wait
from .inputs import to_copy


def other_ways() -> Element:
    return rows(
        opens(_("Make a link for a class"), "share", "class"),
        opens(_("Copy this hand’s moves"), "copy", "moves"),
    )


def moves_page(session: Session, state: MenuState) -> MenuPage:
    advice = _("This command reviews your hand in a terminal. It holds the deal and every move.")
    command = to_copy(advice, review_command(session))
    return MenuPage(heading=_("This hand’s moves"), blocks=[command])


def copy_page(session: Session, state: MenuState) -> MenuPage:
    """It follows Share where there is neither a share sheet nor a clipboard."""
    link = to_copy(_("Copy this, and send it to a friend."))
    return MenuPage(heading=_("Share"), blocks=[link, other_ways()])


def class_page(session: Session, state: MenuState) -> MenuPage:
    setup = session.own_hand.setup
    share = Action(event={"type": "share_with_class", "id": "game"}, stay=True)
    return MenuPage(
        heading=_("A link for a class"),
        blocks=[
            text(
                _(
                    "The link opens the game with no clock and no records. On a shared device, it "
                    "leaves the owner’s games alone."
                )
            ),
            group(
                rules_title(setup.rules),
                text(_("Everyone gets deals of their own that can be won.")),
                buttons(button(_("Share the game"), share, primary=True)),
            ),
            group(title_of(setup), *_same_deal(session)),
        ],
    )


def _same_deal(session: Session) -> list[Element]:
    """The deal is checked before it is shared. That tells its verdict, so the player must ask."""
    if session.answers.deal_verdict:
        verdict = {
            "winnable": _("This deal can be won."),
            "unwinnable": _("This deal cannot be won, however well it is played."),
            "unknown": _("It is unknown whether this deal can be won."),
        }[session.answers.deal_verdict]
        share = Action(event={"type": "share_with_class", "id": "deal"}, stay=True)
        return [text(verdict), buttons(button(_("Share this deal"), share))]
    if "question" in session.jobs:
        return [wait(_("Thinking…"))]
    return [
        text(_("Everyone starts with these same cards.")),
        buttons(button(_("Check this deal"), Action(event={"type": "check_deal"}, stay=True))),
        note(_("Being told whether it can be won counts as help with your own hand.")),
    ]
