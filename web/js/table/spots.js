// A real element over each card in sight, for pointers, the keyboard and screen readers.

import { find, icon, make, setAttributes, setBox } from "../dom.js";
import { chooseForm } from "./fit.js";
import { TURN } from "./printing.js";

/** @import { Spot, SpotMark, Table } from "../protocol.js" */

/** @type {Partial<Record<SpotMark, string>>} Marks must differ in more than colour. */
const BADGES = {
  hint: "M12 18V7M7 11.5l5-5 5 5",
  mistake: "M7.5 7.5l9 9M16.5 7.5l-9 9",
  losing: "M8.5 9.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2M12 18v.2",
  blocked: "M7.5 11.5h9v6h-9zM9 11V9a3 3 0 0 1 6 0v2M10 14.5h4",
  blocker: "M12 6v7M12 17.5v.2",
  can_pair: "m6.5 12.5 3.7 3.7 7.3-8",
  cannot_pair: "M6.5 12h11",
};

export class Spots {
  #layer = find("#spots");
  #sizes = "";
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {WeakMap<Element, Spot>} Removed elements stay here, so focus can move on from them. */
  #spots = new WeakMap();

  /**
   * @param {Table} table
   * @param {boolean} anew The page has been measured again.
   */
  show({ spots, card_width, label_size }, anew) {
    const sizes = `--card: ${card_width}px; --label-size: ${label_size}px`;
    if (sizes !== this.#sizes) find("#table").style.cssText = sizes;
    this.#sizes = sizes;
    const places = new Set(spots.map((spot) => spot.place));
    for (const [place, element] of this.#elements) {
      if (places.has(place)) continue;
      element.remove();
      this.#elements.delete(place);
    }
    // Elements stay put, as moving one would drop its focus; new ones go in in reading order.
    let next = this.#layer.firstElementChild;
    for (const spot of spots) {
      const element =
        this.#elements.get(spot.place) ?? this.#layer.insertBefore(make("div", {}), next);
      next = element.nextElementSibling;
      this.#elements.set(spot.place, element);
      const unchanged = element.className === "spot" && alike(spot, this.#spots.get(element));
      if (anew || !unchanged) describe(element, spot);
      this.#spots.set(element, spot);
    }
  }

  /** @param {string} [place] */
  element(place = "") {
    return this.#elements.get(place);
  }

  /** @param {EventTarget | null | undefined} target */
  of(target) {
    return target instanceof Element ? this.#spots.get(target) : undefined;
  }

  /** @param {string} [place] */
  at(place) {
    return this.of(this.element(place));
  }

  all() {
    return [...this.#elements.values()].flatMap((element) => this.of(element) ?? []);
  }

  /** The spots that a tap can pick up or play. */
  active() {
    return this.all().filter(({ kind }) => kind !== "covered");
  }
}

/** @type {(spot: Spot, old: Spot | undefined) => boolean} */
const alike = (spot, old) =>
  spot.name === old?.name &&
  spot.about === old.about &&
  spot.kind === old.kind &&
  spot.partner === old.partner &&
  spot.spent === old.spent &&
  spot.marks?.join() === old.marks?.join() &&
  spot.box.every((side, index) => side === old.box[index]);

/**
 * @param {HTMLElement} element
 * @param {Spot} spot
 */
function describe(element, { place, box, name, kind, face, about, marks = [], partner, spent }) {
  setBox(element, box);
  setAttributes(element, {
    class: "spot",
    role: kind === "covered" ? "img" : "button",
    tabindex: kind === "covered" ? "-1" : "0",
    [kind === "control" ? "data-control" : "data-place"]: place,
    "data-card": face,
    "data-mark": marks.at(-1),
    "data-hint": marks.includes("hint"),
    "data-partner": partner,
    "aria-label": name,
    "aria-description": about,
    "aria-pressed": kind === "card" && String(marks.includes("selected")),
    "aria-disabled": spent && "true",
  });
  if (kind === "control") {
    element.replaceChildren(make("span", {}, name), icon(TURN));
    chooseForm(element, ["word", "icon"]);
  } else element.replaceChildren(...marks.flatMap(badge));
}

/** @param {SpotMark} mark */
function badge(mark) {
  const path = BADGES[mark];
  return path ? [make("i", { "data-badge": mark }, icon(path))] : [];
}
