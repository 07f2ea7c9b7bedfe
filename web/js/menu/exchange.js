// Files and links that go to and from the player's device.

import { make } from "../dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Notepad and PowerShell may have saved the file again as UTF-16.
 * @param {File} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first === 0x7b && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second === 0x7b);
  return new TextDecoder(littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8").decode(
    bytes,
  );
}

/**
 * Uses the system's share sheet, else the clipboard.
 * @param {string} url
 * @returns {Promise<string>} What to tell the player.
 */
export async function share(url) {
  try {
    await navigator.share({ title: document.title, url });
    return "";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "";
  }
  try {
    await navigator.clipboard.writeText(url);
    return "Link copied.";
  } catch {
    return `Copy this link: ${url}`;
  }
}
