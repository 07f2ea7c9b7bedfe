// A month, in weeks that start on the day that the player's region starts them.

import { make } from "../dom.js";
import { firstWeekday, locale } from "../language.js";
import { button, marker, pressable } from "./controls.js";
import { icon } from "./drawings.js";

/** @import { Calendar, Day } from "../protocol.js" */

const WEEK = 7;

/** @param {Calendar} calendar */
export function calendar({ month, is_full, earlier, later, starts_on, days, legend }) {
  const before = (starts_on - firstWeekday() + WEEK) % WEEK;
  const cells = Array.from({ length: before + days.length }, (_, cell) => {
    const shown = days[cell - before];
    return shown ? day(shown, cell - before + 1) : make("span", {});
  });
  const title = make("h3", { "aria-live": "polite" }, month);
  const keys = legend.map(([mark, name]) => make("li", {}, marker(mark), name));
  return make(
    "div",
    { class: "calendar", "data-full": is_full },
    make("div", { class: "bar" }, button(earlier), title, button(later)),
    make("div", { class: "weekdays", "aria-hidden": "true" }, ...weekdays()),
    make("div", { id: "days" }, ...cells),
    make("ul", { class: "legend" }, ...keys),
  );
}

function weekdays() {
  const names = new Intl.DateTimeFormat(locale(), { weekday: "short" });
  const initials = new Intl.DateTimeFormat(locale(), { weekday: "narrow" });
  return Array.from({ length: WEEK }, (_, column) => {
    // 2024 began on a Monday.
    const date = new Date(2024, 0, 1 + firstWeekday() + column);
    return make(
      "span",
      {},
      make("b", {}, names.format(date)),
      make("i", {}, initials.format(date)),
    );
  });
}

/**
 * @param {Day} day
 * @param {number} number
 */
function day(day, number) {
  const { label, today, mark } = day;
  const attributes = {
    "aria-label": label,
    title: label,
    "aria-current": today && "date",
    "data-mark": mark,
  };
  return pressable(day, attributes, String(number), mark && icon(mark));
}
