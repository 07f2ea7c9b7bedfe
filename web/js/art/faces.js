// The printing on a card, drawn on a card 100 units wide.

import { drawSuit } from "./suits.js";

/** @typedef {{rank: string, suit: string, height: number, court: HTMLCanvasElement | undefined}} Face */

const FONT = '"Helvetica Neue", Roboto, "Segoe UI", Arial, sans-serif';

/** Pips as column (0 to 2) and row (0 to 12), two characters each. */
const PIPS = /** @type {Record<string, string>} */ ({
  2: "10 1c",
  3: "10 16 1c",
  4: "00 20 0c 2c",
  5: "00 20 16 0c 2c",
  6: "00 20 06 26 0c 2c",
  7: "00 20 13 06 26 0c 2c",
  8: "00 20 13 06 26 19 0c 2c",
  9: "00 20 04 24 16 08 28 0c 2c",
  T: "00 20 12 04 24 08 28 1a 0c 2c",
});

/**
 * For small cards: a bold index across the top, which is all that shows when covered.
 * @param {CanvasRenderingContext2D} pen
 * @param {Face} face
 */
export function drawBoldFace(pen, { rank, suit, height, court }) {
  drawRank(pen, rank, 30, 46, 53, 48);
  drawSuit(pen, suit, 75, 27, 35);
  const [top, bottom] = [57, height - 5];
  if (!court) return drawSuit(pen, suit, 50, (top + bottom) / 2 - 1, 62);
  // The head and shoulders: the top of the picture, as wide as the card.
  const shown = ((bottom - top) / 90) * court.width;
  pen.save();
  pen.beginPath();
  pen.roundRect(5, top, 90, bottom - top, [0, 0, 5, 5]);
  pen.clip();
  pen.drawImage(court, 0, 0, court.width, shown, 5, top, 90, bottom - top);
  pen.restore();
}

/**
 * For large cards: two corner indices, with pips or a court picture between them.
 * @param {CanvasRenderingContext2D} pen
 * @param {Face} face
 */
export function drawFullFace(pen, { rank, suit, height, court }) {
  pen.save();
  for (let corner = 0; corner < 2; corner++) {
    drawRank(pen, rank, 12.5, 23, 24, 20);
    drawSuit(pen, suit, 12.5, 35, 15);
    pen.translate(100, height);
    pen.rotate(Math.PI);
  }
  pen.restore();
  const pips = PIPS[rank];
  if (court) {
    const frame = /** @type {const} */ ([23, 20, 54, height - 40]);
    pen.drawImage(court, ...frame);
    pen.lineWidth = 0.6;
    pen.strokeStyle = "#27457f";
    pen.strokeRect(...frame);
  } else if (pips) {
    for (const pip of pips.split(" ")) {
      const [column, row] = [Number(pip[0]), Number.parseInt(pip.slice(1), 16)];
      const y = 27 + ((height - 54) * row) / 12;
      drawSuit(pen, suit, 34 + column * 16, y, row > 6 ? -19.5 : 19.5);
    }
  } else {
    drawSuit(pen, suit, 50, height / 2, 46);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} height
 */
export function drawBack(pen, height) {
  pen.beginPath();
  pen.roundRect(5, 5, 90, height - 10, 5);
  pen.fillStyle = "#8c1f2b";
  pen.fill();
  pen.save();
  pen.clip();
  pen.beginPath();
  for (let x = -height - 5; x < 100; x += 11) {
    pen.moveTo(x, 0);
    pen.lineTo(x + height, height);
    pen.moveTo(100 - x, 0);
    pen.lineTo(100 - x - height, height);
  }
  pen.lineWidth = 0.9;
  pen.strokeStyle = "#b5505a";
  pen.stroke();
  pen.restore();

  const middle = height / 2;
  pen.strokeStyle = "#edc66a";
  pen.lineWidth = 1.4;
  pen.beginPath();
  pen.roundRect(10, 10, 80, height - 20, 2.5);
  pen.stroke();
  pen.beginPath();
  pen.arc(50, middle, 26, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#edc66a";
  pen.fill(new Path2D(`M50 ${middle - 17}l4 27h-22z`));
  pen.fillStyle = "#c3963c";
  pen.fill(new Path2D(`M50 ${middle - 17}l18 27h-14z`));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} rank
 * @param {number} x Of its centre.
 * @param {number} baseline
 * @param {number} size
 * @param {number} widest "10" is squeezed to this.
 */
function drawRank(pen, rank, x, baseline, size, widest) {
  pen.font = `700 ${size}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillText(rank === "T" ? "10" : rank, x, baseline, widest);
}
