// The canvas. It asks for a frame only when something has changed or is moving.

import { Sprites } from "../art/sprites.js";
import { CELEBRATION_MS, celebration } from "./celebration.js";
import { Motion, reducedMotion } from "./motion.js";
import { drawCount, drawSlots } from "./slots.js";

/** @import { Look } from "../art/suits.js" */
/** @import { Felt, Rect, Scene } from "../scene.js" */
/** @import { Pose } from "./motion.js" */

export class Painter {
  #canvas;
  #pen;
  #sprites = new Sprites(() => this.#repaint());
  #motion = new Motion();
  /** @type {Look} */
  #look = { dark: false, fourColour: false };
  /** @type {Felt | null} */
  #felt = null;
  #hand = "";
  #window = "";
  #cardsShown = "";
  /** @type {{area: Rect, start: number} | null} */
  #party = null;
  #frameAsked = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const startAfresh = () => {
      this.#sprites.forget();
      this.#repaint();
    };
    canvas.addEventListener("contextrestored", startAfresh);
    // Safari discards a background tab's pixels and sends no event for it.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#sprites.lost()) startAfresh();
      else this.#repaint();
    });
    addEventListener("resize", () => this.#repaint());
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
    const size = `${innerWidth} ${innerHeight}`;
    const cards = JSON.stringify([felt.cards, felt.stock]);
    if (cards === this.#cardsShown && hand === this.#hand) return;
    if (change === "deal" || change === "restart") this.#motion.deal(felt);
    else if (hand !== this.#hand || size !== this.#window) this.#motion.jumpTo(felt);
    else this.#motion.moveTo(felt);
    if (change || size !== this.#window) this.#party = null;
    [this.#hand, this.#felt, this.#window, this.#cardsShown] = [hand, felt, size, cards];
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
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#sprites.prepare(this.#look, ratio, felt.full_faces, felt.stock.rect[2]);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(ratio, ratio);
    // The computed colour follows the theme, and the system's in forced-colours mode.
    drawSlots(pen, felt, getComputedStyle(canvas).color);
    for (const pose of this.#motion.poses(now)) this.#drawCard(pose, ratio);
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    drawCount(pen, felt.stock);

    if (this.#party && now - this.#party.start > CELEBRATION_MS) this.#party = null;
    if (!this.#party) return;
    const { area, start } = this.#party;
    for (const pose of celebration(area, felt.card_width, now - start)) this.#drawCard(pose, ratio);
  }

  /**
   * @param {Pose} pose
   * @param {number} ratio
   */
  #drawCard({ face, rect: [x, y, w, h], home, alpha, dim, turn }, ratio) {
    const pen = this.#pen;
    const [, , homeWidth, homeHeight] = home ?? [x, y, w, h];
    pen.setTransform(1, 0, 0, 1, (x + w / 2) * ratio, (y + h / 2) * ratio);
    pen.rotate(turn ?? 0);
    pen.scale(w / homeWidth, h / homeHeight);
    pen.globalAlpha = alpha;
    for (const layer of dim ? [face ?? "back", "dim"] : [face ?? "back"]) {
      const sprite = this.#sprites.get(layer, homeWidth, homeHeight);
      if (home) pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
      else {
        // At rest a card sits on whole device pixels, which keeps it sharp.
        pen.resetTransform();
        const left = Math.round((x + w / 2) * ratio - sprite.width / 2);
        pen.drawImage(sprite, left, Math.round((y + h / 2) * ratio - sprite.height / 2));
      }
    }
    pen.globalAlpha = 1;
  }
}
