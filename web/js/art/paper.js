// A blank card and the backs, drawn on a card 100 units wide.

import { deck } from "./deck.js";

/** @import { Look } from "./deck.js" */

export const CORNER = 0.08;

/** The colours at the top and the foot of a free card, and then of a covered one. */
const PAPERS = {
  light: [
    ["#fffefa", "#fbf5e6"],
    ["#f0e4c6", "#dcc99e"],
  ],
  dark: [
    ["#f8f4e8", "#f0e8d4"],
    ["#dfd2b1", "#c7b58c"],
  ],
};

const [GILT, GILT_SHADE] = ["#f3d283", "#b9873a"];
/** Each has a pattern of its own, as a tile 12 units square. */
const BACKS = {
  red: { lit: "#a92a33", ground: "#6b1220", tile: "M0 6l6-6 6 6-6 6zM6 5v2M5 6h2" },
  blue: {
    lit: "#2a54a0",
    ground: "#132757",
    tile: "M0 6a6 6 0 0 1 12 0M0 6a6 6 0 0 1 6 6a6 6 0 0 1 6-6",
  },
  gold: { lit: "#40362a", ground: "#191510", tile: "M0 5l6-5 6 5M0 11l6-5 6 5" },
};
const RAYS = 24;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} height
 * @param {boolean} dim
 * @param {boolean} [castsShadow]
 */
export function drawPaper(pen, height, dim, castsShadow) {
  const { a, b } = pen.getTransform();
  const pixels = Math.hypot(a, b);
  const edge = Math.max(1, devicePixelRatio * 0.6) / pixels;
  const [top = "", foot = ""] = PAPERS[deck.look.dark ? "dark" : "light"][Number(dim)] ?? [];
  pen.beginPath();
  pen.roundRect(edge / 2, edge / 2, 100 - edge, height - edge, CORNER * 100);
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, height), top, foot);
  if (castsShadow) {
    pen.shadowColor = "rgb(22 12 2 / 55%)";
    pen.shadowBlur = 7.5 * pixels;
    pen.shadowOffsetY = 1.2 * pixels;
  }
  pen.fill();
  pen.shadowColor = "transparent";
  pen.lineWidth = edge;
  pen.strokeStyle = "rgb(58 40 14 / 46%)";
  pen.stroke();
}

/**
 * A gilt pyramid in front of the sun, on a patterned ground.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} height
 * @param {Look["back"]} back
 */
export function drawBack(pen, height, back) {
  const { lit, ground, tile } = BACKS[back] ?? BACKS.red;
  pen.save();
  pen.translate(50, height / 2);
  const half = height / 2;
  pen.beginPath();
  pen.roundRect(-46, 4 - half, 92, height - 8, 5);
  pen.fillStyle = blend(pen.createRadialGradient(0, -10, 10, 0, 0, 85), lit, ground);
  pen.fill();

  const [frame, pattern, one] = [new Path2D(), new Path2D(), new Path2D(tile)];
  frame.roundRect(-41, 9 - half, 82, height - 18, 2.5);
  for (let e = -42; e < 42; e += 12) {
    for (let f = -78; f < 78; f += 12) pattern.addPath(one, { e, f });
  }
  pen.strokeStyle = GILT;
  pen.lineWidth = 1.3;
  pen.stroke(frame);
  pen.clip(frame);
  pen.lineWidth = 0.8;
  pen.globalAlpha = 0.34;
  pen.stroke(pattern);
  pen.globalAlpha = 1;
  pen.fillStyle = ground;
  for (const x of [-41, 41]) for (const y of [9 - half, half - 9]) drawDisc(pen, x, y, 10);
  drawDisc(pen, 0, 0, 32);
  drawSunrise(pen, ground);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} ground
 */
function drawSunrise(pen, ground) {
  pen.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const [x, y] = [Math.sin, Math.cos].map((of) => of((2 * Math.PI * ray) / RAYS));
    const [from, to] = [ray % 2 ? 17 : 12, 28];
    if (y * to > 12) continue;
    pen.moveTo(x * from, y * from);
    pen.lineTo(x * to, y * to);
  }
  pen.lineWidth = 1;
  pen.stroke();
  const pyramid = new Path2D("M0-17L22 15H-22z");
  pen.strokeStyle = ground;
  pen.lineWidth = 5;
  pen.stroke(pyramid);
  pen.fillStyle = GILT;
  pen.fill(pyramid);
  pen.fill(new Path2D("M-15 19h30v1.4h-30zM-8 23.5h16v1.4h-16z"));
  pen.fillStyle = GILT_SHADE;
  pen.fill(new Path2D("M0-17L22 15H6z"));
}

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number, radius: number) => void} */
function drawDisc(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.lineWidth = 1.3;
  pen.fill();
  pen.stroke();
}

/** @type {(gradient: CanvasGradient, from: string, to: string) => CanvasGradient} */
function blend(gradient, from, to) {
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}
