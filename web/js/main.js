import { loadTypeface } from "./art/typeface.js";
import { Game } from "./game.js";
import { Menu } from "./menu/menu.js";
import { keepOffline, startEngine } from "./runtime/index.js";
import { guardSecondTaps } from "./second-tap.js";
import { askToPersist } from "./storage.js";
import { View } from "./view.js";

/** @import { Send } from "./game.js" */

// guard.js has turned away a browser that is too old, and tells of any failure that the view cannot.
document.body.toggleAttribute("data-running", true);
if (document.body.dataset.state === "loading") {
  start().catch((error) => dispatchEvent(new ErrorEvent("startfailed", { error })));
}

async function start() {
  /** @type {(fraction: number) => void} */
  let showProgress = () => {};
  const engine = startEngine((fraction) => showProgress(fraction));
  // The requests go out first, since setting up the page takes a slow phone half a second.
  await Promise.race([new Promise((resolve) => setTimeout(resolve)), engine.catch(() => {})]);
  await loadTypeface();

  /** @type {Send} */
  const send = (event) => game.send(event);
  const view = new View(send);
  const game = new Game(view, new Menu(send, view.messages));
  guardSecondTaps();
  showProgress = (fraction) => view.showProgress(fraction);

  await game.prepare();
  try {
    game.start(await engine);
  } catch (error) {
    return view.fail(/** @type {Error} */ (error).message);
  }
  keepOffline();
  askToPersist();
}
