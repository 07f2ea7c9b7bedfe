// The printing on a card's face, drawn on a card 100 units wide.

import { deck } from "./deck.js";

/** @import { FaceStyle } from "../protocol.js" */

/**
 * @typedef {object} Face
 * @property {string} rank
 * @property {string} suit
 * @property {number} height
 * @property {number} foot Where the index ends, and the picture begins.
 */

const FONT = "Figtree, sans-serif";
/** The size of the rank in each style, where the strip that shows of a covered card has room. */
const RANK_SIZES = { full: 47, bold: 55, large: 78, counting: 78 };
/** Shares of the rank's size: the height of its letters, and of the strip that it needs. */
const [CAPITALS, STRIP_NEEDED] = [0.7, 0.84];
/**
 * In a 100-unit square, so that no font or emoji decides how they look.
 * @type {Record<string, string>}
 */
export const SUIT_PATHS = {
  C:
    "M50 2a22 22 0 0 1 17 36a22.5 22.5 0 1 1-13 34c1 12 5 20 13 26H33c8-6 12-14 13-26" +
    "a22.5 22.5 0 1 1-13-34A22 22 0 0 1 50 2z",
  D: "M50 0Q68 28 90 50Q68 72 50 100Q32 72 10 50Q32 28 50 0z",
  H: "M50 98C38 76 3 56 3 29C3 1 42-5 50 25C58-5 97 1 97 29C97 56 62 76 50 98z",
  S:
    "M50 0C62 22 95 38 95 60C95 83 64 88 54 69C54 82 59 92 67 99H33C41 92 46 82 46 69" +
    "C36 88 5 83 5 60C5 38 38 22 50 0z",
};
const SHAPES = new Map(Object.entries(SUIT_PATHS).map(([suit, path]) => [suit, new Path2D(path)]));
const CROWN = new Path2D("M-24 10l-5-27 16 12L0-24 13-5l16-12-5 27zM-24 14h48v6h-48z");

/**
 * How far down each pip lies, out of 100: those in the two side columns, then those between.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [0, 100]],
  3: [[], [0, 50, 100]],
  4: [[0, 100], []],
  5: [[0, 100], [50]],
  6: [[0, 50, 100], []],
  7: [[0, 50, 100], [25]],
  8: [
    [0, 50, 100],
    [25, 75],
  ],
  9: [[0, 36, 64, 100], [50]],
  T: [
    [0, 36, 64, 100],
    [18, 82],
  ],
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} card
 * @param {number} height
 * @param {FaceStyle} style
 * @param {object} printing
 * @param {number | string} [printing.value] To print beside a rank that is a letter.
 * @param {number} [printing.strip] How much of the card's top shows when it is covered.
 * @param {number} [printing.indent] From the left edge to the index, which is otherwise centred.
 * @param {boolean} [printing.indexOnly] The index then stands alone, in the middle of the strip.
 */
export function drawFace(pen, card, height, style, { value, strip = 100, indexOnly, indent }) {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  pen.fillStyle = deck.ink(suit);
  pen.imageSmoothingQuality = "high";
  pen.textAlign = "center";
  const size = Math.min(RANK_SIZES[style], strip / STRIP_NEEDED);
  const above = Math.min((strip - size * CAPITALS) * 0.55, indexOnly ? 17 : 8.5);
  const baseline = above + size * CAPITALS;
  if (style === "counting") drawText(pen, rank === "A" ? "1" : rank, 50, baseline, size, 84);
  else drawIndex(pen, card, baseline, size, value, indent);
  if (indexOnly) return;
  const [face, court] = [
    { rank, suit, height, foot: baseline + 9 },
    deck.courts.pictures.get(card),
  ];
  if (style === "counting") drawFrameOfTen(pen, face);
  else if (court) drawPortrait(pen, court, face.foot, height);
  else if (style === "full" && PIPS[rank]) drawPips(pen, face, PIPS[rank]);
  else drawEmblem(pen, face);
}

/**
 * The rank and the suit stand close together, so that a suit is never read with the next card's rank.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} card
 * @param {number} baseline
 * @param {number} size
 * @param {number | string} [value]
 * @param {number} [indent]
 */
function drawIndex(pen, card, baseline, size, value, indent) {
  const [rankWidth, middle] = [Math.min(60, size * 0.84), baseline - (size * CAPITALS) / 2];
  const suitWidth = Math.min(size * 0.6, 89 - rankWidth);
  const left = indent ?? (98 - rankWidth - suitWidth) / 2;
  const x = left + rankWidth + 2 + suitWidth / 2;
  drawText(pen, card.charAt(0), left + rankWidth / 2, baseline, size, rankWidth);
  if (!value) return drawSuit(pen, card.charAt(1), x, middle, suitWidth);
  drawText(pen, String(value), x, middle + 2, Math.min(34, size * 0.58), suitWidth + 4);
  drawSuit(pen, card.charAt(1), x, middle + 4 + size * 0.15, size * 0.3);
}

/**
 * For children: the pips in a frame of ten. The empty cells show what is needed to make ten.
 * @param {CanvasRenderingContext2D} pen
 * @param {Face} face
 */
function drawFrameOfTen(pen, { rank, suit, height, foot }) {
  const count = "A23456789T".indexOf(rank) + 1;
  const [left, top, wide, tall] = [4, (foot + height) / 2 - 27, 18.4, 25];
  pen.strokeStyle = "rgb(0 0 0 / 30%)";
  for (let cell = 0; cell < 10; cell++) {
    const [x, y] = [left + (cell % 5) * wide, top + Math.floor(cell / 5) * tall];
    pen.strokeRect(x, y, wide, tall);
    if (cell < count) drawSuit(pen, suit, x + wide / 2, y + tall / 2, 16.5);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Face} face
 * @param {[number[], number[]]} pips
 */
function drawPips(pen, { rank, suit, height, foot }, [sides, middle]) {
  const size = "9T".includes(rank) ? 17 : 21;
  [sides, middle, sides].forEach((column, across) => {
    for (const down of column) {
      const y = foot + 2 + size / 2 + (down / 100) * (height - foot - size - 10);
      drawSuit(pen, suit, 26 + across * 24, y, down > 50 ? -size : size);
    }
  });
}

/**
 * The head and shoulders: the top of the picture, as wide as the card.
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLCanvasElement} court
 * @param {number} top
 * @param {number} height Of the card.
 */
function drawPortrait(pen, court, top, height) {
  const tall = height - 5 - top;
  pen.save();
  pen.beginPath();
  pen.roundRect(5, top, 90, tall, [0, 0, 5, 5]);
  pen.clip();
  pen.drawImage(court, 0, 0, court.width, (tall / 90) * court.width, 5, top, 90, tall);
  pen.restore();
}

/**
 * One large suit, or a crown for a court card whose picture has not arrived.
 * @param {CanvasRenderingContext2D} pen
 * @param {Face} face
 */
function drawEmblem(pen, { rank, suit, height, foot }) {
  const [y, size] = [(foot + height - 6) / 2, Math.min(60, (height - 6 - foot) * 0.8)];
  if (!"JQK".includes(rank)) return drawSuit(pen, suit, 50, y, size);
  pen.save();
  pen.translate(50, y);
  pen.scale(size / 54, size / 54);
  pen.fill(CROWN);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x Of its centre.
 * @param {number} baseline
 * @param {number} size
 * @param {number} widest "10" is squeezed to this.
 */
function drawText(pen, text, x, baseline, size, widest) {
  pen.font = `700 ${Math.round(size)}px ${FONT}`;
  pen.fillText(text === "T" ? "10" : text, x, baseline, widest);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} suit
 * @param {number} x Of its centre.
 * @param {number} y
 * @param {number} size Negative for upside down.
 */
function drawSuit(pen, suit, x, y, size) {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.fill(SHAPES.get(suit) ?? new Path2D());
  pen.restore();
}
