"""A hand at one moment: what lies where, what may be played, and what follows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from .cards import Card, card_name, value
from .errors import IllegalMoveError, PyramidError
from .moves import (
    DRAW,
    RECYCLE,
    STOCK,
    UNDER,
    WASTE,
    Move,
    Place,
    fits,
    is_place,
    moves_meant,
    places_of,
    pyramid_place,
    removal,
    terms_of,
    waste_place,
)
from .pyramid import CardSet, members, pyramid_of
from .rules import ALONE, Rules

Status: TypeAlias = Literal["playing", "stuck", "won"]
REMOVAL_SCORE = 5


class Deal:
    """What never changes during a hand. A card is known by its index in `deck`."""

    def __init__(self, rules: Rules, deck: Sequence[Card]) -> None:
        self.rules = rules
        self.deck = tuple(deck)
        self.values = tuple(map(value, self.deck))
        self.pyramid = pyramid_of(rules.rows, rules.inverted)
        self.piles: tuple[CardSet, ...] = tuple(
            sum(1 << card for card in range(self.pyramid.size + pile, len(deck), rules.waste_piles))
            for pile in range(rules.waste_piles)
        )
        """The stock cards that each waste pile receives."""
        self._hash = hash(self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deal) and (self.rules, self.deck) == (other.rules, other.deck)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"<Deal of {self.rules.game}: {' '.join(self.deck)}>"

    def start(self) -> "Position":
        """The position before the first move."""
        dealt = Position(self, (1 << len(self.deck)) - 1, self.pyramid.size)
        return dealt._drawn() if self.rules.waste_piles > 1 else dealt


class Position(NamedTuple):
    """Immutable. A recycle never reorders cards, so one index divides waste from stock."""

    deal: Deal
    left: CardSet
    """Every card not yet removed."""
    cut: int
    """Stock cards dealt before this index are in the waste; the rest are in the stock."""
    pass_number: int = 1
    moves: int = 0
    score: int = 0

    @property
    def pyramid_left(self) -> CardSet:
        return self.left & self.deal.pyramid.all

    @property
    def stock_left(self) -> CardSet:
        return self.left >> self.cut << self.cut

    @property
    def unseen(self) -> CardSet:
        """The cards that have never been face up. A player knows which, but not in what order."""
        stock = self.stock_left if self.pass_number == 1 else 0
        return stock & stock - 1 if self.deal.rules.stock_playable else stock

    def waste_left(self, pile: int = 0) -> CardSet:
        """One waste pile. Its top card is the last dealt."""
        return self.left & self.deal.piles[pile] & ((1 << self.cut) - 1)

    @property
    def recycles_left(self) -> int | None:
        """None where passes are unlimited."""
        passes = self.deal.rules.passes
        return None if passes is None else passes - self.pass_number

    @property
    def won(self) -> bool:
        return not (self.left if self.deal.rules.goal == "all" else self.pyramid_left)

    @property
    def status(self) -> Status:
        if self.won:
            return "won"
        seen_whole_stock = self.pass_number > 1 or not self.stock_left
        return "stuck" if seen_whole_stock and not self._removal_in_reach() else "playing"

    def table(self) -> dict[Place, Card]:
        """The face-up cards that have a place: the pyramid, then the stock and waste tops."""
        shown = {pyramid_place(card): card for card in members(self.pyramid_left)}
        return {place: self.deal.deck[card] for place, card in (shown | self._face_up()).items()}

    def cards_in_sight(self) -> CardSet:
        """The cards of `table()`."""
        return self.pyramid_left | sum(1 << card for card in self._face_up().values())

    def card_at(self, place: Place) -> int | None:
        """The index of the card that a place names, face up or not."""
        if place[0] != "p":
            return self._pile_tops().get(place)
        card = int(place[1:]) - 1
        return card if self.pyramid_left >> card & 1 else None

    def free_cards(self) -> dict[Place, int]:
        """Each card that nothing covers, by place."""
        free = {pyramid_place(card): card for card in self._free_in_pyramid()}
        return free | self._free_on_piles()

    def turn(self) -> Move | None:
        """`draw` or `recycle`, whichever is legal now, if either."""
        if self.won:
            return None
        if self.stock_left:
            return DRAW
        return RECYCLE if self.recycles_left != 0 and self.waste_left() else None

    def legal_moves(self) -> list[Move]:
        """Removals first, then the draw or recycle."""
        if self.won:
            return []
        turn = self.turn()
        return [*self._removals(), *([turn] if turn else [])]

    def play(self, move: str) -> "Position":
        """The position after a move, or MalformedMoveError or IllegalMoveError."""
        if not (move == self.turn() if move in (DRAW, RECYCLE) else move in self.legal_moves()):
            move = read_move(self, move)
        places = places_of(move)
        after = self._without(self._cards_at(places)) if places else self._turned()
        return after._replace(moves=self.moves + 1)

    def __str__(self) -> str:
        return _diagram(self)

    def _cards_at(self, places: list[Place]) -> list[int]:
        return [card for card in map(self.card_at, places) if card is not None]

    def _pile_tops(self) -> dict[Place, int]:
        piles = len(self.deal.piles)
        tops = {STOCK: next(members(self.stock_left), -1)}
        for pile in range(piles):
            waste = self.waste_left(pile)
            top = tops[waste_place(pile, piles)] = waste.bit_length() - 1
            if piles == 1 and waste:
                tops[UNDER] = (waste ^ 1 << top).bit_length() - 1
        return {place: card for place, card in tops.items() if card >= 0}

    def _face_up(self) -> dict[Place, int]:
        shows = {STOCK: self.deal.rules.stock_playable, UNDER: self.deal.rules.waste_pair}
        return {place: card for place, card in self._pile_tops().items() if shows.get(place, True)}

    def _free_in_pyramid(self) -> list[int]:
        covered_by, left = self.deal.pyramid.covered_by, self.pyramid_left
        return [card for card in members(left) if not covered_by[card] & left]

    def _free_on_piles(self) -> dict[Place, int]:
        tops = self._pile_tops()
        tops.pop(UNDER, None)
        if not self.deal.rules.stock_playable:
            tops.pop(STOCK, None)
        return tops

    def _removals(self) -> Iterator[Move]:
        rules, values = self.deal.rules, self.deal.values
        free = list(self.free_cards().items())
        for at, (place, card) in enumerate(free):
            wanted = rules.pairing[values[card]]
            if wanted == ALONE:
                yield place
            for other_place, other in free[at + 1 :]:
                if values[other] == wanted:
                    yield removal(place, other_place)
        if rules.waste_pair and self._waste_tops_pair():
            yield removal(UNDER, waste_place(0, 1))
        if rules.overlap:
            yield from self._overlapping_pairs()

    def _pair(self, card: int, other: int) -> bool:
        return self.deal.rules.pairing[self.deal.values[card]] == self.deal.values[other]

    def _waste_tops_pair(self) -> bool:
        tops = self._pile_tops()
        return UNDER in tops and self._pair(tops[UNDER], tops[waste_place(0, 1)])

    def _overlapping_pairs(self) -> Iterator[Move]:
        covered_by, left = self.deal.pyramid.covered_by, self.pyramid_left
        for card in members(left):
            on_top = covered_by[card] & left
            other = on_top.bit_length() - 1
            if on_top.bit_count() == 1 and not covered_by[other] & left and self._pair(card, other):
                yield removal(pyramid_place(card), pyramid_place(other))

    def _removal_in_reach(self) -> bool:
        """Whether draws and recycles alone lead to a removal. One more pass shows them all."""
        if any(self._removals()):
            return True
        rules, values = self.deal.rules, self.deal.values
        wanted = {ALONE, *(values[card] for card in self._free_in_pyramid())}
        position = self
        while position.turn() and position.pass_number <= self.pass_number + 1:
            position = position._turned()
            offered: set[int] = set()
            for card in position._free_on_piles().values():
                partner = rules.pairing[values[card]]
                if partner in wanted or partner in offered:
                    return True
                offered.add(values[card])
            if rules.waste_pair and position._waste_tops_pair():
                return True
        return False

    def _turned(self) -> "Position":
        if self.stock_left:
            return self._drawn()
        return self._replace(cut=self.deal.pyramid.size, pass_number=self.pass_number + 1)

    def _drawn(self) -> "Position":
        top = next(members(self.stock_left), self.cut)
        return self._replace(cut=top + self.deal.rules.waste_piles)

    def _without(self, cards: list[int]) -> "Position":
        left = self.left & ~sum(1 << card for card in cards)
        rows = zip(reversed(self.deal.pyramid.rows), self.deal.rules.row_bonuses, strict=False)
        bonus = sum(points for row, points in rows if self.left & row and not left & row)
        return self._replace(left=left, score=self.score + REMOVAL_SCORE + bonus)


def read_move(position: Position, text: str) -> Move:
    """The legal move that a text means, in its one spelling."""
    terms = terms_of(text)
    legal = position.legal_moves()
    if terms[0] in legal and terms[0] in (DRAW, RECYCLE):
        return terms[0]
    meant = moves_meant(terms, legal, position.table())
    if len(meant) == 1:
        return meant[0]
    if meant:
        choices = f"{', '.join(meant[:-1])} or {meant[-1]}"
        raise IllegalMoveError(f"{'+'.join(terms)} could be {choices}. Name the places.")
    raise IllegalMoveError(f"{'+'.join(terms)} is not legal: {_objection(position, terms)}.")


def read_line(position: Position, written: Iterable[str]) -> tuple[list[Move], Position]:
    """Each move in its one spelling, and the position after them. An error numbers its move."""
    moves: list[Move] = []
    for number, text in enumerate(written, 1):
        try:
            moves.append(read_move(position, text))
        except PyramidError as error:
            raise type(error)(f"Move {number}: {error}") from None
        position = position.play(moves[-1])
    return moves, position


def by_cards(position: Position, move: Move) -> str:
    """A legal move by its cards, `AH+QH`, unless twins would make that mean another too."""
    table = position.table()
    cards = [table[place] for place in places_of(move)]
    return "+".join(cards) if moves_meant(cards, position.legal_moves(), table) == [move] else move


def _objection(position: Position, terms: list[str]) -> str:
    if position.won:
        return "the hand is already won"
    if terms == [DRAW]:
        return "the stock is empty"
    if terms == [RECYCLE]:
        if position.stock_left:
            return "the stock is not empty"
        return "no pass is left" if position.recycles_left == 0 else "the waste is empty"
    table, free = position.table(), position.free_cards()
    places: list[Place] = []
    for term in terms:
        found = [term] if is_place(term) else [at for at in table if fits(term, at, table)]
        if not found:
            return f"no {term} is in sight"
        places.append(min(found, key=lambda place: (place in places, place not in free)))
    if position.deal.rules.waste_pair and removal(*places) == removal(UNDER, WASTE):
        free[UNDER] = 0
    for term, place in zip(terms, places, strict=True):
        if position.card_at(place) is None:
            return f"there is no card at {place}"
        if place not in free:
            name = place if term == place else f"{table[place]} at {place}"
            return "the stock is face down" if place == STOCK else f"{name} is covered"
    names = [card_name(table[place]) for place in places]
    if len(places) == 1:
        return f"the {names[0]} does not leave alone"
    if places[0] == places[1]:
        return "a card cannot pair with itself"
    return f"the {names[0]} and the {names[1]} are not a pair"


def _diagram(position: Position) -> str:
    rules = position.deal.rules
    house = [f"{name}={choice}" for name, choice in rules.house_rules().items()]
    legal = [by_cards(position, move) for move in position.legal_moves()]
    return "\n".join(
        [
            ", ".join([str(rules.name), *house]),
            "",
            *_drawn_rows(position),
            "",
            *_drawn_piles(position),
            f"Status: {position.status}   Moves: {position.moves}   Score: {position.score}",
            f"Legal: {' '.join(legal) or 'none'}",
        ]
    )


def _drawn_rows(position: Position) -> list[str]:
    """Each row, after the place of its first card."""
    pyramid, table = position.deal.pyramid, position.table()
    lines = []
    for row in pyramid.rows:
        places = [pyramid_place(card) for card in members(row)]
        indent = "  " * (max(pyramid.widths) - len(places))
        cards = "  ".join(table.get(place, "..") for place in places)
        lines.append(f"{places[0]:<5}{indent}{cards}")
    return lines


def _drawn_piles(position: Position) -> list[str]:
    deck, rules = position.deal.deck, position.deal.rules
    top = position.table().get(STOCK)
    passes = f" of {rules.passes}" if rules.passes else ""
    lines = [
        f"Stock: {position.stock_left.bit_count()}{f', {top} on top' if top else ''}"
        f"   Pass: {position.pass_number}{passes}"
    ]
    for pile in range(rules.waste_piles):
        cards = [deck[card] for card in members(position.waste_left(pile))]
        place = waste_place(pile, rules.waste_piles)
        lines.append(f"Waste {place}, top first: {' '.join(reversed(cards)) or 'empty'}")
    return lines
