// The canvas, with the cards that are at rest. It is painted only where something has changed.

import { deck } from "../art/deck.js";
import { layersUnder, Sprites } from "../art/sprites.js";
import { setBox } from "../dom.js";
import { Motion } from "./motion.js";
import { drawOutlines } from "./printing.js";

/** @import { Box, Change, Frame, Stock, Table, TableCard } from "../protocol.js" */

const MOST_REUSED = 12;
const GILT = "#f7e7b4";

const forcedColours = matchMedia("(forced-colors: active)");

export class Painter {
  motion = new Motion(
    (card) => this.#picture(card),
    () => this.#repaint(),
  );
  #canvas;
  #pen;
  #sprites = new Sprites();
  /** @type {HTMLCanvasElement[]} */
  #reusable = [];
  #dims = true;
  /** @type {Map<string, Box>} The area of each thing on the canvas, by its description. */
  #painted = new Map();
  /** @type {Table | null} */
  #table = null;
  #hand = "";
  /** In CSS pixels. */
  #size = { width: 0, height: 0 };
  #frameAsked = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const redrawCards = () => {
      this.#sprites.forget();
      this.#repaintAll();
    };
    const startAfresh = () => {
      deck.courts.remake();
      redrawCards();
    };
    deck.onChange(redrawCards);
    canvas.addEventListener("contextrestored", startAfresh);
    // Safari discards a background tab's pixels and sends no event for it.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#sprites.lost()) startAfresh();
      else this.#repaintAll();
    });
    forcedColours.addEventListener("change", () => this.#repaint());
    this.#followPixelRatio();
  }

  /** Reads the canvas's size, so that painting need not. */
  measure() {
    this.#size = { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight };
    this.#repaint();
  }

  /**
   * @param {Frame} frame
   * @param {Change | null} change
   */
  show({ hand, table, settings }, change) {
    const isSameTable = hand === this.#hand && arrangement(table) === arrangement(this.#table);
    [this.#hand, this.#table, this.#dims] = [hand, table, settings.dim_covered];
    this.#sprites.prepare(table, devicePixelRatio);
    this.motion.speed = settings.speed;
    if (change === "deal" || change === "restart") this.motion.deal(table);
    else if (isSameTable) this.motion.moveTo(table);
    else this.motion.jumpTo(table);
    this.#repaint();
  }

  /** @param {string} [place] */
  cardAt(place) {
    return place ? this.#table?.cards.find((card) => card.place === place) : undefined;
  }

  /** @type {(x: number, y: number) => TableCard | undefined} The topmost. */
  cardUnder(x, y) {
    return this.#table?.cards
      .filter(({ place, box }) => place && overlap(box, [x, y, 0, 0]))
      .at(-1);
  }

  /**
   * A dragged card lies above the whole page.
   * @param {TableCard} card
   */
  lift(card) {
    this.motion.lift(card);
    const picture = this.#picture(card);
    picture.className = "lifted";
    return document.body.appendChild(picture);
  }

  /** @param {TableCard} card */
  #picture(card) {
    const [x, y, w, h] = card.box;
    const pen = this.#blankPen(Math.round(w * devicePixelRatio), Math.round(h * devicePixelRatio));
    this.#drawCard(pen, { ...card, box: [0, 0, w, h] });
    setBox(pen.canvas, [x, y, w, h]);
    return pen.canvas;
  }

  /**
   * Making or resizing a canvas costs more than drawing a card, so those that have left the page
   * are reused.
   * @param {number} width
   * @param {number} height
   */
  #blankPen(width, height) {
    const fits = (/** @type {HTMLCanvasElement} */ one) =>
      !one.isConnected && one.width === width && one.height === height;
    let canvas = this.#reusable.find(fits);
    if (!canvas) {
      canvas = Object.assign(document.createElement("canvas"), { width, height });
      this.#reusable = [canvas, ...this.#reusable].slice(0, MOST_REUSED);
    }
    canvas.removeAttribute("style");
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.clearRect(0, 0, width, height);
    return pen;
  }

  /** Moving a window to another screen changes the ratio and not the size. */
  #followPixelRatio() {
    const onChange = () => {
      this.#repaint();
      this.#followPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { once: true });
  }

  #repaintAll() {
    this.#painted.clear();
    this.#repaint();
  }

  #repaint() {
    if (this.#frameAsked) return;
    this.#frameAsked = true;
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      if (this.#table) this.#paint(this.#table);
    });
  }

  /** @param {Table} table */
  #paint(table) {
    const [canvas, pen, ratio] = [this.#canvas, this.#pen, devicePixelRatio];
    const width = Math.round(this.#size.width * ratio);
    const height = Math.round(this.#size.height * ratio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#sprites.prepare(table, ratio);
    const colour = forcedColours.matches ? getComputedStyle(canvas).color : GILT;
    const cards = this.motion.atRest();
    const backdrop = [width, height, colour, this.#dims, this.#sprites.style, table.wastes].join();
    for (const changed of this.#changedSince(backdrop, table.stock, cards)) {
      const [x, y] = [Math.floor(changed[0] * ratio), Math.floor(changed[1] * ratio)];
      const [w, h] = [Math.ceil(changed[2] * ratio) + 1, Math.ceil(changed[3] * ratio) + 1];
      pen.save();
      pen.beginPath();
      pen.rect(x, y, w, h);
      pen.clip();
      pen.clearRect(x, y, w, h);
      drawOutlines(pen, table, colour);
      if (table.stock && overlap(roomOfPile(table.stock), changed)) {
        this.#sprites.drawPile(pen, table.stock);
      }
      for (const card of cards) if (overlap(roomOf(card), changed)) this.#drawCard(pen, card);
      pen.restore();
    }
  }

  /**
   * Boxes around everything that has changed since the last paint.
   * @param {string} backdrop Describes whatever affects the whole canvas.
   * @param {Table["stock"]} stock
   * @param {TableCard[]} cards
   */
  #changedSince(backdrop, stock, cards) {
    /** @type {Map<string, Box>} */
    const things = new Map([[backdrop, [0, 0, this.#size.width, this.#size.height]]]);
    if (stock) {
      const looks = [stock.box, !stock.count, layersUnder(stock), stock.face_up, stock.recyclable];
      things.set(looks.join(), roomOfPile(stock));
    }
    for (const card of cards) {
      let description = `${card.face} ${card.box} ${card.covered} ${card.index_only}`;
      // Two face-down cards look alike, but their shadows add up.
      while (things.has(description)) description += "+";
      things.set(description, roomOf(card));
    }
    const before = this.#painted;
    this.#painted = things;
    const changed = [...before, ...things].filter(([key]) => before.has(key) !== things.has(key));
    return changed.map(([, box]) => box).reduce(joined, []);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {TableCard} card
   */
  #drawCard(pen, card) {
    this.#sprites.draw(pen, card, this.#dims && Boolean(card.covered));
  }
}

/** @type {(table: Table | null) => string} Differs when the table has been laid out anew. */
const arrangement = (table) => [table?.card_width, table?.stock?.box].join();

/** @type {(card: TableCard) => Box} The area of a card with its shadow. */
const roomOf = ({ box }) => widened(box, box[3] * 0.07 + 3);

/** @type {(stock: Stock) => Box} The area of the stock, with the cards that stick out of it. */
const roomOfPile = ({ box }) => widened(box, box[2] * 0.45);

/** @type {(box: Box, margin: number) => Box} */
const widened = ([x, y, w, h], margin) => [x - margin, y - margin, w + 2 * margin, h + 2 * margin];

/** @type {(one: Box, other: Box) => boolean} */
const overlap = ([x, y, w, h], [left, top, width, height]) =>
  x <= left + width && left <= x + w && y <= top + height && top <= y + h;

/** @type {(boxes: Box[], box: Box) => Box[]} Adds the box, merged with any that it touches. */
const joined = (boxes, box) => [
  ...boxes.filter((other) => !overlap(other, box)),
  boxes.filter((other) => overlap(other, box)).reduce(aroundBoth, box),
];

/** @type {(one: Box, other: Box) => Box} */
function aroundBoth(one, other) {
  const [x, y] = [Math.min(one[0], other[0]), Math.min(one[1], other[1])];
  const right = Math.max(one[0] + one[2], other[0] + other[2]);
  const bottom = Math.max(one[1] + one[3], other[1] + other[3]);
  return [x, y, right - x, bottom - y];
}
