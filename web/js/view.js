// Hands each part of a scene to the part of the page that shows it.

import { FRAMED } from "./address.js";
import { deck } from "./art/deck.js";
import { Bars, showTitle } from "./bars.js";
import { find, setAttributes } from "./dom.js";
import { giveFeedback } from "./feedback.js";
import { onLanguage } from "./language.js";
import { Messages } from "./messages.js";
import { showCelebration } from "./table/celebration.js";
import { fitOrScroll } from "./table/fit.js";
import { Focus } from "./table/focus.js";
import { listenToKeys } from "./table/keyboard.js";
import { Painter } from "./table/painter.js";
import { listenToPointer } from "./table/pointer.js";
import { Printing } from "./table/printing.js";
import { Spots } from "./table/spots.js";
import { showWelcome } from "./table/welcome.js";

/** @import { Send } from "./game.js" */
/** @import { Box, Change, Event, Frame, Room, Scene, Screen, Settings, Table } from "./protocol.js" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const WATCHED = ["#canvas", "#text-size", "#safe-area", "#table"];

const sizes = () => WATCHED.map((id) => [find(id).offsetWidth, find(id).offsetHeight]).join();

export class View {
  spots = new Spots();
  messages;
  /** @type {Partial<Settings>} */
  settings = {};
  #painter = new Painter(find("#canvas", HTMLCanvasElement));
  #printing = new Printing();
  #focus = new Focus(this.spots);
  #bars;
  #send;
  /** @type {Screen | null} Remembered, so that a tap forces no layout. */
  #screen = null;
  #sizes = "";
  #measuredAnew = false;
  /** @type {{frame: Frame, screen: Screen} | null} Shown until the engine is up. */
  #cached = null;
  #live = false;
  /** @type {Event | null} */
  #onTouch = null;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#bars = new Bars(send);
    this.messages = new Messages(send);
    listenToPointer(this.#painter, this.spots, send);
    listenToKeys(this, send);
    document.documentElement.classList.toggle("framed", FRAMED);
    this.showSettings({});
    systemIsDark.addEventListener("change", () => this.showSettings(this.settings));
    find("#look").addEventListener("click", () => send({ type: "seen_cards" }));
    find("#table").addEventListener("pointerdown", () => this.#onTouch && send(this.#onTouch));
    find("#retry").addEventListener("click", () => location.reload());
    const observer = new ResizeObserver(() => this.#followSizes());
    for (const id of WATCHED) observer.observe(find(id));
    onLanguage(() => queueMicrotask(this.#remeasure));
  }

  /** @returns {Screen} */
  screen() {
    if (this.#screen) return this.#screen;
    const { width: own, height: usual } = find("#text-size").getBoundingClientRect();
    this.#screen = { ...(own > usual && { usual: this.#room(true) }), ...this.#room(false) };
    this.#painter.measure();
    this.#sizes = sizes();
    this.#measuredAnew = true;
    return this.#screen;
  }

  /** @param {Scene} scene */
  show(scene) {
    const [{ frame }, focused] = [scene, document.activeElement];
    [this.#cached, this.#live, this.#onTouch] = [null, true, scene.on_touch];
    setAttributes(document.body, { "data-state": scene.state });
    this.showSettings(frame.settings);
    this.#bars.show(frame, scene.clock_runs_for);
    if (showTitle(frame)) queueMicrotask(this.#refitBars);
    this.#showTable(frame, scene.change);
    if (scene.refused) this.#nudge(scene.refused);
    for (const bonus of scene.bonuses) this.#painter.motion.showBonus(bonus);
    showCelebration(frame, scene.cue === "win");
    this.messages.show(scene);
    if (scene.cue) giveFeedback(scene.cue, frame.settings);
    this.#focus.keep(focused, frame.table, scene.cue === "win" && frame.panel !== null);
    deck.courts.allow();
  }

  /**
   * Shows the table of the last visit until the engine is up.
   * @param {Frame} cached
   * @param {Screen} screen The screen that it was laid out for.
   */
  showCached(cached, screen) {
    this.#cached = { frame: cached, screen };
    showTitle(cached);
    const frame = { ...cached, table: scaled(cached.table, screen.area, this.screen().area) };
    this.#bars.show(frame, 0);
    this.#showTable(frame, null);
    this.messages.showFrame(frame);
    this.#focus.keep(null, frame.table, false);
    document.body.classList.add("cached");
  }

  showFirstVisit() {
    showWelcome();
    fitOrScroll(find("#loading"));
  }

  /** @param {Partial<Settings>} settings */
  showSettings(settings) {
    const { theme = "system", felt = "green", card_back: back = "red" } = settings;
    const dark = theme === "system" ? systemIsDark.matches : theme === "dark";
    const fourColour = settings.four_colour === true;
    const swapsSides = !settings.left_handed !== !this.settings.left_handed;
    this.settings = settings;
    setAttributes(document.documentElement, {
      "data-theme": dark ? "dark" : "light",
      "data-felt": felt,
      "data-left-handed": settings.left_handed,
      "data-large-print": settings.large_print,
      "data-four-colour": fourColour,
      "data-speed": settings.speed,
    });
    deck.setLook({ dark, fourColour, back });
    if (swapsSides) {
      this.#screen = null;
      queueMicrotask(this.#remeasure);
    }
  }

  /**
   * Shows that a tap was heard, though the engine is not up to answer it yet.
   * @param {Event} event
   */
  acknowledge(event) {
    if ("place" in event) this.spots.element(event.place)?.classList.add("waiting");
  }

  /** @param {string} reason */
  fail(reason) {
    [this.#cached, this.#live] = [null, false];
    document.body.dataset.state = "failed";
    this.messages.fail(reason);
  }

  /**
   * @param {Frame} frame
   * @param {Change | null} change
   */
  #showTable(frame, change) {
    this.spots.show(frame.table, this.#measuredAnew);
    this.#painter.show(frame, change);
    this.#printing.show(frame.table, this.#measuredAnew);
    this.#measuredAnew = false;
  }

  /**
   * @param {boolean} usual Measures the page as it would be if the text were not enlarged.
   * @returns {Room}
   */
  #room(usual) {
    document.body.classList.toggle("usual-text", usual);
    this.#bars.fit();
    const { x, y, width, height } = find("#table").getBoundingClientRect();
    const text_size = find("#text-size").getBoundingClientRect().width;
    return { area: [x, y, width, height], text_size };
  }

  /** @param {string} place */
  #nudge(place) {
    const [card, spot] = [this.#painter.cardAt(place), this.spots.at(place)];
    if (card && spot) this.#painter.motion.nudge(card, spot.box);
  }

  #refitBars = () => {
    this.#bars.fit();
    this.#followSizes();
  };

  #followSizes = () => sizes() === this.#sizes || this.#remeasure();

  #remeasure = () => {
    this.#screen = null;
    this.screen();
    if (this.#live) this.#send({ type: "refresh" });
    else if (this.#cached) this.showCached(this.#cached.frame, this.#cached.screen);
    else if (!find("#rules").hidden) fitOrScroll(find("#loading"));
    this.messages.refit();
  };
}

/**
 * Shrinks or grows a table laid out for another window, until the engine lays it out anew.
 * @param {Table} table
 * @param {Box} from
 * @param {Box} to
 * @returns {Table}
 */
function scaled(table, from, to) {
  const scale = Math.min(to[2] / from[2], to[3] / from[3]);
  const left = to[0] + (to[2] - from[2] * scale) / 2 - from[0] * scale;
  const top = to[1] + (to[3] - from[3] * scale) / 2 - from[1] * scale;
  /** @type {(box: Box) => Box} */
  const fit = ([x, y, w, h]) => [left + x * scale, top + y * scale, w * scale, h * scale];
  /** @type {<T extends {box: Box}>(thing: T) => T} */
  const moved = (thing) => ({ ...thing, box: fit(thing.box) });
  return {
    ...table,
    cards: table.cards.map(moved),
    buried: table.buried.map(moved),
    spots: table.spots.map(moved),
    wastes: table.wastes.map(fit),
    stock: table.stock && { ...moved(table.stock), caption_box: fit(table.stock.caption_box) },
    message_box: fit(table.message_box),
    card_width: table.card_width * scale,
  };
}
