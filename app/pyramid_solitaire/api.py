"""The Python API: dealing a hand and studying it. See docs/python-api.md."""

import datetime
import os
from collections.abc import Sequence
from typing import NamedTuple

from .card_sets import CardSet
from .cards import PACK, value
from .coach.blame import Kind, Odds, reshuffles
from .coach.habits import Habit
from .coach.puzzles import Puzzle, search_puzzle
from .coach.review import blamed, search_review
from .daily import search_daily
from .decks import read_deal
from .decks.spellings import normalised, read_cards
from .decks.table_text import table_text
from .errors import DeckError, PyramidError, quoted
from .messages import Message
from .moves import Move, split_moves
from .position import Deal, Position, read_line, table_of
from .rules import DEFAULT_GAME, GAMES, Rules, rules_for
from .solver import DEFAULT_BUDGET, Result, Verdict, search
from .solver.best import Best, BestSearch
from .solver.difficulty import Grade, grade, search_casual_chance
from .solver.meter import Sliced, as_part, finish
from .solver.shortest import FULL_BUDGET, Shortest, search_shortest
from .solver.unknown_stock import in_any_order, plan_of, search_any_order
from .text.cards import short_name
from .text.reasons import reason


class Review(NamedTuple):
    """Where and why a hand was lost. docs/command-line.md describes each field."""

    verdict: Verdict
    deal_verdict: Verdict
    last_winnable: int | None
    losing_move: int | None
    better: Move | None
    reason: str | None
    blame: Kind | None
    habit: Habit | None
    odds: Odds | None


class BestClear(NamedTuple):
    """The line that leaves the fewest of the cards that must leave."""

    left: int
    line: list[Move]
    proved: bool


class MostOf(NamedTuple):
    """The line that removes the most cards of a rank."""

    removed: int
    line: list[Move]
    proved: bool


def games() -> dict[str, Rules]:
    """Every game, by its id."""
    return dict(GAMES)


def deal(
    cards: int | str | Sequence[str],
    game: str = DEFAULT_GAME,
    *,
    passes: int | str | None = None,
    overlap: bool | str | None = None,
    goal: str | None = None,
) -> Position:
    """The opening position of a deal number, deck or table. House rules default to the game's."""
    if isinstance(overlap, bool):
        overlap = "yes" if overlap else "no"
    house = {"passes": passes, "overlap": overlap, "goal": goal}
    rules = rules_for(
        game, {name: str(choice) for name, choice in house.items() if choice is not None}
    )
    if isinstance(cards, int):
        return Deal(rules, rules.numbered(cards)).start()
    text = cards if isinstance(cards, str) else " ".join(cards)
    return Deal(rules, *read_deal(text, rules)).start()


def as_table(position: Position) -> str:
    """The position written as a table, which `deal` reads back."""
    return table_text(table_of(position), position.deal.rules)


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """Tell whether the position can be won, and how. `budget` limits the work and the memory."""
    if position.deal.stock_known:
        return finish(search(position, budget))
    return Result(finish(search_any_order(position, budget)).verdict)


def winning_plan(position: Position, budget: int = DEFAULT_BUDGET) -> list[str] | None:
    """The removals that win in every order of an unknown stock, if any are found."""
    if position.deal.stock_known:
        raise PyramidError("This stock is known, so solve gives the moves of a win.")
    plan = finish(search_any_order(position, budget)).plan
    return plan.removals if plan else None


def best_clear(position: Position, budget: int = DEFAULT_BUDGET) -> BestClear:
    """How few cards a line can leave, of those that must leave."""
    win = solve(position, budget).solution
    best = finish(bettering(position, position.deal.goal, budget, win or ()))
    if not best:
        raise needs_the_stock()
    return BestClear(best.left, best.line, best.proved)


def most_of(position: Position, rank: str | int, budget: int = DEFAULT_BUDGET) -> MostOf:
    """How many cards of a rank a line can remove before the hand ends."""
    counted = position.deal.of_value[read_rank(str(rank), position.deal.rules)]
    if not (best := finish(bettering(position, counted, budget))):
        raise needs_the_stock()
    return MostOf(best.removed, best.line, best.proved)


def shortest_win(position: Position, budget: int = FULL_BUDGET) -> Shortest:
    """The shortest win found within the budget, and whether it is proved to be the shortest."""
    return finish(search_shortest(with_known_stock(position), budget))


def review(start: Position, moves: str | Sequence[str], budget: int = DEFAULT_BUDGET) -> Review:
    """Find the move that lost the hand, why it lost, and whether it was a mistake or bad luck."""
    with_known_stock(start)
    written = split_moves(moves, start.deal.rules) if isinstance(moves, str) else moves
    return finish(reviewing(start, read_line(start, written)[0], budget))


def difficulty(position: Position) -> Grade | None:
    """The grade of the position's deal or table, or None unless that is proved winnable."""
    return finish(grading(with_known_stock(position), DEFAULT_BUDGET))


def daily_deal(date: str | datetime.date) -> int:
    """The number of the `three-pass` deal that is a date's Daily Challenge."""
    # A `datetime` is a date too, and its text goes on to give the time.
    return finish(search_daily(date if isinstance(date, str) else date.isoformat()[:10]))


def puzzle(level: int, number: int) -> Puzzle:
    """The puzzle with this level and number, which is the same in every release."""
    return finish(search_puzzle(level, number))


def reshuffle(position: Position, seed: int | None = None) -> Position:
    """Shuffle the unseen cards. With a seed, the result does not depend on their true order."""
    seed = int.from_bytes(os.urandom(8)) if seed is None else seed
    rules, opening = position.deal.rules, position.deal.opening
    deck = next(reshuffles(with_known_stock(position), seed)).deal.deck
    return position._replace(deal=Deal(rules, deck, opening))


def casual_chance(position: Position) -> float:
    """How often a casual player wins from here. It is exact unless the position is too large."""
    return finish(search_casual_chance(with_known_stock(position)))


def reviewing(start: Position, moves: list[Move], budget: int) -> Sliced[Review]:
    """The work of `review`, in slices, so that the command line can show its progress."""
    found = yield from as_part(search_review(with_known_stock(start), moves, budget=budget), 0, 2)
    _moves, before = read_line(start, moves[: found.last_winnable or 0])
    losing = moves[found.losing_move - 1] if found.losing_move else None
    if losing:
        found = yield from as_part(blamed(found, before, losing, budget), 1, 2)
    blame, habit, odds = found.blame or (None, None, None)
    return Review(
        verdict=found.verdict,
        deal_verdict=found.deal_verdict,
        last_winnable=found.last_winnable,
        losing_move=found.losing_move,
        better=found.better,
        reason=in_notation(reason(before, losing, found.cause)) if found.cause else None,
        blame=blame,
        habit=habit,
        odds=odds,
    )


def grading(position: Position, budget: int) -> Sliced[Grade | None]:
    """The work of `difficulty`, in slices."""
    start = position.deal.start()
    if (yield from search(start, budget)).verdict != "winnable":
        return None
    return (yield from grade(start))


def bettering(
    position: Position, counted: CardSet, budget: int, known: Sequence[Move] = ()
) -> Sliced[Best | None]:
    """The work of `best_clear` and `most_of`, in slices.

    With an unknown stock the line is a plan, and there is no answer unless it holds in every order.
    """
    if position.deal.stock_known:
        return (yield from BestSearch(position, counted, known, budget).run())
    if not (stand_in := in_any_order(position, counted)):
        return None
    best = yield from BestSearch(stand_in, counted, (), budget).run()
    return best._replace(line=(yield from plan_of(position, counted, best.line)).removals)


def read_rank(text: str, rules: Rules) -> int:
    """The value of a rank that is written as in a deck, such as `J`, `10` or `jacks`."""
    word = normalised(text).strip().lower()
    cards, unread = read_cards(word.removesuffix("s").replace("sixe", "six") if word[2:] else word)
    if unread or len(cards) != 1 or cards[0].suit:
        raise PyramidError(f"{quoted(text)} is not a rank. Write A, 2 to 10, J, Q or K.")
    if cards[0].rank + "C" not in rules.pack:
        raise PyramidError(f"This game has no cards of the rank {cards[0].rank}.")
    return value(cards[0].rank)


def with_known_stock(position: Position) -> Position:
    if not position.deal.stock_known:
        raise needs_the_stock()
    return position


def needs_the_stock() -> DeckError:
    return DeckError("That depends on the stock. Give its cards in place of the ?.")


def in_notation(message: Message) -> str:
    """A message in English, with its cards written as `TD` rather than `10♦`."""
    text = str(message).replace("\u00a0", " ")
    for card in PACK:
        text = text.replace(short_name(card), card).replace(
            short_name(card.replace("A", "1")), card
        )
    return text[0].upper() + text[1:]
