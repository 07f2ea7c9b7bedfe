// Hands each part of a scene to the part of the page that shows it.

import { Bars } from "./bars.js";
import { find } from "./dom.js";
import { giveFeedback } from "./feedback.js";
import { Messages } from "./messages.js";
import { refit } from "./picture.js";
import { Painter } from "./table/painter.js";
import { Spots } from "./table/spots.js";

/** @import { Picture } from "./picture.js" */
/** @import { GameEvent, Rect, Scene, Settings } from "./scene.js" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export class View {
  painter = new Painter(find("#canvas", HTMLCanvasElement));
  spots = new Spots();
  messages = new Messages();
  /** @type {Settings} */
  settings = { theme: "system" };
  #bars = new Bars();
  #table = find("#table");

  constructor() {
    this.showSettings(this.settings);
    systemIsDark.addEventListener("change", () => this.showSettings(this.settings));
    find("#retry").addEventListener("click", () => location.reload());
  }

  /** @returns {Rect} */
  area() {
    const { x, y, width, height } = this.#table.getBoundingClientRect();
    return [x, y, width, height];
  }

  /**
   * @param {Scene} scene
   * @param {string} savingTrouble
   */
  show(scene, savingTrouble) {
    const { still } = scene;
    const focused = document.activeElement;
    this.showSettings(still.settings);
    this.#bars.show(still, scene.clock_running);
    this.spots.show(still.felt);
    this.painter.show(still.hand, still.felt, scene.change);
    if (scene.refused) this.painter.nudge(scene.refused);
    if (scene.cue === "win") this.painter.celebrate(this.area());
    this.messages.place(still.felt.note);
    this.messages.show(scene, savingTrouble);
    if (scene.cue) giveFeedback(scene.cue, still.settings);
    document.body.dataset.state = scene.state;
    this.#keepFocus(focused, scene);
  }

  /** @param {Picture} picture */
  showPicture({ still, area }) {
    this.#bars.show(still, false);
    const felt = refit(still.felt, area, this.area());
    this.spots.show(felt);
    this.painter.show(still.hand, felt, null);
    document.body.classList.add("pictured");
  }

  /** @param {Settings} settings */
  showSettings(settings) {
    this.settings = settings;
    const dark = settings.theme === "system" ? systemIsDark.matches : settings.theme === "dark";
    const root = document.documentElement;
    const theme = dark ? "dark" : "light";
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    root.classList.toggle("left-handed", settings.left_handed === true);
    this.painter.setLook({ dark, fourColour: settings.four_colour === true });
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    find("#progress", HTMLProgressElement).value = fraction;
  }

  /**
   * Shows that a tap was heard, though the engine is not up to answer it yet.
   * @param {GameEvent} event
   */
  acknowledge(event) {
    this.spots.element(String(event.place))?.classList.add("waiting");
  }

  /** @param {string} reason */
  fail(reason) {
    document.body.dataset.state = "failed";
    this.messages.error(reason);
    find("#retry").hidden = false;
  }

  /**
   * When the focused card or button goes, focus passes to the nearest thing left to do.
   * @param {Element | null} focused
   * @param {Scene} scene
   */
  #keepFocus(focused, scene) {
    if (!(focused instanceof HTMLElement) || focused === document.body) return;
    if (focused.closest("dialog")) return;
    const lost =
      !focused.isConnected || focused.matches(":disabled, [hidden] *, [hidden], [role=img]");
    if (scene.still.win && (lost || scene.cue === "win")) find("#win").focus();
    else if (lost) this.spots.focusNear(focused);
  }
}
