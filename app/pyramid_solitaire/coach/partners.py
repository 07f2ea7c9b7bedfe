"""Counts a card's partners, as a careful player does by eye.

It asks only which cards are left and which are in sight, so the answer is the same however the
unseen cards lie. That is why it does not count as help.
"""

from typing import NamedTuple

from ..card_sets import CardSet, members, set_of
from ..position import Position
from ..solver.problem import Problem


class Partners(NamedTuple):
    own: CardSet
    """The cards, in sight or not, that this card could still pair with."""
    out_of_reach: CardSet
    """The cards of the right rank that it can never pair with, as when one buries the other."""
    rivals: CardSet
    """The other cards of its rank that must be cleared, and have no partners besides `own`."""


def partners_of(position: Position, card: int) -> Partners:
    deal, problem = position.deal, Problem(position)
    value = deal.values[card]
    matching = problem.of_value[deal.rules.pairing[value]] & ~(1 << card)
    own = problem.partners[card]
    if len(deal.piles) > 1:  # Which pile an unseen card will fall on is not known.
        own |= matching & position.unseen
    others = members(problem.of_value[value] & problem.to_clear & ~(1 << card))
    rivals = set_of(other for other in others if not problem.partners[other] & ~own)
    return Partners(own, matching & ~own, rivals)
