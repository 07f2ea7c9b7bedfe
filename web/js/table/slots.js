// What is printed on the felt: the outlines of the piles, and the stock's count.

import { CORNER } from "../art/sprites.js";

/** @import { Felt, Stock } from "../scene.js" */

const RECYCLE = new Path2D("M19 12a7 7 0 1 1-2.6-5.4M17.5 2.5v5h-5");
const EXHAUSTED = new Path2D("M7 7l10 10M17 7L7 17");

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Felt} felt
 * @param {string} colour
 */
export function drawSlots(pen, { wastes, stock }, colour) {
  pen.save();
  pen.strokeStyle = colour;
  pen.lineWidth = 1.5;
  pen.globalAlpha = 0.3;
  for (const [x, y, w, h] of [...wastes, stock.rect]) {
    pen.beginPath();
    pen.roundRect(x + 1, y + 1, w - 2, h - 2, w * CORNER);
    pen.stroke();
  }
  if (stock.count === 0) {
    const [x, y, w, h] = stock.rect;
    const size = w * 0.62;
    pen.translate(x + (w - size) / 2, y + (h - size) / 2);
    pen.scale(size / 24, size / 24);
    pen.globalAlpha = stock.recyclable ? 1 : 0.6;
    pen.lineWidth = stock.recyclable ? 2.4 : 1.4;
    pen.lineCap = "round";
    pen.lineJoin = "round";
    pen.stroke(stock.recyclable ? RECYCLE : EXHAUSTED);
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stock} stock
 */
export function drawCount(pen, { rect: [x, y, w, h], count }) {
  if (count === 0) return;
  const size = Math.max(12, w * 0.15);
  const [centre, middle] = [x + w / 2, y + h + 10 - size * 0.75];
  pen.beginPath();
  pen.roundRect(centre - size * 1.2, middle - size * 0.75, size * 2.4, size * 1.5, size);
  pen.fillStyle = "#1b1d24";
  pen.fill();
  pen.lineWidth = 1;
  pen.strokeStyle = "#edc66a";
  pen.stroke();
  pen.fillStyle = "#fffdf6";
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(String(count), centre, middle + size * 0.36);
}
