"""The plainest possible solver, which knows only what the engine says is legal."""

from collections import deque
from functools import lru_cache
from itertools import combinations, islice

from engine.hands import EVERY_RULE_SET, shrunk
from pyramid_solitaire.card_sets import members
from pyramid_solitaire.moves import DRAW, RECYCLE, places_of
from pyramid_solitaire.position import Position

IGNORED = dict.fromkeys(("game", "name", "summary", "win_rate", "family", "pack", "row_bonuses"))
SMALL_RULE_SETS = list(
    {shrunk(rules, 3)._replace(**IGNORED): rules for rules in EVERY_RULE_SET}.values()
)
"""Every rule set, once: on a small pyramid, Double Pyramid is Open Stock, for one."""


def taken(position, move):
    return frozenset(map(position.card_at, places_of(move)))


def played(position, legal_move):
    """`play`, less the scoring and a second check of a removal, which would double the time."""
    if legal_move in (DRAW, RECYCLE):
        return position.play(legal_move)
    left = position.left - sum(1 << card for card in taken(position, legal_move))
    return Position(position.deal, left, position.cut, position.pass_number, position.moves + 1)


def assert_wins(position, line):
    for move in line:
        assert move == position.turn() or move in position.legal_moves()
        position = played(position, move)
    assert position.won


def within_reach(position):
    """All that decides the next move: the pyramid, the pass, and the top cards of each pile."""
    deal, left, cut, this_pass = position[:4]
    stock = left >> cut << cut
    drawn = tuple(islice(members(stock), deal.rules.draw))
    reach = [left & deal.layout.all, drawn, this_pass == deal.rules.passes]
    for pile in deal.piles:
        waste = (left ^ stock) & pile
        top = 1 << waste.bit_length() >> 1
        reach += top, deal.rules.waste_pair and (waste ^ top).bit_length()
    return tuple(reach)


def moves_in_reach(start, allowed=lambda position, move: True, breadth_first=False):
    """Every move that can ever be made, with the position before it and after it."""
    effects, earliest_pass, unvisited = {}, {}, deque([start])
    limited = start.recycles_left is not None
    while unvisited:
        position = unvisited.popleft() if breadth_first else unvisited.pop()
        deal, left, this_cut, this_pass, moves = position[:5]
        # Asking the engine is most of the time, so it is asked once for the same top cards.
        if (reach := within_reach(position)) not in effects:
            after = {move: played(position, move) for move in reversed(position.legal_moves())}
            effects[reach] = [(move, left ^ new.left, new.cut) for move, new in after.items()]
        for move, cards, cut_if_turned in effects[reach]:
            if allowed(position, move):
                cut = this_cut if cards else cut_if_turned
                next_pass = this_pass + (limited and move == RECYCLE)
                following = Position(deal, left ^ cards, cut, next_pass, moves + 1)
                yield position, move, following
                # The same cards on a later pass can do nothing new.
                table = following.left, following.left >> cut << cut
                if next_pass < earliest_pass.get(table, next_pass + 1):
                    earliest_pass[table] = next_pass
                    unvisited.append(following)


def can_be_won(start):
    return start.won or any(following.won for _, _, following in moves_in_reach(start))


def fewest_moves(start, at_most=1_000):
    """The length of the shortest win, or None where there is none so short."""
    goal = start.left & start.deal.goal

    def could_be_in_time(position, _move):
        return (position.left & goal).bit_count() <= 2 * (start.moves + at_most - position.moves)

    moves = moves_in_reach(start, could_be_in_time, breadth_first=True)
    return next((last.moves - start.moves for _, _, last in moves if last.won), None)


def simplest_habit(position):
    """The first of the three that the cards left break, straight from their definitions."""
    deal, cards = position.deal, list(members(position.left))
    pairing, values, size = deal.rules.pairing, deal.values, deal.layout.size
    needy = [card for card in cards if card < size and pairing[values[card]]]

    def lies_beneath(card, other):
        covers = members(deal.layout.covered_by[card]) if card < size else ()
        return any(cover == other or lies_beneath(cover, other) for cover in covers)

    partners = {
        card: {
            other
            for other in cards
            if other != card
            and values[other] == pairing[values[card]]
            and not (lies_beneath(card, other) or lies_beneath(other, card))
        }
        for card in needy
    }
    if not all(partners.values()):
        return 1
    for rank in {values[card] for card in needy}:
        of_rank = [partners[card] for card in needy if values[card] == rank]
        for count in range(2, len(of_rank) + 1):
            if any(len(set().union(*some)) < count for some in combinations(of_rank, count)):
                return 2
    return None if can_be_paired_off(deal, position.left) else 3


@lru_cache(maxsize=100_000)
def can_be_paired_off(deal, left):
    """Whether the pyramid can be cleared with every other card in reach."""
    size, values, pairing = deal.layout.size, deal.values, deal.rules.pairing
    free = [
        card for card in members(left) if card >= size or not deal.layout.covered_by[card] & left
    ]
    for card in (card for card in free if card < size):
        if not pairing[values[card]]:
            return can_be_paired_off(deal, left ^ 1 << card)
        partners = [
            other for other in free if other > card and values[other] == pairing[values[card]]
        ]
        alike = [other for other in partners if other >= size][1:]
        for other in partners:
            if other not in alike and can_be_paired_off(deal, left ^ 1 << card ^ 1 << other):
                return True
    return not left & deal.layout.all


def every_remainder(start):
    """Each set of cards that some line leaves."""
    return {start.left, *(following.left for _, _, following in moves_in_reach(start))}
