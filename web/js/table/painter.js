// The canvas. It asks for a frame only when something has changed or is moving.

import { Sprites } from "../art/sprites.js";
import { CELEBRATION_MS, celebration } from "./celebration.js";
import { Damage } from "./damage.js";
import { Motion, reducedMotion } from "./motion.js";
import { drawCount, drawSlots } from "./slots.js";

/** @import { Look } from "../art/suits.js" */
/** @import { Felt, Rect, Scene } from "../scene.js" */
/** @import { Pose } from "./motion.js" */

export class Painter {
  #canvas;
  #pen;
  #sprites = new Sprites(() => this.#repaintAll());
  #motion = new Motion();
  /** @type {Look} */
  #look = { dark: false, fourColour: false };
  /** @type {Felt | null} */
  #felt = null;
  #hand = "";
  #resized = false;
  #damage = new Damage();
  /** @type {{area: Rect, start: number} | null} */
  #party = null;
  #frameAsked = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const startAfresh = () => {
      this.#sprites.forget();
      this.#repaintAll();
    };
    canvas.addEventListener("contextrestored", startAfresh);
    // Safari discards a background tab's pixels and sends no event for it.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#sprites.lost()) startAfresh();
      else this.#repaintAll();
    });
    addEventListener("resize", () => {
      this.#resized = true;
      this.#repaint();
    });
    matchMedia("(forced-colors: active)").addEventListener("change", () => this.#repaint());
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => this.#endCelebration(), { capture: true });
    }
    this.#followPixelRatio();
  }

  /** @param {Look} look */
  setLook(look) {
    if (look.dark !== this.#look.dark || look.fourColour !== this.#look.fourColour) this.#repaint();
    this.#look = look;
  }

  /**
   * @param {string} hand
   * @param {Felt} felt
   * @param {Scene["change"]} change
   */
  show(hand, felt, change) {
    if (change === "deal" || change === "restart") this.#motion.deal(felt);
    else if (hand !== this.#hand || this.#resized) this.#motion.jumpTo(felt);
    else this.#motion.moveTo(felt);
    if (change || this.#resized) this.#party = null;
    [this.#hand, this.#felt, this.#resized] = [hand, felt, false];
    this.#repaint();
  }

  /** The cards in sight, topmost first. */
  cards() {
    return (this.#felt?.cards ?? []).filter((card) => card.place).reverse();
  }

  /** @param {string} place */
  nudge(place) {
    const card = this.cards().find((candidate) => candidate.place === place);
    if (card) this.#motion.nudge(card);
    this.#repaint();
  }

  /**
   * @param {number} id
   * @param {Rect} rect
   */
  hold(id, rect) {
    this.#motion.hold(id, rect);
    this.#repaint();
  }

  release() {
    this.#motion.release();
    this.#repaint();
  }

  /** @param {Rect} area */
  celebrate(area) {
    if (!reducedMotion.matches) this.#party = { area, start: performance.now() };
    this.#repaint();
  }

  #endCelebration() {
    if (this.#party) this.#repaint();
    this.#party = null;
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
    this.#damage.forget();
    this.#repaint();
  }

  #repaint() {
    if (this.#frameAsked) return;
    this.#frameAsked = true;
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      if (this.#felt) this.#paint(this.#felt, performance.now());
      if (this.#motion.moving || this.#party) this.#repaint();
    });
  }

  /**
   * @param {Felt} felt
   * @param {number} now
   */
  #paint(felt, now) {
    const [canvas, pen, ratio] = [this.#canvas, this.#pen, devicePixelRatio];
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#sprites.prepare(this.#look, ratio, felt.full_faces, felt.stock.rect[2]);
    // The computed colour follows the theme, and the system's in forced-colours mode.
    const { color } = getComputedStyle(canvas);
    const cards = this.#motion.poses(now);
    const party = this.#partyPoses(felt, now);
    const backdrop = JSON.stringify([
      width,
      height,
      color,
      this.#look,
      felt.wastes,
      felt.full_faces,
    ]);
    for (const region of this.#damage.assess(backdrop, felt.stock, [...cards, ...party], ratio)) {
      pen.save();
      pen.beginPath();
      pen.rect(...region.pixels);
      pen.clip();
      pen.clearRect(...region.pixels);
      pen.scale(ratio, ratio);
      drawSlots(pen, felt, color);
      for (const pose of cards.filter(region.touches)) this.#drawCard(pose, ratio);
      pen.setTransform(ratio, 0, 0, ratio, 0, 0);
      drawCount(pen, felt.stock);
      for (const pose of party.filter(region.touches)) this.#drawCard(pose, ratio);
      pen.restore();
    }
  }

  /**
   * @param {Felt} felt
   * @param {number} now
   */
  #partyPoses(felt, now) {
    if (this.#party && now - this.#party.start > CELEBRATION_MS) this.#party = null;
    return this.#party
      ? celebration(this.#party.area, felt.card_width, now - this.#party.start)
      : [];
  }

  /**
   * @param {Pose} pose
   * @param {number} ratio
   */
  #drawCard({ face, rect: [x, y, w, h], home, alpha, dim, turn }, ratio) {
    const pen = this.#pen;
    const [, , homeWidth, homeHeight] = home ?? [x, y, w, h];
    const [centreX, centreY] = [(x + w / 2) * ratio, (y + h / 2) * ratio];
    pen.globalAlpha = alpha;
    for (const layer of dim ? [face ?? "back", "dim"] : [face ?? "back"]) {
      const sprite = this.#sprites.get(layer, homeWidth, homeHeight);
      const [left, top] = [-sprite.width / 2, -sprite.height / 2];
      pen.resetTransform();
      if (turn || w !== homeWidth || h !== homeHeight) {
        pen.translate(centreX, centreY);
        pen.rotate(turn ?? 0);
        pen.scale(w / homeWidth, h / homeHeight);
        pen.drawImage(sprite, left, top);
      } else {
        // On whole device pixels a card is a plain copy: sharp, and quick.
        pen.drawImage(sprite, Math.round(centreX + left), Math.round(centreY + top));
      }
    }
    pen.globalAlpha = 1;
  }
}
