"""The words and marks that show a card's partners."""

from ..card_sets import CardSet, members
from ..coach.partners import Partners, partners_of
from ..messages import Message, Value, _, listed, ngettext, sentences, separated
from ..position import Position
from ..rules import ALONE
from .cards import any_of_rank, card_name, number_word, short_name, so_many
from .steps import Step, marks_on


def partners_step(position: Position, card: int) -> tuple[Step, Message | None]:
    """Returns what is shown, and what a screen reader says in place of the marks."""
    deal = position.deal
    marks = marks_on(position, [card], "studied")
    if deal.rules.pairing[deal.values[card]] == ALONE:
        return Step(
            _(
                "{card} needs no partner.",
                card=any_of_rank(deal.face(card)[0], deal.rules.numerals),
            ),
            marks,
        ), None
    found, in_sight = partners_of(position, card), position.cards_in_sight()
    marks |= marks_on(position, members(found.rivals), "rival")
    marks |= marks_on(position, members(found.own), "can_pair")
    marks |= marks_on(position, members(found.out_of_reach), "cannot_pair")
    can, cannot = found.own & in_sight, found.out_of_reach & in_sight
    spoken = sentences(
        _("It can pair with: {cards}.", cards=_spoken(position, can)) if can else None,
        _("It can never pair with: {cards}.", cards=_spoken(position, cannot)) if cannot else None,
    )
    return Step(_count(position, card, found), marks), spoken if can or cannot else None


def _count(position: Position, card: int, found: Partners) -> Message:
    deal = position.deal
    rank, name = deal.face(card)[0], short_name(deal.face(card))
    if not found.own:
        return _("No partner is left for the {card}.", card=name)
    count, needy = found.own.bit_count(), 1 + found.rivals.bit_count()
    values: dict[str, Value] = {
        "partners": so_many(count, deal.rules.rank(deal.rules.pairing[deal.values[card]])),
        "cards": so_many(needy, rank) if found.rivals else _("the {card}", card=name),
    }
    places = _whereabouts(position, found.own)
    if len(places) == 1:
        # Translators: "Two 6s left for the 7♥, in the stock." The count is that of {partners}.
        return ngettext(
            "{partners} left for {cards}, {place}.",
            "{partners} left for {cards}, {place}.",
            count,
            place=next(iter(places)),
            **values,
        )
    # Translators: "one in the pyramid". {number} is a word.
    parts = (_("{number} {place}", number=number_word(n), place=at) for at, n in places.items())
    # Translators: "Two 6s left for three 7s: one in the pyramid, one in the stock."
    return _("{partners} left for {cards}: {places}.", places=separated(parts), **values)


def _whereabouts(position: Position, cards: CardSet) -> dict[Message, int]:
    """How many of the cards are in each part of the table that has any."""
    layout, stock = position.deal.layout, position.stock_left
    parts = {
        _("in the triangle") if layout.is_inverted else _("in the pyramid"): layout.pyramid,
        _("in the reserve"): layout.reserve,
        _("in the waste"): position.left & ~layout.all & ~stock,
        _("in the stock"): stock,
    }
    return {name: (cards & part).bit_count() for name, part in parts.items() if cards & part}


def _spoken(position: Position, cards: CardSet) -> Message:
    return listed(card_name(position.deal.face(card)) for card in members(cards))
