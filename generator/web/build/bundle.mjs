import { relative, sep } from "node:path";
import { build } from "esbuild";
import { ASSETS, WEB } from "./places.mjs";

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  absWorkingDir: WEB,
  outdir: `${ASSETS}/site`,
  bundle: true,
  minify: true,
  write: false,
  logLevel: "warning",
  target: ["chrome111", "firefox114", "safari16.4"],
};

/** @type {import("esbuild").BuildOptions[]} */
const BUNDLES = [
  // Chunks lie beside main.js, because site-root.ts finds the site from its own address.
  { entryPoints: { main: "src/main.ts" }, format: "esm", splitting: true, chunkNames: "[name]-[hash]" },
  {
    entryPoints: { main: "src/styles/index.css" },
    loader: { ".woff2": "file", ".svg": "dataurl" },
    assetNames: "fonts/[name]",
  },
  { entryPoints: { worker: "src/engine/worker.ts" }, format: "esm" },
  // site/offline.py puts a site's list of files in front of this one.
  {
    entryPoints: { "service-worker": "src/offline/service-worker/index.ts" },
    outdir: ASSETS,
    loader: { ".html": "text" },
  },
];

/** @returns {Promise<import("./places.mjs").Asset[]>} */
export async function bundle() {
  const results = await Promise.all(BUNDLES.map((options) => build({ ...SHARED, ...options })));
  return results
    .flatMap((result) => result.outputFiles ?? [])
    .map((file) => ({ path: relative(ASSETS, file.path).replaceAll(sep, "/"), bytes: file.contents }));
}
