// The menu's fields and buttons that do more than send a bare event.

import { find, findAll, setAttributes } from "../dom.js";
import { loadAsset, ONE_FILE_URL } from "../runtime/index.js";
import { download, readText, share } from "./exchange.js";

/** @import { Messages } from "../messages.js" */
/** @import { Scene, Send } from "../scene.js" */
/** @import { Menu } from "./menu.js" */

/** Above the engine's own limit, so that it is the engine that refuses. */
const LONGEST_TYPED = 200_000;

function settingFields() {
  const fields = findAll("#menu :is(select, input[type=checkbox])");
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (fields);
}

/** @param {Scene} scene */
export function showControls({ still }) {
  for (const field of settingFields()) {
    if (field instanceof HTMLInputElement) field.checked = still.settings[field.name] === true;
    else field.value = String(still.settings[field.name]);
  }
  for (const button of findAll("[data-needs=unwon]")) {
    setAttributes(button, { disabled: still.win !== null });
  }
  setAttributes(find("#restart"), { disabled: !still.can_restart });
}

/**
 * @param {Menu} menu
 * @param {Send} send
 * @param {Messages} messages
 */
export function listenToControls(menu, send, messages) {
  for (const field of settingFields()) {
    field.addEventListener("change", () => {
      const value = field instanceof HTMLInputElement ? field.checked : field.value;
      send({ type: "setting", name: field.name, value });
    });
  }

  for (const form of document.forms) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = String(new FormData(form).get("text")).slice(0, LONGEST_TYPED);
      if (send({ type: String(form.dataset.typed), text })?.error) return;
      form.reset();
      menu.close();
    });
  }

  const shareButton = find("#share");
  shareButton.addEventListener("click", async () => {
    const link = shareButton.dataset.link;
    if (link) messages.notify(await share(`${location.href.split("#")[0]}#${link}`));
  });

  find("#clear-records").addEventListener("click", () => {
    send({ type: "clear_records" });
    menu.turnTo("records");
  });

  find("#back-up").addEventListener("click", () => {
    const backup = send({ type: "back_up" })?.backup;
    if (backup) download("pyramid-solitaire-backup.json", backup);
  });

  const picker = find("#restore-file", HTMLInputElement);
  find("#restore").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      const text = file.size <= Number(picker.dataset.limit) ? await readText(file) : "";
      messages.clear();
      send({ type: "restore", text, size: file.size });
    } catch {
      messages.error("That file could not be read. Nothing has changed.");
    }
    picker.value = "";
  });

  setAttributes(find("#one-file"), { href: ONE_FILE_URL, hidden: ONE_FILE_URL === null });
  find("#licences").addEventListener("toggle", async () => {
    find("#notices").textContent = await loadAsset("notices").catch((error) => error.message);
  });
}
