"""What to deal: the game, its house rules, or a deal that the player names."""

from collections.abc import Iterator

from ...cards import LAST_DEAL
from ...messages import Message, _, pgettext, sentences, verbatim
from ...protocol.menu import Action, Element, MenuPage, MenuState
from ...rules import GAMES, Rules
from ...session.session import Session
from ...storage.settings import OWN, chosen_house_rules, house_setting
from ...text.titles import grade_name, rules_title, win_share
from .blocks import badge, box, button, buttons, details, group, note, opens, row, rows, text
from .drawings import thumbnail
from .elements import element
from .inputs import choice, field

MICROSOFTS_GAME = "open-stock"
"""Many players come for these rules, and do not know them by our name."""


def games_page(session: Session, state: MenuState) -> MenuPage:
    families: dict[Message, list[Element]] = {}
    for rules in GAMES.values():
        families.setdefault(rules.family, []).append(_game(session, rules))
    games = [group(family, rows(*members)) for family, members in families.items()]
    return MenuPage(
        heading=_("Choose game"),
        blocks=[
            buttons(button(_("Looking for Microsoft’s rules?"), _choosing(MICROSOFTS_GAME))),
            _next_deal(session),
            rows(opens(_("Play a deal or deck"), "deal", "deal")),
            *games,
            note(_("Each game keeps its own hand. The odds are for perfect play.")),
        ],
    )


def _choosing(game: str) -> Action:
    return Action(event={"type": "game", "id": game})


def _game(session: Session, rules: Rules) -> Element:
    setup = session.own_hand.setup
    # Translators: the share of a game's deals, such as "67%" or "over 99%".
    odds = badge(_("{share} can be won", share=win_share(rules)))
    return row(
        rules.name,
        _choosing(rules.game),
        thumbnail(rules),
        [details(rules.summary), " ", odds],
        current=setup.rules.game == rules.game and not setup.daily,
    )


def _next_deal(session: Session) -> Element:
    kinds = {
        "shuffle": (_("Straight shuffle"), _("Any deal at all. Some cannot be won.")),
        "winnable": (_("Winnable"), _("Only deals that can be won.")),
        "easy": (grade_name("easy"), _("Casual play wins these at least half of the time.")),
        "medium": (grade_name("medium"), _("These can be won, with some thought.")),
        "hard": (grade_name("hard"), _("These can be won, but casual play rarely wins them.")),
    }
    labels = {kind: label for kind, (label, _help) in kinds.items()}
    help_ = kinds[session.settings["new_deals"]][1]
    return box(
        _("Next deal: {game}", game=rules_title(session.next_rules)),
        choice("new_deals", session.settings["new_deals"], _("New deals"), labels, help_),
        element(
            "details", element("summary", _("House rules")), *_house_rules(session), class_="fold"
        ),
        note(_("These apply from the next deal. Each game keeps its own rules.")),
    )


def _house_rules(session: Session) -> Iterator[Element]:
    own = GAMES[session.next_rules.game]
    chosen = chosen_house_rules(session.store, own.game)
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
    for name, (label, labels, help_) in options.items():
        if own.takes(name):
            # Translators: a house rule left as the game has it, such as "Game’s own: 3".
            default = _("Game’s own: {choice}", choice=labels[own.options()[name]])
            told = sentences(help_, _("{heading}.", heading=default))
            labels[OWN] = pgettext("house rule", "Game’s own")
            yield choice(house_setting(own.game, name), chosen[name], label, labels, told)


def deal_page(session: Session, state: MenuState) -> MenuPage:
    which_game = _(
        "The game will be {game}. The hand that you leave stays under Saved hands.",
        game=rules_title(session.next_rules),
    )
    numbers = _("From 1 to {last}. You can also paste a link.", last=LAST_DEAL)
    suits = _(
        "C is clubs, D diamonds, H hearts and S spades. For example: {cards}",
        cards="6D 10H AS QC …",
    )
    return MenuPage(
        heading=_("Play a deal or deck"),
        back="games",
        blocks=[
            text(which_game),
            field("deal_number", _("Deal number"), numbers, _("Play deal")),
            field("deck", _("Deck, in dealing order"), suits, _("Play deck"), lines=4),
        ],
    )
