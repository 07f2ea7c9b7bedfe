"""From a plan, which says what pairs with what, to a tidy list of moves."""

from collections.abc import Generator
from typing import NamedTuple

from ..moves import DRAW, RECYCLE, STOCK, UNDER, Move, pyramid_place, waste_place
from ..position import Position
from ..pyramid import CardSet, members


class Line(NamedTuple):
    moves: list[Move]
    recycles: int
    left: CardSet


def tidy_line(position: Position, plan: list[CardSet]) -> Generator[None, None, list[Move]]:
    """Play a plan, less each talon removal that the win can do without in as few passes."""
    line = _play(position, plan, len(plan) + 1)
    assert line, "the plan does not win"
    if position.deal.rules.goal == "all":
        return line.moves
    needed = [cards for cards in plan if cards & position.pyramid_left]
    extras = [cards for cards in plan if not cards & (position.pyramid_left | line.left)]
    if not extras:
        return line.moves
    yield
    if plain := _play(position, needed, line.recycles):
        return plain.moves
    for extra in extras[:]:
        yield
        others = [cards for cards in extras if cards != extra]
        if shorter := _play(position, needed + others, line.recycles):
            line, extras = shorter, others
    return line.moves


def _play(position: Position, plan: list[CardSet], max_recycles: int) -> Line | None:
    """Make each removal as soon as it can be made: one never gets in the way of another."""
    deal, left, cut = position.deal, position.left, position.cut
    rules, pyramid, piles = deal.rules, deal.pyramid.all, deal.piles
    goal = left if rules.goal == "all" else pyramid
    if position.recycles_left is not None:
        max_recycles = min(max_recycles, position.recycles_left)
    todo = [(_blockers(position, cards), cards & ~pyramid, cards) for cards in plan]
    ready = [removal for removal in todo if not removal[0] & left]
    moves: list[Move] = []
    recycles = 0
    while left & goal:
        stock = left >> cut << cut
        stock_top = stock & -stock
        waste = (left ^ stock) & ~pyramid
        shown = stock_top if rules.stock_playable else 0
        for pile in piles:
            shown |= 1 << (waste & pile).bit_length() >> 1
        for removal in ready:
            _, off_talon, cards = removal
            if off_talon & shown == off_talon or (
                rules.waste_pair and off_talon == waste & -(off_talon & -off_talon) == cards
            ):
                moves.append(_spelled(position, cards, stock, waste))
                left ^= cards
                todo.remove(removal)
                ready = [removal for removal in todo if not removal[0] & left]
                break
        else:
            if stock:
                moves.append(DRAW)
                cut = stock_top.bit_length() - 1 + len(piles)
            elif recycles < max_recycles:
                moves.append(RECYCLE)
                cut = deal.pyramid.size
                recycles += 1
            else:
                return None
    return Line(moves, recycles, left)


def _blockers(position: Position, cards: CardSet) -> CardSet:
    pyramid = position.deal.pyramid
    laid_out = cards & pyramid.all
    if not laid_out:
        return 0
    first, last = (laid_out & -laid_out).bit_length() - 1, laid_out.bit_length() - 1
    return (pyramid.covered_by[first] | pyramid.covered_by[last]) & ~cards


def _spelled(position: Position, cards: CardSet, stock: CardSet, waste: CardSet) -> Move:
    size, piles = position.deal.pyramid.size, len(position.deal.piles)
    in_pyramid, on_piles = [], []
    for card in members(cards):
        if card < size:
            in_pyramid.append(pyramid_place(card))
        elif stock >> card & 1:
            on_piles.append(STOCK)
        elif piles == 1 and waste >> card + 1:
            on_piles.append(UNDER)
        else:
            on_piles.append(waste_place((card - size) % piles, piles))
    return "+".join(in_pyramid + sorted(on_piles))
