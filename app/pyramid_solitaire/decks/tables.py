"""A table is a hand at any moment, with no history. This checks one, and finds a deck for it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, cycle
from typing import NamedTuple, TypeAlias

from ..card_sets import CardSet, dealt_from, last_of, members, set_of
from ..cards import RANKS, SUITS, Card, rank_sign, value
from ..errors import DeckError
from ..messages import Message, _, ngettext
from ..rules import ALONE, Rules

GONE, BLANK = "_", ""
"""A laid-out card that has left, and a place that has not been filled in yet."""

MOST_PASSES = 999
"""The highest pass that a table may be on, where there is no limit."""

Entry: TypeAlias = tuple[str, int]
"""Where something is in a table: `laid_out`, `stock`, `pass` or a waste's place such as `w`, and
the index within that."""


class Table(NamedTuple):
    """A table as it was entered, which need not be whole or possible. A card may lack its suit."""

    laid_out: tuple[str, ...]
    """A card, GONE or BLANK for each place of the pyramid and reserve, in dealing order."""
    stock: tuple[str, ...] | None = None
    """The stock from its top card down, or None if it is unknown."""
    wastes: tuple[tuple[str, ...], ...] = ()
    """Each waste pile from its top card down. Empty piles at the end may be left out."""
    pass_number: int = 1


class TableError(DeckError):
    """A table that no play could lead to."""

    def __init__(self, message: Message, places: Iterable[Entry] = ()) -> None:
        super().__init__(message)
        self.places = tuple(places)
        """The entries at fault."""


class Opening(NamedTuple):
    """The fields of a table's first position, and what is not known about its stock."""

    left: CardSet
    cut: int
    pass_number: int
    unknown: CardSet = 0
    """The cards that are not in sight, if the stock is unknown. They all stand in the stock."""
    doubtful: CardSet = 0
    """Those of them that may instead be gone."""


class Dealt(NamedTuple):
    deck: tuple[Card, ...]
    opening: Opening | None = None
    """None for a hand that begins at the deal."""


def whole_deck(deck: Sequence[str], rules: Rules) -> Table:
    """The table before the first move."""
    size, piles = rules.layout.size, len(rules.wastes)
    drawn = deck[size : size + rules.draw * rules.first_draw_dealt]
    wastes = tuple(tuple(drawn[pile::piles][::-1]) for pile in range(piles))
    return Table(tuple(deck[:size]), tuple(deck[size + len(drawn) :]), wastes)


def dealt(table: Table, rules: Rules) -> Dealt:
    """Find a deck and an opening that give this table, or raise a TableError."""
    table = table._replace(stock=table.stock if rules.has_stock else table.stock or ())
    cards = _cards_by_entry(table, rules)
    _check_places(table, rules)
    _check_ranks(cards, rules)
    _check_piles(table, rules)
    cards, absent = _with_suits(cards, rules)
    odd = _odd_cards(absent, rules)
    room = len(rules.pack) - rules.layout.size - sum(map(len, table.wastes))
    if len(odd) > (room if table.stock is None else 0):
        raise _unpaired(odd[0], cards, rules)

    size, piles = rules.layout.size, rules.waste_piles
    deck = {at: cards["laid_out", at] for at in range(size) if ("laid_out", at) in cards}
    for pile, (name, waste) in enumerate(zip(rules.wastes, table.wastes, strict=False)):
        for depth in range(len(waste)):
            deck[size + pile + piles * (len(waste) - 1 - depth)] = cards[name, depth]
    cut = size + piles * max(map(len, table.wastes), default=0)
    is_undrawn = cut in (size, size + rules.draw * rules.first_draw_dealt)
    untouched = is_undrawn and len(deck) == cut and table.pass_number == 1
    if table.stock is None:
        stock = [*odd, *(Counter(absent) - Counter(odd)).elements()]
    else:
        stock = [cards["stock", at] for at in range(len(table.stock))]
        cut = len(rules.pack) - len(stock)
    deck.update(enumerate(stock, cut))
    # Which gone card lay where is not known, and does not matter.
    gone = chain(absent, cycle(rules.pack))
    length = max(len(rules.pack), cut + len(stock))
    whole = tuple(deck.get(at) or next(gone) for at in range(length))
    if untouched and not absent:
        return Dealt(whole)
    unknown = set_of(range(cut, cut + len(stock))) if table.stock is None else 0
    # Cards leave in pairs and as kings, so once play has begun only the odd ones are sure to stay.
    doubtful = 0 if untouched else dealt_from(unknown, cut + len(odd))
    return Dealt(whole, Opening(set_of(deck), cut, table.pass_number, unknown, doubtful))


def _cards_by_entry(table: Table, rules: Rules) -> dict[Entry, str]:
    parts = [("laid_out", table.laid_out), ("stock", table.stock or ())]
    return {
        (part, at): card
        for part, cards in (*parts, *zip(rules.wastes, table.wastes, strict=False))
        for at, card in enumerate(cards)
        if (part, card) != ("laid_out", GONE)
    }


def _as_shown(card: str, rules: Rules) -> str:
    """Name a bare rank as the pad's keys do. A card with a suit was typed, so it stays as it is."""
    return card if card[1:] else rank_sign(rules.rank(value(card)))


def wrong_size(given: int, rules: Rules) -> Message:
    return ngettext(
        "This game lays out {count} card, not {given}. Write __ for each one that is gone.",
        "This game lays out {count} cards, not {given}. Write __ for each one that is gone.",
        rules.layout.size,
        given=given,
    )


def _check_places(table: Table, rules: Rules) -> None:
    layout, laid_out = rules.layout, table.laid_out
    if len(laid_out) != layout.size:
        raise TableError(wrong_size(len(laid_out), rules))
    if blank := [
        entry for entry, card in _cards_by_entry(table, rules).items() if card in (BLANK, GONE)
    ]:
        raise TableError(_("Some places are not filled in."), blank)
    gone = set_of(at for at, card in enumerate(laid_out) if card == GONE)
    for card in members(gone):
        if on_top := layout.covered_by[card] & ~gone:
            name = _as_shown(laid_out[last_of(on_top)], rules)
            raise TableError(
                # Translators: a card as it is typed, such as 7H or 7.
                _("A card is gone from under the {card}.", card=name),
                (("laid_out", at) for at in (card, *members(on_top))),
            )


def _check_ranks(cards: dict[Entry, str], rules: Rules) -> None:
    names = Counter(card for card in cards.values() if card[1:])
    ranks = Counter(card[0] for card in cards.values())
    pack, decks = set(rules.pack), rules.decks
    for name, count in (names + ranks).items():
        if name[0] + SUITS[0] not in pack:
            # Translators: a rank as it is typed: J, Q or K.
            fault = _("This game has no cards of the rank {rank}.", rank=name[0])
        elif count <= decks * (1 if name[1:] else len(SUITS)):
            continue
        elif not name[1:]:
            # Translators: a rank as it is typed, such as A, 7 or K.
            fault = _("Too many cards have the rank {rank}.", rank=_as_shown(name, rules))
        elif decks == 1:
            fault = _("{card} appears twice.", card=name)
        else:
            fault = _("{card} appears more than twice.", card=name)
        raise TableError(fault, (entry for entry, card in cards.items() if card.startswith(name)))


def _check_piles(table: Table, rules: Rules) -> None:
    if not 1 <= table.pass_number <= (rules.passes or MOST_PASSES):
        raise TableError(no_such_pass(table.pass_number), [("pass", 0)])
    if any(table.wastes[len(rules.wastes) :]):
        raise TableError(wrong_wastes(len(table.wastes), rules))
    in_piles = [entry for entry in _cards_by_entry(table, rules) if entry[0] != "laid_out"]
    room, piles = len(rules.pack) - rules.layout.size, rules.waste_piles
    if len(in_piles) > room:
        fault = _("The stock and waste have too many cards. The most is {most}.", most=room)
        raise TableError(fault, in_piles)
    drawn = room - len(table.stock or ())
    if (table.stock and drawn % piles) or piles * max(map(len, table.wastes), default=0) > drawn:
        fault = _("The piles do not fit the stock: each draw puts one card on every pile.")
        raise TableError(fault, in_piles)


def no_such_pass(given: int | str) -> Message:
    return _("This game has no pass {number}.", number=given)


def wrong_wastes(given: int, rules: Rules) -> Message:
    return ngettext(
        "This game has {count} waste pile, not {given}.",
        "This game has {count} waste piles, not {given}.",
        len(rules.wastes),
        given=given,
    )


def _with_suits(cards: dict[Entry, str], rules: Rules) -> tuple[dict[Entry, Card], list[Card]]:
    """Give each bare rank a suit that is not in use. Also list the cards that are not there."""
    unused = [rank + suit for rank in RANKS for suit in SUITS * rules.decks]
    for card in cards.values():
        if card[1:]:
            unused.remove(card)
    suited = {}
    for entry, card in cards.items():
        suited[entry] = card if card[1:] else unused.pop([face[0] for face in unused].index(card))
    return suited, [card for card in unused if card in rules.pack]


def _odd_cards(cards: list[Card], rules: Rules) -> list[Card]:
    """Return the cards that are left over when these are sorted into pairs and kings."""
    odd: list[Card] = []
    for card in cards:
        wanted = rules.pairing[value(card)]
        if partner := next((other for other in odd if value(other) == wanted), None):
            odd.remove(partner)
        elif wanted != ALONE:
            odd.append(card)
    return odd


def _unpaired(missing: Card, cards: dict[Entry, Card], rules: Rules) -> TableError:
    ranks = missing[0], RANKS[rules.pairing[value(missing)] - 1]
    return TableError(
        # Translators: ranks as they are typed, such as A, 7 or K. They may be the same.
        _(
            "The cards that are gone do not make pairs: one {rank} is missing without its {other}.",
            rank=_as_shown(ranks[0], rules),
            other=_as_shown(ranks[1], rules),
        ),
        (entry for entry, card in cards.items() if card[0] in ranks),
    )
