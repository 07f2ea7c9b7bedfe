// The canvas. It asks for a frame only when something has changed or is moving.

import { deck } from "../art/deck.js";
import { Sprites } from "../art/sprites.js";
import { setBox } from "../dom.js";
import { Celebration } from "./celebration.js";
import { Motion } from "./motion.js";
import { drawOutlines } from "./printing.js";

/** @import { Box, Change, Table, TableCard } from "../protocol.js" */
/** @import { Pose } from "./motion.js" */

const forcedColours = matchMedia("(forced-colors: active)");

export class Painter {
  #canvas;
  #pen;
  #sprites = new Sprites();
  #motion = new Motion();
  #celebration = new Celebration();
  /** @type {Map<string, Box>} What the canvas shows: the room of each thing, by its description. */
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
   * @param {string} hand
   * @param {Table} table
   * @param {Change | null} change
   */
  show(hand, table, change) {
    const rearranged = arrangement(table) !== (this.#table && arrangement(this.#table));
    if (change === "deal" || change === "restart") this.#motion.deal(table);
    else if (hand !== this.#hand || rearranged) this.#motion.jumpTo(table);
    else this.#motion.moveTo(table);
    if (change || rearranged) this.#celebration.skip();
    [this.#hand, this.#table] = [hand, table];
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

  /** @param {string} place */
  nudge(place) {
    const card = this.cardAt(place);
    if (card) this.#motion.nudge(card);
    this.#repaint();
  }

  /**
   * A dragged card has a canvas of its own, above the whole page.
   * @param {TableCard} card
   */
  lift(card) {
    const { face, box } = card;
    const [paper, printing] = this.#sprites.layers(face, false, box[2], box[3]);
    const [canvas, { width, height }] = [document.createElement("canvas"), printing];
    const pen = Object.assign(canvas, { className: "lifted", width, height }).getContext("2d");
    pen?.drawImage(paper, (width - paper.width) / 2, (height - paper.height) / 2);
    pen?.drawImage(printing, 0, 0);
    setBox(canvas, box);
    this.#motion.lift(card);
    this.#repaint();
    return document.body.appendChild(canvas);
  }

  /** @type {(card: TableCard, to: Box) => void} */
  carry(card, to) {
    this.#motion.carry(card, to);
  }

  /** @param {TableCard} card */
  release(card) {
    this.#motion.release(card);
    this.#repaint();
  }

  /** @param {Box} area */
  celebrate(area) {
    this.#celebration.start(area);
    this.#repaint();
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
      if (this.#table) this.#paint(this.#table, performance.now());
      if (this.#motion.moving || this.#celebration.running) this.#repaint();
    });
  }

  /**
   * @param {Table} table
   * @param {number} now
   */
  #paint(table, now) {
    const [canvas, pen, ratio] = [this.#canvas, this.#pen, devicePixelRatio];
    const width = Math.round(this.#size.width * ratio);
    const height = Math.round(this.#size.height * ratio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#sprites.prepare(table, ratio);
    const colour = forcedColours.matches ? getComputedStyle(canvas).color : "#fff";
    const poses = [...this.#motion.poses(now), ...this.#celebration.poses(table.card_width, now)];
    const backdrop = [width, height, colour, this.#sprites.style, table.wastes].join();
    const changed = this.#changedSince(backdrop, table.stock, poses);
    if (!changed) return;
    const [x, y] = [Math.floor(changed[0] * ratio), Math.floor(changed[1] * ratio)];
    const [w, h] = [Math.ceil(changed[2] * ratio) + 1, Math.ceil(changed[3] * ratio) + 1];
    pen.save();
    pen.beginPath();
    pen.rect(x, y, w, h);
    pen.clip();
    pen.clearRect(x, y, w, h);
    pen.scale(ratio, ratio);
    drawOutlines(pen, table, colour);
    for (const pose of poses) if (overlap(roomOf(pose), changed)) this.#drawCard(pose, ratio);
    pen.restore();
  }

  /**
   * The one box around all that differs from the last frame.
   * @param {string} backdrop Describes whatever affects the whole canvas.
   * @param {Table["stock"]} stock
   * @param {Pose[]} poses
   */
  #changedSince(backdrop, stock, poses) {
    /** @type {Map<string, Box>} */
    const things = new Map([[backdrop, [0, 0, this.#size.width, this.#size.height]]]);
    if (stock)
      things.set(`${stock.box} ${!stock.count} ${stock.recyclable}`, widened(stock.box, 2));
    for (const pose of poses) {
      const { face, box, dim, shown, alpha, turn, home } = pose;
      let description = `${face} ${box} ${dim} ${shown} ${alpha} ${turn} ${!home}`;
      // Two face-down cards look alike, but their shadows add up.
      while (things.has(description)) description += "+";
      things.set(description, roomOf(pose));
    }
    const before = this.#painted;
    this.#painted = things;
    const changed = [...before, ...things].filter(([key]) => before.has(key) !== things.has(key));
    return changed.length ? changed.map(([, box]) => box).reduce(aroundBoth) : null;
  }

  /**
   * @param {Pose} pose
   * @param {number} ratio
   */
  #drawCard({ face, box: [x, y, w, h], home, alpha, dim, shown, turn }, ratio) {
    const pen = this.#pen;
    const [, , homeWidth, homeHeight] = home ?? [x, y, w, h];
    const [paper, printing] = this.#sprites.layers(face, dim, homeWidth, homeHeight);
    const { width, height } = printing;
    if (turn || w !== homeWidth || h !== homeHeight) {
      pen.setTransform(1, 0, 0, 1, (x + w / 2) * ratio, (y + h / 2) * ratio);
      pen.rotate(turn ?? 0);
      pen.scale(w / homeWidth, h / homeHeight);
      pen.translate(-width / 2, -height / 2);
    } else {
      // On whole device pixels a card is a plain copy: sharp, and quick.
      pen.setTransform(1, 0, 0, 1, Math.round(x * ratio), Math.round(y * ratio));
    }
    pen.globalAlpha = alpha;
    pen.drawImage(paper, (width - paper.width) / 2, (height - paper.height) / 2);
    const printed = shown ? this.#sprites.printedPart(shown, homeWidth) : height;
    pen.drawImage(printing, 0, 0, width, printed, 0, 0, width, printed);
  }
}

/** @type {(table: Table) => string} Differs when the table has been laid out anew. */
const arrangement = ({ card_width, stock, message_box }) =>
  [card_width, stock?.box, message_box].join();

/** @type {(pose: Pose) => Box} With its shadow, and the corners of a card that is turned. */
const roomOf = ({ box, turn }) => widened(box, box[3] * (turn ? 0.4 : 0.07) + 3);

/** @type {(box: Box, margin: number) => Box} */
const widened = ([x, y, w, h], margin) => [x - margin, y - margin, w + 2 * margin, h + 2 * margin];

/** @type {(one: Box, other: Box) => boolean} */
const overlap = ([x, y, w, h], [left, top, width, height]) =>
  x <= left + width && left <= x + w && y <= top + height && top <= y + h;

/** @type {(one: Box, other: Box) => Box} */
function aroundBoth(one, other) {
  const [x, y] = [Math.min(one[0], other[0]), Math.min(one[1], other[1])];
  const right = Math.max(one[0] + one[2], other[0] + other[2]);
  const bottom = Math.max(one[1] + one[3], other[1] + other[3]);
  return [x, y, right - x, bottom - y];
}
