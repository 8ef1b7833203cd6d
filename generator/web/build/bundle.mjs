import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { pageFonts } from "./page-fonts.mjs";
import { ASSETS, WEB } from "./places.mjs";

const { oldest } = JSON.parse(readFileSync(join(WEB, "floor", "floor.json"), "utf8"));
const LOOKS = readdirSync(join(WEB, "src", "looks"));

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  absWorkingDir: WEB,
  outdir: `${ASSETS}/site`,
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  logLevel: "warning",
  target: [
    `chrome${oldest.chrome}`,
    `firefox${oldest.firefox}`,
    `safari${oldest.safari}`,
    `ios${oldest.safari_ios}`,
  ],
};

/**
 * Fontsource offers each face as WOFF too, which no browser above the floor needs.
 * @type {import("esbuild").Plugin}
 */
const ONLY_WOFF2 = {
  name: "only-woff2",
  setup(bundler) {
    bundler.onLoad({ filter: /@fontsource.*\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/, url\([^)]*\.woff\) format\('woff'\)/g, ""),
      loader: "css",
    }));
  },
};

/**
 * Puts src/shared.ts in front of each module that is fetched later. Modules that all the same entry points
 * reach go into one chunk.
 * @type {import("esbuild").Plugin}
 */
const ONE_SHARED_CHUNK = {
  name: "one-shared-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "later", path: relative(WEB, join(resolveDir, path)).replaceAll(sep, "/") }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./src/shared.ts"; export * from "./${path}";`,
      resolveDir: WEB,
    }));
  },
};

/**
 * A look has a folder of its own, which only a site that wears it publishes.
 * @param {string} file
 * @returns {import("esbuild").BuildOptions}
 */
function look(file) {
  return {
    entryPoints: { look: `src/looks/${file}` },
    outdir: `${ASSETS}/looks/${basename(file, ".css")}`,
    loader: { ".woff2": "file", ".svg": "dataurl" },
    assetNames: "[name]",
    plugins: [ONLY_WOFF2],
  };
}

/** @type {import("esbuild").BuildOptions[]} */
const BUNDLES = [
  // Chunks lie beside main.js, because site-root.ts finds the site from its own address.
  {
    entryPoints: { main: "src/main.ts", "own-page": "src/calculator/own-page.ts" },
    format: "esm",
    splitting: true,
    plugins: [ONE_SHARED_CHUNK],
    chunkNames: "[name]-[hash]",
  },
  {
    entryPoints: { main: "src/styles/index.css" },
    loader: { ".woff2": "file", ".svg": "dataurl" },
    assetNames: "fonts/[name]",
  },
  ...LOOKS.map(look),
  { entryPoints: { worker: "src/engine/worker.ts" }, format: "esm" },
  // site/early_start.py puts this one into pages.
  { entryPoints: { "early-start": "src/calculator/early-start.ts" }, outdir: ASSETS },
  // site/output/offline.py puts a site's list of files in front of this one.
  {
    entryPoints: { "service-worker": "src/offline/service-worker/index.ts" },
    outdir: ASSETS,
  },
];

// What a form needs before it can be drawn. Its page asks for all of it at once: see site/early_start.py.
const FORMS = {
  embedded: ["later:src/calculator/element.tsx"],
  own: ["src/calculator/own-page.ts"],
  tracker: ["src/calculator/own-page.ts", "later:src/tracker/tracker.tsx"],
};

/** @returns {Promise<import("./places.mjs").Asset[]>} */
export async function bundle() {
  const results = await Promise.all(BUNDLES.map((options) => build({ ...SHARED, ...options })));
  const files = results
    .flatMap((result) => result.outputFiles ?? [])
    .map((file) => ({ path: relative(ASSETS, file.path).replaceAll(sep, "/"), bytes: file.contents }));
  const outputs = results[0]?.metafile?.outputs ?? {};
  const scripts = Object.entries(FORMS).map(([name, entries]) => [name, scriptsOf(entries, outputs)]);
  return [
    ...files,
    { path: "page-fonts.json", bytes: Buffer.from(JSON.stringify(fontsByLook(files))) },
    { path: "form-scripts.json", bytes: Buffer.from(JSON.stringify(Object.fromEntries(scripts))) },
  ];
}

/**
 * The usual look has no sheet of its own, and stands under "".
 * @param {import("./places.mjs").Asset[]} files
 */
function fontsByLook(files) {
  /** @param {string} path */
  const css = (path) => Buffer.from(files.find((file) => file.path === path)?.bytes ?? []).toString();
  const looks = ["", ...LOOKS.map((file) => basename(file, ".css"))];
  const fontsOf = (/** @type {string} */ name) =>
    pageFonts([
      ["", css("site/main.css")],
      [`looks/${name}`, css(`looks/${name}/look.css`)],
    ]);
  return Object.fromEntries(looks.map((name) => [name, fontsOf(name)]));
}

/**
 * The files that these modules are in, and all that those import at once.
 * @param {string[]} entries
 * @param {import("esbuild").Metafile["outputs"]} outputs
 */
function scriptsOf(entries, outputs) {
  const files = new Set(
    Object.keys(outputs).filter((file) => entries.includes(outputs[file]?.entryPoint ?? "")),
  );
  for (const file of files) {
    for (const { path, kind } of outputs[file]?.imports ?? [])
      if (kind === "import-statement") files.add(path);
  }
  return [...files].map((file) => basename(file));
}
