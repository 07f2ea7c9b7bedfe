// The page's side of the door: sends events, stores what comes back, then shows it.

import { glanceAtLink, link, publicAddress, replaceLink } from "./address.js";
import { _, followLanguage, language, onLanguage, speech } from "./language.js";
import { isUpToDate, keepFrame, keepInTab, lastFrame, tabEntries, tabHand } from "./storage.js";

/** @import { Menu } from "./menu/menu.js" */
/** @import { Event, Frame, Request, Scene, Screen } from "./protocol.js" */
/** @import { SaveStore } from "./saves/store.js" */
/** @import { View } from "./view.js" */
/** @typedef {(event: Event) => Scene | null} Send Null while the engine is not up. */

const THEMES = /** @type {const} */ (["light", "dark"]);

export class Game {
  /** @type {((requestJson: string) => string) | null} */
  #door = null;
  /** @type {Event[]} Events from before the engine was up. */
  #waiting = [];
  /** @type {Frame | null} */
  #shown = null;
  /** The engine has yet to hear of the language. */
  #newLanguage = false;
  #nextEvent = new Later();
  #midnight = new Later();
  #leaving = false;
  /** The end of the address, less any hand. */
  #restOfLink = "";
  #view;
  #menu;
  #store;

  /**
   * @param {View} view
   * @param {Menu} menu
   * @param {SaveStore} store
   */
  constructor(view, menu, store) {
    this.#view = view;
    this.#menu = menu;
    this.#store = store;
    store.onOutsideWrite = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", () => {
      this.refresh();
      this.#wakeAtMidnight();
    });
    // Safari may unload a page without hiding it first.
    for (const type of ["pagehide", "pageshow"]) {
      addEventListener(type, () => {
        this.#leaving = type === "pagehide";
        this.refresh();
      });
    }
    addEventListener("hashchange", () => {
      if (this.#door) this.send({ type: "link", text: link() });
    });
    onLanguage(() => {
      this.#newLanguage = true;
      this.refresh();
    });
    this.#wakeAtMidnight();
  }

  /** Shows what it can before Python is up. Resolves once the language is settled. */
  async prepare() {
    const [last, glance] = [lastFrame(), glanceAtLink()];
    const theme = THEMES.find((name) => name === glance.get("theme"));
    const own = last?.frame.settings;
    this.#view.showSettings({ ...own, ...(theme && { theme }) });
    await this.#speak([glance.get("lang")?.replace("_", "-"), own?.language]);
    // The rules shown while loading are the default game's, and would mislead in any other.
    if (!last && (glance.get("game") ?? "classic") === "classic") this.#view.showFirstVisit();
    if (!last) return;
    const mayNameAHand = [...glance.keys()].some((name) => name !== "lang" && name !== "theme");
    if (mayNameAHand || last.language !== language()) return;
    const frame = { ...last.frame, settings: { ...last.frame.settings, ...(theme && { theme }) } };
    // Only the journal can tell whether moves were made after this frame.
    this.#store.recovered.then(() => isUpToDate(last) && this.#showCached(frame, last.screen));
  }

  /**
   * @param {Frame} frame
   * @param {Screen} screen
   */
  #showCached(frame, screen) {
    if (document.body.dataset.state !== "loading") return;
    try {
      this.#view.showCached(frame, screen);
      this.#shown = frame;
    } catch {
      // A damaged frame costs only the head start.
    }
  }

  /** @param {(requestJson: string) => string} door */
  start(door) {
    const cached = this.#shown;
    this.#door = door;
    const stale = this.#startSession(link()).frame.revision !== cached?.revision;
    for (const event of this.#waiting.splice(0)) this.send(event, stale);
  }

  /** @type {(event: Event, stale?: boolean) => Scene | null} */
  send = (event, stale = false) => {
    if (!this.#door) {
      if (event.type !== "refresh") this.#waiting.push(event);
      this.#view.acknowledge(event);
      return null;
    }
    try {
      return this.#exchange(event, this.#store.changes(), stale);
    } catch (error) {
      console.error(error);
      return this.#recover();
    }
  };

  /** Tells the engine that the page's visibility, the date, the language or storage changed. */
  refresh = () => {
    if (this.#door) this.send({ type: "refresh" });
  };

  /** @param {string} text */
  #startSession(text) {
    const tab_hand = this.#shown?.revision || tabHand();
    /** @type {Event} */
    const start = { type: "start", link: text, tab_hand, tab_entries: tabEntries };
    return this.#exchange(start, this.#store.everything(), false);
  }

  #recover() {
    try {
      this.#menu.close();
      this.#startSession(this.#restOfLink);
      return this.#exchange({ type: "report", what: "recovered" }, {}, false);
    } catch {
      this.#door = null;
      this.#view.fail(_("The game’s engine has stopped. Retry goes back to your last saved move."));
      return null;
    }
  }

  /**
   * @param {Event} event
   * @param {Request["stored"]} stored
   * @param {boolean} stale
   * @returns {Scene}
   */
  #exchange(event, stored, stale) {
    this.#nextEvent.cancel();
    /** @type {Request} */
    const request = {
      event,
      stale,
      stored,
      moment: moment(),
      visible: !document.hidden && !this.#leaving,
      screen: this.#view.screen(),
      menu: this.#menu.state(),
      address: publicAddress(),
    };
    const scene = this.#saved(request);
    const [before, { frame, later }] = [this.#shown, scene];
    this.#shown = frame;
    const urgent = !request.visible || frame.hand !== before?.hand;
    const own = scene.own_settings ?? frame.settings;
    const kept = {
      frame: { ...frame, settings: own },
      screen: request.screen,
      language: language(),
    };
    keepInTab(scene);
    if (!scene.is_sealed) keepFrame(kept, urgent);
    if (scene.rest_of_link !== null) {
      this.#restOfLink = scene.rest_of_link;
      replaceLink(scene.rest_of_link);
    }
    if (later) this.#nextEvent.set(() => this.send(later.event), later.after);
    this.#view.show(scene);
    this.#menu.show(scene);
    this.#speak([frame.settings.language, own.language]);
    return scene;
  }

  /**
   * Every write is tried before anything is shown, so the player never sees a move that is lost.
   * @param {Request} request
   * @returns {Scene}
   */
  #saved(request) {
    if (!this.#door) throw new Error("The engine is not up");
    const sent = this.#newLanguage ? { ...request, speech: speech() } : request;
    /** @type {Scene} */
    const scene = JSON.parse(this.#door(JSON.stringify(sent)));
    this.#newLanguage = false;
    const unsaved = this.#store.write(scene.writes);
    return unsaved ? this.#saved({ ...request, event: unsaved, stored: {} }) : scene;
  }

  /** @param {Array<string | undefined>} wishes */
  async #speak(wishes) {
    await followLanguage(wishes).catch(() => this.send({ type: "report", what: "no_language" }));
  }

  #wakeAtMidnight() {
    const untilMidnight = new Date().setHours(24, 0, 0, 50) - Date.now();
    this.#midnight.set(() => {
      this.refresh();
      this.#wakeAtMidnight();
    }, untilMidnight);
  }
}

function moment() {
  const date = new Date();
  return {
    uptime: Math.round(performance.now()),
    timestamp: Math.max(0, date.getTime()),
    utc_offset: -Math.round(date.getTimezoneOffset()),
  };
}

/** One thing to do later, which the next replaces. */
class Later {
  /** @type {(() => void) | null} */
  #action = null;
  #timer = 0;
  /** Browsers stretch a chain of zero timeouts to 4 ms each, which would idle a third of a search. */
  #channel = new MessageChannel();
  #turn = 0;

  constructor() {
    this.#channel.port1.onmessage = ({ data }) => data === this.#turn && this.#action?.();
  }

  /**
   * @param {() => void} action
   * @param {number} milliseconds
   */
  set(action, milliseconds) {
    this.cancel();
    this.#action = action;
    if (milliseconds > 0) this.#timer = setTimeout(action, milliseconds);
    else this.#channel.port2.postMessage(this.#turn);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#turn += 1;
  }
}
