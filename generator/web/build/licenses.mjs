import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./places.mjs";

const LICENSE_FILE = /^(licen[cs]e|copying|notice|ofl)/i;
// Pyodide depends on these only under Node and for its type declarations.
const NOT_SHIPPED = ["ws", "@types/emscripten"];

/**
 * The licence files of every package that ships. For a package that comes without its own, they are
 * kept in build/licenses/.
 * @returns {Promise<import("./places.mjs").Asset[]>}
 */
export async function licenses() {
  /** @type {Record<string, { dev?: boolean }>} */
  const packages = JSON.parse(readFileSync(join(WEB, "package-lock.json"), "utf8")).packages;
  return Object.entries(packages).flatMap(([installed, { dev }]) => {
    const name = installed.split("node_modules/").at(-1);
    if (!name || dev || NOT_SHIPPED.includes(name)) return [];
    const supplied = join(WEB, "build", "licenses", name);
    const folder = existsSync(supplied) ? supplied : join(WEB, installed);
    const files = readdirSync(folder).filter((file) => LICENSE_FILE.test(file));
    if (!files.length) throw new Error(`${name} comes with no licence file. Put it in ${supplied}.`);
    return files.map((file) => ({
      path: `licenses/${name}/${file}`,
      bytes: readFileSync(join(folder, file)),
    }));
  });
}
