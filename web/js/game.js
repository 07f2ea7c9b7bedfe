// The page's side of the door: sends events, stores what comes back, then shows it.

import { keepPicture, lastPicture, tabHand } from "./picture.js";
import { SaveStore } from "./storage.js";

/** @import { Menu } from "./menu/menu.js" */
/** @import { GameEvent, Scene, Still } from "./scene.js" */
/** @import { View } from "./view.js" */

const RECOVERED = "Something went wrong in the game. It has gone back to your last saved move.";
const NEEDS_THE_PICTURED_HAND = ["tap", "drop", "undo", "redo", "restart"];

export class Game {
  /** @type {((eventJson: string) => string) | null} */
  #door = null;
  /** @type {GameEvent[]} Events from before the engine was up. */
  #waiting = [];
  /** @type {Still | null} */
  #shown = null;
  #timer = 0;
  #leaving = false;
  #store = new SaveStore(() => document.hidden || this.refresh());
  #view;
  #menu;

  /**
   * @param {View} view
   * @param {Menu} menu
   */
  constructor(view, menu) {
    this.#view = view;
    this.#menu = menu;
    document.addEventListener("visibilitychange", this.refresh);
    // Safari may unload a page without hiding it first.
    for (const type of ["pagehide", "pageshow"]) {
      addEventListener(type, () => {
        this.#leaving = type === "pagehide";
        this.refresh();
      });
    }
    addEventListener("hashchange", () => {
      const text = this.#door && takeLink();
      if (text) this.send({ type: "link", text });
    });
  }

  showLastPicture() {
    const picture = lastPicture();
    if (!picture) return;
    try {
      this.#view.showSettings(picture.still.settings);
      if (location.hash.length > 1 || ![picture.still.hand, ""].includes(tabHand())) return;
      this.#view.showPicture(picture);
      this.#shown = picture.still;
    } catch {
      // A damaged picture costs only the head start.
    }
  }

  /** @param {(eventJson: string) => string} door */
  start(door) {
    const pictured = this.#shown;
    this.#door = door;
    const { still } = this.#restart(takeLink());
    const same = pictured?.hand === still.hand && pictured.edits === still.edits;
    for (const event of this.#waiting.splice(0)) {
      if (same || !NEEDS_THE_PICTURED_HAND.includes(event.type)) this.send(event);
    }
  }

  /** @param {GameEvent} event */
  send = (event) => {
    if (!this.#door) {
      this.#waiting.push(event);
      this.#view.acknowledge(event);
      return null;
    }
    try {
      return this.#exchange({ ...event, stored: this.#store.changes() });
    } catch (error) {
      console.error(error);
      return this.#recover();
    }
  };

  /** Tells the engine that the window, the menu, the page's visibility or storage changed. */
  refresh = () => {
    if (this.#door) this.send({ type: "refresh" });
  };

  /** @param {string} link */
  #restart(link) {
    const tab_hand = this.#shown?.hand ?? tabHand();
    return this.#exchange({ type: "start", link, tab_hand, stored: this.#store.everything() });
  }

  #recover() {
    this.#menu.close();
    try {
      const scene = this.#restart("");
      this.#view.messages.error(RECOVERED);
      return scene;
    } catch {
      this.#door = null;
      this.#view.fail("The game’s engine has stopped. Retry goes back to your last saved move.");
      return null;
    }
  }

  /** @param {GameEvent} event */
  #exchange(event) {
    if (!this.#door) throw new Error("The engine is not up");
    clearTimeout(this.#timer);
    const area = this.#view.area();
    const circumstances = { area, ...this.#menu.circumstances(), ...moment() };
    const watching = !document.hidden && !this.#leaving && !circumstances.page;
    /** @type {Scene} */
    const scene = JSON.parse(this.#door(JSON.stringify({ ...event, ...circumstances, watching })));
    this.#store.write(scene.writes);
    const [before, { still }] = [this.#shown, scene];
    this.#shown = still;
    keepPicture(
      { still, area },
      !watching || still.hand !== before?.hand || event.type === "start",
    );
    this.#view.show(scene, this.#store.trouble);
    this.#menu.show(scene);
    const { again } = scene;
    if (again) this.#timer = setTimeout(() => this.send({ type: again.type }), again.after);
    // A banner or a left-handed rail moves the table's edges. Cards must follow before the next tap.
    if (frameOf(still) !== frameOf(before)) this.refresh();
    return scene;
  }
}

/** @type {(still: Still | null) => string} */
const frameOf = (still) => JSON.stringify([still?.banner, still?.settings.left_handed]);

/** Python has no time zones here, so the local date comes from the page. */
function moment() {
  const date = new Date();
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return {
    now: Math.round(performance.now()),
    wall: Math.max(0, date.getTime()),
    today: local.toISOString().slice(0, 10),
  };
}

/** A link is used once: left in the address, it would pull every reload back to its hand. */
function takeLink() {
  const link = location.hash.slice(1);
  if (link) history.replaceState(null, "", location.href.split("#")[0]);
  return link;
}
