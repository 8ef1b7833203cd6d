import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MODULES } from "./places.mjs";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @returns {Promise<import("./places.mjs").Asset[]>} */
export async function pyodide() {
  return FILES.map((name) => ({
    path: `site/pyodide/${name}`,
    bytes: readFileSync(join(MODULES, "pyodide", name)),
  }));
}
