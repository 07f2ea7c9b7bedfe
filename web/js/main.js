import { closest, find } from "./dom.js";
import { Game } from "./game.js";
import { Menu } from "./menu/menu.js";
import { keepOffline, startEngine } from "./runtime/index.js";
import { askToPersist } from "./storage.js";
import { listenToKeys } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { View } from "./view.js";

/** @import { Send } from "./scene.js" */

/** @type {Send} */
const send = (event) => game.send(event);
const view = new View();
const menu = new Menu(send, () => game.refresh(), view.messages);
const game = new Game(view, menu);

listenToPointer(view.painter, view.spots, send);
listenToKeys(view, menu, send);
document.addEventListener("click", (event) => {
  const { send: type, ...details } = closest(event, "[data-send]")?.dataset ?? {};
  if (!type) return;
  menu.close();
  send({ type, ...details });
});
new ResizeObserver(game.refresh).observe(find("#table"));

game.showLastPicture();
startEngine((fraction) => view.showProgress(fraction))
  .then((door) => {
    game.start(door);
    keepOffline();
    askToPersist();
  })
  .catch((error) => view.fail(error.message));
