import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ path: string, bytes: Uint8Array }} Asset `path` is relative to `ASSETS`, with slashes. */

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const MODULES = join(WEB, "node_modules");
export const ASSETS = join(WEB, "..", "rulewright", "assets");
