"""A hand at one moment: what lies where, what may be played, and what follows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from .card_sets import (
    CardSet,
    dealt_before,
    dealt_from,
    first_of,
    last_of,
    members,
    only_first,
    only_last,
    set_of,
)
from .cards import Card, card_name, value
from .decks.tables import GONE, Opening, Table, dealt
from .errors import IllegalMoveError, PyramidError
from .moves import (
    DRAW,
    RECYCLE,
    SECOND_UNDER,
    STOCK,
    UNDER,
    WASTE,
    Move,
    Place,
    fits,
    is_place,
    moves_meant,
    places_of,
    removal,
    terms_of,
)
from .rules import ALONE, Rules

Status: TypeAlias = Literal["playing", "stuck", "won"]
REMOVAL_SCORE = 5


class Deal:
    """What never changes during a hand. A card is known by its index in `deck`."""

    def __init__(self, rules: Rules, deck: Sequence[Card], opening: Opening | None = None) -> None:
        self.rules = rules
        self.opening = opening
        """Where the hand begins, if it was given as a table and not as a whole deck."""
        self.stock_known = not (opening and opening.unknown)
        """If this is false, the stock only stands in for the real one, and cannot be played."""
        self.stock_playable = rules.stock_playable and self.stock_known
        self.deck = tuple(deck)
        self.values = values = tuple(map(value, self.deck))
        self.layout = layout = rules.layout
        self.piles: tuple[CardSet, ...] = tuple(
            sum(1 << card for card in range(layout.size + pile, len(deck), rules.waste_piles))
            for pile in range(rules.waste_piles)
        )
        """The stock cards that each waste pile receives."""
        self.goal: CardSet = (1 << len(deck)) - 1 if rules.goal == "all" else layout.pyramid
        """The cards that must leave."""
        self.of_value: list[CardSet] = [0] * len(rules.pairing)
        for card, rank in enumerate(values):
            self.of_value[rank] |= 1 << card
        self._hash = hash(values)

    def face(self, card: int) -> str:
        """The card's name as the player sees it. Some games show an ace as a 1."""
        return self.rules.rank(self.values[card]) + self.deck[card][1]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Deal)
            and (self.rules, self.deck) == (other.rules, other.deck)
            and self.opening == other.opening
        )

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"<Deal of {self.rules.game}: {' '.join(self.deck)}>"

    def start(self) -> "Position":
        """The position before the first move."""
        if opening := self.opening:
            return Position(self, opening.left, opening.cut, opening.pass_number)
        whole = Position(self, (1 << len(self.deck)) - 1, self.layout.size)
        return whole.turned()._replace(moves=0) if self.rules.first_draw_dealt else whole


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
    def laid_out_left(self) -> CardSet:
        return self.left & self.deal.layout.all

    @property
    def stock_left(self) -> CardSet:
        return dealt_from(self.left, self.cut)

    @property
    def unseen(self) -> CardSet:
        """The cards that have never been face up. A player knows which, but not in what order."""
        stock = self.stock_left if self.pass_number == 1 else 0
        return stock ^ only_first(stock) if self.deal.stock_playable else stock

    def waste_left(self, pile: int = 0) -> CardSet:
        """One waste pile. Its top card is the last dealt."""
        return dealt_before(self.left & self.deal.piles[pile], self.cut)

    @property
    def recycles_left(self) -> int | None:
        """None where passes are unlimited."""
        passes = self.deal.rules.passes
        return None if passes is None else passes - self.pass_number

    @property
    def won(self) -> bool:
        return not self.left & self.deal.goal

    @property
    def status(self) -> Status:
        if self.won:
            return "won"
        seen_whole_stock = self.deal.stock_known and (self.pass_number > 1 or not self.stock_left)
        return "stuck" if seen_whole_stock and not self._removal_in_reach() else "playing"

    def cards_to_clear(self) -> int:
        """How many more cards must leave for the hand to be won."""
        return (self.left & self.deal.goal).bit_count()

    def table(self) -> dict[Place, Card]:
        """The face-up cards that have a place: those laid out, then those on the piles."""
        deck, cells = self.deal.deck, self.deal.layout.cells
        laid_out = {cells[card].place: deck[card] for card in members(self.laid_out_left)}
        return laid_out | {place: deck[card] for place, card in self._shown_on_piles().items()}

    def cards_in_sight(self) -> CardSet:
        """The cards of `table()`."""
        return self.laid_out_left | set_of(self._shown_on_piles().values())

    def card_at(self, place: Place) -> int | None:
        """The index of the card that a place names, face up or not."""
        if (card := self.deal.layout.card_at.get(place)) is None:
            return self._pile_tops().get(place)
        return card if self.left >> card & 1 else None

    def place_of(self, card: int) -> Place:
        """The place of a card that is laid out or at the top of a pile."""
        if card < self.deal.layout.size:
            return self.deal.layout.cells[card].place
        return next(place for place, top in self._pile_tops().items() if top == card)

    def free_cards(self) -> dict[Place, int]:
        """Each card that nothing covers, by place."""
        return {self.place_of(card): card for card in self._free()}

    def turn(self) -> Move | None:
        """`draw` or `recycle`, whichever is legal now, if either."""
        if self.won or not self.deal.stock_known:
            return None
        if self.left >> self.cut:
            return DRAW
        return RECYCLE if self.recycles_left != 0 and self.waste_left() else None

    def legal_moves(self) -> list[Move]:
        """Removals first, then the draw or recycle."""
        turn = self.turn()
        return [*map(self.move_taking, self.removals()), *([turn] if turn else [])]

    def play(self, move: str) -> "Position":
        """The position after a move, or MalformedMoveError or IllegalMoveError."""
        if not (move == self.turn() if move in (DRAW, RECYCLE) else move in self.legal_moves()):
            move = read_move(self, move)
        if not (cards := self.cards_taken(move)):
            return self.turned()
        bonus = sum(self.bonuses(cards).values())
        return self.without(cards)._replace(score=self.score + REMOVAL_SCORE + bonus)

    def bonuses(self, cards: CardSet) -> dict[CardSet, int]:
        """The bonus for each row that removing these cards would clear, by its last cards."""
        rows = zip(reversed(self.deal.layout.rows), self.deal.rules.row_bonuses, strict=False)
        return {cards & row: points for row, points in rows if 0 < self.left & row == cards & row}

    def __str__(self) -> str:
        return _diagram(self)

    # A search uses the methods below, which take card sets and do not check that a move is legal.

    def removals(self) -> list[CardSet]:
        """The cards of each legal removal."""
        deal, left = self.deal, self.left
        if not left & deal.goal:
            return []
        rules, values, free = deal.rules, deal.values, self._free()
        found = []
        for at, card in enumerate(free, 1):
            wanted = rules.pairing[values[card]]
            if wanted == ALONE:
                found.append(1 << card)
            for other in free[at:]:
                if values[other] == wanted:
                    found.append(1 << card | 1 << other)
        if rules.waste_pair or rules.overlap:
            found += [
                1 << card | 1 << other
                for card, other in self._touching()
                if rules.pairing[values[card]] == values[other]
            ]
        return found

    def without(self, cards: CardSet) -> "Position":
        """The position after a legal removal, with the score left as it was."""
        deal, left, cut, pass_number, moves, score = self
        return Position(deal, left ^ cards, cut, pass_number, moves + 1, score)

    def turned(self) -> "Position":
        """The position after a legal draw or recycle."""
        deal, left, cut, pass_number, moves, score = self
        if not left >> cut:
            return Position(deal, left, deal.layout.size, pass_number + 1, moves + 1, score)
        for _card in range(deal.rules.draw):
            cut += first_of(left >> cut) + 1
        return Position(deal, left, cut, pass_number, moves + 1, score)

    def turns(self) -> Iterator["Position"]:
        """This position, then each that drawing leads to, until the end of the next pass."""
        position = self
        yield position
        while (turn := position.turn()) and (
            turn == DRAW or position.pass_number == self.pass_number
        ):
            yield (position := position.turned())

    def move_taking(self, cards: CardSet) -> Move:
        return removal(*map(self.place_of, members(cards)))

    def cards_taken(self, move: Move) -> CardSet:
        return sum(1 << card for card in map(self.card_at, places_of(move)) if card is not None)

    def _free(self) -> list[int]:
        deal, left, cut = self[:3]
        free = [*deal.layout.free(left & deal.layout.all)]
        if deal.stock_playable and (stock := left >> cut):
            free.append(cut + first_of(stock))
        for pile in deal.piles:
            if waste := dealt_before(left & pile, cut):
                free.append(last_of(waste))
        return free

    def _touching(self) -> Iterator[tuple[int, int]]:
        """A free card and one that it alone covers, wherever a rule lets such cards pair."""
        rules, covered_by = self.deal.rules, self.deal.layout.covered_by
        if rules.waste_pair and (waste := self.waste_left()).bit_count() > 1:
            yield last_of(waste), last_of(waste ^ only_last(waste))
        for card in members(self.laid_out_left if rules.overlap else 0):
            on_top = covered_by[card] & self.left
            if on_top.bit_count() == 1 and not covered_by[last_of(on_top)] & self.left:
                yield last_of(on_top), card

    def _pile_tops(self) -> dict[Place, int]:
        tops = {STOCK: first_of(self.stock_left)}
        wastes = self.deal.rules.wastes
        for pile, top in enumerate(wastes):
            waste = self.waste_left(pile)
            for place in (top, UNDER, SECOND_UNDER) if len(wastes) == 1 else (top,):
                tops[place] = last_of(waste)
                waste ^= only_last(waste)
        return {place: card for place, card in tops.items() if card >= 0}

    def _shown_on_piles(self) -> dict[Place, int]:
        rules = self.deal.rules
        shown = (*[STOCK] * self.deal.stock_playable, *rules.wastes, *rules.fanned)
        return {place: card for place, card in self._pile_tops().items() if place in shown}

    def _removal_in_reach(self) -> bool:
        return any(position.removals() for position in self.turns())


def position_of(table: Table, rules: Rules) -> Position:
    """The position that a table describes, or a TableError that says why there is none."""
    return Deal(rules, *dealt(table, rules)).start()


def table_of(position: Position) -> Table:
    """A position without its history."""
    deal = position.deal

    def faces(cards: CardSet) -> tuple[Card, ...]:
        return tuple(deal.deck[card] for card in members(cards))

    return Table(
        tuple(deal.deck[at] if position.left >> at & 1 else GONE for at in range(deal.layout.size)),
        faces(position.stock_left) if deal.stock_known else None,
        tuple(faces(position.waste_left(pile))[::-1] for pile in range(len(deal.rules.wastes))),
        position.pass_number,
    )


def read_move(position: Position, text: str) -> Move:
    """The legal move that a text means, in the standard spelling."""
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
    """Each move in the standard spelling, and the position after them all."""
    moves: list[Move] = []
    for number, text in enumerate(written, 1):
        try:
            moves.append(read_move(position, text))
        except PyramidError as error:
            raise type(error)(f"Move {number}: {error}") from None
        position = position.play(moves[-1])
    return moves, position


def by_cards(position: Position, move: Move) -> str:
    """A legal move written by its cards, `AH+QH`, or by its places if twins make that unclear."""
    table = position.table()
    cards = [table[place] for place in places_of(move)]
    return "+".join(cards) if moves_meant(cards, position.legal_moves(), table) == [move] else move


def _objection(position: Position, terms: list[str]) -> str:
    """Why the move with these terms is not legal."""
    if position.won:
        return "the hand is already won"
    if terms[0] in (DRAW, RECYCLE) and not position.deal.rules.has_stock:
        return "this game has no stock"
    if terms[0] in (DRAW, RECYCLE, STOCK) and not position.deal.stock_known:
        return "the stock is unknown"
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
    """A line for each row, which begins with the place of its first card."""
    layout, table = position.deal.layout, position.table()
    leftmost, lines = min(cell.across for cell in layout.cells), []
    for row in (*layout.rows, *[0] * bool(layout.reserve), *layout.reserve_rows):
        cells, line = [layout.cells[card] for card in members(row)], ""
        for cell in cells:
            line = line.ljust(2 * (cell.across - leftmost)) + table.get(cell.place, "..")
        lines.append(f"{cells[0].place:<5}{line}" if cells else "")
    return lines


def _drawn_piles(position: Position) -> list[str]:
    deck, rules = position.deal.deck, position.deal.rules
    top = position.table().get(STOCK)
    passes = f" of {rules.passes}" if rules.passes else ""
    count = position.stock_left.bit_count() if position.deal.stock_known else "?"
    lines = [
        f"Stock: {count}{f', {top} on top' if top else ''}   Pass: {position.pass_number}{passes}"
    ]
    for pile, place in enumerate(rules.wastes):
        cards = [deck[card] for card in members(position.waste_left(pile))]
        lines.append(f"Waste {place}, top first: {' '.join(reversed(cards)) or 'empty'}")
    return lines if rules.has_stock else []
