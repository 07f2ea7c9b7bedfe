// Moves the focus when its element has gone, but never to where a stray Enter would make a move.

import { find, findAll, focus, setAttributes } from "../dom.js";

/** @import { Spot, Table } from "../protocol.js" */
/** @import { Spots } from "./spots.js" */

export class Focus {
  #spots;
  #pointing = false;
  /** @type {Table["cards"]} The cards of the previous scene. */
  #cards = [];

  /** @param {Spots} spots */
  constructor(spots) {
    this.#spots = spots;
    for (const type of ["pointerdown", "keydown"]) {
      const note = () => {
        this.#pointing = type === "pointerdown";
      };
      addEventListener(type, note, true);
    }
  }

  /**
   * @param {Element | null} held What had the focus before the scene was shown.
   * @param {Table} table
   * @param {boolean} justWon
   */
  keep(held, { cards }, justWon) {
    const spot = this.#spots.of(held);
    const replaced = spot?.plays && cardIn(cards, spot) !== cardIn(this.#cards, spot);
    const wasCovered = this.#cards.some(({ place, covered }) => covered && place === spot?.place);
    this.#cards = cards;
    offerEachNameOnce();
    // A game in a frame must not take the focus from the page around it.
    if (!held || held.closest("dialog") || !document.hasFocus()) return;
    const nowCovered = spot?.kind === "covered" && !wasCovered;
    const gone = !held.isConnected || held.matches("[hidden], [hidden] *") || nowCovered;
    const standIn = gone ? toolFor(held) : panelButtonFor(held);
    if (justWon) focus(find("#panel"));
    else if (standIn) focus(standIn);
    else if (gone ? !this.#pointing : replaced) focus(this.#quietPlace(spot));
  }

  /** @param {Spot | undefined} from The result is the nearest place where Enter makes no move. */
  #quietPlace(from) {
    if (!from) return find("#panel").hidden ? find("#table") : find("#panel");
    const quiet = this.#spots.active().filter((spot) => !spot.plays);
    return this.#spots.element(nearest(quiet, from)?.place) ?? find("#table");
  }
}

/**
 * Names the face-up card in a spot. Twins share a face and deals share ids, so it takes both.
 * @type {(cards: Table["cards"], spot: Spot) => string}
 */
function cardIn(cards, { place }) {
  const card = cards.find((laid) => laid.place === place);
  return card?.face ? `${card.face} ${card.id}` : "";
}

/** If the panel repeats a bar's button, keyboards and screen readers are offered only the panel's. */
function offerEachNameOnce() {
  for (const tool of findAll(".tool")) {
    const doubled = panelButtonFor(tool);
    setAttributes(tool, { "aria-hidden": doubled && "true", tabindex: doubled && "-1" });
  }
}

/** @type {(tool: Element) => HTMLElement | null} A bar button's id is its event's type. */
const panelButtonFor = ({ id }) => find("#panel-buttons").querySelector(`[data-event="${id}"]`);

/** @type {(button: Element) => HTMLElement | undefined} */
const toolFor = (button) =>
  findAll(".tool:enabled").find(({ id }) => id === button.getAttribute("data-event"));

/**
 * @param {Spot[]} spots
 * @param {Spot} from
 */
export function nearest(spots, { box: [x, y] }) {
  const distance = (/** @type {Spot} */ { box }) => Math.hypot(box[0] - x, box[1] - y);
  return [...spots].sort((one, other) => distance(one) - distance(other)).at(0);
}
