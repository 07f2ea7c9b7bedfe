// Paints each kind of block that the engine describes a page with.

import { cardPicture } from "../art/words.js";
import { make } from "../dom.js";
import { calendar } from "./calendar.js";
import { button, element, row } from "./controls.js";

/** @import { Block, Chart, Choice, Field, PicturedCard, Settings } from "../protocol.js" */

const CARD_WIDTH = 56;

/**
 * @param {Block[]} blocks
 * @param {Settings} settings
 * @param {number} level Of the next heading.
 */
export const paintBlocks = (blocks, settings, level = 3) =>
  blocks.map((block) => paint(block, settings, level));

/**
 * @param {Block} block
 * @param {Settings} settings
 * @param {number} level
 * @returns {HTMLElement}
 */
function paint(block, settings, level) {
  const setting = "name" in block && Reflect.get(settings, block.name);
  const own = { class: block.kind };
  switch (block.kind) {
    case "text":
    case "note":
      return make("p", own, block.text);
    case "wait":
      return make("label", own, block.text, make("progress", {}));
    case "group":
    case "box": {
      const inner = paintBlocks(block.blocks, settings, level + (block.heading ? 1 : 0));
      const heading = block.heading && make(`h${level}`, {}, block.heading);
      return element("section", {}, heading, make("div", own, ...inner));
    }
    case "fold": {
      const inner = paintBlocks(block.blocks, settings, level);
      return make("details", own, make("summary", {}, block.label), ...inner);
    }
    case "rows": {
      const rows = block.rows.map((shown) => row(shown, block.look));
      return make("ul", { class: block.look }, ...rows);
    }
    case "buttons":
      return make("div", own, ...block.buttons.map(button));
    case "switch": {
      const input = make("input", { type: "checkbox", checked: setting, ...named(block) });
      return make("label", { class: "setting" }, words(block), input);
    }
    case "choice": {
      const options = block.alternatives.map(({ value, label, lang }) =>
        make("option", { value, lang, selected: value === setting }, label),
      );
      const select = make("select", named(block), ...options);
      return make("label", { class: "setting wraps" }, words(block), select);
    }
    case "segments":
    case "felts":
    case "backs":
      return radios(block, setting);
    case "field":
      return field(block);
    case "figures":
    case "terms": {
      const pairs = block.figures.map(({ name, value }) => term([name], value));
      return make("dl", own, ...pairs);
    }
    case "keys": {
      const kbd = (/** @type {string} */ key) => make("kbd", {}, key);
      return make("dl", own, ...block.keys.map(([keys, does]) => term(keys.map(kbd), does)));
    }
    case "meter": {
      const { label, value, share } = block;
      const bar = share !== null && make("progress", { value: `${share}`, "aria-hidden": "true" });
      return element("p", own, make("span", {}, label), " ", make("b", {}, value), bar);
    }
    case "chart":
      return chart(block);
    case "pictures": {
      const figures = block.pictures.map(({ cards, caption }) =>
        make("figure", {}, laid(cards), make("figcaption", {}, caption)),
      );
      return make("div", own, ...figures);
    }
    case "calendar":
      return calendar(block);
    case "licences":
      return make("pre", { id: "notices", lang: "en" });
    case "to_copy":
      return make("textarea", {
        id: "to-copy",
        readonly: true,
        rows: "4",
        "aria-labelledby": "menu-heading",
      });
  }
}

/** @type {(name: (Node | string)[], value: string) => HTMLElement} */
const term = (name, value) => make("div", {}, make("dt", {}, ...name), make("dd", {}, value));

/** @param {Chart} chart */
function chart({ label, bars, ends, as_text }) {
  const drawn = bars.map(({ share, reading }) => {
    const bar = make("span", {}, make("b", {}, reading));
    bar.style.setProperty("--share", String(share));
    return bar;
  });
  const lines = make("dl", {}, ...bars.map(({ name, value }) => term([name], value)));
  return make(
    "figure",
    { class: "chart" },
    make("figcaption", {}, label),
    make("div", { "aria-hidden": "true" }, ...drawn),
    make("p", { "aria-hidden": "true" }, ...ends.map((end) => make("span", {}, end))),
    make("details", {}, make("summary", {}, as_text), lines),
  );
}

/** @typedef {{name: string, label: string, help: string | null}} Labelled */

/** @type {(labelled: Labelled) => HTMLElement} */
const words = ({ name, label, help }) =>
  element(
    "span",
    { class: "words" },
    make("span", { id: `${name}-label`, class: "label" }, label),
    help && make("small", { id: `${name}-help` }, help),
  );

/** The attributes that tie an input to its `words`. */
const named = (/** @type {Labelled} */ { name, help }) => ({
  name,
  "aria-labelledby": `${name}-label`,
  "aria-describedby": help && `${name}-help`,
});

/**
 * @param {Choice} choice
 * @param {string} setting
 */
function radios(choice, setting) {
  const { kind, name } = choice;
  const alternatives = choice.alternatives.map(({ value, label }) => {
    const checked = value === setting;
    const radio = make("input", { type: "radio", name, value, checked, "aria-label": label });
    if (kind === "segments") return make("label", {}, radio, make("span", {}, label));
    const sample =
      kind === "felts"
        ? make("span", { "data-felt": value })
        : cardPicture(null, CARD_WIDTH, { back: /** @type {Settings["card_back"]} */ (value) });
    return make("label", { title: label }, sample, radio);
  });
  const look = kind === "segments" ? kind : "swatches";
  const group = { ...named(choice), name: null, class: look, role: "radiogroup" };
  return make(
    "div",
    { class: "setting wraps" },
    words(choice),
    make("div", group, ...alternatives),
  );
}

/**
 * No form, as a sandboxed frame may forbid submitting one.
 * @param {Field} field
 */
function field(field) {
  const plain = {
    id: `${field.name}-text`,
    ...named(field),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  };
  const input =
    field.lines > 1
      ? make("textarea", { ...plain, rows: String(field.lines) })
      : make("input", { ...plain, inputmode: "numeric", enterkeyhint: "go" });
  const submit = make(
    "button",
    { type: "button", class: field.quiet ? "submit" : "primary submit" },
    field.submit,
  );
  return make("div", { class: "field" }, make("label", {}, words(field), input), submit);
}

/** @param {PicturedCard[]} cards */
function laid(cards) {
  const canvases = cards.map(({ card, x, y, dim }) => {
    const canvas = cardPicture(card, CARD_WIDTH, { dim });
    canvas.style.setProperty("--x", String(x));
    canvas.style.setProperty("--y", String(y));
    return canvas;
  });
  return make("div", {}, ...canvases);
}
