"""`pyramid-solitaire replay`: play moves and show the table."""

import json
import re
from argparse import Namespace

from ..cards import numbered_deck, parse_deal_number
from ..decks import parse_deck
from ..errors import PyramidError
from ..position import Deal, Position
from .arguments import chosen_rules
from .table import drawn_table


def replay(options: Namespace) -> None:
    rules = chosen_rules(options)
    if options.deal is not None:
        deck = numbered_deck(parse_deal_number(options.deal), rules.decks)
    else:
        deck = parse_deck(options.deck, rules.decks)
    position = played(Deal(rules, deck).start(), split_moves(" ".join(options.moves)))
    print(json.dumps(_report(position)) if options.json else drawn_table(position))


def split_moves(text: str) -> list[str]:
    """Moves as typed, or as pasted from a JSON solution."""
    joined = "+".join(part.strip() for part in text.split("+"))
    return re.findall(r"""[^\s,;"'\[\]]+""", joined)


def played(position: Position, moves: list[str]) -> Position:
    for number, move in enumerate(moves, 1):
        try:
            position = position.play(move)
        except PyramidError as error:
            raise type(error)(f"Move {number}: {error}") from None
    return position


def _report(position: Position) -> dict[str, object]:
    return {
        "game": position.deal.rules.game,
        "deck": position.deal.deck,
        "status": position.status,
        "moves": position.moves,
        "score": position.score,
        "legal": position.legal_moves(),
        "table": position.table(),
    }
