import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import { ASSETS, MODULES } from "./places.mjs";

/**
 * Makes the assets folder hold exactly what `build` returns. Builds take turns, and files are swapped
 * in whole, so a site being built meanwhile never reads half of one.
 * @param {() => Promise<import("./places.mjs").Asset[]>} build
 */
export async function publish(build) {
  const unlock = await lock(MODULES, {
    lockfilePath: join(MODULES, ".build-lock"),
    stale: 60_000,
    retries: { retries: 1200, minTimeout: 250, maxTimeout: 250 },
  });
  try {
    const assets = await build();
    for (const { path, bytes } of assets) replace(join(ASSETS, path), bytes);
    removeAllBut(new Set(assets.map(({ path }) => join(ASSETS, path))));
  } finally {
    await unlock();
  }
}

/**
 * @param {string} file
 * @param {Uint8Array} bytes
 */
function replace(file, bytes) {
  if (existsSync(file) && readFileSync(file).equals(bytes)) return;
  const draft = join(ASSETS, ".draft");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, bytes);
  renameSync(draft, file);
}

/** @param {Set<string>} wanted */
function removeAllBut(wanted) {
  for (const found of readdirSync(ASSETS, { recursive: true, withFileTypes: true })) {
    const file = join(found.parentPath, found.name);
    if (found.isFile() && !wanted.has(file)) rmSync(file);
  }
}
