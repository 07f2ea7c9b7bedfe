"""Hands for tests: laid out by example, or drawn at random."""

import random
from functools import cache
from itertools import product

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from pyramid_solitaire.cards import LAST_DEAL, PACK, RANKS, SUITS, value
from pyramid_solitaire.layout import pyramids
from pyramid_solitaire.position import Deal
from pyramid_solitaire.rules import GAMES, HOUSE_RULES, rules_for

EVERY_RULE_SET = [
    rules_for(game, house)
    for game, own in GAMES.items()
    for choices in product(*HOUSE_RULES.values())
    for house in [dict(zip(HOUSE_RULES, choices, strict=True))]
    if own.takes("passes") or house["passes"] == own.options()["passes"]
]


def rule_set_id(rules):
    return "-".join([rules.game, *rules.options().values()])


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def shrunk(rules, rows):
    """The same game with a smaller pyramid, and any reserve cut to three cards or four."""
    top, *_, bottom = rules.layout.rows
    reserve = [(0, 0), (3, 1), (2, 2)][min(2, len(rules.layout.reserve_rows))]
    inverted = top.bit_count() > bottom.bit_count()
    layout = pyramids(rows, inverted=inverted, reserve=reserve)
    return rules._replace(
        layout=layout, pack=rules.pack[: None if rules.has_stock else layout.size]
    )


def filled(rules, size, ranks, chance, kings, lonely=0.0):
    """A shuffled deck of about that size, in which most cards have a partner."""
    deck, size = [], size if rules.has_stock else rules.layout.size
    while len(deck) < size:
        is_king = chance.random() < kings or not (rules.has_stock or len(deck) + 1 < size)
        rank = RANKS[(rules.alone or 13) - 1] if is_king else chance.choice(ranks)
        deck.append(rank + chance.choice(SUITS))
        if (wants := rules.pairing[value(deck[-1])]) and chance.random() >= lonely:
            deck.append(PACK[4 * wants - 1])
    chance.shuffle(deck)
    return deck


def ranks_of(rules):
    return RANKS[: len(rules.pairing) - 1]


def laid_out(pyramid, stock="", game="classic", **house):
    """A small hand by rank alone: `laid_out("K 67", "AQ")` has two rows and a stock of two."""
    rows = pyramid.split()
    ranks = "".join(rows) + stock
    deck = [rank + SUITS[ranks[:at].count(rank) % 4] for at, rank in enumerate(ranks)]
    return Deal(shrunk(rules_for(game, house), len(rows)), deck).start()


def numbered(number, game="classic", **house):
    rules = rules_for(game, house)
    return Deal(rules, rules.numbered(number)).start()


def after(position, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        position = position.play(move)
    return position


def wander(position, steps, chance):
    """Some legal moves at random, stopping short of a win."""
    for _ in range(steps):
        moves = position.legal_moves()
        if not moves or (following := position.play(chance.choice(moves))).won:
            break
        position = following
    return position


def small_hand(rules, chance):
    """A few moves into a small pyramid, dealt from few ranks so that choices abound."""
    rules = shrunk(rules, chance.choice([2, 3, 3, 3, 4, 4]))
    size = rules.layout.size + chance.randint(0, 7)
    ranks = chance.sample(ranks_of(rules), chance.randint(min(6, size // 4 or 1), 6))
    deck = filled(rules, size, ranks, chance, kings=0.12, lonely=0.05)
    return wander(Deal(rules, deck).start(), chance.choice([0, 0, 3, 6, 12]), chance)


@cache
def sample_hands():
    """200 small hands, then as many moments of full-sized ones, under all kinds of rules."""
    chance = random.Random(0)
    hands = [small_hand(chance.choice(EVERY_RULE_SET), chance) for _ in range(200)]
    for rules in chance.sample(EVERY_RULE_SET, 40):
        position = Deal(rules, rules.numbered(chance.randint(1, LAST_DEAL))).start()
        for _ in range(5):
            hands.append(position := wander(position, chance.randint(0, 40), chance))
    return hands


chances = st.integers(0, 2**32).map(random.Random)
rule_sets = st.sampled_from(EVERY_RULE_SET)


@st.composite
def small_hands(draw, rules=rule_sets):
    return small_hand(draw(rules), draw(chances))
