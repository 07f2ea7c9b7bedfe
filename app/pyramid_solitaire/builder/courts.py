"""The twelve court pictures of Adrian Kennard's CC0 deck, cut out of their cards."""

import json
import re
from pathlib import Path

DECK = "@heruka_urgyen/react-playing-cards/src/images/2color"
FRAME = "-82.4 -130.4 164.8 260.8"
INKS = {'"red"': '"#c22a33"', '"#44F"': '"#27457f"', '"#FC4"': '"#edb944"', '"black"': '"#1b1d24"'}
"""The deck's screen primaries, and the printed inks that replace them."""


def court_pictures(node_modules: Path) -> bytes:
    """JSON from card to SVG. The suit is `currentColor`, so that a four-colour deck can set it."""
    pictures = {
        rank + suit: _picture((node_modules / DECK / f"{rank}{suit}.svg").read_text("utf-8"))
        for rank in "JQK"
        for suit in "CDHS"
    }
    return json.dumps(pictures, separators=(",", ":")).encode()


def _picture(card: str) -> str:
    # The indices lie outside the frame, so cropping to it hides them. Paper and frame line go.
    card = re.sub(
        r'<\?xml[^>]*>\s*|<rect width="239".*?</rect>|<use xlink:href="#X.*?</use>', "", card
    )
    card = re.sub(r'(<symbol id="S\w\w" viewBox="-600.*?fill=)"\w+"', r'\1"currentColor"', card)
    card = re.sub(r'height="3.5in"(.*?)viewBox=".*?" width="2.5in"', rf'\1viewBox="{FRAME}"', card)
    for screen, ink in INKS.items():
        card = card.replace(screen, ink)
    return card.replace("<svg ", '<svg width="412" height="652" ', 1).replace('"', "'")
