"""Puts the cause of a loss into steps.

One card *buries* another if it must leave before the other can be free, however many rows apart.
"""

from collections.abc import Iterator, Sequence

from ..card_sets import CardSet, members, set_of, union
from ..cards import rank_sign
from ..coach.causes import SHORTAGES, Cause
from ..messages import Message, Value, _, listed, ngettext, pgettext, sentences
from ..moves import Move
from ..position import Position
from ..solver.problem import geometry_of
from .cards import any_of_rank, either, located, move_name, so_many
from .steps import Marks, Step, marks_on

MOST_MARKED = 8
MOST_SORTS_NAMED = 3
"""With more marks on the table, or more sorts of pair in a sentence, nothing would stand out."""


def reason(before: Position, move: Move | None, cause: Cause) -> Message:
    """The steps run together, for a reader who has no table to look at."""
    lost = _("{move} lost it.", move=move_name(before, move)) if move else None
    return sentences(lost, *(step.words for step in reason_steps(before, move, cause)))


def reason_steps(before: Position, move: Move | None, cause: Cause) -> list[Step]:
    """Shows on `before` why a move lost the hand or, given no move, why it cannot be won."""
    after = before.play(move) if move else before
    if cause.kind in SHORTAGES:
        return [*_shortage(before, after, cause)]
    if cause.kind == "crossed":
        return [*_crossed(before, cause)]
    if cause.kind == "drawn_past":
        return [*_drawn_past(before, cause)]
    steps = [] if cause.needed is None else [_needed(before, cause, cause.needed)]
    if cause.kind == "tangled":
        steps.append(_tangled(before, cause))
    elif cause.kind == "too_late" and steps:
        steps.append(Step(_("Without it, you would need another pass through the stock.")))
    elif cause.kind == "too_late":
        steps.append(Step(_("It could be won only with more passes through the stock.")))
    elif cause.kind == "out_of_step":
        steps.append(Step(_("The draws never bring up the right cards.")))
    return steps


def reason_by_ranks(position: Position, cause: Cause) -> Step:
    """Says in one step why a table cannot be won. It names no suit, as those may be made up."""
    deal, needy = position.deal, cause.needy
    if cause.kind in ("crossed", "tangled"):
        paired = marks_on(position, (card for pair in cause.pairs for card in pair), "blocked")
        step = _tangled(position, cause)
        return step._replace(marks=paired) if cause.kind == "crossed" else step
    if cause.kind not in SHORTAGES:
        return Step(reason(position, None, cause))
    value = deal.values[needy[0]]
    pairs_with_itself = deal.rules.pairing[value] == value and len(needy) > 1
    usable, counts = _partners_left(position, cause)
    # Translators: "Too few partners are in reach: one queen for two aces."
    too_few = _("Too few partners are in reach: {partners} for {cards}.", **counts)
    buried = _("A card can never pair with one that buries it.")
    is_buried = cause.kind != "apart" and (cause.obstacles or pairs_with_itself)
    marks = _held_up(position, needy, cause.obstacles)
    marks |= marks_on(position, members(usable), "can_pair")
    return Step(sentences(too_few, buried if is_buried else None), marks)


def need_step(position: Position, needy: Sequence[int]) -> Step:
    """Says which rank some cards of one rank need."""
    rules, values = position.deal.rules, position.deal.values
    words = ngettext(
        "The {cards} needs {partner}.",
        "The {cards} each need {partner}.",
        len(needy),
        cards=listed(_names(position, needy)),
        partner=any_of_rank(rules.rank(rules.pairing[values[needy[0]]]), rules.numerals),
    )
    return Step(words, marks_on(position, needy, "blocked"))


def burial_step(position: Position, upper: Sequence[int], lower: Sequence[int]) -> Step:
    # Translators: a card "buries" those that cannot be free until it has gone, at any depth.
    words = ngettext(
        "The {upper} buries the {lower}, so they can never pair.",
        "The {upper} bury the {lower}, so they can never pair.",
        len(upper),
        upper=listed(_names(position, upper)),
        lower=listed(_names(position, lower)),
    )
    return Step(words, _held_up(position, lower, upper))


def waiting_step(position: Position, pair: Sequence[int], upper: Sequence[int]) -> Step:
    # Translators: {pair} is two cards, as in "J♠ + 2♥". The count is of the cards in {cards}.
    words = ngettext(
        "{pair} must wait until the {cards} has gone.",
        "{pair} must wait until the {cards} have gone.",
        len(upper),
        pair=_pair_name(*_names(position, pair)),
        cards=listed(_names(position, upper)),
    )
    return Step(words, _held_up(position, pair, upper))


def _shortage(before: Position, after: Position, cause: Cause) -> Iterator[Step]:
    deal, needy = before.deal, cause.needy
    value = deal.values[needy[0]]
    wanted = deal.rules.pairing[value]
    yield (need := need_step(before, needy))
    if wanted == value and len(needy) > 1:
        yield Step(_("They can never pair with each other."), need.marks)
    if cause.obstacles:
        yield from _out_of_reach(before, cause)
    usable, counts = _partners_left(after, cause)
    marks = {**need.marks, **marks_on(before, members(usable), "can_pair")}
    if cause.needed is None:
        none_left = _("No partner is left for the {card}.", card=located(before, needy[0]))
        # Translators: "That leaves only one queen for two aces."
        too_few = _("That leaves only {partners} for {cards}.", **counts)
    else:
        spent = located(before, cause.needed)
        marks |= marks_on(before, [cause.needed], "losing")
        none_left = _(
            "Using the {spent} leaves no partner for the {card}.",
            spent=spent,
            card=located(before, needy[0]),
        )
        # Translators: "Using the Q♦ leaves only one queen for two aces."
        too_few = _("Using the {spent} leaves only {partners} for {cards}.", spent=spent, **counts)
    yield Step(too_few if usable else none_left, marks)


def _partners_left(position: Position, cause: Cause) -> tuple[CardSet, dict[str, Value]]:
    """The partners that a shortage's cards can still use, and both counts in words."""
    deal, needy = position.deal, cause.needy
    value = deal.values[needy[0]]
    wanted = deal.rules.pairing[value]
    usable = position.left & deal.of_value[wanted] & ~set_of({*needy, *cause.obstacles})
    return usable, {
        "partners": so_many(usable.bit_count(), deal.rules.rank(wanted)),
        "cards": so_many(len(needy), deal.rules.rank(value)),
    }


def _out_of_reach(position: Position, cause: Cause) -> Iterator[Step]:
    needy, obstacles = cause.needy, cause.obstacles
    if cause.kind != "apart":
        geometry, cards = geometry_of(position.deal.layout), set_of(needy)
        upper = [card for card in obstacles if not cards & ~geometry.beneath[card]]
        lower = [card for card in obstacles if not cards & ~geometry.on_top[card]]
        if len(upper) + len(lower) == len(obstacles):  # None lies between two needy cards.
            if upper:
                yield burial_step(position, upper, needy)
            if lower:
                marks = _held_up(position, needy, lower)
                yield burial_step(position, needy, lower)._replace(marks=marks)
            return
    names: dict[str, Value] = {
        "cards": listed(_names(position, needy)),
        "others": either(_names(position, obstacles)),
    }
    if cause.kind == "in_line":
        words = ngettext(
            "The {cards} cannot pair with the {others}: one buries the other.",
            "The {cards} cannot pair with the {others}: one buries the other.",
            len(needy),
            **names,
        )
    else:
        words = ngettext(
            "The {cards} can never reach the {others}.",
            "The {cards} can never reach the {others}.",
            len(needy),
            **names,
        )
    yield Step(words, _held_up(position, needy, obstacles))


def _held_up(position: Position, cards: Sequence[int], by: Sequence[int]) -> Marks:
    return marks_on(position, cards, "blocked") | marks_on(position, by, "blocker")


def _crossed(position: Position, cause: Cause) -> Iterator[Step]:
    pairs, on_top = cause.pairs, geometry_of(position.deal.layout).on_top
    names = listed(_pair_name(*_names(position, pair)) for pair in pairs)
    marks = marks_on(position, (card for pair in pairs for card in pair), "blocked")
    # Translators: {pairs} is a list such as "2♣ + J♦ and 6♥ + 7♠".
    yield Step(_("That leaves no choice but to pair {pairs}.", pairs=names), marks)
    for at, pair in enumerate(pairs):
        in_the_way: CardSet = set_of(pairs[at - 1]) & union(on_top, set_of(pair))
        yield waiting_step(position, pair, [*members(in_the_way)])
    yield Step(_("Each pair waits for another, so none can go."), marks)


def _tangled(position: Position, cause: Cause) -> Step:
    if len(cause.pairs) > MOST_SORTS_NAMED:
        return Step(_("The pairs that are left block each other, however you choose them."))
    ranks = ([rank_sign(position.deal.face(card)[0]) for card in pair] for pair in cause.pairs)
    # Translators: {pairs} is a list of ranks such as "2 + J and 6 + 7".
    words = _(
        "The pairs of {pairs} block each other, however you choose them.",
        pairs=listed(_pair_name(*two) for two in ranks),
    )
    marks = _held_up(position, cause.needy, cause.obstacles)
    return Step(words, marks if len(marks) <= MOST_MARKED else {})


def _needed(before: Position, cause: Cause, needed: int) -> Step:
    names: dict[str, Value] = {
        "cards": either(_names(before, cause.needy)),
        "spent": located(before, needed),
    }
    # Translators: {cards} is one card, or a choice: "2♣ or 2♦".
    words = _("The {cards} needs the {spent}.", **names)
    if cause.kind == "in_the_way":
        # Translators: {cards} is one card, or a choice: "2♣ or 2♦". It lies in the stock or waste.
        words = _("The {spent} is needed to get the {cards} out of the way.", **names)
    marks = marks_on(before, cause.needy, "blocked") | marks_on(before, [needed], "losing")
    return Step(words, marks)


def _drawn_past(before: Position, cause: Cause) -> Iterator[Step]:
    assert cause.needed is not None
    marks = marks_on(before, [cause.needed], "losing")
    if cause.needy:
        yield _needed(before, cause, cause.needed)
    else:
        yield Step(_("The {card} must be played first.", card=located(before, cause.needed)), marks)
    if before.recycles_left == 0:
        yield Step(_("No pass is left to bring that card back."), marks)
    else:
        yield Step(_("The next pass brings that card back too late."), marks)


def _pair_name(one: Value, other: Value) -> Message:
    return pgettext("a pair", "{one} + {other}", one=one, other=other)


def _names(position: Position, cards: Sequence[int]) -> list[Value]:
    return [located(position, card) for card in cards]
