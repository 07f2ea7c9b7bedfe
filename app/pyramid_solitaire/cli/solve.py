"""`pyramid-solitaire solve`: a verdict for each deal, printed as soon as it is known."""

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from operator import add
from typing import get_args

from ..api import read_rank
from ..decks import read_deal, read_deals
from ..decks.tables import Dealt
from ..errors import DeckError, PyramidError
from ..moves import split_moves, terms_of
from ..position import Deal, Position, read_line
from ..solver import DEFAULT_BUDGET, Verdict
from ..solver.meter import Meter, Sliced, finish, relayed
from ..solver.unknown_stock import search_any_order
from ..solver.verdict import verdict_of
from .answers import answer_for, as_json, in_words
from .reading import chosen_deals, chosen_rules, deal_ranges, lines_of, open_deck_file
from .terminal import remark, with_progress_bar


def solve(options: Namespace) -> None:
    rules = chosen_rules(options)
    options.most = options.most if options.most is None else read_rank(options.most, rules)
    if options.decks is not None:
        with open_deck_file(options.decks) as file:
            work = _solve_each(options, "deck", enumerate(read_deals(lines_of(file), rules), 1))
            if file.seekable():
                size = os.fstat(file.fileno()).st_size
                verdicts = with_progress_bar(relayed(work, lambda _: file.tell()), size)
            else:
                verdicts = with_progress_bar(work, total=None)
    elif options.deck is not None:
        deck = read_deal(options.deck, rules)
        verdicts = with_progress_bar(_solve_each(options, "deck", [(1, deck)]))
    else:
        ranges = deal_ranges(chosen_deals(options))
        dealt = ((number, Dealt(rules.numbered(number))) for number in chain(*ranges))
        verdicts = with_progress_bar(_solve_each(options, "deal", dealt), sum(map(len, ranges)))
    if not verdicts:
        raise DeckError("There is no deck in that file.")
    if options.summary:
        print(json.dumps(_summary(verdicts)) if options.json else _win_rate(verdicts))
    elif verdicts.total() > 1:
        (remark if options.json else print)(_win_rate(verdicts))


def _solve_each(
    options: Namespace, kind: str, decks: Iterable[tuple[int, Dealt]]
) -> Sliced[Counter[Verdict]]:
    """Print a line for each deal and count the verdicts. It yields how many deals are done."""
    verdicts: Counter[Verdict] = Counter()

    def note(verdict: Verdict, line: str) -> None:
        verdicts[verdict] += 1
        if line:
            print(line, flush=True)

    tasks = _positions(options, kind, decks)
    if options.jobs > 1:
        from .processes import in_order  # Importing it would slow every other start.

        for report in in_order(partial(_finished_report, options, kind), tasks, options.jobs):
            note(*report)
            yield verdicts.total()
    else:
        for done, task in enumerate(tasks):
            yield done
            report = yield from relayed(_report(options, kind, *task), partial(add, done))
            note(*report)
    return verdicts


def _positions(
    options: Namespace, kind: str, decks: Iterable[tuple[int, Dealt]]
) -> Iterator[tuple[int, Position]]:
    rules = chosen_rules(options)
    opening = ["+".join(terms_of(move)) for move in split_moves(options.after, rules)]
    for number, deck in decks:
        try:
            _moves, position = read_line(Deal(rules, *deck).start(), opening)
        except PyramidError as error:
            raise type(error)(f"{kind.capitalize()} {number}: {error}") from None
        yield number, position


def _report(
    options: Namespace, kind: str, number: int, position: Position
) -> Sliced[tuple[Verdict, str]]:
    """A deal's verdict, and its line of output, which is empty with --summary."""
    if options.summary:
        budget = options.budget or DEFAULT_BUDGET
        if position.deal.stock_known:
            return (yield from verdict_of(position, Meter(budget))), ""
        return (yield from search_any_order(position, budget)).verdict, ""
    answer = yield from answer_for(position, options)
    if options.json:
        label = {"deal" if kind == "deal" else "index": number}
        return answer.verdict, json.dumps(label | as_json(position, answer, options))
    name = "Table" if position.deal.opening else kind.capitalize()
    return answer.verdict, f"{name} {number}: {in_words(position, answer, options)}"


def _finished_report(
    options: Namespace, kind: str, task: tuple[int, Position]
) -> tuple[Verdict, str]:
    return finish(_report(options, kind, *task))


def _summary(verdicts: Counter[Verdict]) -> dict[str, float]:
    counts = {verdict: verdicts[verdict] for verdict in get_args(Verdict)}
    total = verdicts.total()
    return {"deals": total, **counts, "win_rate": verdicts["winnable"] / total}


def _win_rate(verdicts: Counter[Verdict]) -> str:
    won, unknown, total = verdicts["winnable"], verdicts["unknown"], verdicts.total()
    at_most = f" to {(won + unknown) / total:.2%}" if unknown else ""
    return (
        f"Win rate: {won / total:.2%}{at_most} ({won:,} of {total:,} winnable, "
        f"{verdicts['unwinnable']:,} unwinnable, {unknown:,} unknown)"
    )
