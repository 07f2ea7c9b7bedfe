// Python's memory just after importing the engine, kept on the device to skip that work next time.
// It holds no game and no random state: the engine has neither before its first event.

import { isIntact, sha256 } from "./integrity.js";
import { isHolding, kept, remember } from "./offline.js";

const PATH = "python-snapshot";

/** The memory holds choices that Python made about this browser, so an update outdates it. */
const BROWSER = encodeURIComponent(navigator.userAgent);

/** Null if there is none, or it cannot be trusted. */
export async function loadSnapshot() {
  try {
    const response = await kept(PATH);
    if (response?.headers.get("Browser") !== BROWSER) return null;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const checks = { bytes: bytes.length, sha256: response.headers.get("Sha256") ?? "" };
    return (await isIntact(bytes, checks)) ? bytes : null;
  } catch {
    return null;
  }
}

/** @param {{snapshot(): Uint8Array<ArrayBuffer>}} python Before any event has reached it. */
export function takeSnapshot(python) {
  if (!isHolding()) return;
  const bytes = python.snapshot();
  remember(PATH, async () => {
    return new Response(bytes, { headers: { Browser: BROWSER, Sha256: await sha256(bytes) } });
  });
}
