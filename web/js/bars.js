// The figures and buttons around the table.

import { find, findAll, make, setAttributes, setText } from "./dom.js";
import { chooseForm, isTooWide, letScroll } from "./table/fit.js";

/** @import { Send } from "./game.js" */
/** @import { Frame } from "./protocol.js" */

const TOOLS = /** @type {const} */ (["new", "hint", "undo", "redo"]);
/** The title scrolls if its words are this many times its height. Less may be only tall letters. */
const A_LINE_MORE = 1.25;
const USUAL_FIGURE = "00:00".length;

export class Bars {
  #clockTimer = 0;
  #longestFigure = USUAL_FIGURE;

  /** @param {Send} send */
  constructor(send) {
    for (const type of TOOLS) {
      const button = find(`#${type}`, HTMLButtonElement);
      setAttributes(button, { "data-repeats": type === "undo" || type === "redo" });
      const spent = () => button.hasAttribute("aria-disabled");
      button.addEventListener("click", () => spent() || send({ type }));
      button.addEventListener("blur", () => spent() && enable(button, false));
    }
  }

  /**
   * @param {Frame} frame
   * @param {number} clockRunsFor
   */
  show(frame, clockRunsFor) {
    this.#showFigure("moves", frame.moves);
    this.#showFigure("score", frame.score);
    this.#showClock(frame.clock, clockRunsFor);
    setAttributes(find("#time"), { hidden: frame.settings.hide_clock });
    const enabled = { new: true, hint: frame.can_hint, undo: frame.can_undo, redo: frame.can_redo };
    for (const type of TOOLS) enable(find(`#${type}`), enabled[type]);
  }

  /** Where the words do not fit, the icons go, and after that the figures move to their own row. */
  fit() {
    const fitting = (/** @type {string} */ selector) => () => !findAll(selector).some(isTooWide);
    find("#play").dataset.fit = "words";
    find("#title").dataset.fit = "over";
    chooseForm(document.body, ["whole", "narrow", "apart"], fitting("#manage, #stats, #title"));
    chooseForm(find("#play"), ["whole", "words"], fitting("#play, #play button"));
    fitBestClear();
    const title = find("#title");
    letScroll(title, title.scrollHeight > title.clientHeight * A_LINE_MORE);
  }

  /**
   * @param {string} stat
   * @param {string} text
   */
  #showFigure(stat, text) {
    setText(find(`[data-stat=${stat}]`), text);
    if (text.length <= this.#longestFigure) return;
    this.#longestFigure = text.length;
    this.fit();
  }

  /**
   * Counts up from the engine's last reading, so that a running clock need not call the engine.
   * @param {number} reading
   * @param {number} runsFor How many milliseconds it may count before it waits for the player.
   */
  #showClock(reading, runsFor) {
    clearTimeout(this.#clockTimer);
    const readAt = performance.now();
    const tick = () => {
      const counted = Math.min(performance.now() - readAt, runsFor);
      const elapsed = reading + counted;
      this.#showFigure("clock", clockText(elapsed));
      if (counted < runsFor) this.#clockTimer = setTimeout(tick, 1005 - (elapsed % 1000));
    };
    tick();
  }
}

/**
 * @param {Frame} frame
 * @returns {boolean} Whether it has changed. It may then take more lines, or fewer.
 */
export function showTitle({ title, best_clear: best }) {
  const parts = [make("span", {}, title)];
  if (best) {
    const figure = make("span", { "data-stat": best.stat }, best.value);
    parts.push(make("span", {}, " · "), make("b", {}, best.name, " ", figure));
  }
  if (find("#title").textContent === parts.map((part) => part.textContent).join("")) return false;
  find("#title").replaceChildren(...parts);
  return true;
}

/** Another line would move the cards, so a best clear with no room lies over the title instead. */
function fitBestClear() {
  const title = find("#title");
  const height = title.scrollHeight;
  chooseForm(title, ["beside", "over"], () => title.scrollHeight <= height);
}

/**
 * A disabled button loses the focus, and one more Enter could then press something else. So a
 * button that has the focus is only marked as disabled.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
function enable(button, enabled) {
  const focused = button === document.activeElement;
  setAttributes(button, {
    disabled: !enabled && !focused,
    "aria-disabled": !enabled && focused && "true",
  });
}

/** @param {number} milliseconds */
function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ figure) => String(figure).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
