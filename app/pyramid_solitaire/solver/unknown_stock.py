"""Says what holds in every order of an unknown stock.

With unlimited passes and single draws, any stock card can be brought to the top at any time, so
the order does not matter. A table that is lost under those rules is lost under any. A win under
them holds in the real game if there is a pass to spare for each stock card that it uses.
"""

from typing import Literal, NamedTuple, TypeAlias

from ..card_sets import CardSet, members
from ..moves import Move
from ..position import Deal, Position
from .meter import Meter, Sliced
from .plain import line_through
from .problem import has_stock_pairs
from .verdict import DEFAULT_BUDGET, Verdict, decide

Doubt: TypeAlias = Literal["order", "cards", "budget"]
"""Why a verdict is unknown: it may depend on the stock's order, or on which cards are in the stock
and which are gone, or the budget ran out."""


class StockPlan(NamedTuple):
    """Removals that can be made in every order of the stock."""

    removals: list[str]
    """Each names a card of the stock or waste by its rank, as in `p24+7`."""
    position: Position
    """The table with one possible stock, holding only the cards that are sure to be there."""
    line: list[Move]
    """The same removals as moves from `position`, with the draws that its stock needs."""


class Answer(NamedTuple):
    verdict: Verdict
    plan: StockPlan | None = None
    """A win, if the verdict is `winnable`."""
    lost: Position | None = None
    """If it is `unwinnable`, the table with every card in reach, in which to look for the cause."""
    doubt: Doubt | None = None


def search_any_order(position: Position, budget: int = DEFAULT_BUDGET) -> Sliced[Answer]:
    """Find a verdict for a table whose stock is unknown."""
    meter, rules, doubtful = Meter(budget), position.deal.rules, _doubtful(position)
    # Which stock cards can pair with each other depends on their order, so those need not leave.
    goal = "pyramid" if doubtful or has_stock_pairs(rules) else rules.goal
    at_best = _in_reach(position, goal)
    verdict, line = yield from decide(at_best, meter)
    if verdict == "unwinnable":
        return Answer(verdict, lost=at_best)
    if rules.draw == 1 and not (doubtful and rules.goal == "all"):
        at_worst = _in_reach(position._replace(left=position.left ^ doubtful), rules.goal)
        if at_worst != at_best:
            verdict, line = yield from decide(at_worst, meter)
        if line is not None:
            removals = yield from _removals(at_worst, line, at_worst.deal.goal)
            if _has_passes_for(position, removals):
                return Answer("winnable", (yield from _plan(position, removals)))
    if rules.goal != "all" and verdict != "unknown":
        no_draws = Deal(rules._replace(passes=1), position.deal.deck)
        at_hand = Position(no_draws, position.left ^ position.stock_left, position.cut)
        verdict, line = yield from decide(at_hand, meter)
        if line is not None:
            removals = yield from _removals(at_hand, line, at_hand.left)
            return Answer("winnable", (yield from _plan(position, removals)))
    doubt: Doubt = "budget" if verdict == "unknown" else "cards" if doubtful else "order"
    return Answer("unknown", doubt=doubt)


def in_any_order(position: Position, counted: CardSet) -> Position | None:
    """Return a position from which as many of these cards can leave as in every order, if any."""
    rules = position.deal.rules
    needs_stock_pairs = has_stock_pairs(rules) and counted & position.left & ~position.laid_out_left
    if rules.passes or rules.draw > 1 or _doubtful(position) or needs_stock_pairs:
        return None
    return _in_reach(position, rules.goal)


def plan_of(position: Position, counted: CardSet, line: list[Move]) -> Sliced[StockPlan]:
    """Turn a line from the position that `in_any_order` gave into a plan."""
    start = _in_reach(position, position.deal.rules.goal)
    return (yield from _plan(position, (yield from _removals(start, line, counted))))


def _doubtful(position: Position) -> CardSet:
    return position.deal.opening.doubtful if position.deal.opening else 0


def _in_reach(position: Position, goal: str) -> Position:
    """Return the same cards under rules in which the order of the stock cannot matter."""
    rules = position.deal.rules._replace(
        passes=None, draw=1, waste_piles=1, stock_playable=False, waste_pair=False, goal=goal
    )
    return Position(Deal(rules, position.deal.deck), position.left, position.cut)


def _removals(position: Position, line: list[Move], counted: CardSet) -> Sliced[list[CardSet]]:
    """List the removals of a line that take a laid-out card or a counted one."""
    removals, wanted = [], counted | position.laid_out_left
    for move in line:
        cards = position.cards_taken(move)
        position = position.without(cards) if cards else position.turned()
        if cards & wanted:
            removals.append(cards)
            yield 1.0
    return removals


def _has_passes_for(position: Position, removals: list[CardSet]) -> bool:
    """Tell whether the passes last, even if each stock card has just gone by when it is wanted."""
    from_stock = sum(bool(cards & ~position.laid_out_left) for cards in removals)
    recycles = position.recycles_left
    return recycles is None or from_stock <= recycles + (not position.waste_left())


def _plan(position: Position, removals: list[CardSet]) -> Sliced[StockPlan]:
    deal = Deal(position.deal.rules, position.deal.deck)
    start = now = position._replace(deal=deal, left=position.left ^ _doubtful(position))
    line: list[Move] = []
    for cards in removals:
        before = next(turned for turned in now.turns() if cards in turned.removals())
        line += line_through(now, [(before, cards)])
        now = before.without(cards)
        yield 1.0
    names = [cell.place for cell in deal.layout.cells]
    names += [card[0] for card in deal.deck[len(names) :]]
    return StockPlan(
        ["+".join(names[card] for card in members(cards)) for cards in removals], start, line
    )
