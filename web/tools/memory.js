// Copies Python's memory, less what would only take room in the download. Each step checks the
// layout that it assumes, since a wrong guess would erase something that a rare event needs.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";

/** @import { C } from "../js/runtime/python.js" */

/**
 * Constant tables that the page never reads, which would add 390 kB to the download. Nothing names
 * them at run time, so they are given by address: see "Changing Pyodide" in docs/development.md.
 */
const UNREAD_TABLES = [
  // warm_up.py bars this module. The methods of `str` have tables of their own.
  { owner: "unicodedata", start: 1396272, end: 2047216, sha256: "d35b19f36bf3f1f9" },
  // trim-wasm.js removes this function of the C library, since nothing calls it.
  { owner: "iconv", start: 2823168, end: 2962526, sha256: "712f1ec933c29a0f" },
];

/**
 * A copy of the memory on both sides of the stack. Between calls, that is Python's whole state.
 * @param {C} c
 */
export function withoutStack(c) {
  const memory = new Uint8Array(c.memory.buffer);
  const [low, high] = [c.emscripten_stack_get_end(), c.emscripten_stack_get_base()];
  assert(low < high && high < heapEnd(c), "The stack does not lie below the heap.");
  // Only the frames by which Python was started are left there, and it never returns to them.
  assert(high - c.emscripten_stack_get_current() < 256, "The stack is not empty.");
  return Buffer.concat([memory.subarray(0, low), memory.subarray(high, heapEnd(c))]);
}

/**
 * Zeroes the memory that Python has freed, which would otherwise add 180 kB to the download.
 * Asking malloc for smaller and smaller blocks finds all of it.
 * @param {C} c
 */
export function wipeFreeMemory(c) {
  const end = heapEnd(c);
  const blocks = [];
  for (let size = 4096; size > 0; size -= 4) {
    let block = c.malloc(size);
    for (; block + size <= end; block = c.malloc(size)) {
      assert(block >= c.emscripten_stack_get_base(), "malloc gave a block outside the heap.");
      new Uint8Array(c.memory.buffer, block, size).fill(0);
      blocks.push(block);
    }
    c.free(block);
  }
  for (const block of blocks) c.free(block);
}

/** @param {Uint8Array} snapshot */
export function eraseUnreadTables(snapshot) {
  for (const { owner, start, end, sha256 } of UNREAD_TABLES) {
    const tables = snapshot.subarray(start, end);
    const found = createHash("sha256").update(tables).digest("hex");
    assert(found.startsWith(sha256), `The tables of ${owner} are not where they were.`);
    tables.fill(0);
  }
}

/**
 * Zeroes the table of a codec that the game never uses.
 * The capsule holds a name and two indexes, for encoding and decoding. An index has 256 rows, each
 * an address and the first and last column of the 16-bit cells there: CPython's cjkcodecs.h.
 * @param {C} c
 * @param {string} name
 * @param {number} capsule
 * @param {Uint8Array} snapshot
 */
export function eraseCharacterMap(c, name, capsule, snapshot) {
  const [bytes, words] = [Buffer.from(c.memory.buffer), new Uint32Array(c.memory.buffer)];
  const map = c.PyCapsule_GetPointer(capsule, c.PyCapsule_GetName(capsule));
  const [label, ...indexes] = words.subarray(map / 4, map / 4 + 3);
  const unknown = `The character map ${name} is not laid out as expected.`;
  assert(bytes.toString("ascii", label, label + name.length + 1) === `${name}\0`, unknown);
  for (const index of indexes.filter(Boolean)) {
    let end = 0;
    for (let row = index; row < index + 256 * 8; row += 8) {
      const [cells, first, last] = [words[row / 4], bytes[row + 4], bytes[row + 5]];
      if (!cells) continue;
      // The rows are pieces of one constant array, each starting where the last one ended.
      assert(first <= last && (!end || cells === end), unknown);
      end = cells + 2 * (last - first + 1);
      assert(end <= c.emscripten_stack_get_end(), unknown);
      snapshot.fill(0, cells, end);
    }
  }
}

/** @param {C} c */
function heapEnd(c) {
  return new Uint32Array(c.memory.buffer)[c.emscripten_get_sbrk_ptr() / 4];
}
