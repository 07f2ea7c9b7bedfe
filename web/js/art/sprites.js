// Draws a card on the table. Paper, shadows and backs are slow to draw, so each is drawn once.

import { deck } from "./deck.js";
import { drawFace } from "./faces.js";
import { drawBack, drawPaper } from "./paper.js";

/** @import { Box, Stock, Table, TableCard } from "../protocol.js" */

/** In card widths: the room around a sprite for its shadow, and for a pile's loose cards. */
const [MARGIN, PILE_MARGIN] = [0.1, 0.3];
/** How far each card under the stock's top one lies across and down, and its turn in radians. */
const PILES = {
  neat: [
    [2.5, 2.5, 0],
    [5, 5, 0],
  ],
  fanned: [
    [10, 1, 0.15],
    [-7, 1, -0.12],
  ],
};

/** @type {(stock: Stock) => number} How many cards are drawn sticking out from under its top. */
export const layersUnder = ({ count }) => Math.min(Math.max(count - 1, 0), PILES.neat.length);

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #made = new Map();
  /** Describes whatever the sprites depend on, apart from the deck. */
  style = "";
  #ratio = 1;
  /** @type {Table["faces"]} */
  #faces = "bold";
  /** @type {Table["values"]} */
  #values = {};
  #strip = 0;

  /**
   * @param {Table} table
   * @param {number} ratio Device pixels to a CSS pixel.
   */
  prepare({ faces, values, card_width, strip, stock }, ratio) {
    const style = [ratio, faces, Object.keys(values), card_width, strip].join();
    if (style === this.style) return;
    [this.style, this.#ratio, this.#faces, this.#values] = [style, ratio, faces, values];
    this.#strip = strip;
    this.forget();
    deck.courts.need((stock?.box[2] ?? card_width) * ratio * 0.9);
  }

  /** Whether the browser has blanked the sprites. The first is paper, which is never transparent. */
  lost() {
    const [sprite] = this.#made.values();
    const middle = sprite
      ?.getContext("2d")
      ?.getImageData(sprite.width / 2, sprite.height / 2, 1, 1);
    return middle?.data[3] === 0;
  }

  forget() {
    this.#made.clear();
  }

  /**
   * Draws on whole device pixels, so that copying the paper is sharp and quick.
   * @param {CanvasRenderingContext2D} pen
   * @param {TableCard} card
   * @param {boolean} dim
   */
  draw(pen, { face, box, index_only }, dim) {
    this.#stamp(pen, `${dim} ${!face}`, box, MARGIN, (pen, tall) => {
      drawPaper(pen, tall, dim, true);
      if (!face) drawBack(pen, tall, deck.look.back);
    });
    if (!face) return;
    const [x, y, w, h] = this.#inPixels(box);
    const printing = { value: this.#values[face.charAt(0)], strip: this.#strip };
    pen.save();
    pen.setTransform(w / 100, 0, 0, w / 100, x, y);
    drawFace(pen, face, (100 * h) / w, this.#faces, { ...printing, indexOnly: index_only });
    pen.restore();
  }

  /**
   * The backs under the stock's top card. They fan out from under one that is face up, which
   * would otherwise look like the waste.
   * @param {CanvasRenderingContext2D} pen
   * @param {Stock} stock
   */
  drawPile(pen, stock) {
    const layers = PILES[stock.face_up ? "fanned" : "neat"].slice(0, layersUnder(stock));
    if (!layers.length) return;
    this.#stamp(pen, layers.join(), stock.box, PILE_MARGIN, (pen, tall) => {
      for (const [across = 0, down = 0, turn = 0] of layers.reverse()) {
        pen.save();
        pen.translate(50 + across, tall / 2 + down);
        pen.rotate(turn);
        pen.translate(-50, -tall / 2);
        drawPaper(pen, tall, false, true);
        drawBack(pen, tall, deck.look.back);
        pen.restore();
      }
    });
  }

  /** @param {Box} box */
  #inPixels(box) {
    return /** @type {Box} */ (box.map((length) => Math.round(length * this.#ratio)));
  }

  /**
   * Copies a sprite to the box, and draws it first if this is its first use.
   * @param {CanvasRenderingContext2D} onto
   * @param {string} name
   * @param {Box} box
   * @param {number} around In card widths.
   * @param {(pen: CanvasRenderingContext2D, height: number) => void} draw On a card 100 wide.
   */
  #stamp(onto, name, box, around, draw) {
    const [x, y, w, h] = this.#inPixels(box);
    const [key, margin] = [`${name} ${w} ${h}`, Math.ceil(w * around)];
    let sprite = this.#made.get(key);
    if (!sprite) {
      sprite = document.createElement("canvas");
      sprite.width = w + 2 * margin;
      sprite.height = h + 2 * margin;
      const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
      pen.translate(margin, margin);
      pen.scale(w / 100, w / 100);
      draw(pen, (100 * h) / w);
      this.#made.set(key, sprite);
    }
    onto.drawImage(sprite, x - margin, y - margin);
  }
}
