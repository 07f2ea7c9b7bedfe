// The second tap of a double tap does nothing: after a button is pressed, a small shield covers
// that point for a moment. The cards take every tap, and so does a button with `data-repeats`.

import { closest, make, setBox } from "./dom.js";

const DOUBLE_TAP_MS = 400;
/** How far a second tap may stray, in CSS pixels. */
const STRAY = { finger: 24, mouse: 8 };
const ACTS_ONCE = "button, a, #notes";

const shield = make("div", { id: "second-tap" });
let timer = 0;

export function guardSecondTaps() {
  addEventListener("click", (click) => {
    // The path is as it was before the click changed the page.
    const path = click.composedPath().filter((node) => node instanceof HTMLElement);
    const pressed = path.find((element) => element.matches(ACTS_ONCE));
    const onBackdrop = click.target instanceof HTMLDialogElement;
    if (click.detail && (pressed || onBackdrop) && !repeats(pressed, click)) shieldAround(click);
  });
  addEventListener("keydown", (key) => {
    const held = key.repeat && key.key === "Enter";
    if (held && closest(key, "button:not([data-repeats]), a")) key.preventDefault();
  });
  addEventListener("pointerdown", ({ target }) => target === shield || lowerShield(), true);
  // A dialog takes the focus as it opens, and gives it back as it closes.
  addEventListener("focusin", () => shield.isConnected && putOnTop());
  // A touch stays with the shield even if it outlasts it, so cancelling its end cancels its click.
  for (const type of ["mousedown", "touchend"]) {
    shield.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}

/** @param {MouseEvent & {pointerType?: string}} tap */
export function shieldAround({ clientX, clientY, pointerType }) {
  if (shield.isConnected) return;
  const stray = pointerType === "mouse" ? STRAY.mouse : STRAY.finger;
  setBox(shield, [clientX - stray, clientY - stray, 2 * stray, 2 * stray]);
  putOnTop();
  clearTimeout(timer);
  timer = setTimeout(lowerShield, DOUBLE_TAP_MS);
}

function lowerShield() {
  shield.remove();
}

/** Everything outside a modal dialog is inert. */
function putOnTop() {
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
}

/**
 * Whether the button is for pressing again and again, and is still under the finger.
 * @type {(button: Element | undefined, click: MouseEvent) => boolean}
 */
const repeats = (button, { clientX, clientY }) =>
  Boolean(
    button?.matches("[data-repeats]") &&
      document.elementFromPoint(clientX, clientY)?.closest("[data-repeats]"),
  );
