"""The last moves of a hand, which the game offers to make for the player.

Finishing is not counted as help. So it is offered only where the player has no real choice left,
and it never depends on the order of unseen cards. It takes the fewest moves possible.
"""

from functools import lru_cache

from ..card_sets import CardSet
from ..moves import Move
from ..position import Position
from ..solver.meter import finish
from ..solver.problem import is_steady
from ..solver.shortest import search_shortest

MOST_CARDS = 6
"""With more, the offer would come while there is still a game to enjoy."""
BUDGET = 5_000
"""The search must fit within a tap."""


@lru_cache(maxsize=2)
def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The moves that win from here, or none if the game should not offer to make them."""
    if position.cards_to_clear() > MOST_CARDS:
        return ()
    if position.won or not _every_choice_wins(position, position.unseen):
        return ()
    if position.unseen.bit_count() > 1:
        return _win_in_sight(position, position.unseen) or ()
    shortest = finish(search_shortest(position, BUDGET))
    return tuple(shortest.solution or ()) if shortest.proved else ()


def _useful_removals(position: Position) -> list[CardSet]:
    return [cards for cards in position.removals() if cards & position.deal.goal]


def _every_choice_wins(position: Position, unseen: CardSet) -> bool:
    """Whether a player wins who takes any useful removal, and draws only when there is none."""
    if position.won:
        return True
    rules = position.deal.rules
    all_in_reach = rules.passes is None and is_steady(rules) and rules.goal == "pyramid"
    following: dict[CardSet, Position] = {}
    for turned in position.turns():
        if turned.unseen != unseen and not all_in_reach:
            return False
        for cards in _useful_removals(turned):
            # With all of the stock in reach, one partner from it is as good as another.
            choice = cards & position.deal.layout.all if all_in_reach else cards
            following.setdefault(choice, turned.without(cards))
        if following and not all_in_reach:
            break
    return bool(following) and all(_every_choice_wins(one, unseen) for one in following.values())


def _win_in_sight(position: Position, unseen: CardSet) -> tuple[Move, ...] | None:
    """A win with no draw and no spare removal, which no order of the unseen cards could beat."""
    if position.won:
        return ()
    for cards in _useful_removals(position):
        after = position.without(cards)
        is_thrifty = _fewest_removals(after) < _fewest_removals(position)
        if is_thrifty and not cards & unseen and (rest := _win_in_sight(after, unseen)) is not None:
            return position.move_taking(cards), *rest
    return None


def _fewest_removals(position: Position) -> int:
    """How many it would take if the cards that must go could pair with each other at will."""
    deal, total = position.deal, 0
    for values in deal.rules.removals:
        counts = [(position.left & deal.goal & deal.of_value[v]).bit_count() for v in values]
        pairs_with_itself = values[1:] == values[:1]
        total += (counts[0] + 1) // 2 if pairs_with_itself else max(counts)
    return total
