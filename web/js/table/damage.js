// Finds the part of the canvas that differs from the last frame, so that only it is repainted.

/** @import { Rect, Stock } from "../scene.js" */
/** @import { Pose } from "./motion.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */

const WHOLE_CANVAS = { left: 0, top: 0, right: 16_384, bottom: 16_384 };

export class Damage {
  /** @type {Map<string, Bounds>} What the last frame showed, by a description of each thing. */
  #shown = new Map();

  forget() {
    this.#shown.clear();
  }

  /**
   * @param {string} backdrop Describes whatever affects the whole canvas.
   * @param {Stock} stock
   * @param {Pose[]} poses
   * @param {number} ratio
   * @returns {{pixels: Rect, touches: (pose: Pose) => boolean} | null} Null if nothing differs.
   */
  assess(backdrop, stock, poses, ratio) {
    const before = this.#shown;
    const now = new Map([
      [backdrop, WHOLE_CANVAS],
      [`${stock.rect} ${stock.count} ${stock.recyclable}`, around(stock.rect, 16)],
    ]);
    for (const pose of poses) {
      let key = `${pose.face} ${pose.rect} ${pose.dim} ${pose.alpha} ${pose.turn} ${!pose.home}`;
      // Two face-down cards look alike, but their shadows add up.
      while (now.has(key)) key += "+";
      now.set(key, boundsOf(pose));
    }
    this.#shown = now;
    const changed = [...missingFrom(now, before), ...missingFrom(before, now)];
    if (changed.length === 0) return null;
    const left = Math.floor(Math.min(...changed.map((each) => each.left)) * ratio);
    const top = Math.floor(Math.min(...changed.map((each) => each.top)) * ratio);
    const right = Math.ceil(Math.max(...changed.map((each) => each.right)) * ratio);
    const bottom = Math.ceil(Math.max(...changed.map((each) => each.bottom)) * ratio);
    return {
      pixels: [left, top, right - left, bottom - top],
      touches(pose) {
        const card = boundsOf(pose);
        const across = card.right * ratio > left && card.left * ratio < right;
        return across && card.bottom * ratio > top && card.top * ratio < bottom;
      },
    };
  }
}

/** @type {(others: Map<string, Bounds>, things: Map<string, Bounds>) => Bounds[]} */
const missingFrom = (others, things) =>
  [...things].flatMap(([key, bounds]) => (others.has(key) ? [] : [bounds]));

/**
 * With room for the shadow, and for the corners of a card that is turned.
 * @type {(pose: Pose) => Bounds}
 */
const boundsOf = ({ rect, turn }) => around(rect, rect[3] * (turn ? 0.4 : 0.08) + 2);

/** @type {(rect: Rect, margin: number) => Bounds} */
function around([x, y, w, h], margin) {
  return { left: x - margin, top: y - margin, right: x + w + margin, bottom: y + h + margin };
}
