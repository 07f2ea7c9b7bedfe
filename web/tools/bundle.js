// Usage: node bundle.js guard|page|style|worker. Prints that bundle.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const WEB = new URL("..", import.meta.url);
const { oldestBrowsers } = JSON.parse(readFileSync(new URL("package.json", WEB), "utf8"));

/** @type {Record<string, import("esbuild").BuildOptions>} */
const BUNDLES = {
  // Newer syntax in the guard stops the build.
  guard: { entryPoints: ["js/guard.js"], format: "iife", target: "es5" },
  page: { entryPoints: ["js/main.js"], format: "esm", loader: { ".woff2": "binary" } },
  style: { entryPoints: ["styles/main.css"] },
  worker: { entryPoints: ["js/runtime/worker/service-worker.js"], format: "iife" },
};

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(WEB),
  bundle: true,
  minify: true,
  target: Object.entries(oldestBrowsers).map(([browser, version]) => browser + version),
  ...BUNDLES[process.argv[2] ?? ""],
  write: false,
});
for (const file of outputFiles) process.stdout.write(file.contents);
