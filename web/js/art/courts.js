// The court pictures. Rasterising an SVG is slow, so it is done ahead, one picture a task.

import { loadAsset } from "../runtime/index.js";
import { inkOf } from "./suits.js";

/** @import { Look } from "./suits.js" */

export class Courts {
  /** @type {Map<string, HTMLCanvasElement>} Empty until the first set is ready. */
  pictures = new Map();
  /** @type {Promise<Record<string, string>> | undefined} */
  #drawings;
  /** @type {{width: number, fourColour: boolean} | null} */
  #order = null;

  /**
   * Makes pictures at least this many pixels wide, unless those in hand will do.
   * @param {number} width
   * @param {Look} look
   * @param {() => void} onReady
   */
  async prepare(width, look, onReady) {
    const last = this.#order;
    if (last?.fourColour === look.fourColour && width <= last.width && width * 2.5 > last.width)
      return;
    const order = { width: Math.ceil(width * 1.1), fourColour: look.fourColour };
    this.#order = order;
    try {
      this.#drawings ??= loadAsset("courts").then(JSON.parse);
      const pictures = new Map();
      for (const [face, drawing] of Object.entries(await this.#drawings)) {
        pictures.set(face, await rasterise(drawing, inkOf(face.charAt(1), look), order.width));
        if (this.#order !== order) return;
      }
      this.pictures = pictures;
      onReady();
    } catch {
      // Without pictures a court card shows a large suit, and plays just the same.
      this.#drawings = undefined;
    }
  }

  forget() {
    this.#order = null;
    this.pictures = new Map();
  }
}

/**
 * @param {string} drawing
 * @param {string} ink
 * @param {number} width
 */
async function rasterise(drawing, ink, width) {
  const image = new Image();
  const svg = drawing.replace("<svg ", `<svg color='${ink}' `);
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = Math.round((width * image.height) / image.width);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
