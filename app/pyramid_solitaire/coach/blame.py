"""Judges a losing move as a mistake, a gamble or luck, using only what the player had seen."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from ..card_sets import members
from ..cards import Card, value
from ..moves import Move, places_of
from ..position import Deal, Position
from ..solver.dice import Dice
from ..solver.meter import Meter, OutOfBudgetError, Sliced, as_part
from ..solver.orders import OrderSearch, suits_order_search
from ..solver.problem import Problem
from ..solver.verdict import verdict_of
from .habits import Habit, habit_broken

Kind: TypeAlias = Literal["mistake", "gamble", "luck"]

MOST_ORDERS, ROUND = 200, 50
"""Orders of the unseen cards are sampled a round at a time, up to this many in all."""
SETTLED = 45
"""Sampling stops after a round if the margin is this far above or below that of a gamble."""
FEW_UNSEEN = 6
"""With this many unseen cards or fewer, every order is tried instead of a sample."""
CLEAR_LEAD = 10
"""A move is clearly better than another if it keeps the win in a tenth more of the orders."""
BLAME_BUDGET = 5_000_000
ORDER_BUDGET = 50_000
"""The budget for one verdict. An order that needs more is left out of the sample."""
MOST_LEFT_OUT = 10
DEALING_WORK = 20


class Odds(NamedTuple):
    """In how many orders of the unseen cards a win exists. This is not the chance of winning."""

    orders: int
    after_played: int
    best: Move
    """The best of the other moves, after any free kings in the pyramid or reserve have left."""
    after_best: int

    @property
    def margin(self) -> int:
        """How far the best move's lead is past the threshold. At 0 or more it is a gamble."""
        return (self.after_best - self.after_played) * CLEAR_LEAD - self.orders


class Blame(NamedTuple):
    kind: Kind
    habit: Habit | None = None
    """The habit that would have avoided a mistake, if there is one."""
    odds: Odds | None = None
    """The counts on which a gamble or luck was judged."""


def search_blame(before: Position, move: Move, budget: int = BLAME_BUDGET) -> Sliced[Blame | None]:
    """Judge a move that is proved to have lost. Return None if the budget runs out."""
    if mistake := plain_mistake(before, move):
        return mistake
    yield 0.0
    odds = yield from _odds(_without_free_kings(before), move, Meter(budget))
    if not odds:
        return None
    if not odds.after_played and before.unseen.bit_count() <= FEW_UNSEEN:
        return Blame("mistake")
    return Blame("gamble" if odds.margin >= 0 else "luck", odds=odds)


def plain_mistake(before: Position, move: Move) -> Blame | None:
    """Return a mistake if the move can be shown to be one without trying any orders."""
    if habit := habit_broken(before, move):
        return Blame("mistake", habit)
    if before.unseen.bit_count() <= 1 or (places_of(move) and _falls_short(before.play(move))):
        return Blame("mistake")
    return None


def _falls_short(position: Position) -> bool:
    """Look for a shortage that no habit sees: one in the stock, or one caused by buried cards.

    This proves nothing with several piles, where the unseen order decides which cards can meet.
    """
    problem = Problem(position)
    buried = problem.buried(problem.left, position.cut) if position.recycles_left == 0 else 0
    return len(problem.piles) == 1 and any(problem.shortages(problem.left & ~buried))


def reshuffles(position: Position, seed: int = 0) -> Iterator[Position]:
    """Yield endless reshuffles of the unseen cards, none of which depends on their true order."""
    unseen = position.unseen
    seen = (0 if unseen >> card & 1 else rank for card, rank in enumerate(position.deal.values))
    dice, cards = Dice([*seen, seed, seed >> 64]), _unseen_in_order(position)
    while True:
        yield _with_unseen(position, dice.shuffled(cards))


def _every_order(position: Position) -> list[tuple[Card, ...]]:
    """List every order of the unseen ranks. Suits are ignored, which favours no order."""
    orders = {tuple(map(value, cards)): cards for cards in permutations(_unseen_in_order(position))}
    return [*orders.values()]


def _unseen_in_order(position: Position) -> list[Card]:
    return sorted(position.deal.deck[card] for card in members(position.unseen))


def _with_unseen(position: Position, cards: Iterable[Card]) -> Position:
    deck = list(position.deal.deck)
    for at, card in zip(members(position.unseen), cards, strict=True):
        deck[at] = card
    return position._replace(deal=Deal(position.deal.rules, deck))


def _without_free_kings(position: Position) -> Position:
    """Remove the free kings. Taking one only delays the choice, so it would always look best."""
    kings = [move for move in position.legal_moves() if move in position.deal.layout.card_at]
    return _without_free_kings(position.play(kings[0])) if kings else position


def _odds(before: Position, played: Move, meter: Meter) -> Sliced[Odds | None]:
    others = [move for move in before.legal_moves() if move != played]
    every_order = _every_order(before) if before.unseen.bit_count() <= FEW_UNSEEN else []
    wanted = len(every_order) or MOST_ORDERS
    winnable: Counter[Move] = Counter()
    solve = _solver_for(before)
    tried = left_out = 0
    # Each order is dealt only when its turn comes, as dealing them all would block the page.
    in_turn = (_with_unseen(before, cards) for cards in every_order)
    for position in in_turn if every_order else reshuffles(before):
        keeping = yield from as_part(solve(position, meter), tried, wanted)
        if keeping is None:
            left_out += 1
            if every_order or left_out > MOST_LEFT_OUT:
                break
            continue
        tried += 1
        winnable.update(keeping)
        best = max(others, key=winnable.__getitem__)
        odds = Odds(tried, winnable[played], best, winnable[best])
        is_settled = not every_order and tried % ROUND == 0 and abs(odds.margin) >= SETTLED
        if is_settled or tried == wanted:
            return odds
    return None


def _solver_for(before: Position) -> Callable[[Position, Meter], Sliced[list[Move] | None]]:
    """Choose a function that lists the moves that keep the win in one order of the stock.

    That function returns None if its budget runs out.
    """
    if not suits_order_search(before.deal.rules):
        return _move_by_move
    # An order is left out if it takes too much work. So the search starts from sorted cards, or
    # the true order could change the amount of work, and with it the blame.
    return partial(_all_together, OrderSearch(_with_unseen(before, _unseen_in_order(before))))


def _all_together(
    search: OrderSearch, position: Position, meter: Meter
) -> Sliced[list[Move] | None]:
    own = Meter(min(ORDER_BUDGET * len(search.moves), meter.budget - meter.work))
    try:
        keeping = yield from search.moves_that_win(position, own)
    except OutOfBudgetError:
        keeping = None
    meter.work += own.work + DEALING_WORK
    return keeping if meter.work <= meter.budget else None


def _move_by_move(position: Position, meter: Meter) -> Sliced[list[Move] | None]:
    keeping = []
    for move in position.legal_moves():
        own = Meter(min(ORDER_BUDGET, meter.budget - meter.work))
        verdict = yield from verdict_of(position.play(move), own)
        meter.work += own.work + DEALING_WORK
        if verdict == "unknown" or meter.work > meter.budget:
            return None
        if verdict == "winnable":
            keeping.append(move)
    return keeping
