// Arrows among the free cards, Enter or Space to tap, and shortcuts.

/** @import { Menu } from "../menu/menu.js" */
/** @import { GameEvent, Send, Spot } from "../scene.js" */
/** @import { View } from "../view.js" */
/** @import { Spots } from "./spots.js" */

/** @type {Record<string, GameEvent>} */
const SHORTCUTS = {
  d: { type: "tap", place: "draw" },
  u: { type: "undo" },
  r: { type: "redo" },
  h: { type: "hint" },
  n: { type: "new" },
};

/**
 * @param {View} view
 * @param {Menu} menu
 * @param {Send} send
 */
export function listenToKeys(view, menu, send) {
  const dismiss = () => send({ type: "dismiss" }) && view.messages.clear();

  /** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
  const actionFor = ({ key: typed, target, ctrlKey, metaKey, shiftKey, repeat }) => {
    const key = typed.toLowerCase();
    if (ctrlKey || metaKey) {
      const type = key === "y" || (key === "z" && shiftKey) ? "redo" : key === "z" ? "undo" : "";
      return type ? () => send({ type }) : undefined;
    }
    if (key.startsWith("arrow")) return () => moveFocus(view.spots, key);
    if (key === "escape") return dismiss;
    const spot = view.spots.of(target);
    if (spot && (key === "enter" || key === " ")) {
      return () => repeat || send({ type: "tap", place: spot.place });
    }
    if (view.settings.shortcuts === false) return undefined;
    if (key === "m") return () => menu.open();
    const event = Object.hasOwn(SHORTCUTS, key) && SHORTCUTS[key];
    return event ? () => (repeat && key === "n") || send(event) : undefined;
  };

  addEventListener("keydown", (event) => {
    const action = !menu.isOpen && !event.altKey && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * Left and right step through the pyramid and then the piles, so every card is reached.
 * Up and down go to the nearest card that way.
 * @param {Spots} spots
 * @param {string} key
 */
function moveFocus(spots, key) {
  const from = spots.of(document.activeElement);
  if (!from) return spots.focusNear(null);
  const inPiles = (/** @type {Spot} */ { place }) => Number(!place.startsWith("p"));
  const all = spots.active().sort((a, b) => inPiles(a) - inPiles(b) || a.rect[0] - b.rect[0]);
  const sign = key === "arrowleft" || key === "arrowup" ? -1 : 1;
  const distance = (/** @type {Spot} */ { rect }) =>
    Math.hypot(rect[0] - from.rect[0], rect[1] - from.rect[1]);
  const to =
    key === "arrowleft" || key === "arrowright"
      ? all.at((all.indexOf(from) + sign) % all.length)
      : all
          .filter(({ rect }) => (rect[1] - from.rect[1]) * sign > 1)
          .sort((a, b) => distance(a) - distance(b))[0];
  if (to) spots.element(to.place)?.focus();
}
