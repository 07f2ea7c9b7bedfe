"""The table as data for the page."""

from collections.abc import Callable
from functools import lru_cache

from ...card_sets import CardSet, last_of
from ...cards import value
from ...messages import verbatim
from ...moves import RECYCLE, STOCK, Place, places_of
from ...play.taps import DRAW_CONTROL, partners
from ...position import Deal, Position
from ...protocol.door import PanelKind
from ...protocol.table import Bonus, Celebration, Screen, Spot, SpotMark, Stock, Table, TableCard
from ...session.coaching import View
from ...session.reply import Happening
from ...storage.settings import Settings
from . import names
from .boxes import Boxes, boxes_for
from .clearing import clearing
from .laying import Laid, lay_out, visible_part
from .reminder import printed_values, reminder


def table_scene(
    view: View, settings: Settings, screen: Screen, panel: PanelKind | None = None
) -> Table:
    """The table for one view, with room for that kind of panel.

    Its parts are shared with other scenes, so nothing may change them.
    """
    position = view.position
    boxes = boxes_for(position.deal.rules, settings, screen)
    table = _unmarked(position, boxes, settings["one_tap"]).copy()
    if marks := _marks(view, settings):
        is_study = "studied" in view.marks.values()
        table["spots"] = [
            _marked(spot, marks[spot["place"]], is_study) if spot["place"] in marks else spot
            for spot in table["spots"]
        ]
    if settings["show_values"]:
        table["values"] = printed_values(position.deal.rules)
    table["reminder"] = reminder(position, settings)
    if panel == "stuck":
        table["message_box"] = clearing(boxes, position.laid_out_left, screen["text_size"])
    if panel == "won":
        table["message_box"] = boxes.result
    if panel == "won" and boxes.wheel:
        faces = sorted(set(position.deal.rules.pack), key=lambda face: (face[1], -value(face)))
        table["celebration"] = Celebration(box=boxes.wheel, faces=faces)
    return table


def bonuses(happening: Happening | None, settings: Settings, screen: Screen) -> list[Bonus]:
    if not (happening and happening.move and (before := happening.before)):
        return []
    boxes = boxes_for(before.deal.rules, settings, screen).laid_out
    return [
        Bonus(box=boxes[last_of(cards)], text=verbatim(f"+{points}"))
        for cards, points in before.bonuses(before.cards_taken(happening.move)).items()
    ]


@lru_cache(maxsize=2)
def _unmarked(position: Position, boxes: Boxes, one_tap: bool) -> Table:
    deal = position.deal
    removals = [places_of(move) for move in position.legal_moves()]
    in_play = {place for places in removals for place in places}
    instant = in_play if one_tap else {places[0] for places in removals if len(places) == 1}
    in_stock = position.stock_left.bit_count()
    all_laid, buried = lay_out(position, boxes)
    entry = _entries(deal, boxes)
    entries = [
        entry(laid, laid.place in in_play, laid.place in instant, in_stock * (laid.place == STOCK))
        for laid in all_laid
    ]
    spots = [spot for _, spot in entries if spot] + _turning_spots(position, boxes)
    if position.recycles_left and 0 < in_stock <= deal.rules.draw:
        spots = [_guarded(spot) for spot in spots]
    return Table(
        cards=[card for card, _ in entries],
        buried=buried,
        spots=spots,
        stock=_stock(position, boxes) if deal.rules.has_stock else None,
        wastes=[boxes.piles[place] for place in deal.rules.wastes],
        card_width=boxes.laid_out[0].w,
        faces=boxes.faces,
        strip=100 * boxes.step // int(boxes.laid_out[0].w),
        label_size=boxes.label_size,
        values={},
        reminder=None,
        message_box=boxes.messages,
        celebration=None,
    )


@lru_cache(maxsize=1)
def _entries(
    deal: Deal, boxes: Boxes
) -> Callable[[Laid, bool, bool, int], tuple[TableCard, Spot | None]]:
    """Remembers each card and its spot, since most lie as they did a move ago."""

    @lru_cache(maxsize=256)
    def entry(laid: Laid, in_play: bool, plays: bool, count: int) -> tuple[TableCard, Spot | None]:
        face = deal.deck[laid.card] if laid.face_up else None
        card = TableCard(id=laid.card, face=face, box=laid.rect)
        if not laid.place:
            return card, None
        card["place"] = laid.place
        name = names.spoken_name(deal, laid, count)
        spot = Spot(place=laid.place, box=visible_part(boxes, laid), name=name, kind="card")
        if face:
            spot["face"] = face
        else:
            spot["kind"] = "stock"
        if plays or not face:
            spot["plays"] = True
        if laid.covered_by:
            spot["about"] = names.under_text(deal, laid.covered_by)
            card["index_only"] = True
        if (laid.covered_by or laid.place in deal.rules.fanned) and not in_play:
            spot["kind"], card["covered"] = "covered", True
        return card, spot

    return entry


def _stock(position: Position, boxes: Boxes) -> Stock:
    count = position.stock_left.bit_count()
    return Stock(
        box=boxes.piles[STOCK],
        count=count,
        face_up=position.deal.rules.stock_playable,
        recyclable=position.turn() == RECYCLE,
        caption=(names.stock_text(count), names.pass_text(position)),
        caption_box=boxes.caption,
        look=names.LOOK if _seen_out_of_sight(position) else None,
    )


def _seen_out_of_sight(position: Position) -> CardSet:
    return position.left & ~position.unseen & ~position.cards_in_sight()


def _turning_spots(position: Position, boxes: Boxes) -> list[Spot]:
    """The empty stock, and the Draw button in games that have one."""
    turn, spots = position.turn(), []
    if boxes.piles and not position.stock_left:
        name = names.empty_stock_name(turn == RECYCLE)
        spots.append(Spot(place=STOCK, box=boxes.piles[STOCK], name=name, kind="stock", plays=True))
    if DRAW_CONTROL in boxes.piles and not position.won:
        name, box = names.control_name(turn == RECYCLE), boxes.piles[DRAW_CONTROL]
        spots.append(
            Spot(place=DRAW_CONTROL, box=box, name=name, kind="control", plays=True, spent=not turn)
        )
    return spots


def _guarded(spot: Spot) -> Spot:
    """Guards the stock and the Draw button, which will turn the waste over after one more draw."""
    return {**spot, "guarded": True} if spot["place"] in (STOCK, DRAW_CONTROL) else spot


def _marks(view: View, settings: Settings) -> dict[Place, list[SpotMark]]:
    """The marks of each place. The last one gives the ring its colour."""
    found: list[tuple[Place, SpotMark]] = []
    if view.selected and settings["mark_partners"]:
        found += [(place, "partner") for place in partners(view.position, view.selected)]
    found += view.marks.items()
    if view.selected:
        found.append((view.selected, "selected"))
    marks: dict[Place, list[SpotMark]] = {}
    for place, mark in found:
        marks.setdefault(place, []).append(mark)
    return marks


def _marked(spot: Spot, marks: list[SpotMark], is_study: bool) -> Spot:
    """`is_study` says that the marks show a card's partners."""
    marked = spot.copy()
    marked["marks"] = marks
    if is_study and {"can_pair", "cannot_pair"} & {*marks}:
        marked["partner"] = "yes" if "can_pair" in marks else "no"
    if spot["kind"] != "control":
        marked["name"] = names.marked_name(spot["name"], marks)
    return marked
