// The menu: opening, closing, turning its pages, and carrying out what is pressed on them.

import { closest, find } from "../dom.js";
import { _ } from "../language.js";
import { downloadOneFile, onOfflineChange } from "../runtime/index.js";
import { asText, copy, device, download, readText, share } from "./device.js";
import { HistoryStep, Sheet } from "./sheet.js";
import { LONGEST_TYPED, listenToTyping } from "./typing.js";

/** @import { Send } from "../game.js" */
/** @import { Messages } from "../messages.js" */
/** @import { Action, MenuState, Scene, Sharing, Typed } from "../protocol.js" */
/** @import { Bookmark } from "./sheet.js" */

const OPENING_BYTES = 1024;

export class Menu {
  #sheet = new Sheet();
  #history = new HistoryStep(() => this.close());
  #picker = find("#menu [type=file]", HTMLInputElement);
  /** @type {MenuState | null} */
  #at = null;
  #parent = "";
  #takesKeys = false;
  /** @type {Map<string, Bookmark>} Where the player was on each page that they have left. */
  #bookmarks = new Map();
  /** @type {Blob[] | null} Backups chosen before the engine was up. Null once it is. */
  #waiting = [];
  #send;
  #messages;

  /**
   * @param {Send} send
   * @param {Messages} messages
   */
  constructor(send, messages) {
    this.#send = send;
    this.#messages = messages;
    find("#menu-button").addEventListener("click", () => this.#open("home"));
    onOfflineChange(() => this.#at && this.#refresh());
    this.#listenToSheet();
    this.#listenToPage();
    listenToTyping(() => this.#at !== null && this.#takesKeys, send);
  }

  /** @returns {MenuState | null} */
  state() {
    return this.#at && { ...this.#at, device: device() };
  }

  /** @param {Scene} scene */
  show({ menu, share, download: file, opens_page: wanted }) {
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const backup of waiting) this.#restore(backup);
    this.#history.noteAddress();
    if (share) this.#share(share);
    if (file) download(file);
    if (wanted) queueMicrotask(() => this.#open(wanted));
    if (!this.#at || !menu) return;
    this.#takesKeys = menu.takes_keys === true;
    this.#parent = menu.back ?? "";
    this.#sheet.paint(this.#at.page, menu);
  }

  close() {
    if (!this.#at) return;
    this.#hide();
    this.#refresh();
  }

  #hide() {
    this.#at = null;
    this.#sheet.dialog.close();
    this.#sheet.empty();
    this.#messages.moveTo(null);
    this.#history.release();
  }

  /** @param {string} page */
  #open(page) {
    if (!this.#at) {
      this.#history.take();
      this.#bookmarks.clear();
      this.#messages.moveTo(find("#menu-messages"));
      this.#sheet.dialog.showModal();
    }
    this.#turnTo(page);
  }

  /** @param {string} page */
  #turnTo(page) {
    if (this.#at) this.#bookmarks.set(this.#at.page, this.#sheet.bookmark());
    const returning = this.#at && page === this.#parent;
    this.#at = { page };
    this.#refresh();
    this.#sheet.goTo(returning ? this.#bookmarks.get(page) : undefined);
  }

  #refresh() {
    this.#send({ type: "refresh" });
  }

  #listenToSheet() {
    const { dialog } = this.#sheet;
    find("#menu-back").addEventListener("click", () => this.#turnTo(this.#parent));
    find("#menu-close").addEventListener("click", () => this.close());
    dialog.addEventListener("close", () => dialog.open || this.close());
    let pressedBackdrop = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      pressedBackdrop = target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      if (pressedBackdrop && target === dialog) this.close();
    });
    this.#picker.addEventListener("change", () => {
      const [file] = this.#picker.files ?? [];
      if (file) this.#restore(file);
      this.#picker.value = "";
    });
  }

  #listenToPage() {
    const { dialog } = this.#sheet;
    dialog.addEventListener("click", (event) => {
      const action = closest(event, "[data-action]")?.dataset.action;
      if (action) this.#act(JSON.parse(action));
      else if (closest(event, ".submit")) this.#submit(event);
    });
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !closest(event, ".field input")) return;
      // Otherwise the same key would press whatever takes the focus as the menu closes.
      event.preventDefault();
      this.#submit(event);
    });
    dialog.addEventListener("change", (event) => {
      const input = /** @type {HTMLInputElement | null} */ (closest(event, ".setting [name]"));
      if (!input) return;
      const value = input.type === "checkbox" ? input.checked : input.value;
      this.#sheet.expectChange();
      this.#send({ type: "setting", name: input.name, value });
    });
  }

  /** @param {Action} action */
  #act({ event, page, part, stay, task }) {
    if (task) this.#tasks[task]();
    if (page) this.#turnTo(page);
    else if (event && !stay) this.#hide();
    if (this.#at && part !== undefined) this.#at = { ...this.#at, part };
    if (event) this.#send(event);
    else if (part !== undefined) this.#refresh();
  }

  #tasks = {
    choose_file: () => this.#picker.click(),
    one_file: () =>
      downloadOneFile().then(
        () => this.#send({ type: "report", what: "download_asked" }),
        (error) => this.#send({ type: "report", what: "failed", text: error.message }),
      ),
    copy: () => {
      const copied = this.#sheet.toCopy && copy(this.#sheet.toCopy);
      this.#send({ type: "report", what: copied ? "copied" : "not_copied" });
    },
  };

  /** @param {Event} event In the field whose text is to be sent. */
  #submit(event) {
    const field = closest(event, ".field")?.querySelector("[name]");
    const { name, value } = /** @type {HTMLInputElement & {name: "restore" | Typed["type"]}} */ (
      field
    );
    if (name === "restore") return void this.#restore(new Blob([value]));
    const scene = this.#send({ type: name, text: value.slice(0, LONGEST_TYPED) });
    if (name !== "table" && !scene?.error && !scene?.opens_page) this.close();
  }

  /** @param {Blob} backup The engine sees its opening first, and may want no more of it. */
  async #restore(backup) {
    if (this.#waiting) {
      this.#waiting.push(backup);
      this.#messages.notify(_("The file will be restored when the game has loaded."));
      return;
    }
    const offer = /** @type {const} */ ({ type: "restore", size: backup.size });
    const opening = await readText(backup.slice(0, OPENING_BYTES));
    if (opening !== null && !this.#send({ ...offer, opening })?.read_file) return;
    const text = opening === null ? null : await readText(backup);
    this.#send(text === null ? { type: "report", what: "unreadable_file" } : { ...offer, text });
  }

  /** @param {Sharing} sharing */
  async #share(sharing) {
    const outcome = await share(sharing);
    if (outcome === "copied") this.#send({ type: "report", what: "link_copied" });
    if (outcome !== "refused") return;
    this.#open("copy");
    const box = this.#sheet.toCopy;
    if (!box) return;
    box.value = asText(sharing);
    box.focus();
    box.select();
  }
}
