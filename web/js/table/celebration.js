// The win: the whole pack fans out into a wheel beside the result, ripples, and stays.

import { cardPicture } from "../art/words.js";
import { find, make, setAttributes, setBox } from "../dom.js";
import { EASE_OUT, paceOf } from "./motion.js";

/** @import { Frame } from "../protocol.js" */

const DURATION_MS = 3400;
/** Fractions of that duration. */
const [FANNING, RIPPLE_FROM, RIPPLE_TAKES, ONE_CARDS_RIPPLE] = [0.4, 0.45, 0.4, 0.07];
/** Fractions of the wheel's width. */
const [CARD_WIDTH, RADIUS] = [0.19, 0.33];

let shown = "";

/**
 * @param {Frame} frame
 * @param {boolean} justWon
 */
export function showCelebration({ table, panel, settings }, justWon) {
  const [wheel, { celebration }] = [find("#wheel"), table];
  setAttributes(wheel, { hidden: !celebration, "data-perfect": panel?.is_perfect });
  const description = JSON.stringify(celebration);
  if (description === shown) return;
  shown = description;
  wheel.replaceChildren();
  if (!celebration) return;
  const [x, y, width, height] = celebration.box;
  const size = Math.min(width, height);
  setBox(wheel, [x + (width - size) / 2, y + (height - size) / 2, size, size]);
  const duration = justWon ? DURATION_MS * paceOf(settings.speed) : 0;
  const style = table.faces === "counting" ? table.faces : "full";
  const cards = celebration.faces.map((face, index, all) => {
    const card = cardPicture(face, size * CARD_WIDTH, { style, indent: 1 });
    card.style.width = `${CARD_WIDTH * 100}%`;
    const [share, radius] = [(index + 1) / all.length, size * RADIUS];
    /** @type {(turn: number, reach: number) => string} */
    const out = (turn, reach) => `rotate(${turn}turn) translateY(${-radius * reach}px)`;
    const crest = RIPPLE_FROM + RIPPLE_TAKES * share + ONE_CARDS_RIPPLE / 2;
    card.style.transform = out(share, 1);
    const frames = [
      { transform: out(0, 0), easing: EASE_OUT },
      { transform: out(share, 1), offset: FANNING },
      { transform: out(share, 1), offset: crest - ONE_CARDS_RIPPLE, easing: "ease-in-out" },
      { transform: out(share, 1.14), offset: crest, easing: "ease-in-out" },
      { transform: out(share, 1), offset: crest + ONE_CARDS_RIPPLE },
    ];
    if (duration) card.animate(frames, duration);
    return card;
  });
  wheel.append(make("i", {}), ...cards);
  if (duration) wheel.animate({ opacity: [0, 1], scale: [0.7, 1] }, duration / 8);
}
