// Turns the elements that the engine describes a menu page with into real ones.

import { cardPicture } from "../art/words.js";
import { setAttributes } from "../dom.js";

/** @import { Action, Element as Described, Settings } from "../protocol.js" */

const [HTML, SVG] = ["http://www.w3.org/1999/xhtml", "http://www.w3.org/2000/svg"];
const CARD_WIDTH = 56;

/**
 * Strings become text nodes, so nothing that passes through here is read as markup.
 * @param {Described | string} described
 * @param {number} level The level of a heading at this depth.
 * @param {string} namespace
 * @returns {Element | string}
 */
export function build(described, level = 3, namespace = HTML) {
  if (typeof described === "string") return described;
  const { tag, children, action } = described;
  const { style, ...attributes } = described.attributes;
  const inner = tag === "svg" ? SVG : namespace;
  const element = /** @type {HTMLElement} */ (
    tag === "card"
      ? card(attributes)
      : document.createElementNS(inner, tag === "h" ? `h${level}` : tag)
  );
  if (tag !== "card") setAttributes(element, { ...attributes, ...(action && carrying(action)) });
  // The security policy forbids a style attribute, but allows this.
  if (style) element.style.cssText += style;
  let depth = level;
  for (const child of children) {
    element.append(build(child, depth, inner));
    if (typeof child !== "string" && child.tag === "h") depth += 1;
  }
  return element;
}

/** @param {Described["attributes"]} attributes */
function card({ face, back, dim, counting }) {
  const look = { back: /** @type {Settings["card_back"]} */ (back), dim: Boolean(dim) };
  const style = counting ? "counting" : "bold";
  return cardPicture(face ? String(face) : null, CARD_WIDTH, { ...look, style });
}

/**
 * A button carries its action as data, for the dialog to carry out.
 * @param {Action} action
 */
function carrying(action) {
  return {
    ...(action.task && { id: action.task.replace("_", "-") }),
    "data-action": JSON.stringify(action),
    // A button that only pages through its list is the same button on every page.
    "data-button": JSON.stringify({ ...action, part: undefined }),
  };
}
