"""What to deal: the game, its house rules, or a deal that the player names."""

from ...cards import LAST_DEAL
from ...messages import Message, _, pgettext, verbatim
from ...protocol.menu import Action, Field, MenuPage, MenuState, Row, Thumbnail
from ...pyramid import pyramid_of
from ...rules import GAMES, Rules
from ...session.session import Session
from ...storage.settings import OWN
from ...text.titles import grade_name, rules_title, win_share
from .blocks import box, button, buttons, figures, note, rows, text
from .settings import choice


def games_page(session: Session, state: MenuState) -> MenuPage:
    kinds = {
        "shuffle": (_("Straight shuffle"), _("Any deal at all. Some cannot be won.")),
        "winnable": (_("Winnable"), _("Only deals that can be won.")),
        "easy": (grade_name("easy"), _("Casual play wins these at least half of the time.")),
        "medium": (grade_name("medium"), _("These can be won, with some thought.")),
        "hard": (grade_name("hard"), _("These can be won, but casual play rarely wins them.")),
    }
    labels = {kind: label for kind, (label, _help) in kinds.items()}
    help_ = kinds[session.settings["new_deals"]][1]
    return MenuPage(
        heading=_("Choose game"),
        blocks=[
            box(None, choice("new_deals", _("New deals"), labels, help_)),
            rows(*(_game(session, rules) for rules in GAMES.values())),
            note(_("Each game keeps its own hand. The odds are for perfect play.")),
        ],
    )


def _game(session: Session, rules: Rules) -> Row:
    setup = session.own_hand.setup
    return Row(
        label=rules.name,
        details=[rules.summary],
        # Translators: the share of a game's deals, such as "67%" or "over 99%".
        badge=_("{share} can be won", share=win_share(rules)),
        action=Action(event={"type": "game", "id": rules.game}),
        current=setup.rules.game == rules.game and not setup.daily,
        thumbnail=Thumbnail(
            widths=pyramid_of(rules.rows, rules.inverted).widths,
            wastes=2 if rules.waste_pair else rules.waste_piles,
            open_stock=rules.stock_playable,
            passes=str(rules.passes or "∞"),
        ),
    )


def house_page(session: Session, state: MenuState) -> MenuPage:
    own = GAMES[session.next_rules.game]
    passes = {count: verbatim(count) for count in "123"}
    options: dict[str, tuple[Message, dict[str, Message], Message | None]] = {
        "passes": (
            _("Passes through the stock"),
            passes | {"unlimited": pgettext("passes", "Unlimited")},
            None,
        ),
        "overlap": (
            # Translators: the name of a house rule.
            _("Overlap"),
            {"yes": _("Yes"), "no": _("No")},
            _("A free card may pair with a card that it alone covers."),
        ),
        "goal": (_("Goal"), {"pyramid": _("Clear the pyramid"), "all": _("Clear all cards")}, None),
    }
    choices = []
    for name, (label, labels, help_) in options.items():
        if own.takes(name):
            # Translators: a house rule left as the game has it, such as "Game’s own: 3".
            default = _("Game’s own: {choice}", choice=labels[own.options()[name]])
            choices.append(choice(name, label, labels | {OWN: default}, help_))
    return MenuPage(
        heading=_("House rules"),
        blocks=[
            box(None, *choices),
            figures(
                (_("This hand"), rules_title(session.own_hand.setup.rules)),
                (_("New deals"), rules_title(session.next_rules)),
                kind="terms",
            ),
            buttons(button(_("New"), Action(event={"type": "new_hand"}), primary=True)),
        ],
    )


def deal_page(session: Session, state: MenuState) -> MenuPage:
    return MenuPage(
        heading=_("Play a deal or deck"),
        blocks=[
            text(
                _(
                    "The game will be {game}. The hand that you leave stays under Saved hands.",
                    game=rules_title(session.next_rules),
                )
            ),
            Field(
                kind="field",
                name="deal_number",
                label=_("Deal number"),
                help=_("From 1 to {last}. You can also paste a link.", last=LAST_DEAL),
                lines=1,
                submit=_("Play deal"),
            ),
            Field(
                kind="field",
                name="deck",
                label=_("Deck, in dealing order"),
                help=_(
                    "C is clubs, D diamonds, H hearts and S spades. For example: {cards}",
                    cards="6D 10H AS QC …",
                ),
                lines=4,
                submit=_("Play deck"),
            ),
        ],
    )
