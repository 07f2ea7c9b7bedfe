// Under Solve a table, a keyboard does what the pad does, and a table can be pasted anywhere.

import { closest } from "../dom.js";

/** @import { Send } from "../game.js" */

/** Above the engine's own limit, so that it is the engine that refuses. */
export const LONGEST_TYPED = 200_000;
const KEYS = /^(\S|Backspace|Delete|ArrowLeft|ArrowRight)$/;
const HAS_OWN_KEYS = "textarea, select";

/**
 * @param {() => boolean} isWanted Whether the page on show takes keys.
 * @param {Send} send
 */
export function listenToTyping(isWanted, send) {
  /** @type {(event: Event) => boolean} */
  const isOurs = (event) => isWanted() && !closest(event, HAS_OWN_KEYS);

  addEventListener("keydown", (event) => {
    if (!isOurs(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const asks = event.key === "Enter" && !closest(event, "button:not(.entry)");
    if (!asks && !KEYS.test(event.key)) return;
    event.preventDefault();
    send({ type: "solve", does: asks ? "ask" : "key", text: event.key });
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text").slice(0, LONGEST_TYPED);
    if (text && isOurs(event)) send({ type: "table", text });
  });
}
