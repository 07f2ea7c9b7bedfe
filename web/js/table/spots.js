// A real element over each card in sight, for pointers, the keyboard and screen readers.

import { find, make, setAttributes, setRect, setText } from "../dom.js";

/** @import { Felt, Spot } from "../scene.js" */

export class Spots {
  #layer = find("#spots");
  #layout = "";
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {WeakMap<Element, Spot>} It outlives removal, so that focus can move on from there. */
  #spots = new WeakMap();
  /** @type {WeakMap<Element, string>} A move changes few spots, and the rest are left alone. */
  #looks = new WeakMap();

  /** @param {Felt} felt */
  show(felt) {
    const places = new Set(felt.spots.map((spot) => spot.place));
    for (const [place, element] of this.#elements) {
      if (places.has(place)) continue;
      element.remove();
      this.#elements.delete(place);
    }
    // Elements stay put, as moving one would drop its focus; new ones go in in reading order.
    let next = this.#layer.firstElementChild;
    for (const spot of felt.spots) {
      const element =
        this.#elements.get(spot.place) ?? this.#layer.insertBefore(make("div", {}), next);
      next = element.nextElementSibling;
      this.#elements.set(spot.place, element);
      this.#describe(element, spot, felt);
    }
    setText(find("#passes"), felt.stock.caption);
    const layout = [felt.card_width, felt.stock.caption_rect, felt.note, felt.pairs].join();
    if (layout === this.#layout) return;
    this.#layout = layout;
    find("#table").style.setProperty("--card", `${felt.card_width}px`);
    setRect(find("#passes"), felt.stock.caption_rect);
    setRect(find("#pairs"), felt.note);
    find("#pairs").replaceChildren(...felt.pairs.flatMap((pair) => [make("span", {}, pair), " "]));
  }

  /** @param {string} place */
  element(place) {
    return this.#elements.get(place);
  }

  /** @param {EventTarget | null} target */
  of(target) {
    return target instanceof Element ? this.#spots.get(target) : undefined;
  }

  /** The spots that a tap can act on. */
  active() {
    return [...this.#elements.values()].flatMap((element) => {
      const spot = this.#spots.get(element);
      return spot?.active ? [spot] : [];
    });
  }

  /** @param {Element | null} element */
  focusNear(element) {
    const from = this.of(element)?.rect;
    const distance = (/** @type {Spot} */ { rect }) =>
      from ? Math.hypot(rect[0] - from[0], rect[1] - from[1]) : 0;
    const [nearest] = this.active().sort((one, other) => distance(one) - distance(other));
    if (nearest) this.element(nearest.place)?.focus();
  }

  /**
   * @param {HTMLElement} element
   * @param {Spot} spot
   * @param {Felt} felt
   */
  #describe(element, spot, felt) {
    const mark = felt.marks[spot.place];
    this.#spots.set(element, spot);
    const look = JSON.stringify([spot, mark, felt.hinted.includes(spot.place)]);
    if (this.#looks.get(element) === look && element.className === "spot") return;
    this.#looks.set(element, look);
    setRect(element, spot.rect);
    if (spot.control) setText(element, spot.name);
    setAttributes(element, {
      class: "spot",
      role: spot.active ? "button" : "img",
      tabindex: spot.active && "0",
      [spot.control ? "data-control" : "data-place"]: spot.place,
      "data-card": spot.face,
      "data-mark": mark,
      "data-hint": felt.hinted.includes(spot.place),
      "aria-label": spot.name,
      "aria-description": spot.about || null,
      "aria-pressed": spot.movable && String(mark === "selected"),
      "aria-disabled": spot.spent && "true",
    });
  }
}
