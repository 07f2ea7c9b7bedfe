"""Proves why a hand cannot be won. `text/reasons.py` puts the cause into steps.

The simplest cause that holds is given: first too few partners, then pairs that block each other,
and last a card that is not reached in time.
"""

from itertools import combinations, permutations
from typing import Literal, NamedTuple, TypeAlias

from ..card_sets import CardSet, dealt_from, first_of, last_of, members, set_of, union
from ..moves import Move, places_of
from ..position import Position
from ..rules import ALONE
from ..solver.deadlock import Deadlocks
from ..solver.meter import Meter, OutOfBudgetError, Sliced
from ..solver.problem import Problem, is_steady
from ..solver.verdict import winning_plan

CAUSE_BUDGET = 400_000
LONGEST_RING = 3
"""The most pairs that are named as blocking each other. More would not fit in a sentence."""

CauseKind: TypeAlias = Literal[
    # The needy cards have too few partners. The obstacles are the partners that they cannot use.
    "on_top",  # The obstacles lie on top of the needy cards.
    "beneath",  # The obstacles lie beneath them.
    "in_line",  # Each obstacle lies on top of or beneath each needy card.
    "apart",  # There are no obstacles, or they are out of reach for another reason.
    # Certain pairs must be made, but each waits for another.
    "crossed",  # The pairs can be named card by card.
    "tangled",  # Only their ranks can be named: they block each other however they are chosen.
    # Every win gave the needed card to one of the needy cards.
    "too_late",  # Without it, a win would take more passes.
    "in_the_way",  # The needy cards are in the stock or waste, and removing any one would win.
    "needed",  # Nothing more is proved.
    "drawn_past",  # Every win played it before the stock was turned.
    # In a game that draws several cards onto one pile, the right ones never come to the top.
    "out_of_step",
]
SHORTAGES: tuple[CauseKind, ...] = ("on_top", "beneath", "in_line", "apart")


class Cause(NamedTuple):
    """Why a hand is lost. Each card is given by its index in the deck."""

    kind: CauseKind
    needy: tuple[int, ...] = ()
    """The cards that are short of a partner, in sight or not."""
    obstacles: tuple[int, ...] = ()
    """The cards that they cannot reach or must wait for, in sight or not."""
    needed: int | None = None
    """The card that the losing move took from them or covered."""
    pairs: tuple[tuple[int, int], ...] = ()
    """The pairs that are `crossed`, or one example for each two ranks that are `tangled`."""


def search_cause(
    before: Position, move: Move | None = None, budget: int = CAUSE_BUDGET
) -> Sliced[Cause | None]:
    """Find why a move loses a winnable position or, given no move, why `before` is lost.

    The caller must have proved the loss. Return None if no cause is found within the budget.
    """
    meter = Meter(budget)
    try:
        if not is_steady(before.deal.rules):
            cause = yield from _of_unsteady_game(
                before, before.play(move) if move else before, meter
            )
        elif move is None:
            cause = yield from _of_position(before, meter)
        elif places_of(move):
            cause = yield from _of_pair(before, move, meter)
        else:
            cause = yield from _drawn_past(before, meter)
    except OutOfBudgetError:
        return None
    return cause


def _of_position(position: Position, meter: Meter) -> Sliced[Cause | None]:
    cause = _shortage(position, position) or (yield from _deadlock(position, meter))
    return cause or (Cause("too_late") if _only_passes_can_fail(position) else None)


def _only_passes_can_fail(position: Position) -> bool:
    """Tell whether a loss with no shortage or deadlock must be due to the turning of the stock."""
    deal = position.deal
    has_buried_reserve = any(
        deal.layout.covered_by[card] for card in members(deal.layout.reserve & ~deal.goal)
    )
    return len(deal.rules.wastes) == 1 and not has_buried_reserve


def _of_unsteady_game(before: Position, after: Position, meter: Meter) -> Sliced[Cause | None]:
    cause = _shortage(before, after) or (yield from _deadlock(after, meter))
    return cause or (Cause("out_of_step") if _only_passes_can_fail(after) else None)


def _of_pair(before: Position, move: Move, meter: Meter) -> Sliced[Cause | None]:
    after = before.play(move)
    cause = _shortage(before, after) or (yield from _deadlock(after, meter))
    if not cause:
        return (yield from _wrong_partner(before, after, meter))
    if cause.kind == "tangled" and (found := (yield from _needed_elsewhere(before, after, meter))):
        needed, needy = found[0], tuple(members(found[1]))
        others = sorted({*cause.needy, *cause.obstacles} - {*needy})
        return cause._replace(needy=needy, obstacles=tuple(others), needed=needed)
    return cause


def _shortage(before: Position, after: Position) -> Cause | None:
    """Find the smallest shortage in `after`, which is `before` itself or one move later."""
    problem = Problem(after)
    buried = 0
    if before.recycles_left == 0:
        earlier = Problem(before)
        buried = earlier.buried(earlier.left, before.cut)
    # Cards that the move itself buries do not count, or the wrong card might be called needed.
    for lost in dict.fromkeys((0, buried)):
        left = problem.left & ~lost
        if found := [_fewest(problem, cards, left) for cards in problem.shortages(left)]:
            taken = before.left ^ after.left
            return min((_shortage_of(problem, few, lost, taken) for few in found), key=_complexity)
    return None


def _fewest(problem: Problem, short: CardSet, left: CardSet) -> CardSet:
    """Shrink a shortage to the fewest cards of its rank that still have too few partners."""
    rank = problem.of_value[problem.values[last_of(short)]] & problem.must_pair & left
    for count in range(1, short.bit_count()):
        for some in combinations(members(rank), count):
            cards = set_of(some)
            if (union(problem.partners, cards) & left).bit_count() < count:
                return cards
    return short


def _shortage_of(problem: Problem, cards: CardSet, buried: CardSet, taken: CardSet) -> Cause:
    needy = tuple(members(cards))
    wanted = problem.rules.pairing[problem.values[needy[0]]]
    usable = union(problem.partners, cards) & ~buried
    obstacles = problem.of_value[wanted] & ~usable & ~cards
    needed = next((card for card in members(taken) if problem.values[card] == wanted), None)
    return Cause(_kind(problem, cards, obstacles), needy, tuple(members(obstacles)), needed)


def _kind(problem: Problem, cards: CardSet, obstacles: CardSet) -> CauseKind:
    if not obstacles or (cards | obstacles) & ~problem.pyramid:
        return "apart"
    if not any(obstacles & ~problem.geometry.on_top[card] for card in members(cards)):
        return "on_top"
    if not any(obstacles & ~problem.geometry.beneath[card] for card in members(cards)):
        return "beneath"
    return "in_line"


def _complexity(cause: Cause) -> tuple[int, bool, int]:
    return len(cause.needy), cause.kind in ("in_line", "apart"), len(cause.obstacles)


def _deadlock(position: Position, meter: Meter) -> Sliced[Cause | None]:
    """Find pairs that block each other, in a position that has no shortage."""
    problem = Problem(position)
    deadlocks = Deadlocks(problem, meter)
    if (yield from deadlocks.set_aside(problem.left)) is not None:
        return None
    forced = yield from _forced_pairs(problem, meter)
    for length in range(2, LONGEST_RING + 1):
        for ring in permutations(forced, length):
            if all(_in_the_way(problem, ring[at - 1], ring[at]) for at in range(length)):
                return _crossed(problem, ring)
        yield meter.share
    ranks = problem.ranks
    for two in ranks[:]:  # Leave out the ranks that play no part.
        problem.ranks = [other for other in ranks if other is not two]
        if (yield from deadlocks.set_aside(problem.left)) is None:
            ranks = problem.ranks
    return _tangled(problem, ranks)


def _forced_pairs(problem: Problem, meter: Meter) -> Sliced[list[CardSet]]:
    """List the pairs of pyramid cards that must be made, or some card would have no partner."""
    partners, forced = problem.partners, []
    for card in members(problem.must_pair & problem.pyramid):
        for other in members(dealt_from(partners[card] & problem.pyramid, card)):
            problem.forbid(card, other)
            if problem.falls_short(card, other, problem.left):
                forced.append(1 << card | 1 << other)
            problem.allow(card, other)
        yield meter.share
    return forced


def _in_the_way(problem: Problem, cards: CardSet, of: CardSet) -> CardSet:
    """Return those of `cards` that must leave before some pyramid card in `of`."""
    return cards & union(problem.geometry.on_top, of)


def _crossed(problem: Problem, ring: tuple[CardSet, ...]) -> Cause:
    on_top = sum(_in_the_way(problem, ring[at - 1], pair) for at, pair in enumerate(ring))
    beneath = problem.geometry.beneath
    under = sum(pair & union(beneath, ring[at - 1]) for at, pair in enumerate(ring))
    return Cause(
        "crossed",
        tuple(members(under)),
        tuple(members(on_top & ~under)),
        pairs=tuple((first_of(pair), last_of(pair)) for pair in ring),
    )


def _tangled(problem: Problem, ranks: list[tuple[CardSet, CardSet]]) -> Cause:
    cards = sum(low | high for low, high in ranks) & problem.pyramid
    under = cards & union(problem.geometry.beneath, cards)
    return Cause(
        "tangled",
        tuple(members(under)),
        tuple(members(_in_the_way(problem, cards, cards) & ~under)),
        pairs=tuple((first_of(low), last_of(high)) for low, high in ranks),
    )


def _needed_elsewhere(
    before: Position, after: Position, meter: Meter
) -> Sliced[tuple[int, CardSet] | None]:
    """Find one card of a losing pair, and the cards that every win paired it with instead."""
    pyramid = before.deal.layout.all
    found = []
    for card in members(before.left ^ after.left):
        if partners := (yield from _winning_partners(before, card, meter)):
            found.append((bool(partners & ~pyramid), partners.bit_count(), card, partners))
            if partners.bit_count() == 1 and partners & pyramid:
                break
    return min(found)[2:] if found else None


def _wrong_partner(before: Position, after: Position, meter: Meter) -> Sliced[Cause | None]:
    """Find why a pair loses, when it leaves no shortage or deadlock."""
    if not (elsewhere := (yield from _needed_elsewhere(before, after, meter))):
        return None
    needed, partners = elsewhere
    pyramid = before.deal.layout.all
    kind: CauseKind = "needed"
    if not partners & pyramid and (yield from _all_in_the_way(after, partners, meter)):
        kind = "in_the_way"
    elif _only_passes_can_fail(before):
        kind = "too_late"
    return Cause(kind, tuple(members(partners)), needed=needed)


def _drawn_past(before: Position, meter: Meter) -> Sliced[Cause | None]:
    """Find which waste card had to be played before a losing draw or recycle.

    Any other removal could as well be made after the turn, so every win must play a waste top.
    """
    piles = [list(members(before.waste_left(pile))) for pile in range(len(before.deal.piles))]
    tops = [pile[-1] for pile in piles if pile]
    pairing, values = before.deal.rules.pairing, before.deal.values
    # A king is more often in the way of the card that matters than the trouble itself.
    under_kings = [[card for card in pile if pairing[values[card]] != ALONE] for pile in piles]
    for card in dict.fromkeys([*(pile[-1] for pile in under_kings if pile), *tops]):
        if [card] == tops or not (yield from _wins_by_turning_on(before, card, meter)):
            partners = yield from _winning_partners(before, card, meter)
            return Cause("drawn_past", tuple(members(partners)), needed=card)
    return None


def _wins_by_turning_on(start: Position, kept: int, meter: Meter) -> Sliced[bool]:
    """Tell whether some win leaves the card `kept` in place until the stock is turned."""
    seen, untried = {start.left}, [start]
    while untried:
        position = untried.pop()
        if position.won:
            return True
        for move in filter(places_of, position.legal_moves()):
            following = position.play(move)
            meter.work += 20
            yield meter.pause()
            if following.left >> kept & 1 and following.left not in seen:
                seen.add(following.left)
                untried.append(following)
        if (turn := position.turn()) and (start.left ^ position.left) & ~start.laid_out_left:
            turned = Problem(position.play(turn))
            if (yield from winning_plan(turned, meter)):
                return True
    return False


def _winning_partners(position: Position, card: int, meter: Meter) -> Sliced[CardSet]:
    """Find every partner that a card has in any win, or none if some win does not need it.

    Each partner found is forbidden in turn, until the position is lost. With one pile, a stock
    pair is never forbidden: the search makes those greedily.
    """
    partners = 0
    while True:
        problem = Problem(position)
        for partner in members(partners):
            problem.forbid(card, partner)
        plan = yield from winning_plan(problem, meter)
        if plan is None:
            return partners
        pair = next((pair for pair in plan.pairs if pair >> card & 1), 0)
        if not pair & problem.pyramid and not (pair and len(position.deal.piles) > 1):
            return 0
        partners |= pair ^ 1 << card


def _all_in_the_way(position: Position, cards: CardSet, meter: Meter) -> Sliced[bool]:
    """Tell whether the position could be won with any one of these cards gone."""
    if position.deal.rules.goal == "all":
        return False
    for card in members(cards):
        without = position._replace(left=position.left ^ 1 << card)
        if (yield from winning_plan(Problem(without), meter)) is None:
            return False
    return True
