import random
from fractions import Fraction
from itertools import count

import pytest

from engine.hands import EVERY_RULE_SET, numbered, rule_set_id, small_hand
from pyramid_solitaire import solve
from pyramid_solitaire.position import Deal
from pyramid_solitaire.rules import GAMES, rules_for
from pyramid_solitaire.solver import difficulty
from pyramid_solitaire.solver.difficulty import CERTAIN, CasualPlayer, find_deal, grade
from pyramid_solitaire.solver.meter import Meter, finish
from pyramid_solitaire.solver.problem import UNLIMITED
from solver.slices import run


def removals_after_drawing(position):
    """By the real rules: where each of the first removals that draws can reach would lead."""
    last_pass = position.pass_number + 1
    while position.pass_number <= last_pass:
        turn = position.turn()
        if removals := [move for move in position.legal_moves() if move != turn]:
            return [position.play(move) for move in removals]
        if not turn:
            break
        position = position.play(turn)
    return []


def state(position):
    recycles = position.recycles_left
    return position.left, position.cut, UNLIMITED if recycles is None else recycles


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=rule_set_id)
def test_the_casual_player_has_the_choices_that_the_rules_give(rules):
    chance = random.Random(rule_set_id(rules))
    full_size = Deal(rules, rules.numbered(chance.randint(1, 10**6))).start()
    for position in (full_size, *(small_hand(rules, chance) for _ in range(5))):
        player = CasualPlayer(position, Meter(0))
        reached = player.start
        while not position.won:
            following = sorted(removals_after_drawing(position), key=state, reverse=True)
            choices = player.choices(reached)
            # A last draw that is short of cards may take the cut past the end.
            found = [
                (remaining & player.removals.all_cards, min(cut, player.removals.size), recycles)
                for remaining, cut, recycles in choices
            ]
            assert found == list(map(state, following))
            if not following:
                break
            position, reached = chance.choice(list(zip(following, choices, strict=True)))


def chance_of_winning(position, known):
    if position.won:
        return 1
    if (key := state(position)) not in known:
        chances = [chance_of_winning(p, known) for p in removals_after_drawing(position)]
        known[key] = Fraction(sum(chances), len(chances) or 1)
    return known[key]


@pytest.mark.parametrize("game", GAMES)
def test_grades_follow_the_exact_chance_of_winning(game):
    chance = random.Random(game)
    for position in (small_hand(GAMES[game], chance) for _ in range(25)):
        exact = chance_of_winning(position, {})
        found = finish(CasualPlayer(position, Meter(10**6)).chance(10**6))
        assert 0 <= found - exact * CERTAIN < 100
        expected = "easy" if 2 * exact >= 1 else "medium" if 10 * exact >= 1 else "hard"
        assert finish(grade(position)) == expected


def test_exactly_one_win_in_two_is_easy():
    assert chance_of_winning(numbered(30, "three-pass"), {}) == Fraction(1, 2)
    assert finish(grade(numbered(30, "three-pass"))) == "easy"


def test_a_sample_agrees_with_the_exact_chance_away_from_the_bars(monkeypatch):
    deals = [numbered(number) for number in (1, 3, 4, 5, 7, 8, 9, 11, 13)]
    exact = [finish(grade(start)) for start in deals]
    monkeypatch.setattr(difficulty, "MOST_STATES", 0)
    assert [finish(grade(start)) for start in deals] == exact
    assert set(exact) == set(difficulty.GRADES)


RELEASED = {
    "classic": {1: "hard", 2: "easy", 7: "medium"},
    "three-pass": {1: "easy", 3: "medium", 10: "hard"},
    "one-pass": {39: "medium", 126: "hard", 222: "easy"},
    "open-stock": {1: "hard", 2: "easy", 5: "medium"},
    "triangle": {1: "easy", 4: "hard", 5: "medium"},
    "eleven-triangle": {1: "medium", 19: "hard", 402: "easy"},
    "double-pyramid": {1: "easy", 2: "medium", 9: "hard"},
    "giza": {1: "hard", 35: "medium"},
    "reserve": {2: "hard", 51: "medium"},
    "tuts-tomb": {1: "hard", 19: "medium", 80: "easy"},
    "make-ten": {2: "easy", 4: "hard", 14: "medium"},
}


@pytest.mark.parametrize("game", GAMES)
def test_released_grades_never_change(game):
    assert {n: finish(grade(numbered(n, game))) for n in RELEASED[game]} == RELEASED[game]


@pytest.mark.parametrize(
    ("game", "number", "wins"),
    [("classic", 2, 140), ("eleven-triangle", 1, 97), ("double-pyramid", 2, 118)],
)
def test_sampled_games_never_change_even_with_the_suits(game, number, wins):
    start = numbered(number, game)
    one_suit = Deal(start.deal.rules, [card[0] + "S" for card in start.deal.deck]).start()
    for position in (start, one_suit):
        player = CasualPlayer(position, Meter(0))
        assert sum(player.wins() for _ in range(300)) == wins


@pytest.mark.parametrize("wanted", ["winnable", "easy", "medium", "hard"])
@pytest.mark.parametrize("game", ["classic", "three-pass", "eleven-triangle"])
def test_a_found_deal_is_winnable_and_has_the_grade(game, wanted):
    shares, number = run(find_deal(rules_for(game), wanted, count(500).__next__))
    assert shares == sorted(shares)
    assert solve(numbered(number, game)).verdict == "winnable"
    assert wanted in ("winnable", finish(grade(numbered(number, game))))


def test_the_hunt_for_a_grade_that_is_too_rare_ends(monkeypatch):
    monkeypatch.setattr(difficulty, "FINDING_BUDGET", 20_000)
    rules = rules_for("double-pyramid", {"passes": "1", "goal": "all"})
    for wanted in ("winnable", "easy"):
        shares, number = run(find_deal(rules, wanted, count(1).__next__))
        assert number is None
        assert shares == sorted(shares)
        assert 0.98 < shares[-1] <= 1
