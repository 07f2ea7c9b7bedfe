// Notices, errors, progress, and what is said to a screen reader.

import { find, setAttributes, setText } from "./dom.js";

/** @import { Rect, Scene } from "./scene.js" */

const NARROWEST = 170;
const READING_MS = { least: 6000, perLetter: 90 };

export class Messages {
  #box = find("#messages");
  #notice = find("#notice");
  #error = find("#error");
  #noticeTimer = 0;
  #placedAt = "";

  /**
   * @param {Scene} scene
   * @param {string} savingTrouble
   */
  show({ change, cue, notice, error, say, busy }, savingTrouble) {
    if (change) this.clear();
    else if (cue) this.error("");
    if (notice) this.notify(notice);
    if (error) this.error(error);
    // A fresh node, so that the same words said twice are heard twice.
    if (say) find("#speech").replaceChildren(say);
    setText(find("#unsaved"), savingTrouble);
    setAttributes(find("#busy"), { hidden: !busy });
    if (busy) {
      setText(find("#busy-label"), busy.label);
      find("#busy-progress", HTMLProgressElement).value = busy.progress;
    }
    this.#markTelling();
  }

  /** @param {string} text */
  notify(text) {
    clearTimeout(this.#noticeTimer);
    this.#notice.replaceChildren(...(text ? [text] : []));
    const reading = Math.max(READING_MS.least, text.length * READING_MS.perLetter);
    if (text) this.#noticeTimer = setTimeout(() => this.notify(""), reading);
    this.#markTelling();
  }

  /**
   * An error stays until the player does something else.
   * @param {string} text
   */
  error(text) {
    this.#error.replaceChildren(...(text ? [text] : []));
    this.#markTelling();
  }

  clear() {
    this.notify("");
    this.error("");
  }

  /** @param {Rect} note */
  place(note) {
    if (note.join() === this.#placedAt) return;
    this.#placedAt = note.join();
    const [x, y, width, height] = note;
    // A corner too narrow for words grows towards the middle, and up over the title.
    const w = Math.max(width, NARROWEST);
    const lift = w > width && y < innerHeight / 2 ? y * 0.8 : 0;
    const sides = { x: x < innerWidth / 2 ? x : x + width - w, y: y - lift, w, h: height };
    for (const [side, pixels] of Object.entries(sides)) {
      this.#box.style.setProperty(`--note-${side}`, `${pixels}px`);
    }
  }

  /**
   * Everything outside a modal dialog is inert, so the messages go in with the player.
   * @param {HTMLElement} parent
   */
  moveTo(parent) {
    find("#speech").replaceChildren();
    parent.append(this.#box);
  }

  #markTelling() {
    const told = this.#box.querySelector(
      ":is(#error, #notice, #unsaved):not(:empty), #busy:not([hidden])",
    );
    document.body.classList.toggle("telling", told !== null);
  }
}
