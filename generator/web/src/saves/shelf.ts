// A game's saves in this browser. Each has a key of its own, so tabs that edit different saves never meet.

import { siteRoot } from "../site-root.ts";
import { checkSave, type Save } from "./format.ts";

export interface Kept {
  key: string;
  edited: number;
  save: Save;
}

const inThisTab = new EventTarget();

// Several sites may share an origin, as on GitHub Pages.
function prefixOf(game: string): string {
  return `rulewright:${siteRoot.pathname}${game}/saves/`;
}

export function newKey(game: string): string {
  return prefixOf(game) + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Nothing, if the save is gone or damaged. A damaged one is left as it is. */
export function fetchKept(game: string, key: string): Kept | undefined {
  try {
    const { edited, save } = JSON.parse(localStorage.getItem(key) ?? "");
    return { key, edited: Number(edited) || 0, save: checkSave(save, game) };
  } catch {
    return undefined;
  }
}

function keysOf(game: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(game)));
  } catch {
    return []; // the browser forbids storage
  }
}

/** The latest edited first. */
export function listKept(game: string, calculator?: string): Kept[] {
  return keysOf(game)
    .flatMap((key) => fetchKept(game, key) ?? [])
    .filter((kept) => calculator === undefined || kept.save.calculator === calculator)
    .sort((one, other) => other.edited - one.edited);
}

export function countDamaged(game: string): number {
  return keysOf(game).filter((key) => !fetchKept(game, key)).length;
}

/** False if storage is full or forbidden, which leaves what it held untouched. */
export function shelve({ key, edited, save }: Kept): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ edited, save }));
  } catch {
    return false;
  }
  inThisTab.dispatchEvent(new StorageEvent("storage", { key }));
  return true;
}

export function unshelve(key: string): void {
  localStorage.removeItem(key);
  inThisTab.dispatchEvent(new StorageEvent("storage", { key }));
}

/** Hears of every change, from this tab or another. The key is null when all storage was cleared. */
export function watchShelf(listener: (key: string | null) => void, signal: AbortSignal): void {
  for (const target of [window, inThisTab]) {
    target.addEventListener("storage", (event) => listener((event as StorageEvent).key), { signal });
  }
}
