"""The answer to a table that was entered: its verdict, and one large step at a time."""

from ...card_sets import members
from ...cards import rank_sign
from ...coach.table_answer import TableAnswer
from ...layout import Layout
from ...messages import Message, _
from ...protocol.events import SolveAction
from ...protocol.menu import Action, Element, MenuPage
from ...session import solving
from ...session.session import Session
from ...storage.draft import Draft
from ...text.directions import Direction, figure_text, verdict_text
from .blocks import button, buttons, icon_button
from .elements import element, present

HEADING = _("Solve a table")


def doing(action: SolveAction, text: str = "") -> Action:
    return Action(event={"type": "solve", "does": action, "text": text}, stay=True)


def solution_page(session: Session, draft: Draft, answer: TableAnswer) -> MenuPage:
    page = MenuPage(heading=HEADING, blocks=[verdict(answer)], takes_keys=True)
    job = session.jobs.awaited
    if job and not job.shows_progress:  # In a moment the line will be a better one.
        return page
    steps = solving.steps_of(draft, answer)
    at = min(draft.step or 0, len(steps) - 1)
    play = button(_("Play it here"), Action(event={"type": "solve", "does": "play"}))
    ways_on = present(
        play if solving.can_be_played(answer.position) else None,
        button(_("Share"), doing("share")),
        button(_("Change the table"), doing("edit")),
    )
    page["blocks"] += [_step(steps[at]), _table(steps[at]), buttons(*ways_on)]
    page["foot"] = [_stepper(at, len(steps))] if len(steps) > 1 else []
    return page


def verdict(answer: TableAnswer) -> Element:
    """The verdict in words. The page scrolls to it, since it may lie below the entries."""
    figure = figure_text(answer)
    return element(
        "p",
        element("b", verdict_text(answer)),
        figure and " ",
        figure,
        class_="verdict",
        data_verdict=answer.verdict,
        data_in_view=True,
        id=f"verdict-{answer.verdict}",
    )


def in_layout(layout: Layout, cards: list[Element]) -> Element:
    """Lays one element out for each place, on a grid of half cards."""
    leftmost = min(cell.across for cell in layout.cells)
    for cell, card in zip(layout.cells, cards, strict=True):
        row = 1 + cell.row + cell.in_reserve * (len(layout.rows) + 1)
        card["attributes"]["style"] = (
            f"grid-area: {row} / {cell.across - leftmost + 1} / auto / span 2"
        )
    halves = max(cell.across for cell in layout.cells) - leftmost + 2
    return element("div", *cards, class_="laid-out", style=f"--halves: {halves}")


def _step(step: Direction) -> Element:
    def card(rank: str, where: Message) -> Element:
        return element("li", element("b", rank_sign(rank)), " ", element("span", where))

    cards = element("ul", *(card(*one) for one in step.cards)) if step.cards else None
    return element(
        "div", element("p", step.words), cards, class_="step", data_reason=step.is_reason
    )


def _table(step: Direction) -> Element:
    """A picture of the table. Screen readers skip it, as the step says where each card is."""
    position, layout = step.position, step.position.deal.layout
    cards = [element("i", class_="entry", data_holds="gap") for _card in members(layout.all)]
    for at in members(position.laid_out_left):
        rank, mark = rank_sign(position.deal.face(at)[0]), step.marks.get(layout.cells[at].place)
        cards[at] = element("i", rank, class_="entry", data_holds="card", data_marked=mark)
    return element("div", in_layout(layout, cards), class_="picture", aria_hidden="true")


def _stepper(at: int, count: int) -> Element:
    def arrow(label: Message, icon: str, to: int) -> Element:
        pressed = icon_button(label, icon, doing("step", str(to)) if 0 <= to < count else None)
        pressed["attributes"] |= {
            "class": f"bare {icon}",
            "id": f"step-{icon}",
            "data-repeats": True,
        }
        return pressed

    place = element("p", _("Step {number} of {total}", number=at + 1, total=count))
    back, forward = (
        arrow(_("Step back"), "back", at - 1),
        arrow(_("Step forward"), "forward", at + 1),
    )
    return element("div", back, place, forward, class_="stepper")
