// The figures and buttons around the table, the banner, and the panel after a win.

import { find, make, setAttributes, setText } from "./dom.js";

/** @import { Banner, Still, Win } from "./scene.js" */

export class Bars {
  #clockTimer = 0;

  /**
   * @param {Still} still
   * @param {boolean} clockRunning
   */
  show(still, clockRunning) {
    setText(find("[data-stat=moves]"), still.moves);
    setText(find("[data-stat=score]"), still.score);
    setText(find("#title"), still.title);
    setAttributes(find("#time"), { hidden: still.settings.hide_clock === true });
    const enabled = { new: true, hint: !still.win, undo: still.can_undo, redo: still.can_redo };
    for (const [id, on] of Object.entries(enabled))
      setAttributes(find(`#${id}`), { disabled: !on });
    this.#showClock(still.clock, clockRunning);
    showBanner(still.banner);
    showWin(still.win);
  }

  /**
   * Counts on from the engine's reading, so a running clock needs no engine call.
   * @param {number} reading
   * @param {boolean} running
   */
  #showClock(reading, running) {
    clearTimeout(this.#clockTimer);
    const readAt = performance.now();
    const tick = () => {
      const elapsed = running ? reading + performance.now() - readAt : reading;
      setText(find("[data-stat=clock]"), clockText(elapsed));
      if (running) this.#clockTimer = setTimeout(tick, 1005 - (elapsed % 1000));
    };
    tick();
  }
}

/** @param {number} milliseconds */
function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ figure) => String(figure).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * Buttons are reused, so that focus stays on Pause when it turns into Play.
 * @param {Banner | null} banner
 */
function showBanner(banner) {
  setAttributes(find("#banner"), { hidden: !banner });
  setText(find("#banner-text"), banner?.text ?? "");
  const row = find("#banner-buttons");
  const buttons = banner?.buttons ?? [];
  while (row.children.length > buttons.length) row.lastElementChild?.remove();
  buttons.forEach(([event, label], index) => {
    const button = row.children[index] ?? row.appendChild(make("button", { type: "button" }));
    setAttributes(button, { "data-send": event });
    setText(button, label);
  });
}

/** @param {Win | null} win */
function showWin(win) {
  setAttributes(find("#win"), { hidden: !win });
  if (!win) return;
  for (const name of /** @type {const} */ (["title", "moves", "score", "time"])) {
    setText(find(`#win-${name}`), win[name]);
  }
  setAttributes(find("#win-assisted"), { hidden: !win.assisted });
}
