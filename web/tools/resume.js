// Usage: node resume.js UNPACKER WASM SNAPSHOT WASM_BYTES SNAPSHOT_BYTES
// Starts the built files as the page does, and prints what Python makes of a move.

import { readFileSync } from "node:fs";
import { resumePython } from "../js/runtime/python.js";
import { inflate, unpack } from "../js/runtime/unpack.js";

const [unpacker, wasm, snapshot] = process.argv.slice(2, 5).map((path) => readFileSync(path));
const [wasmBytes, snapshotBytes] = process.argv.slice(5).map(Number);
const decoder = await inflate(new Uint8Array(unpacker));
const module = await unpack({ decoder, packed: wasm, length: wasmBytes, compile: true });
const memory = await unpack({ decoder, packed: snapshot, length: snapshotBytes, compile: false });
const python = await resumePython(module, /** @type {Uint8Array} */ (memory));
python.importFunction("pyramid_solitaire.bridge", "handle");
process.stdout.write(python.importFunction("warm_up", "play_a_move")("draw"));
