// The dialog: opening, closing, moving between its pages, and the browser's back button.

import { closest, find, findAll, setAttributes, setText } from "../dom.js";
import { listenToControls, showControls } from "./controls.js";
import { showPage } from "./pages.js";

/** @import { Messages } from "../messages.js" */
/** @import { Scene, Send } from "../scene.js" */

const PARENTS = /** @type {Record<string, string>} */ ({ clear: "records" });

export class Menu {
  #dialog = find("#menu", HTMLDialogElement);
  /** @type {string | null} */
  #page = null;
  #monthsBack = 0;
  #contents = "";
  /** True from our own `history.back()` until it lands. */
  #leavingHistory = false;
  #send;
  #refresh;
  #messages;

  /**
   * @param {Send} send
   * @param {() => void} refresh
   * @param {Messages} messages
   */
  constructor(send, refresh, messages) {
    this.#send = send;
    this.#refresh = refresh;
    this.#messages = messages;
    find("#menu-button").addEventListener("click", () => this.open());
    find("#menu-close").addEventListener("click", () => this.close());
    find("#month-earlier").addEventListener("click", () => this.#turnMonth(1));
    find("#month-later").addEventListener("click", () => this.#turnMonth(-1));
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.close());
    let pressedBackdrop = false;
    this.#dialog.addEventListener("pointerdown", ({ target }) => {
      pressedBackdrop = target === this.#dialog;
    });
    this.#dialog.addEventListener("click", (event) => {
      const page = closest(event, "[data-open]")?.dataset.open;
      if (page) this.turnTo(page);
      else if (pressedBackdrop && event.target === this.#dialog) this.close();
    });
    addEventListener("popstate", () => this.#onHistoryMoved());
    // A reload with the menu open leaves its history entry behind.
    if (history.state === "menu") history.replaceState(null, "");
    listenToControls(this, send, messages);
  }

  get isOpen() {
    return this.#page !== null;
  }

  circumstances() {
    return { page: this.#page, months_back: this.#monthsBack };
  }

  open() {
    if (this.isOpen) return;
    if (!this.#leavingHistory) history.pushState("menu", "");
    this.#monthsBack = 0;
    this.#messages.moveTo(this.#dialog);
    this.#dialog.showModal();
    this.turnTo("home");
  }

  close() {
    if (!this.isOpen) return;
    this.#page = null;
    this.#dialog.close();
    this.#messages.moveTo(find("#main"));
    if (history.state === "menu" && !this.#leavingHistory) {
      this.#leavingHistory = true;
      history.back();
    }
    this.#refresh();
  }

  /** @param {string} name */
  turnTo(name) {
    this.#page = name;
    this.#contents = "";
    if (document.body.dataset.state !== "failed") this.#messages.clear();
    for (const page of findAll("[data-page]")) page.hidden = page.dataset.page !== name;
    const heading = find("#menu-heading");
    setText(heading, find(`[data-page=${name}]`).dataset.heading ?? "");
    setAttributes(find("#menu-back"), {
      hidden: name === "home",
      "data-open": PARENTS[name] ?? "home",
    });
    find("#menu-body").scrollTop = 0;
    heading.focus();
    if (name === "records") this.#send({ type: "settle" });
    else this.#refresh();
  }

  /** @param {Scene} scene */
  show(scene) {
    if (!this.#page || !scene.page) return;
    showControls(scene);
    const contents = JSON.stringify(scene.page);
    if (contents !== this.#contents) showPage(this.#page, scene.page);
    this.#contents = contents;
  }

  /** @param {number} months */
  #turnMonth(months) {
    this.#monthsBack += months;
    this.#refresh();
    if (document.activeElement?.matches(":disabled")) find("#menu-heading").focus();
  }

  #onHistoryMoved() {
    const ours = this.#leavingHistory;
    this.#leavingHistory = false;
    if (!ours) this.close();
    else if (this.isOpen) history.pushState("menu", "");
  }
}
