// Usage: node bundle.js page|style|worker|interpreter. Prints that bundle.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @type {Record<string, import("esbuild").BuildOptions>} */
const BUNDLES = {
  page: { entryPoints: ["js/main.js"], format: "esm" },
  style: { entryPoints: ["styles/main.css"], loader: { ".svg": "dataurl" } },
  worker: { entryPoints: ["js/runtime/worker/service-worker.js"], format: "iife" },
  interpreter: {
    entryPoints: ["js/runtime/interpreter/boot.js"],
    format: "iife",
    globalName: "pyramidInterpreter",
    define: { "import.meta.url": "location.href" },
    external: ["node:*", "ws"],
    // Emscripten's glue is minified already, and its use of eval rules out renaming.
    minifyIdentifiers: false,
    minifySyntax: false,
    logLevel: "error",
  },
};

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  minifyWhitespace: true,
  minifyIdentifiers: true,
  minifySyntax: true,
  target: ["chrome112", "firefox113", "safari16.4"],
  ...BUNDLES[process.argv[2] ?? ""],
  write: false,
});
for (const file of outputFiles) process.stdout.write(file.contents);
