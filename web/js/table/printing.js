// What is printed on the felt: the outlines of the piles, the stock's caption and the list of pairs.

import { CORNER } from "../art/paper.js";
import { find, make, setAttributes, setBox, setText } from "../dom.js";
import { shrinkToFit } from "./fit.js";

/** @import { RankGroup, Stock, Table } from "../protocol.js" */

const RECYCLE = new Path2D("M19 12a7 7 0 1 1-2.6-5.4M17.5 2.5v5h-5");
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
    if (stock) this.#showCaption(stock, anew);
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
      shrinkToFit(element);
    }
    [this.#reminder, this.#room] = [words, room];
  }

  /**
   * @param {Stock} stock
   * @param {boolean} anew
   */
  #showCaption(stock, anew) {
    const [cards, pass] = stock.caption;
    setText(find("#stock-count"), cards);
    setText(find("#passes"), pass ?? "");
    setAttributes(find("#look"), {
      hidden: !stock.look,
      "aria-label": stock.look,
      title: stock.look,
    });
    const caption = [stock.caption_box, stock.box, pass].join();
    if (anew || caption !== this.#caption) {
      const [x, y, , height] = stock.caption_box;
      const side = y + height <= stock.box[1] ? "above" : x < stock.box[0] ? "left" : "right";
      setAttributes(find("#caption"), { "data-side": side });
      setBox(find("#caption"), stock.caption_box);
      shrinkToFit(find("#caption"));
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
  pen.strokeStyle = colour;
  pen.fillStyle = "rgb(0 0 0 / 40%)";
  pen.lineWidth = 1.25;
  pen.globalAlpha = 0.28;
  for (const [x, y, w, h] of [...wastes, stock.box]) {
    pen.beginPath();
    pen.roundRect(x + 1, y + 1, w - 2, h - 2, w * CORNER);
    pen.fill();
    pen.stroke();
  }
  if (stock.count === 0) {
    const [x, y, w, h] = stock.box;
    const size = w * 0.58;
    pen.translate(x + (w - size) / 2, y + (h - size) / 2);
    pen.scale(size / 24, size / 24);
    pen.globalAlpha = stock.recyclable ? 1 : 0.6;
    pen.lineWidth = stock.recyclable ? 2.2 : 1.4;
    pen.lineCap = "round";
    pen.lineJoin = "round";
    pen.stroke(stock.recyclable ? RECYCLE : EXHAUSTED);
  }
  pen.restore();
}
