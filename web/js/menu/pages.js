// Fills each page of the menu with what the engine sent for it.

import { find, findAll, make, setAttributes, setText } from "../dom.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Attributes } from "../dom.js" */
/** @import { Thumbnail } from "./thumbnail.js" */
/** @typedef {{id: string, title: string, detail: string}} HandRow */
/** @typedef {[heading: string, text: string][]} Passages */

const PAGES = {
  /** @param {{game: string, cards: string, link: string}} page */
  home({ game, cards, link }) {
    setText(find("#home-game"), game);
    setText(find("#home-cards"), cards);
    find("#share").dataset.link = link;
  },

  /**
   * @param {{games: {id: string, name: string, summary: string, odds: string, current: boolean,
   *   picture: Thumbnail}[]}} page
   */
  games({ games }) {
    const rows = games.map(({ id, name, summary, odds, current, picture }) =>
      button(
        { "data-send": "game", "data-id": id, "aria-current": current && "true" },
        thumbnail(picture),
        make("span", {}, make("strong", {}, name), small(summary), small(odds)),
      ),
    );
    find("#games").replaceChildren(...rows);
  },

  /**
   * @param {{title: string, today: string, first_weekday: number, has_earlier: boolean,
   *   has_later: boolean, days: {day: number, link: string, name: string, won: boolean,
   *   today: boolean, open: boolean}[]}} page
   */
  daily({ title, today, first_weekday, days, has_earlier, has_later }) {
    setText(find("#month"), title);
    find("#daily-today").dataset.text = today;
    setAttributes(find("#month-earlier"), { disabled: !has_earlier });
    setAttributes(find("#month-later"), { disabled: !has_later });
    const blanks = Array.from({ length: first_weekday }, () => make("span", {}));
    const buttons = days.map((day) =>
      button(
        {
          "data-send": "link",
          "data-text": day.link,
          "aria-label": day.name,
          "aria-current": day.today && "date",
          class: day.won && "won",
          disabled: !day.open,
        },
        String(day.day),
      ),
    );
    find("#days").replaceChildren(...blanks, ...buttons);
  },

  /** @param {{next: string}} page */
  deal({ next }) {
    setText(find("#deal-rules"), next);
  },

  /** @param {{hands: HandRow[]}} page */
  hands({ hands }) {
    find("#hands").replaceChildren(...hands.map((hand) => handRow("resume", hand)));
  },

  /** @param {{title: string, rules: Passages, questions: Passages}} page */
  help({ title, rules, questions }) {
    const passages = (/** @type {Passages} */ list) =>
      list.flatMap(([heading, text]) => [make("h4", {}, heading), make("p", {}, text)]);
    find("#help").replaceChildren(
      make("h3", {}, title),
      ...passages(rules),
      make("h3", {}, "Questions"),
      ...passages(questions),
    );
  },

  /** @param {{games: {title: string, figures: Passages}[], recent: HandRow[]}} page */
  records({ games, recent }) {
    const sections = games.map(({ title, figures }) => {
      const pairs = figures.map(([name, figure]) =>
        make("div", {}, make("dt", {}, name), make("dd", {}, figure)),
      );
      return make("section", {}, make("h3", {}, title), make("dl", {}, ...pairs));
    });
    find("#tallies").replaceChildren(...sections);
    find("#recent").replaceChildren(...recent.map((hand) => handRow("replay", hand)));
    find("#with-records").hidden = recent.length === 0;
  },

  /** @param {{now: string, next: string, fixed: string[]}} page */
  house({ now, next, fixed }) {
    setText(find("#house-now"), now);
    setText(find("#house-next"), next);
    for (const field of findAll("[data-page=house] select")) {
      setAttributes(field, { disabled: fixed.includes(field.getAttribute("name") ?? "") });
    }
  },

  /** @param {{limit: number, aside: string}} page */
  backup({ limit, aside }) {
    find("#restore-file").dataset.limit = String(limit);
    setText(find("#set-aside"), aside);
  },
};

/**
 * @param {string} name
 * @param {Record<string, unknown>} contents
 */
export function showPage(name, contents) {
  Reflect.get(PAGES, name)?.(contents);
}

/** @type {(attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
const button = (attributes, ...children) =>
  make("button", { type: "button", ...attributes }, ...children);

/** @type {(text: string) => HTMLElement} */
const small = (text) => make("small", {}, text);

/** @type {(event: string, hand: HandRow) => HTMLElement} */
const handRow = (event, { id, title, detail }) =>
  button({ "data-send": event, "data-id": id }, make("span", {}, title, small(detail)));
