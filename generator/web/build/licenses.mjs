import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./places.mjs";

const LICENSE_FILE = /^(licen[cs]e|copying|ofl)/i;

/**
 * The licence files of every package that ships: all but the development dependencies.
 * @returns {Promise<import("./places.mjs").Asset[]>}
 */
export async function licenses() {
  /** @type {Record<string, { dev?: boolean }>} */
  const packages = JSON.parse(readFileSync(join(WEB, "package-lock.json"), "utf8")).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .flatMap(([folder]) =>
      readdirSync(join(WEB, folder))
        .filter((name) => LICENSE_FILE.test(name))
        .map((name) => ({
          path: `licenses/${folder.split("node_modules/").at(-1)}/${name}`,
          bytes: readFileSync(join(WEB, folder, name)),
        })),
    );
}
