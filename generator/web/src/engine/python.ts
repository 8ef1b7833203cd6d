// Starts Pyodide and imports the engine into it.

import type { loadPyodide } from "pyodide";
import { siteUrl } from "../site-root.ts";

/** `requests.answer`: JSON text in, JSON text out. */
export type Answer = (request: string) => string;

const PYODIDE = siteUrl("assets/rulewright/pyodide/");

export async function startEngine(): Promise<Answer> {
  const [python, archive] = await Promise.all([
    import(`${PYODIDE}pyodide.mjs`).then((module: { loadPyodide: typeof loadPyodide }) =>
      module.loadPyodide({ indexURL: PYODIDE }),
    ),
    download("assets/rulewright/engine.zip").then((response) => response.arrayBuffer()),
  ]);
  python.FS.writeFile("/engine.zip", new Uint8Array(archive));
  python.pyimport("sys").path.append("/engine.zip");
  return python.pyimport("rulewright.engine.requests").answer;
}

export async function download(path: string): Promise<Response> {
  const response = await fetch(siteUrl(path)).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be downloaded.`);
  return response;
}
