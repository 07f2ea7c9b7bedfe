"""Turns the cards that were read into a whole deck, or says what is wrong with them."""

from collections import Counter

from ..cards import RANKS, SUITS, Card
from ..messages import Message, _, listed, ngettext, sentences, separated
from ..rules import Rules
from .lines import MOST_CARDS_IN_A_TITLE, Row, lacks_a_suit, located, no_cards, not_a_card
from .order import in_dealing_order
from .spellings import FIGURES, USUAL_CARD, Written

_MOST_NAMED = 4


def has_table_marks(rows: list[Row], cards: list[Written], rules: Rules) -> bool:
    """Whether the rows have a pass, an unknown stock, or gaps in place of some cards."""
    gaps = sum(row.gaps for row in rows)
    return (0 < gaps <= rules.layout.size and len(cards) < len(rules.pack)) or any(
        row.has_unknown or row.pass_number is not None for row in rows
    )


def without_title(
    cards: list[Written], rules: Rules, more_may_follow: bool = False
) -> list[Written]:
    """Drop a title that looks like cards (a date, `Ace of Spades`) if the deck is plainer."""
    for at, card in enumerate(cards[1 : MOST_CARDS_IN_A_TITLE + 1], 1):
        is_title = "\n" in card.before and _style(cards[:at]) < _style(cards[at:])
        if is_title and (more_may_follow or not cards[0].suit or surplus_of(cards, rules)):
            return without_title(cards[at:], rules)
    return cards


def _style(cards: list[Written]) -> int:
    """How plainly the plainest card is written: 0 for a bare rank, 2 like `TH`, otherwise 1."""
    if any(USUAL_CARD.fullmatch(card.text) for card in cards):
        return 2
    return int(any(card.suit for card in cards))


def surplus_of(cards: list[Written], rules: Rules) -> list[Written]:
    """The cards that appear more often than the game's pack holds them."""
    seen: Counter[str] = Counter()
    surplus = []
    for card in cards:
        seen[card.name] += 1
        in_pack = card.rank + SUITS[0] in rules.pack
        if seen[card.name] > in_pack * rules.decks * (1 if card.suit else len(SUITS)):
            surplus.append(card)
    return surplus


def deck_in(rows: list[Row], cards: list[Written], rules: Rules) -> tuple[Card, ...]:
    """The deck that some rows give. `cards` are their cards, less those of any title."""
    if not cards:
        raise no_cards()
    layout, size = rules.layout, len(rules.pack)
    labels = [card.label.replace("removed", "waste") for card in cards]
    # One card between the pyramid and the stock is the first draw, which some programs deal.
    has_waste = "waste" in labels[1:] and labels[layout.size :][:2] != ["waste", "stock"]
    figures = [card for card in cards if card.suit and card.text[:-1] in FIGURES]
    blamed = cards
    if has_waste or has_table_marks(rows, cards, rules):
        fault = _("This is a hand under way. The whole deal is needed, and then its moves.")
    elif mixed := lacks_a_suit(cards):
        fault = mixed
    elif len(figures) == 1 and surplus_of(cards, rules):  # A lone 1H is likely a typing error.
        fault, blamed = not_a_card(figures[0].text), figures
    elif (surplus := surplus_of(cards, rules)) or len(cards) < size:
        fault, blamed = _wrong_cards(cards, surplus, rules), surplus[:1] or cards
    else:
        in_order, doubt = in_dealing_order(cards, layout)
        if not doubt:
            suits = {rank: list(SUITS * rules.decks) for rank in RANKS}
            return tuple(card.rank + (card.suit or suits[card.rank].pop(0)) for card in in_order)
        fault = doubt
    raise located(fault, blamed[0].line, blamed[-1].line)


def _wrong_cards(cards: list[Written], surplus: list[Written], rules: Rules) -> Message:
    whole = Counter(card if cards[0].suit else card[0] for card in rules.pack)
    missing = list(whole - Counter(card.name for card in cards))
    total = ngettext(
        "This game takes {count} card, not {given}.",
        "This game takes {count} cards, not {given}.",
        whole.total(),
        given=len(cards),
    )
    extra = surplus[0].name if surplus else ""
    if extra and extra not in whole:
        # Translators: a rank as it is typed: J, Q or K.
        doubled = _("This game has no cards of the rank {rank}.", rank=extra[0])
    elif not cards[0].suit:
        # Translators: a rank as it is typed, such as A, 7 or K.
        doubled = _("Too many cards have the rank {rank}.", rank=extra)
    elif extra and rules.decks == len(missing) == 1:
        # Translators: cards as they are typed: "KS appears twice, and AS is missing."
        return _("{card} appears twice, and {other} is missing.", card=extra, other=missing[0])
    elif rules.decks == 1:
        doubled = _("{card} appears twice.", card=extra)
    else:
        doubled = _("{card} appears more than twice.", card=extra)
    absent = _missing(missing) if missing else None
    return sentences(
        doubled if extra else None, absent, None if len(cards) == whole.total() else total
    )


def _missing(names: list[str]) -> Message:
    if names[0] in RANKS:
        return ngettext(
            "Too few cards have the rank {ranks}.",
            "Too few cards have the ranks {ranks}.",
            len(names),
            ranks=listed(names),
        )
    if len(names) <= _MOST_NAMED:
        return ngettext(
            "{cards} is missing.", "{cards} are missing.", len(names), cards=listed(names)
        )
    return ngettext(
        "{cards} and {count} other card are missing.",
        "{cards} and {count} other cards are missing.",
        len(names) - _MOST_NAMED,
        cards=separated(names[:_MOST_NAMED]),
    )
