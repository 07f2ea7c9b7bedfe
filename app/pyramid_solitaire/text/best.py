"""The words for a best clear, and for the most of a rank."""

from ..coach.best_clear import Target
from ..messages import Message, _, ngettext, pgettext, sentences
from ..position import Position
from ..solver.best import Best
from .cards import so_many
from .steps import Step


def best_clear_name(best: Best) -> Message:
    # Translators: the fewest cards that any play leaves. A figure may follow it.
    return _("Best clear") if best.proved else pgettext("a best clear", "Best known")


def best_clear_text(best: Best) -> Message:
    if best.proved:
        return ngettext(
            "The best play leaves {count} card.", "The best play leaves {count} cards.", best.left
        )
    return ngettext(
        "The best known play leaves {count} card.",
        "The best known play leaves {count} cards.",
        best.left,
    )


def most_text(best: Best, rank: str) -> Message:
    cards = so_many(best.removed, rank)
    if best.proved:
        # Translators: {cards} is such as "three jacks", or "no jacks".
        return _("The best play removes {cards}.", cards=cards)
    return _("The best known play removes {cards}.", cards=cards)


def target_step(target: Target, position: Position) -> Step:
    """A review's step about the best clear. `position` is where the hand is now."""
    if position.status == "stuck":
        return Step(comparison(target, position))
    # Translators: it follows "The best play leaves 5 cards."
    from_here = _("That is from where you are now.") if position.moves else None
    way = _("Hint leads there.") if target.line_from(position) else None
    return Step(sentences(best_clear_text(target.best), from_here, way))


def comparison(target: Target, position: Position) -> Message:
    """Compares the end of a hand with the best clear."""
    best, left = target.best, position.cards_to_clear()
    # Translators: it follows "The best play leaves 5 cards."
    since = _("That is from move {number}.", number=len(target.made) + 1) if target.made else None
    yours = ngettext("You left {count} card.", "You left {count} cards.", left)
    if left < best.left:
        return sentences(_("Well played!"), yours, _("That beats the best known play."))
    if target.is_reached(position):
        return sentences(_("Well played!"), yours, best_clear_text(best), since)
    return sentences(yours, best_clear_text(best), since)
