// Each card drawn once at the screen's own resolution, so a frame is only a few dozen copies.

import { Courts } from "./courts.js";
import { drawBack, drawBoldFace, drawFullFace } from "./faces.js";
import { inkOf } from "./suits.js";

/** @import { Look } from "./suits.js" */

export const CORNER = 0.09;
const MARGIN = 0.08;
const MOST_SPRITES = 160;

export const FACES = [..."A23456789TJQK"].flatMap((rank) => [..."SHCD"].map((suit) => rank + suit));

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #made = new Map();
  #courts = new Courts();
  #style = "";
  /** @type {Look} */
  #look = { dark: false, fourColour: false };
  #ratio = 1;
  #full = false;
  #onChange;

  /** @param {() => void} onChange Called when the court pictures arrive. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {Look} look
   * @param {number} ratio Device pixels to a CSS pixel.
   * @param {boolean} fullFaces
   * @param {number} widest
   */
  prepare(look, ratio, fullFaces, widest) {
    const style = [look.dark, look.fourColour, ratio, fullFaces, widest].join();
    if (style === this.#style) return;
    this.#style = style;
    this.#look = look;
    this.#ratio = ratio;
    this.#full = fullFaces;
    this.#made.clear();
    this.#courts.prepare(widest * ratio, look, () => {
      this.#made.clear();
      this.#onChange();
    });
  }

  /** Whether the browser has blanked the sprites: the middle of a card is never transparent. */
  lost() {
    const [sprite] = this.#made.values();
    const middle = sprite
      ?.getContext("2d")
      ?.getImageData(sprite.width / 2, sprite.height / 2, 1, 1);
    return middle?.data[3] === 0;
  }

  /** After the browser has thrown the pixels away. */
  forget() {
    this.#style = "";
    this.#courts.forget();
  }

  /**
   * The card is centred in its sprite, with room around it for a shadow.
   * @param {string} face A card, or "back", "blank" or "dim".
   * @param {number} width In CSS pixels.
   * @param {number} height
   * @returns {HTMLCanvasElement}
   */
  get(face, width, height) {
    const [w, h] = [Math.round(width * this.#ratio), Math.round(height * this.#ratio)];
    const key = `${face} ${w} ${h}`;
    let sprite = this.#made.get(key);
    if (!sprite) {
      if (this.#made.size >= MOST_SPRITES) this.#made.clear();
      const margin = Math.ceil(w * MARGIN);
      sprite = document.createElement("canvas");
      sprite.width = w + 2 * margin;
      sprite.height = h + 2 * margin;
      const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
      if (face !== "blank" && face !== "dim") pen.drawImage(this.get("blank", width, height), 0, 0);
      pen.translate(margin, margin);
      pen.scale(w / 100, w / 100);
      this.#draw(pen, face, (100 * h) / w, w);
      this.#made.set(key, sprite);
    }
    return sprite;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} face
   * @param {number} height In hundredths of the width.
   * @param {number} pixels The width.
   */
  #draw(pen, face, height, pixels) {
    if (face === "back") return drawBack(pen, height);
    if (face === "blank" || face === "dim") return this.#drawPaper(pen, face, height, pixels);
    const [rank, suit] = [face.charAt(0), face.charAt(1)];
    pen.fillStyle = inkOf(suit, this.#look);
    pen.imageSmoothingQuality = "high";
    const court = this.#courts.pictures.get(face);
    (this.#full ? drawFullFace : drawBoldFace)(pen, { rank, suit, height, court });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {"blank" | "dim"} kind
   * @param {number} height
   * @param {number} pixels
   */
  #drawPaper(pen, kind, height, pixels) {
    pen.beginPath();
    pen.roundRect(0, 0, 100, height, CORNER * 100);
    if (kind === "dim") {
      pen.fillStyle = "rgb(24 48 38 / 14%)";
      return pen.fill();
    }
    pen.fillStyle = this.#look.dark ? "#ebe7da" : "#fffdf6";
    pen.shadowColor = "rgb(0 12 6 / 50%)";
    pen.shadowBlur = pixels * 0.055;
    pen.shadowOffsetY = pixels * 0.008;
    pen.fill();
    pen.shadowColor = "transparent";
    pen.lineWidth = (100 * Math.max(1, this.#ratio * 0.6)) / pixels;
    pen.strokeStyle = "rgb(20 30 25 / 55%)";
    pen.stroke();
  }
}
