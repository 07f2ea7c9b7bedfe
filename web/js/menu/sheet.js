// The dialog of index.html: a bar, a page that scrolls, and a foot that does not.

import morphdom from "morphdom";
import { FRAMED } from "../address.js";
import { find, make, setAttributes, setText } from "../dom.js";
import { loadAsset } from "../runtime/index.js";
import { build } from "./elements.js";

/** @import { Element as Described, MenuPage } from "../protocol.js" */

/** @typedef {{scroll: number, focus: string | undefined}} Bookmark */

/** The engine does not know what these hold. */
const OWN_TEXT = ".field [name], #notices, #to-copy:empty";

export class Sheet {
  dialog = find("#menu", HTMLDialogElement);
  #body = find("#menu-body");
  #page = find("#menu-page");
  #painted = "";
  #inView = "";

  /**
   * @param {string} name
   * @param {MenuPage} page
   */
  paint(name, page) {
    const contents = JSON.stringify([name, page]);
    if (contents === this.#painted) return;
    this.#painted = contents;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = this.dialog.contains(focused);
    if (name !== this.#page.dataset.page) this.#page.replaceChildren();
    setText(find("#menu-heading"), page.heading);
    setAttributes(find("#menu-back"), { hidden: !page.back });
    setAttributes(this.#page, { "data-page": name, class: page.columns && "columns" });
    update(this.#page, page.blocks);
    update(find("#menu-foot"), page.foot ?? []);
    this.#loadLicences();
    if (hadFocus) this.#focus(focused.matches("#menu :not(:disabled)") ? focused : this.#body);
    this.#followCursor(focused);
  }

  /**
   * Under Solve a table, the page scrolls to what has changed, and the focus goes with the cursor.
   * @param {Element} focused
   */
  #followCursor(focused) {
    const watched = this.#page.querySelector("[data-in-view]");
    const inView = [watched?.id, watched?.matches("[data-fault]")].join();
    if (inView !== this.#inView) watched?.scrollIntoView({ block: "nearest" });
    this.#inView = inView;
    const cursor = this.#page.querySelector(".entry[aria-current]");
    if (cursor instanceof HTMLElement && focused.matches(".entry")) this.#focus(cursor);
  }

  /** The next paint puts the controls right, even if the engine refuses what the player set. */
  expectChange() {
    this.#painted = "";
  }

  /** Typed text does not outlast the menu. */
  empty() {
    if (this.#painted) this.#page.replaceChildren();
    this.#painted = "";
  }

  /** @returns {Bookmark} */
  bookmark() {
    const focused = document.activeElement;
    const focus = focused instanceof HTMLElement ? focused.dataset.button : undefined;
    return { scroll: this.#body.scrollTop, focus };
  }

  /** @param {Bookmark} [bookmark] By default, the top. */
  goTo(bookmark) {
    this.#body.scrollTop = bookmark?.scroll ?? 0;
    if (!bookmark) this.#page.querySelector("[data-in-view]")?.scrollIntoView({ block: "nearest" });
    const buttons = bookmark?.focus ? [...this.#page.querySelectorAll("button")] : [];
    // Leaving it first makes a screen reader name the new page.
    this.#body.blur();
    this.#focus(buttons.find(({ dataset }) => dataset.button === bookmark?.focus) ?? this.#body);
  }

  /** The text on offer, if this page has any. */
  get toCopy() {
    return /** @type {HTMLTextAreaElement | null} */ (this.#page.querySelector("#to-copy"));
  }

  /** @param {HTMLElement} element */
  #focus(element) {
    // A ring round the whole page would mark nothing.
    element.focus({ preventScroll: true, ...(element === this.#body && { focusVisible: false }) });
  }

  async #loadLicences() {
    const place = this.#page.querySelector("#notices");
    if (place) setText(place, await loadAsset("notices").catch((error) => error.message));
  }
}

/**
 * What has not changed is left in place, and so keeps its focus and the text typed into it.
 * @param {HTMLElement} parent
 * @param {Described[]} children
 */
function update(parent, children) {
  morphdom(parent, make("div", {}, ...children.map((child) => build(child))), {
    childrenOnly: true,
    onBeforeElUpdated(old, fresh) {
      // A canvas's picture is not in its attributes.
      if (old instanceof HTMLCanvasElement) old.replaceWith(fresh);
      // Morphdom would copy the style attribute, which the security policy forbids.
      if (old.style.cssText !== fresh.style.cssText) old.style.cssText = fresh.style.cssText;
      if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
      return old.isConnected && !old.matches(OWN_TEXT);
    },
  });
}

const [OPEN, BENEATH] = ["menu", "beneath the menu"];

/**
 * One step of history, held while the menu is open, so that the browser's Back button closes it.
 * A frame's history is its host's: hands off.
 */
export class HistoryStep {
  #wanted = false;
  /** True from our own `history.back()` until it lands. */
  #leaving = false;
  #address = "";

  /** @param {() => void} onBack */
  constructor(onBack) {
    if (FRAMED) return;
    addEventListener("popstate", () => {
      if (history.state === BENEATH) history.replaceState(null, "", this.#address || null);
      const ours = this.#leaving;
      this.#leaving = false;
      if (!ours) onBack();
      else if (this.#wanted) this.take();
    });
    // A reload with the menu open leaves its entry behind.
    if (history.state === OPEN) history.replaceState(null, "");
  }

  take() {
    this.#wanted = true;
    if (FRAMED || this.#leaving) return;
    history.replaceState(BENEATH, "");
    history.pushState(OPEN, "");
    this.noteAddress();
  }

  /** A link that is used up while the menu is open must not come back when it closes. */
  noteAddress() {
    if (this.#wanted) this.#address = location.href;
  }

  release() {
    this.#wanted = false;
    if (FRAMED || this.#leaving || history.state !== OPEN) return;
    this.#leaving = true;
    history.back();
  }
}
