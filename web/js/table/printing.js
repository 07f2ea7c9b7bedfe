// What is printed on the felt: the outlines of the piles, the stock's caption and the list of pairs.

import { CORNER } from "../art/paper.js";
import { find, make, setAttributes, setBox, setText } from "../dom.js";
import { fitOrScroll } from "./fit.js";

/** @import { RankGroup, Stock, Table } from "../protocol.js" */

export const TURN = "M19 12a7 7 0 1 1-2.6-5.4M17.5 2.5v5h-5";
const RECYCLE = new Path2D(TURN);
const ARROW = new Path2D("M14 7l-5 5 5 5");
const EXHAUSTED = new Path2D("M7 7l10 10M17 7L7 17");

export class Printing {
  #caption = "";
  #reminder = "";
  #room = "";

  /**
   * @param {Table} table
   * @param {boolean} anew The page has been measured again.
   */
  show({ stock, reminder, message_box }, anew) {
    setAttributes(find("#caption"), { hidden: !stock });
    if (stock) this.#showCaption(stock);
    const [element, words] = [find("#reminder"), JSON.stringify(reminder)];
    if (words !== this.#reminder) {
      const { heading = "", groups = [], footing = null } = reminder ?? {};
      setAttributes(element, { hidden: !reminder });
      setText(find("#reminder-heading"), heading);
      setText(find("#reminder-footing"), footing ?? "");
      find("#pairs").replaceChildren(...groups.map(rankGroup));
    }
    const room = [message_box, reminder?.heading, reminder?.footing].join();
    if (anew || room !== this.#room) {
      setBox(element, message_box);
      fitOrScroll(element);
    }
    [this.#reminder, this.#room] = [words, room];
  }

  /** @param {Stock} stock */
  #showCaption(stock) {
    const [cards, pass] = stock.caption;
    setText(find("#stock-count"), cards);
    setText(find("#passes"), pass ?? "");
    setAttributes(find("#look"), {
      hidden: !stock.look,
      "aria-label": stock.look,
      title: stock.look,
    });
    const caption = [stock.caption_box, stock.box].join();
    if (caption !== this.#caption) {
      const [x, y, , height] = stock.caption_box;
      const side = y + height <= stock.box[1] ? "above" : x < stock.box[0] ? "left" : "right";
      setAttributes(find("#caption"), { "data-side": side });
      setBox(find("#caption"), stock.caption_box);
    }
    this.#caption = caption;
  }
}

/** @param {RankGroup} ranks */
export function rankGroup({ ranks, counts, name }) {
  const signs = ranks.flatMap((rank) => [make("i", {}, "+"), rank]).slice(1);
  const figures = counts.map((count) => make("span", { "data-none": !count }, String(count)));
  const parts = [make("b", {}, ...signs), make("small", {}, ...figures)];
  return make("span", { role: "img", "aria-label": name }, ...parts);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Table} table
 * @param {string} colour
 */
export function drawOutlines(pen, { wastes, stock }, colour) {
  if (!stock) return;
  pen.save();
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { strokeStyle: colour, lineCap: "round", lineJoin: "round" });
  pen.fillStyle = "rgb(0 0 0 / 45%)";
  pen.lineWidth = 1.25;
  pen.globalAlpha = 0.4;
  for (const [x, y, w, h] of [...wastes, stock.box]) {
    pen.beginPath();
    pen.roundRect(x + 1, y + 1, w - 2, h - 2, w * CORNER);
    pen.fill();
    pen.stroke();
  }
  const [x, y, w, h] = stock.box;
  /** @type {(sign: Path2D, at: number, width: number, line: number, alpha: number) => void} */
  const drawSign = (sign, at, width, line, alpha) => {
    pen.save();
    pen.translate(x + at * w, y + h / 2);
    pen.scale((width * w) / 24, (Math.abs(width) * w) / 24);
    pen.translate(-12, -12);
    Object.assign(pen, { lineWidth: line, globalAlpha: alpha });
    pen.stroke(sign);
    pen.restore();
  };
  const toTheLeft = wastes.some(([left]) => left < x);
  if (stock.face_up) drawSign(ARROW, toTheLeft ? -0.27 : 1.27, toTheLeft ? 0.48 : -0.48, 2.2, 0.9);
  if (stock.recyclable) drawSign(RECYCLE, 0.5, 0.58, 2.2, 1);
  else if (!stock.count) drawSign(EXHAUSTED, 0.5, 0.58, 1.4, 0.6);
  pen.restore();
}
