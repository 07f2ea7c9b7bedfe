// Makes words fit their room, whatever the language, font and text size.
// It forces a layout, so it is called only when the words or the room have changed.

const SHRINKING = [1, 0.94, 0.86, 0.79, 0.72, 0.65, 0.58, 0.5, 0.42, 0.3];

/** @type {(element: Element) => boolean} */
export const overflows = (element) =>
  element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;

/**
 * Lowers the element's `--fit`, which its styles multiply a size by, no further than needed.
 * @param {HTMLElement} element
 * @param {() => boolean} tooLarge
 * @returns {boolean} Whether that was enough.
 */
export function shrinkToFit(element, tooLarge = () => overflows(element)) {
  return SHRINKING.some((share) => {
    element.style.setProperty("--fit", String(share));
    return !tooLarge();
  });
}

/**
 * Sets the element's `data-fit` to the first of these forms that fits, or else to the last.
 * @param {HTMLElement} element
 * @param {string[]} forms
 * @param {() => boolean} fits
 */
export function chooseForm(element, forms, fits) {
  return forms.some((form) => {
    element.dataset.fit = form;
    return fits();
  });
}

/**
 * @param {string[]} texts
 * @param {number} weight Of the page's font.
 */
export function widestInEms(texts, weight) {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return 1;
  pen.font = `${weight} 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(1, ...texts.map((text) => pen.measureText(text).width / 100));
}
