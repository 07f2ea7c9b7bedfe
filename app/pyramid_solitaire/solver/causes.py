"""Why a position cannot be won, where the reason fits in a sentence."""

from typing import NamedTuple

from ..cards import RANK_NAMES
from ..position import Position
from ..pyramid import CardSet, members
from .puzzle import Puzzle

COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
PRONOUNS = {"jack": "him", "queen": "her", "king": "him"}


class Cause(NamedTuple):
    text: str
    """One sentence for a player."""
    cards: tuple[int, ...]
    """Indices into the deck of the cards to mark, the blocked one first."""


def explain(position: Position) -> Cause | None:
    """A simple proof that the position cannot be won. None says nothing either way."""
    puzzle = Puzzle(position)
    buried = 0
    if position.recycles_left == 0:
        waste = puzzle.left & ~position.stock_left & ~puzzle.pyramid
        buried = puzzle.buried(puzzle.left, waste)
    for left in dict.fromkeys((puzzle.left, puzzle.left ^ buried)):
        for card in members(puzzle.goal & left):
            if not puzzle.partners[card] & left:
                return _no_partner(puzzle, card)
        if cards := min(puzzle.shortages(left), key=int.bit_count, default=0):
            return _too_few(puzzle, cards, left)
    return None


def _no_partner(puzzle: Puzzle, card: int) -> Cause:
    name, wanted = _names(puzzle, card)
    it = PRONOUNS.get(name, "it")
    matches = _matches(puzzle, card)
    marked = (card, *members(matches))
    if not matches:
        other = "other " if name == wanted else ""
        return Cause(f"No {other}{wanted} is left to pair with this {name}.", marked)
    one = matches.bit_count() == 1
    wanted = "partner" if name == wanted else wanted
    subject = f"This {name}'s only {wanted if one else _plural(wanted)}"
    if not puzzle.pyramid >> card & 1 and not puzzle.partners[card]:
        place = "share its waste pile" if puzzle.talon_pairs else "are outside the pyramid too"
        if one:
            place = place.replace("share", "shares").replace("are ", "is ")
        return Cause(f"{subject} {place}, so they can never meet.", marked)
    geometry, laid_out = puzzle.geometry, puzzle.pyramid >> card & 1
    ways = [
        way
        for way, cards in (
            (f"beneath {it}", geometry.after[card] if laid_out else 0),
            (f"on top of {it}", geometry.before[card] if laid_out else 0),
            ("buried in the waste", ~puzzle.pyramid),
        )
        if matches & cards
    ]
    return Cause(f"{subject} {'lies' if one else 'lie'} {' or '.join(ways)}.", marked)


def _too_few(puzzle: Puzzle, cards: CardSet, left: CardSet) -> Cause:
    blocked = tuple(members(cards))
    name, wanted = _names(puzzle, blocked[0])
    usable = 0
    for card in blocked:
        usable |= puzzle.partners[card] & left
    wanted = "partner" if name == wanted else wanted
    count = usable.bit_count()
    text = (
        f"These {COUNTS[len(blocked)]} {_plural(name)} can reach only "
        f"{COUNTS[count]} {wanted if count == 1 else _plural(wanted)} between them."
    )
    return Cause(text, (*blocked, *members(_matches(puzzle, blocked[0]) & ~cards)))


def _matches(puzzle: Puzzle, card: int) -> CardSet:
    return puzzle.of_value[puzzle.rules.pairing[puzzle.values[card]]] & ~(1 << card)


def _names(puzzle: Puzzle, card: int) -> tuple[str, str]:
    """What a card is called, and what it pairs with."""
    value = puzzle.values[card]
    return RANK_NAMES[value - 1], RANK_NAMES[puzzle.rules.pairing[value] - 1]


def _plural(name: str) -> str:
    return name + ("es" if name.endswith("x") else "s")
