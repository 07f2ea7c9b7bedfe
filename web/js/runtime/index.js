// Everything the page needs from the runtime: start the engine, read an asset, stay offline.

import { _ } from "../language.js";
import { LoadError, loadBytes, unlessStalled } from "./assets.js";
import { BUILD } from "./build.js";
import { resumePython } from "./python.js";
import { inflate, startUnpacker } from "./unpack.js";

export { downloadOneFile } from "./assets.js";
export { keepOffline, offlineState, onOfflineChange } from "./offline.js";

const ENGINE_ASSETS = ["unpacker", "wasm", "snapshot"];

/**
 * Loads Python and the engine. Rejects with an error whose message is a sentence for the player.
 * @param {(fraction: number) => void} onProgress Told the share of bytes that have arrived.
 * @returns {Promise<(eventJson: string) => string>} The door: `pyramid_solitaire.bridge.handle`.
 */
export async function startEngine(onProgress) {
  checkBrowser();
  const load = loaderWithProgress(onProgress);
  const stalled = () => _("The game has stalled while starting. Closing other tabs may help.");
  const decoder = load("unpacker").then(inflate);
  const unpack = async (/** @type {string} */ name) => {
    const unzstd = startUnpacker();
    const [wasm, packed] = await Promise.all([decoder, load(name)]);
    const length = BUILD.assets[name].unpackedBytes;
    return unlessStalled(
      unzstd({ decoder: wasm, packed, length, compile: name === "wasm" }),
      stalled,
    );
  };
  try {
    const [wasm, snapshot] = await Promise.all([unpack("wasm"), unpack("snapshot")]);
    const resuming = resumePython(wasm, /** @type {Uint8Array} */ (snapshot));
    const python = await unlessStalled(resuming, stalled);
    const door = python.importFunction("pyramid_solitaire.bridge", "handle");
    // The browser compiles each function when it is first called, which would make the first event
    // one long block. Running a little Python gets the largest done in a task of their own.
    python.importFunction("json", "dumps")("");
    await new Promise((resolve) => setTimeout(resolve));
    return door;
  } catch (cause) {
    throw explained(cause);
  }
}

/** @param {string} name Such as `courts`, `notices` or `language-es`. */
export async function loadAsset(name) {
  return new TextDecoder().decode(await inflate(await loadBytes(name)));
}

function checkBrowser() {
  if (typeof WebAssembly !== "object" || !WebAssembly) {
    throw new LoadError(() =>
      _("This game needs WebAssembly, which this browser lacks or has turned off."),
    );
  }
}

/** @param {(fraction: number) => void} onProgress */
function loaderWithProgress(onProgress) {
  const total = ENGINE_ASSETS.reduce((sum, name) => sum + BUILD.assets[name].bytes, 0);
  let received = 0;
  return (/** @type {string} */ name) => {
    let counted = 0;
    return loadBytes(name, (bytes) => {
      received += bytes - counted;
      counted = bytes;
      onProgress(received / total);
    });
  };
}

/** @param {unknown} cause */
function explained(cause) {
  if (cause instanceof LoadError) return cause;
  if (cause instanceof WebAssembly.CompileError) {
    return new LoadError(
      () =>
        _(
          "This browser would not run the game. It may need an update, or a security setting may forbid WebAssembly.",
        ),
      cause,
    );
  }
  const lines = String(cause instanceof Error ? cause.message : cause).trim();
  const reason = lines.slice(lines.lastIndexOf("\n") + 1);
  return new LoadError(() => _("The game could not start ({reason}).", { reason }), cause);
}
