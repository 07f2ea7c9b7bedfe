// Finds room for words, whatever the language, font and text size. It never makes them smaller.
// It forces a layout, so it is called only when the words or the room have changed.

import { setAttributes } from "../dom.js";

/** @type {(element: Element) => boolean} */
export const isTooWide = (element) => element.scrollWidth > element.clientWidth + 1;

/** @type {(element: Element) => boolean} */
export const overflows = (element) =>
  isTooWide(element) || element.scrollHeight > element.clientHeight + 1;

/**
 * Sets the element's `data-fit` to the first of these forms that fits, or else to the last.
 * @param {HTMLElement} element
 * @param {string[]} forms
 * @param {() => boolean} fits
 */
export function chooseForm(element, forms, fits = () => !overflows(element)) {
  return forms.some((form) => {
    element.dataset.fit = form;
    return fits();
  });
}

/**
 * A keyboard can scroll an element only if it can take the focus.
 * @param {HTMLElement} element
 * @param {boolean} scrolls
 */
export function letScroll(element, scrolls) {
  setAttributes(element, { "data-scrolls": scrolls, tabindex: scrolls && "0" });
}

/**
 * Closes up the element's spaces if its words do not fit. If they still do not, it scrolls.
 * @param {HTMLElement} element
 */
export function fitOrScroll(element) {
  element.removeAttribute("data-scrolls");
  letScroll(element, !chooseForm(element, ["whole", "tight"]));
}
