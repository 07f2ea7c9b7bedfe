"""The part of the solver's benchmarks that runs in the page's own Python."""

from collections import deque
from itertools import count
from time import perf_counter

from pyramid_solitaire import deal, solve
from pyramid_solitaire.coach.answers import Answers
from pyramid_solitaire.coach.puzzles import search_puzzle
from pyramid_solitaire.decks import read_deal
from pyramid_solitaire.decks.table_text import table_text
from pyramid_solitaire.play.hand import Hand
from pyramid_solitaire.play.setup import Setup
from pyramid_solitaire.position import Deal, table_of
from pyramid_solitaire.rules import rules_for
from pyramid_solitaire.session.guard import attempt
from pyramid_solitaire.session.session import Session
from pyramid_solitaire.solver import Result, search
from pyramid_solitaire.solver.best import BestSearch
from pyramid_solitaire.solver.dice import Dice
from pyramid_solitaire.solver.difficulty import find_deal
from pyramid_solitaire.solver.meter import relayed
from pyramid_solitaire.solver.shortest import FULL_BUDGET, search_shortest, short_line


def timed(slices, seconds=None):
    """The result of sliced work, and each slice's milliseconds. Out of time is unknown."""
    lengths = []
    began = mark = perf_counter()
    while not (seconds and mark - began > seconds):
        try:
            next(slices)
        except StopIteration as done:
            return done.value, [*lengths, 1000 * (perf_counter() - mark)]
        now = perf_counter()
        lengths.append(1000 * (now - mark))
        mark = now
    return Result("unknown"), lengths


def solve_all(hands, game, seconds=None, **house):
    runs = [timed(search(deal(hand, game, **house)), seconds) for hand in hands]
    slices = sorted(length for _, lengths in runs for length in lengths)
    return {
        "verdicts": [result.verdict for result, _ in runs],
        "times": [sum(lengths) for _, lengths in runs],
        "usual_slice": slices[len(slices) * 99 // 100],
        "longest_slice": slices[-1],
    }


def winning_length(position, line):
    for move in line:
        position = position.play(move)
    assert position.won
    return len(line)


def published(deck):
    start = deal(deck, "open-stock")
    _, verdict_slices = timed(search(start))
    found, slices = timed(search_shortest(start, FULL_BUDGET))
    return {
        "shortest": winning_length(start, found.solution),
        "proved": found.proved,
        "time": sum(slices),
        "verdict time": sum(verdict_slices),
    }


def coached(number, game):
    """None for a deal that is not proved winnable."""
    start = deal(number, game)
    hint, hint_slices = timed(short_line(start))
    if not hint.solution:
        return None
    found, slices = timed(search_shortest(start))
    return {
        "shortest": winning_length(start, found.solution),
        "proved": found.proved,
        "time": sum(slices),
        "slice": max(hint_slices + slices),
        "hinted": winning_length(start, hint.solution),
        "hint time": sum(hint_slices),
    }


def graded(game, house, wanted, first):
    number, slices = timed(find_deal(rules_for(game, house), wanted, count(first).__next__))
    return number, sum(slices), max(slices)


def puzzled(level, number):
    _, slices = timed(search_puzzle(level, number))
    return {"time": sum(slices), "slice": max(slices)}


def judged(deck, game, moves):
    """The whole answer to "Can this be won?": the losing move, its reason and its blame."""
    review, slices = timed(Answers().blame(deal(deck, game), moves))
    return {"blame": review.blame and review.blame.kind, "time": sum(slices), "slice": max(slices)}


def cleared(position, counted):
    """A best clear or the most of a rank, and how soon there was a first answer."""
    began, first_answer = perf_counter(), []
    best_search = BestSearch(position, counted)

    def watch(share):
        if best_search.best and not first_answer:
            first_answer.append(1000 * (perf_counter() - began))
        return share

    best, slices = timed(relayed(best_search.run(), watch))
    time = sum(slices)
    first = min([*first_answer, time])
    return {"proved": best.proved, "time": time, "slice": max(slices), "first": first}


def best_clear(number, game):
    start = deal(number, game)
    return cleared(start, start.deal.goal)


def most_of_a_rank(number, game):
    """The deal's number chooses the rank."""
    start = deal(number, game)
    return cleared(start, start.deal.of_value[number % 13 + 1])


def typed(number, game):
    """The times from a deal's number to its verdict, and from its text to the same verdict."""
    rules = rules_for(game)
    text = table_text(table_of(deal(number, game)), rules)
    began = perf_counter()
    by_number = solve(deal(number, game))
    numbered = perf_counter()
    position = Deal(rules, *read_deal(text, rules)).start()
    read = perf_counter()
    by_text = solve(position)
    ended = perf_counter()
    assert by_text == by_number
    return [1000 * time for time in (numbered - began, ended - numbered, read - numbered)]


def guarded(number):
    """Plays a deal as a guarded hand, trying the removals on offer in a random order.

    Returns the time of each check of a pair, and how many pairs were stopped. It fails if the
    hand is not won, or if a pair that keeps the win is stopped.
    """
    session, dice = Session({}), Dice([number])
    hand = Hand(Setup(rules_for(), number))
    hand.stops, times = 0, []
    session.put_on_table(hand)
    while not (before := hand.position).won:
        assert before.moves < 2_000
        removals = dice.shuffled([move for move in before.legal_moves() if move != before.turn()])
        for move in [*removals, before.turn()]:
            began = perf_counter()
            attempt(session, move)
            times += [1000 * (perf_counter() - began)] * ("+" in move)
            if hand.position != before:
                break
            assert solve(before.play(move)).verdict == "unwinnable"
    return times, hand.stops


def breadth_first(number, most_states):
    """Three Passes on bit sets, a move at a time. The verdict is unknown past `most_states`."""
    start = deal(number, "three-pass")
    values, pyramid = start.deal.values, start.deal.layout
    began = perf_counter()
    queue = deque([(start.left, 0, 1)])
    seen = set()
    free_in = {}
    verdict = "unwinnable"
    while queue:
        left, drawn, pass_number = queue.popleft()
        shape = left & pyramid.all
        if not shape or len(seen) > most_states:
            verdict = "unknown" if shape else "winnable"
            break
        if shape not in free_in:
            free_in[shape] = [
                card
                for card, covers in enumerate(pyramid.covered_by)
                if shape >> card & 1 and not covers & shape
            ]
        stock_cards = left ^ shape
        waste = stock_cards & ((1 << drawn) - 1)
        free = free_in[shape] + ([waste.bit_length() - 1] if waste else [])
        following = []
        for at, card in enumerate(free):
            if values[card] == 13:
                following.append((left ^ 1 << card, drawn, pass_number))
            for other in free[:at]:
                if values[card] + values[other] == 13:
                    following.append((left ^ 1 << card ^ 1 << other, drawn, pass_number))
        if stock := stock_cards ^ waste:
            following.append((left, (stock & -stock).bit_length(), pass_number))
        elif pass_number < 3:
            following.append((left, 0, pass_number + 1))
        for state in following:
            key = (state[0] & ((1 << state[1]) - 1) & stock_cards).bit_length() << 2 | state[2]
            if (key := state[0] << 8 | key) not in seen:
                seen.add(key)
                queue.append(state)
    return verdict, 1000 * (perf_counter() - began)
