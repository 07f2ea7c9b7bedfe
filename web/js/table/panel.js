// The words that stay until the player acts, with their figures and buttons.

import { withCards } from "../art/words.js";
import { find, findAll, icon, make, setAttributes, setText } from "../dom.js";
import { rankGroup } from "./printing.js";

/** @import { Send } from "../game.js" */
/** @import { Button, Figure, Panel } from "../protocol.js" */

const ICONS = { back: "m14.5 5-7 7 7 7", forward: "m9.5 5 7 7-7 7", close: "m6 6 12 12M18 6 6 18" };

/**
 * @param {Panel | null} panel
 * @param {Send} send
 */
export function showPanel(panel, send) {
  setAttributes(find("#panel"), {
    hidden: !panel,
    "data-kind": panel?.kind,
    "data-form": panel?.ranks ? "ranks" : panel?.buttons.at(-1)?.icon === "close" && "closable",
  });
  setAttributes(find("#panel-heading"), { hidden: !panel?.heading });
  setText(find("#panel-heading"), panel?.heading ?? "");
  find("#panel-text").replaceChildren(...withCards(panel?.text ?? ""));
  setText(find("#panel-footnote"), panel?.footnote ?? "");
  const [step, steps] = panel?.step ?? [0, 0];
  const dots = Array.from({ length: steps }, (_, at) => make("i", { "data-now": at === step }));
  find("#panel-steps").replaceChildren(...(steps > 1 ? dots : []));
  setAttributes(find("#panel-ranks"), { hidden: !panel?.ranks });
  find("#panel-ranks").replaceChildren(...(panel?.ranks ?? []).map(rankGroup));
  setAttributes(find("#panel-figures"), { hidden: !panel?.figures.length });
  find("#panel-figures").replaceChildren(...(panel?.figures ?? []).map(figure));
  const row = find("#panel-buttons");
  const buttons = (panel?.buttons ?? []).map((wanted) => button(wanted, send));
  for (const old of findAll("#panel-buttons > *")) if (!buttons.includes(old)) old.remove();
  buttons.forEach((element, index) => {
    if (row.children[index] !== element) row.insertBefore(element, row.children[index] ?? null);
  });
}

/**
 * A button that does the same job as before is the same element, and so keeps the focus.
 * @param {Button} button
 * @param {Send} send
 */
function button({ label, event, primary, icon: sign, disabled }, send) {
  const job = "id" in event ? event.id : event.type.replace("pause", "play");
  const [element = make("button", { type: "button" })] = findAll(`#panel [data-job="${job}"]`);
  setAttributes(element, {
    class: [sign && "icon", primary && "primary"].filter(Boolean).join(" "),
    "data-job": job,
    "data-event": event.type,
    "data-repeats": sign === "back" || sign === "forward",
    "aria-label": sign && label,
    "aria-disabled": disabled && "true",
  });
  element.style.setProperty("--share", String(Math.sqrt(label.length)));
  element.replaceChildren(sign ? icon(ICONS[sign]) : label);
  element.onclick = disabled ? null : () => send(event);
  return element;
}

/** @param {Figure} figure */
function figure({ name, value, stat, minor }) {
  const reading = make("dd", { "data-stat": stat }, ...withCards(value));
  return make("div", { "data-minor": minor }, make("dt", {}, name), reading);
}
