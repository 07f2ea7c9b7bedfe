"""What `solve` finds out about one position, and how it says that in JSON and in words."""

from argparse import Namespace
from collections.abc import Iterable
from typing import NamedTuple

from ..api import bettering, grading, in_notation
from ..cards import RANKS
from ..coach.causes import search_cause
from ..moves import Move
from ..position import Position, by_cards
from ..solver import DEFAULT_BUDGET, Verdict, search
from ..solver.best import Best
from ..solver.meter import Sliced
from ..solver.shortest import FULL_BUDGET, search_shortest
from ..solver.unknown_stock import Doubt, search_any_order
from ..text.reasons import reason

DOUBTS: dict[Doubt, str] = {
    "budget": "A larger --budget may settle it.",
    "order": "It may depend on the order of the stock. Give its cards in place of the ?.",
    "cards": "It may depend on which cards are gone. Give the stock's cards in place of the ?.",
}


class Answer(NamedTuple):
    verdict: Verdict
    solution: list[Move] | None = None
    proved: bool = False
    difficulty: str | None = None
    plan: list[str] | None = None
    reason: str | None = None
    doubt: Doubt = "budget"
    best: Best | None = None


def answer_for(position: Position, options: Namespace) -> Sliced[Answer]:
    budget = options.budget or (FULL_BUDGET if options.shortest else DEFAULT_BUDGET)
    deal, lost = position.deal, position
    if not deal.stock_known:
        found = yield from search_any_order(position, budget)
        plan, lost = found.plan.removals if found.plan else None, found.lost or position
        answer = Answer(found.verdict, plan=plan, doubt=found.doubt or "budget")
    elif options.shortest:
        answer = Answer(*(yield from search_shortest(position, budget)))
    else:
        answer = Answer(*(yield from search(position, budget)))
    if answer.verdict == "unwinnable" and (cause := (yield from search_cause(lost))):
        answer = answer._replace(reason=in_notation(reason(lost, None, cause)))
    # The grade belongs to the deal, so a hand that --after has lost may still have one.
    if options.difficulty and deal.stock_known and (answer.verdict == "winnable" or position.moves):
        answer = answer._replace(difficulty=(yield from grading(position, budget)))
    if options.most:
        best = yield from bettering(position, deal.of_value[options.most], budget)
    elif options.best_clear and answer.plan is not None:
        best = Best(0, position.cards_to_clear(), answer.plan, True)
    elif options.best_clear:
        best = yield from bettering(position, deal.goal, budget, answer.solution or ())
    else:
        return answer
    return answer._replace(best=best)


def as_json(position: Position, answer: Answer, options: Namespace) -> dict[str, object]:
    wanted = {
        "verdict": True,
        "solution": True,
        "proved": options.shortest,
        "difficulty": options.difficulty,
        "plan": not position.deal.stock_known,
        "reason": answer.verdict == "unwinnable",
    }
    row = {key: getattr(answer, key) for key in wanted if wanted[key]}
    if options.most or options.best_clear:
        keys = "removed" if options.most else "left", "line", "proved"
        row["best"] = answer.best and {key: getattr(answer.best, key) for key in keys}
    return row


def in_words(position: Position, answer: Answer, options: Namespace) -> str:
    words = _verdict(position, answer, options.shortest)
    if options.most or (options.best_clear and answer.verdict != "winnable"):
        return f"{words}\n  {_best(position, answer.best, options.most)}"
    return words


def _verdict(position: Position, answer: Answer, shortest: bool) -> str:
    verdict = f"{answer.verdict} ({answer.difficulty})" if answer.difficulty else answer.verdict
    if position.won:
        return f"{verdict}, and already won."
    if answer.plan:
        return f"{verdict} in any order of the stock. {_plan(answer.plan)}"
    if answer.solution:
        claim = ", the shortest possible" if answer.proved else ", the best known"
        claim += " if you know the stock" if position.unseen else ""
        line = _line_by_cards(position, answer.solution)
        return f"{verdict} in {_count(len(answer.solution), 'move')}{claim * shortest}: {line}"
    remark = DOUBTS[answer.doubt] if answer.verdict == "unknown" else answer.reason
    return f"{verdict}. {remark or ''}".strip()


def _best(position: Position, best: Best | None, most: int | None) -> str:
    name = f"most of the rank {RANKS[most - 1]}" if most else "best clear"
    if not best:
        return f"The {name} may depend on the stock."
    if most:
        claim = f"The {name} is {best.removed} of {best.removed + best.left}"
    else:
        claim = f"The {name} leaves {_count(best.left, 'card')}"
    claim += "" if best.proved else " (the best known, not proved)"
    if not best.line:
        return f"{claim}."
    if position.deal.stock_known:
        return f"{claim}: {_line_by_cards(position, best.line)}"
    return f"{claim}. {_plan(best.line)}"


def _plan(removals: list[str]) -> str:
    return f"Draw until each rank comes up: {' '.join(removals)}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _line_by_cards(position: Position, moves: Iterable[Move]) -> str:
    written = []
    for move in moves:
        written.append(by_cards(position, move))
        position = position.play(move)
    return " ".join(written)
