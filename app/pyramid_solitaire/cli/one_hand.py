"""`replay`, `review` and `puzzle`: the commands about one deal and its moves."""

import json
from argparse import Namespace

from .. import api
from ..api import Review, in_notation, reviewing
from ..card_sets import members
from ..cards import value
from ..coach.blame import Blame
from ..moves import Move
from ..position import Position, by_cards, read_line
from ..text.habits import habit_name
from ..text.review import blame_text
from .reading import chosen_hand
from .terminal import with_progress_bar

LARGER_BUDGET = "A larger --budget may settle it."


def replay(options: Namespace) -> None:
    _start, _moves, position = chosen_hand(options)
    print(json.dumps(_report(position)) if options.json else position)


def _report(position: Position) -> dict[str, object]:
    return {
        "game": position.deal.rules.game,
        "deck": position.deal.deck if position.deal.stock_known else None,
        "status": position.status,
        "moves": position.moves,
        "score": position.score,
        "legal": position.legal_moves(),
        "table": position.table(),
        "text": api.as_table(position),
    }


def review(options: Namespace) -> None:
    start, moves, end = chosen_hand(options)
    found = with_progress_bar(reviewing(start, moves, options.budget))
    if options.json:
        print(json.dumps(found._asdict() | {"odds": found.odds and found.odds._asdict()}))
    elif found.losing_move:
        print(_losing_move(start, moves[: found.losing_move], found))
    else:
        print("The hand is won." if end.won else _without_a_losing_move(start, found))


def _losing_move(start: Position, moves: list[Move], found: Review) -> str:
    assert found.better
    _moves, before = read_line(start, moves[:-1])
    return "\n".join(
        [
            f"The hand could be won until move {len(moves)}.",
            found.reason or f"Move {len(moves)}, {by_cards(before, moves[-1])}, lost it.",
            _blame(before, moves[-1], found),
            f"Better: {by_cards(before, found.better)}. The table before that move:",
            "",
            str(before),
        ]
    )


def _blame(before: Position, losing: Move, found: Review) -> str:
    if not found.blame:
        return f"Whether that was a mistake is unknown. {LARGER_BUDGET}"
    named = {"mistake": "A mistake.", "gamble": "A gamble.", "luck": "Bad luck."}[found.blame]
    blame = Blame(found.blame, found.habit, found.odds)
    return f"{named} {in_notation(blame_text(before, losing, blame))}"


def _without_a_losing_move(start: Position, found: Review) -> str:
    given = "table" if start.deal.opening else "deal"
    if found.verdict == "winnable":
        return "The hand can still be won."
    if found.deal_verdict == "unwinnable":
        return f"The {given} could never be won. {found.reason or ''}".strip()
    now = (
        "The hand is lost"
        if found.verdict == "unwinnable"
        else "Whether the hand is lost is unknown"
    )
    if found.last_winnable is None:
        return f"{now}. Whether the {given} could be won is unknown. {LARGER_BUDGET}"
    then = f"after move {found.last_winnable}" if found.last_winnable else "at the start"
    return f"{now}. It could still be won {then}, and no move is proved to lose. {LARGER_BUDGET}"


def puzzle(options: Namespace) -> None:
    found = api.puzzle(options.level, options.number)
    if options.json:
        print(json.dumps(found._asdict()))
        return
    position = found.position
    in_stock = sorted(
        (position.deal.deck[card] for card in members(position.stock_left)), key=value
    )
    print(f"Puzzle {found.level}-{found.number}: {habit_name(found.level)}. Win from here.")
    print(f"Deal {found.deal}, after: {' '.join(found.moves)}\n\n{position}")
    print(f"In the stock, by rank: {' '.join(in_stock) or 'none'}")
