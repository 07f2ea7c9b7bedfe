// Usage: node rasterise.js WIDTH < picture.svg > picture.png

import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const picture = new Resvg(await buffer(process.stdin), {
  fitTo: { mode: "width", value: Number(process.argv[2]) },
});
process.stdout.write(picture.render().asPng());
