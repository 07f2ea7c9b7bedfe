"""Each kind of cause makes a claim, which is checked here by trying every line of play."""

import random
from collections import Counter
from functools import cache
from itertools import cycle
from typing import get_args

import pytest

from engine.hands import EVERY_RULE_SET, numbered, small_hand
from pyramid_solitaire import solve
from pyramid_solitaire.card_sets import members
from pyramid_solitaire.coach.causes import CauseKind, search_cause
from pyramid_solitaire.moves import places_of
from pyramid_solitaire.position import Deal
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.solver.meter import Meter, finish
from pyramid_solitaire.solver.verdict import verdict_of
from pyramid_solitaire.text.cards import short_name
from pyramid_solitaire.text.reasons import SHORTAGES, reason, reason_steps
from solver.brute_force import assert_wins, can_be_won, moves_in_reach, played, taken

HANDS = 3_000
CHECKS_OF_A_KIND = 30


def assert_winnable(position):
    """A line that wins is its own proof."""
    assert_wins(position, solve(position).solution)


def wins_without(start, forbidden):
    moves = moves_in_reach(start, lambda position, move: not forbidden(taken(position, move)))
    return any(following.won for *_, following in moves)


def lies_on(position, card, other):
    covered_by = position.deal.layout.covered_by
    on_top = list(members(covered_by[other])) if other < len(covered_by) else []
    return card in on_top or any(lies_on(position, card, between) for between in on_top)


def with_endless_passes(position):
    deal = position.deal
    return position._replace(deal=Deal(deal.rules._replace(passes=None), deal.deck))


def check_shortage(after, cause, every_move):
    values, pairing = after.deal.values, after.deal.rules.pairing
    (wanted,) = {pairing[values[card]] for card in cause.needy}
    matches = {card for card in members(after.left) if values[card] == wanted}
    assert set(cause.obstacles) <= matches
    usable = matches - set(cause.obstacles)
    if wanted != values[cause.needy[0]]:
        assert len(usable) < len(cause.needy)
    assert after.deal.rules.goal == "all" or max(cause.needy) < after.deal.layout.size
    ever_taken = {taken(position, move) for position, move, _ in every_move}
    assert cause.obstacles or cause.kind == "apart"
    for obstacle in cause.obstacles:
        for card in cause.needy:
            assert {card, obstacle} not in ever_taken
            above, below = lies_on(after, obstacle, card), lies_on(after, card, obstacle)
            assert {"on_top": above, "beneath": below, "in_line": above or below}.get(cause.kind, 1)
        if cause.kind == "apart" and max(cause.needy) < after.deal.layout.size <= obstacle:
            assert obstacle < after.cut
            assert not any(obstacle in cards for cards in ever_taken)


def check_crossed(after, cause):
    values, pairing = after.deal.values, after.deal.rules.pairing
    goal = after.left if after.deal.rules.goal == "all" else after.laid_out_left

    def apart(card, other):
        if after.deal.rules.overlap and max(card, other) < after.deal.layout.size:
            covered_by = after.deal.layout.covered_by
            if covered_by[card] >> other & 1 or covered_by[other] >> card & 1:
                return False
        return lies_on(after, card, other) or lies_on(after, other, card)

    def pairings(cards, left):
        """Every way of giving each card a partner, whatever the order of play."""
        if not cards:
            yield set()
            return
        card = min(cards)
        for other in left - {card}:
            if values[other] == pairing[values[card]] and not apart(card, other):
                pair = frozenset((card, other))
                yield from ({pair, *rest} for rest in pairings(cards - pair, left - pair))

    def can_be_ordered(pairs):
        for pair in pairs:
            others = set().union(*pairs) - pair
            if not any(lies_on(after, other, card) for other in others for card in pair):
                return can_be_ordered(pairs - {pair})
        return not pairs

    ranks = {values[card] for pair in cause.pairs for card in pair}
    cards = {card for card in members(after.left) if values[card] in ranks}
    named = set(map(frozenset, cause.pairs))
    for pairs in pairings({card for card in cards if goal >> card & 1}, cards):
        if cause.kind == "crossed":
            assert named <= pairs
            assert not can_be_ordered(named)
        elif after.deal.rules.goal != "all":
            assert not can_be_ordered(pairs)
    if len(after.deal.piles) == 1:
        assert not can_be_won(with_endless_passes(after))


def check_drawn_past(before, move, cause):
    assert before.deal.layout.size <= cause.needed < before.cut

    def allowed(position, made):
        return places_of(made) and cause.needed not in taken(position, made)

    for position in (before, *(last for *_, last in moves_in_reach(before, allowed))):
        assert not position.won
        assert not (position.turn() and can_be_won(position.play(position.turn())))


def check(before, move, cause):
    after = before.play(move) if move else before
    every_move = list(moves_in_reach(after))
    assert not any(position.won for position in (after, *(last for *_, last in every_move)))
    if move:
        assert_winnable(before)
    if cause.needed is not None and cause.needy:
        values = before.deal.values
        alike = {card for card in taken(before, move) if values[card] == values[cause.needed]}
        needed = alike if cause.kind in SHORTAGES else {cause.needed}
        assert not wins_without(before, lambda cards: cards & needed and cards & {*cause.needy})
        assert cause.kind == "drawn_past" or cause.needed in taken(before, move)
    if cause.kind in SHORTAGES:
        check_shortage(after, cause, every_move)
    elif cause.kind in ("crossed", "tangled"):
        check_crossed(after, cause)
    elif cause.kind == "too_late":
        assert_winnable(with_endless_passes(after))
    elif cause.kind == "in_the_way":
        for card in cause.needy:
            assert card >= after.deal.layout.size
            assert_winnable(after._replace(left=after.left ^ 1 << card))
    elif cause.kind == "drawn_past":
        check_drawn_past(before, move, cause)


def endgames(game, deals):
    """Real deals, won as far as brute force needs."""
    for number in range(1, deals + 1):
        position = numbered(number, game)
        for move in solve(position, 1_000).solution or ():
            if position.laid_out_left.bit_count() <= 10 and position.left.bit_count() <= 22:
                yield position
                break
            position = position.play(move)


def is_winnable(position):
    """`solve`, without the time that it takes to spell out the line."""
    return finish(verdict_of(position, Meter(10**9))) == "winnable"


def losses(position, chance):
    """A hand that is lost, or else each losing move along a random way through it."""
    if not is_winnable(position):
        yield position, None
        return
    for _ in range(20):
        safe, moves = [], position.legal_moves()
        for move in moves:
            if len(moves) == 1 or is_winnable(played(position, move)):
                safe.append(move)
            else:
                yield position, move
        if not safe:
            return
        position = played(position, chance.choice(safe))


@cache
def causes():
    chance, found = random.Random(1), []
    rule_sets = cycle([*EVERY_RULE_SET, *list(GAMES.values()) * 12])
    hands = [small_hand(next(rule_sets), chance) for _ in range(HANDS)]
    for hand in [*hands, *endgames("eleven-triangle", 300), *endgames("three-pass", 30)]:
        for before, move in losses(hand, chance):
            if cause := finish(search_cause(before, move)):
                found.append((before, move, cause))
    return found


@pytest.mark.parametrize("kind", get_args(CauseKind))
def test_each_kind_of_cause_is_true(kind):
    checked = Counter()
    for before, move, cause in causes():
        sort = (move is None, len(cause.needy) > 1)
        if cause.kind == kind and checked[sort] < CHECKS_OF_A_KIND:
            check(before, move, cause)
            checked[sort] += 1
    assert checked.total() >= 3


def test_only_cards_in_sight_are_marked_and_a_hidden_one_is_named_with_its_place():
    for before, move, cause in causes():
        in_sight = {before.card_at(place) for place in before.table()}
        for step in reason_steps(before, move, cause):
            assert step.marks.keys() <= before.table().keys()
        text = str(reason(before, move, cause))
        assert text.endswith(".")
        faces_in_sight = set(before.table().values())
        for card in {*cause.needy, *cause.obstacles} - in_sight:
            face = before.deal.deck[card]
            if face not in faces_in_sight:
                assert text.count(short_name(face)) == text.count(f"{short_name(face)} (")
