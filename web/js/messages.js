// Shows the panel, notices, errors, progress, and what is said to a screen reader.
// The engine says which of them to show. This writes them, and makes them fit.

import { withCards } from "./art/words.js";
import { closest, find, make, setAttributes, setBox, setText } from "./dom.js";
import { chooseForm, letScroll, overflows } from "./table/fit.js";
import { showPanel } from "./table/panel.js";

/** @import { Send } from "./game.js" */
/** @import { Frame, Scene } from "./protocol.js" */

const READING_MS = { least: 5000, perLetter: 90 };
/**
 * Ways to fit the messages, tried in order. "tight" closes up the spaces. "brief" hides the panel's
 * words while a notice or an error shows, and "bare" hides the warning about saving. "held" keeps
 * the buttons in view while the words scroll.
 */
const FORMS = ["whole", "tight", "tight brief", "tight brief bare", "tight brief bare held"];

export class Messages {
  #place = find("#messages");
  #send;
  /** What was last laid out, and what was last fitted, so that a tap does neither again. */
  #panel = "";
  #fitted = "";
  #noticeTimer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#place.addEventListener("click", (click) => {
      if (!closest(click, "button")) send({ type: "clear_notes" });
    });
  }

  /** @param {Scene} scene */
  show({ frame, notes, notice, error, say, busy, saving_trouble }) {
    write(find("#notice"), notes.notice, notice !== null);
    write(find("#error"), notes.error, error !== null);
    showTenFrame(notes.ten_frame);
    if (say) find("#speech").replaceChildren(say);
    if (notice || !notes.notice) clearTimeout(this.#noticeTimer);
    if (notice) {
      const reading = Math.max(READING_MS.least, notice.length * READING_MS.perLetter);
      this.#noticeTimer = setTimeout(() => this.#send({ type: "notice_read" }), reading);
    }
    setText(find("#unsaved"), saving_trouble ?? "");
    setAttributes(find("#busy"), { hidden: !busy });
    setText(find("#busy-label"), busy?.label ?? "");
    if (busy) {
      setText(find("#cancel"), busy.cancel.label);
      find("#cancel").onclick = () => this.#send(busy.cancel.event);
      find("#busy-progress", HTMLProgressElement).value = busy.progress;
    }
    this.showFrame(frame);
  }

  /** @param {Frame} frame */
  showFrame({ panel, table }) {
    const laidOut = JSON.stringify([panel, table.message_box]);
    if (laidOut !== this.#panel) {
      showPanel(panel, this.#send);
      setBox(this.#place, table.message_box);
    }
    this.#panel = laidOut;
    this.#fit();
  }

  /**
   * Only for while the engine is loading, since its first scene takes the words away.
   * @param {string} text
   */
  notify(text) {
    write(find("#notice"), text, true);
    this.#fit();
  }

  /**
   * Everything outside a modal dialog is inert, so the notices move into the menu while it is open.
   * @param {HTMLElement | null} parent Null brings them back.
   */
  moveTo(parent) {
    find("#speech").replaceChildren();
    if (parent) parent.append(find("#notes"));
    else find("#plaque").prepend(find("#notes"));
    this.#fit();
  }

  /**
   * The game cannot go on, so the reason takes the whole page.
   * @param {string} reason
   */
  fail(reason) {
    showPanel(null, this.#send);
    this.#place.removeAttribute("style");
    find("#busy").hidden = true;
    find("#retry").hidden = false;
    write(find("#notice"), null, false);
    write(find("#error"), reason, true);
    this.refit();
  }

  /** After the window or the text size has changed. */
  refit() {
    this.#fitted = "";
    this.#fit();
  }

  #fit() {
    const place = this.#place;
    const here = place.contains(find("#notes"));
    const passing = here ? find("#error").textContent + find("#notice").textContent : "";
    const lasting = here ? find("#unsaved").textContent + find("#busy-label").textContent : "";
    const fitted = [this.#panel, passing, lasting].join();
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    const showing = find("#panel").dataset.kind ?? (Boolean(passing || lasting) && "notes");
    setAttributes(find("#reminder"), { "data-hushed": Boolean(showing) });
    setAttributes(place, { "data-showing": showing, "data-passing": Boolean(passing) });
    const words = find("#panel-words");
    for (const element of [place, words]) element.removeAttribute("data-scrolls");
    const fits = () => ![place, find("#plaque"), find("#panel")].some(overflows);
    const isTooLarge = Boolean(showing) && !chooseForm(place, FORMS, fits);
    if (isTooLarge) place.dataset.fit = "tight brief bare";
    letScroll(place, isTooLarge);
    letScroll(words, Boolean(showing) && place.dataset.fit === FORMS.at(-1) && overflows(words));
  }
}

/**
 * @param {HTMLElement} element
 * @param {string | null} text
 * @param {boolean} isNew If so, a screen reader reads it out even if the words are the same.
 */
function write(element, text, isNew) {
  const words = text ?? "";
  if (isNew || element.textContent !== words) element.replaceChildren(...withCards(words));
}

/**
 * Two numbers as counters of two colours. Those that the frame has no room for lie beside it.
 * @param {[number, number] | null} numbers
 */
function showTenFrame(numbers) {
  const [frame, [first, second]] = [find("#ten-frame"), numbers ?? [0, 0]];
  if (!numbers && !frame.firstChild) return;
  const cell = (/** @type {number} */ at) =>
    make("i", { "data-counter": at < first ? "first" : at < first + second && "second" });
  const cells = Array.from({ length: Math.max(10, first + second) }, (_, at) => cell(at));
  const parts = [make("div", {}, ...cells.slice(0, 10)), make("div", {}, ...cells.slice(10))];
  frame.replaceChildren(...(numbers ? parts : []));
}
