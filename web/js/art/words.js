// Cards among words: a picture of one from the player's deck, and a card's name in a sentence.

import { icon, make } from "../dom.js";
import { deck } from "./deck.js";
import { drawFace, SUIT_PATHS } from "./faces.js";
import { drawBack, drawPaper } from "./paper.js";

/** @import { FaceStyle } from "../protocol.js" */
/** @import { Look } from "./deck.js" */

const HEIGHT = 140;
const CARD = /((?:10|[1-9AJQK])?[♣♦♥♠])/;

/** @type {WeakMap<Element, () => void>} */
const redraws = new WeakMap();

deck.onChange(() => {
  for (const picture of document.querySelectorAll(".card-picture")) redraws.get(picture)?.();
});

/**
 * @param {string | null} face Null for a back.
 * @param {number} width In CSS pixels, at the usual text size.
 * @param {{back?: Look["back"], dim?: boolean, value?: string, style?: FaceStyle, indent?: number}} options
 */
export function cardPicture(face, width, options = {}) {
  const { back, dim = false, style = "bold" } = options;
  const canvas = document.createElement("canvas");
  canvas.className = "card-picture";
  canvas.setAttribute("aria-hidden", "true");
  canvas.style.setProperty("--width", `${width / 16}rem`);
  // With pixels to spare, as larger text enlarges it.
  const pixels = Math.ceil((width * Math.max(2, devicePixelRatio)) / 5) * 5;
  const redraw = () => {
    Object.assign(canvas, { width: pixels, height: (pixels * HEIGHT) / 100 });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(pixels / 100, pixels / 100);
    drawPaper(pen, HEIGHT, dim);
    if (face) drawFace(pen, face, HEIGHT, style, options);
    else drawBack(pen, HEIGHT, back ?? deck.look.back);
  };
  deck.courts.need(pixels);
  redraws.set(canvas, redraw);
  redraw();
  return canvas;
}

/**
 * Shows each card named in the text as a tiny card. Its suit is drawn, so it is never an emoji.
 * @param {string} text
 * @returns {(Node | string)[]} With the same text content.
 */
export function withCards(text) {
  return text.split(CARD).flatMap((part, index) => (index % 2 ? chip(part) : part || []));
}

/** @param {string} name */
function chip(name) {
  const suit = "CDHS".charAt("♣♦♥♠".indexOf(name.slice(-1)));
  const sign = [make("span", {}, name.slice(-1)), icon(SUIT_PATHS[suit] ?? "", 100)];
  return make("b", { class: "card-name", "data-suit": suit }, name.slice(0, -1), ...sign);
}
