"""A hand that is won, or that the game can finish for the player."""

from ...coach.courses import course_taken
from ...messages import Message, _, ngettext, sentences, verbatim
from ...protocol.door import Panel
from ...protocol.events import Figure
from ...session.exercises import guarded_name
from ...session.session import Session
from ...session.wins import Victory
from ...text.titles import clock_text, grade_name
from .parts import button, opens, panel_of

AWAITED = verbatim("…")


def finish(session: Session) -> Panel:
    # Translators: a button that plays the last few moves of a hand.
    onward = button(_("Finish"), "finish", primary=True)
    onward["disabled"] = bool(session.finishing)
    return panel_of("finish", _("The game can play the rest for you."), [onward])


def won(session: Session, victory: Victory) -> Panel:
    win, (grade, shortest, proved) = victory.win, victory.study
    moves = Figure(name=_("Moves"), value=verbatim(win.moves))
    figures = [Figure(name=_("Score"), value=verbatim(str(session.hand.position.score))), moves]
    if not session.settings["hide_clock"]:
        figures.append(Figure(name=_("Time"), value=verbatim(clock_text(win.clock))))
    buttons = [button(_("New"), "new", primary=True), button(_("Share"), "share_result")]
    # Where every win is as long as any other, there is nothing to compare and nothing to praise.
    is_compared = session.hand.setup.rules.wins_vary_in_length
    is_perfect = is_compared and victory.is_shortest
    if is_perfect or not is_compared:
        moves["stat"] = "shortest"
    else:
        fewest = Figure(name=_("Shortest"), value=AWAITED, minor=True)
        if shortest is not None:
            name = _("Shortest") if proved else _("Best known")
            fewest = Figure(name=name, value=verbatim(shortest), stat="shortest", minor=True)
        figures.append(fewest)
        watch = button(_("Watch the shortest"), "watch")
        watch["disabled"] = shortest in (None, win.moves)
        buttons += [watch, button(_("Restart"), "restart")]
    difficulty = grade_name(grade) if grade else AWAITED
    figures.append(Figure(name=_("Difficulty"), value=difficulty, minor=True))
    remarks = _remarks(session, victory, is_perfect)
    if (stops := session.hand.stops) is not None:
        again = opens(_("Guarded hand"), guarded_name(course_taken(session.hand.setup.rules)))
        remarks, buttons = _guards_report(stops), [buttons[0], again]
    # Translators: "Perfect" heads a win in the fewest moves possible.
    heading = _("Perfect") if is_perfect else _("You won")
    panel = panel_of("won", remarks, buttons, heading)
    panel["figures"], panel["is_perfect"] = figures, is_perfect
    if is_compared and not is_perfect and stops is None:
        panel["footnote"] = _about_the_shortest(session, victory)
    return panel


def _guards_report(stops: int) -> Message:
    stepped_in = ngettext(
        "The guard stepped in {count} time.", "The guard stepped in {count} times.", stops
    )
    never = _("The guard never had to step in. Try a hand on your own.")
    return sentences(stepped_in if stops else never, _("With help."))


def _remarks(session: Session, victory: Victory, is_perfect: bool) -> Message:
    bests = {"moves": _("Your fewest moves yet."), "clock": _("Your best time yet.")}
    if session.settings["hide_clock"]:
        del bests["clock"]
    beaten = ngettext(
        "Your best on this deal, by {count} move.",
        "Your best on this deal, by {count} moves.",
        victory.moves_saved,
    )
    return sentences(
        _("This deal cannot be won in fewer moves.") if is_perfect else None,
        _("With help.") if victory.win.assisted else None,
        beaten if victory.moves_saved else None,
        *map(bests.get, victory.bests),
    )


def _about_the_shortest(session: Session, victory: Victory) -> Message:
    rules = session.hand.setup.rules
    if victory.study.shortest is None:
        return _("Looking for the shortest win…")
    if rules.numerals:  # A child is spared the small print.
        return sentences()
    return sentences(
        _("The shortest assumes a known stock.") if rules.has_stock else None,
        None if session.hand.assisted else _("Watching the shortest counts as help."),
    )
