// Arrows among the cards, Enter or Space to tap, and shortcuts. Other keys are left alone.

import { FRAMED } from "../address.js";
import { closest, find, focus } from "../dom.js";
import { shieldOver } from "../second-tap.js";
import { nearest } from "./focus.js";

/** @import { Send } from "../game.js" */
/** @import { Event, Spot } from "../protocol.js" */
/** @import { View } from "../view.js" */
/** @import { Spots } from "./spots.js" */

/**
 * @param {View} view
 * @param {Send} send
 */
export function listenToKeys(view, send) {
  /** @type {Record<string, (key: KeyboardEvent) => unknown>} */
  const shortcuts = {
    d: (key) => play({ type: "draw", held: key.repeat }, view.spots.at("s"), key),
    u: () => send({ type: "undo" }),
    r: () => send({ type: "redo" }),
    h: ({ repeat }) => repeat || send({ type: "hint" }),
    n: ({ repeat }) => repeat || send({ type: "new" }),
    p: ({ target }) => showPartners(view.spots.of(target)),
    l: ({ repeat }) => repeat || send({ type: "seen_cards" }),
    m: ({ repeat }) => repeat || find("#menu-button").click(),
  };

  /** @type {(spot: Spot | undefined) => unknown} */
  const showPartners = (spot) => spot && send({ type: "hold", place: spot.place });

  /** @type {(event: Event, spot: Spot | undefined, key: KeyboardEvent) => void} */
  function play(event, spot, key) {
    send(event);
    if (spot?.guarded) shieldOver(spot.box, key);
  }

  /** @type {(event: KeyboardEvent) => ((key: KeyboardEvent) => unknown) | undefined} */
  const actionFor = (event) => {
    const [key, spot] = [keyOf(event), view.spots.of(event.target)];
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return undefined;
      return () => send({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    }
    if (key.startsWith("arrow")) {
      const scrolls = closest(event, "[data-scrolls]") || (FRAMED && !spot);
      if (scrolls && (key === "arrowup" || key === "arrowdown")) return undefined;
      return () => moveFocus(view.spots, key, event.shiftKey);
    }
    if (spot && key === "enter" && event.shiftKey) return () => showPartners(spot);
    if (spot && (key === "enter" || key === " ")) {
      return () => event.repeat || play({ type: "tap", place: spot.place }, spot, event);
    }
    return view.settings.shortcuts === false ? undefined : shortcuts[key];
  };

  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") send({ type: "dismiss" });
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}

/**
 * In a script without Latin letters, a key stands for the letter at its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code }) {
  const foreign = /[^ -~]/.test(key) || key === "Process";
  return (foreign && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/**
 * Left and right step through the pyramid, the reserve and the piles, so every card is reached.
 * Up and down go to the nearest card that way.
 * @param {Spots} spots
 * @param {string} key
 * @param {boolean} coveredToo
 */
function moveFocus(spots, key, coveredToo) {
  const from = spots.of(document.activeElement);
  const part = (/** @type {Spot} */ { place }) => "rp".indexOf(place.charAt(0));
  const open = spots.all().filter((spot) => coveredToo || spot.kind !== "covered" || spot === from);
  const row = (/** @type {Spot} */ { box }) => (coveredToo ? box[1] : 0);
  const all = open.sort((a, b) => part(b) - part(a) || row(a) - row(b) || a.box[0] - b.box[0]);
  const sign = key === "arrowleft" || key === "arrowup" ? -1 : 1;
  let to = all.at(0);
  if (from && (key === "arrowleft" || key === "arrowright")) {
    to = all.at((all.indexOf(from) + sign) % all.length);
  } else if (from) {
    const thatWay = all.filter(({ box }) => (box[1] - from.box[1]) * sign > 1);
    to = nearest(thatWay, from);
  }
  focus(spots.element(to?.place));
}
