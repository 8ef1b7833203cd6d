// The fonts that a page of each look is sure to need. See src/calculator/early-start.ts.

import { posix } from "node:path";

const ROLE = /--rw-font-(\w+):\s*"([^"]+)"/g;
const UPRIGHT_LATIN =
  /@font-face\{font-family:"?([^;"]+)[^}]*?url\("([^"]*-latin-(?:wght|400)-normal\.woff2)"/g;

/**
 * @param {[folder: string, css: string][]} sheets in the order in which the page has them
 * @returns {string[]} from the folder of the scripts
 */
export function pageFonts(sheets) {
  const [families, files] = [new Map(), new Map()];
  for (const [folder, css] of sheets) {
    for (const [, role, family] of css.matchAll(ROLE)) families.set(role, family);
    for (const [, family, file = ""] of css.matchAll(UPRIGHT_LATIN))
      files.set(family, posix.join(folder, file));
  }
  return [...new Set(families.values())].flatMap((family) => files.get(family) ?? []);
}
