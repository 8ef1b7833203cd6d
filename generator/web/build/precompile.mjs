import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { MODULES, WEB } from "./places.mjs";

const SCRIPT = readFileSync(join(WEB, "build", "precompile.py"), "utf8");
const CACHE = join(MODULES, ".cache", "precompiled");

/** @type {ReturnType<typeof loadPyodide> | undefined} */
let started;

/**
 * Calls a function of precompile.py in Pyodide. Starting that takes seconds, so results are kept.
 * @param {string} name
 * @param {string[]} args
 */
export async function precompile(name, ...args) {
  const key = createHash("sha256").update(JSON.stringify([version, SCRIPT, name, args]));
  const kept = join(CACHE, key.digest("hex"));
  if (!existsSync(kept)) {
    started ??= start();
    const result = (await started).globals.get(name)(...args);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(kept, result.toJs());
  }
  return readFileSync(kept);
}

async function start() {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.runPython(SCRIPT);
  return python;
}
