// Taps, long presses and drags. Each finger, or the mouse, is followed separately. A card moves with it at once,
// and the engine decides afterwards whether that was a drag or an unsteady tap.

import { closest, find, focus } from "../dom.js";
import { shieldAround, shieldOver } from "../second-tap.js";

/** @import { Send } from "../game.js" */
/** @import { Box, Spot, TableCard } from "../protocol.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Spots } from "./spots.js" */

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Spot} [spot] Absent if the press is not on the cards.
 * @property {TableCard} [card] The empty stock and the Draw button have none.
 * @property {HTMLElement} [lifted] The card's picture, while it is carried.
 * @property {number} reach The farthest that the pointer has gone.
 * @property {boolean} [held] It has lasted long enough to ask for the card's partners.
 */

const DRAG_FROM = { mouse: 5, finger: 10 };
const HOLD_MS = 500;
const CLICK_FOLLOWS_WITHIN_MS = 700;

/**
 * @param {Painter} painter
 * @param {Spots} spots
 * @param {Send} send
 */
export function listenToPointer(painter, spots, send) {
  const table = find("#table");
  /** @type {Map<number, Press>} By pointer. */
  const presses = new Map();
  let fingersOverlap = false;
  let lastLifted = -Infinity;

  const onCards = () => [...presses.values()].some(({ spot }) => spot);

  /** @param {Press} press Another finger may have played its card, or drawn the stock's last. */
  function isStillThere({ card, spot }) {
    if (spot?.guarded && !spots.at(spot.place)?.guarded) return false;
    return !card?.face || painter.cardAt(card.place)?.id === card.id;
  }

  /** @param {Press | undefined} press */
  function letGo(press) {
    if (!press) return;
    presses.delete(press.down.pointerId);
    if (!press.lifted || !press.card) return;
    press.lifted.remove();
    spots.element(press.card.place)?.classList.remove("dragged");
    painter.motion.release(press.card);
  }

  const letAllGo = () => presses.forEach(letGo);

  addEventListener("pointerdown", (down) => {
    letGo(presses.get(down.pointerId));
    fingersOverlap = !down.isPrimary;
    if (down.button !== 0) return;
    // Part of a half-covered card is in sight outside its spot, and a press there counts too.
    const bare = closest(down, "#table") && painter.cardUnder(down.clientX, down.clientY);
    const spot = spots.of(down.target) ?? spots.at(bare?.place);
    const press = { down, spot, card: painter.cardAt(spot?.place), reach: 0 };
    presses.set(down.pointerId, press);
    if (press.card?.face) setTimeout(() => hold(press), HOLD_MS);
  });

  /** @param {Press} press */
  function hold(press) {
    const isResting = presses.get(press.down.pointerId) === press && !hasMoved(press);
    if (!isResting || !press.spot || press.held || !isStillThere(press)) return;
    press.held = true;
    send({ type: "hold", place: press.spot.place });
  }

  addEventListener("pointermove", (move) => {
    const press = presses.get(move.pointerId);
    if (!press) return;
    if (!isStillThere(press)) return letGo(press);
    const { down, spot, card } = press;
    const [across, along] = [move.clientX - down.clientX, move.clientY - down.clientY];
    press.reach = Math.max(press.reach, Math.hypot(across, along));
    if (!card || spot?.kind === "covered" || !hasMoved(press)) return;
    press.lifted ??= painter.lift(card);
    press.lifted.style.translate = `${across}px ${along}px`;
    spots.element(card.place)?.classList.add("dragged");
    painter.motion.carry(card, carried(card.box, down, move));
  });

  addEventListener("pointerup", (up) => {
    lastLifted = up.timeStamp;
    const press = presses.get(up.pointerId);
    if (!press) return;
    const { down, spot, card, reach } = press;
    // A busy page may run the timer before it hears that the finger has already lifted.
    const held = Boolean(press.held) && up.timeStamp - down.timeStamp > HOLD_MS / 2;
    if (spot || fingersOverlap) withoutClick(down);
    if (spot && isStillThere(press) && (!held || press.lifted)) {
      const { place } = spot;
      const rect = carried((card ?? spot).box, down, up);
      const scene = hasMoved(press)
        ? send({ type: "drop", place, rect, pointer: [up.clientX, up.clientY], reach, held })
        : send({ type: "tap", place });
      // A win's panel, with its buttons, comes up where the cards were.
      if (scene?.cue === "win") shieldAround(up);
      else if (spot.guarded) shieldOver(spot.box, up);
    } else if (fingersOverlap) clickButton(down, up);
    letGo(press);
  });

  addEventListener("pointercancel", ({ pointerId }) => letGo(presses.get(pointerId)));
  addEventListener("blur", letAllGo);
  addEventListener("resize", letAllGo);
  // A right click asks for a card's partners too, and so does a screen reader's long press.
  table.addEventListener("contextmenu", (event) => {
    const spot = spots.of(event.target);
    if (onCards() || spot?.face) event.preventDefault();
    if (onCards()) presses.forEach(hold);
    else if (spot?.face) send({ type: "hold", place: spot.place });
  });

  /** @param {KeyboardEvent} event */
  function callOff(event) {
    if (event.key !== "Escape" || !onCards()) return;
    event.stopPropagation();
    letAllGo();
  }
  addEventListener("keydown", callOff, true);

  // A card that took the focus from a click would be tapped again by a stray Space or Enter.
  table.addEventListener("mousedown", (down) => {
    down.preventDefault();
    if (document.activeElement !== table || !document.hasFocus()) focus(table);
  });

  // A screen reader clicks without a pointer. A click that follows one was handled above.
  table.addEventListener("click", (click) => {
    const spot = spots.of(click.target);
    const pointed = click.detail > 0 && click.timeStamp - lastLifted < CLICK_FOLLOWS_WITHIN_MS;
    if (spot && !pointed) send({ type: "tap", place: spot.place });
  });
}

/** @type {(press: Press) => boolean} */
const hasMoved = ({ down, reach }) =>
  reach > (down.pointerType === "mouse" ? DRAG_FROM.mouse : DRAG_FROM.finger);

/** @type {(box: Box, from: PointerEvent, to: PointerEvent) => Box} */
function carried([x, y, w, h], from, to) {
  return [x + to.clientX - from.clientX, y + to.clientY - from.clientY, w, h];
}

/**
 * Cancels the click that follows a touch, which would land on whatever the move put under the finger.
 * It listens on the touched element, because events do not bubble once that has left the page.
 * @param {PointerEvent} down
 */
function withoutClick({ pointerType, target }) {
  const cancel = (/** @type {Event} */ end) => end.cancelable && end.preventDefault();
  if (pointerType === "touch") target?.addEventListener("touchend", cancel, { once: true });
}

/**
 * Browsers send no click for a touch that overlaps another, such as a resting thumb, so this does.
 * @param {PointerEvent} down
 * @param {PointerEvent} up
 */
function clickButton(down, { clientX, clientY }) {
  const button = closest(down, "button:enabled, a, summary, label");
  if (!button?.contains(document.elementFromPoint(clientX, clientY))) return;
  const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  button.dispatchEvent(new MouseEvent("click", click));
}
