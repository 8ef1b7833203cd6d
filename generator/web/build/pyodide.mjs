import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { MODULES, WEB } from "./places.mjs";

const AS_THEY_ARE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];

/** @returns {Promise<import("./places.mjs").Asset[]>} */
export async function pyodide() {
  const read = (/** @type {string} */ name) => readFileSync(join(MODULES, "pyodide", name));
  // With no packages listed, Pyodide has nothing that it could fetch from another host.
  const lock = { info: JSON.parse(read("pyodide-lock.json").toString()).info, packages: {} };
  return [
    ...AS_THEY_ARE.map((name) => ({ path: `site/pyodide/${name}`, bytes: read(name) })),
    { path: "site/pyodide/pyodide-lock.json", bytes: Buffer.from(JSON.stringify(lock)) },
    { path: "site/pyodide/python_stdlib.zip", bytes: await slimStandardLibrary() },
  ];
}

/** This takes seconds, so the result is kept until Pyodide or the script changes. */
async function slimStandardLibrary() {
  const script = readFileSync(join(WEB, "build", "slim_stdlib.py"), "utf8");
  const key = createHash("sha256").update(version).update(script).digest("hex");
  const kept = join(MODULES, ".cache", `stdlib-${key}.zip`);
  if (!existsSync(kept)) {
    const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    python.runPython(script);
    const archive = python.runPython("slim(next(path for path in sys.path if path.endswith('.zip')))");
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(kept, archive.toJs());
  }
  return readFileSync(kept);
}
