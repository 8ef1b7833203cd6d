// Runs inline, at the top of a page with a calculator, and sets going whatever the form will wait for.
// A reader with a save is to see that first, so for them the engine waits. A wrong guess costs only time.

import { createStore, get } from "idb-keyval";
import type { LastView } from "./last-view.ts";

declare global {
  interface Window {
    /** Each is taken once: by engine/client.ts, last-view.ts and saves/open-tabs.ts. */
    rwEarlyEngine?: Worker | null | false;
    rwEarlyView?: { id: string; last: Promise<LastView | undefined> };
    rwEarlyLocks?: Promise<LockManagerSnapshot>;
  }
}

/** By then the blank form is better than none. */
const LONGEST_HIDING_MS = 1000;

const {
  folder = "",
  game = "",
  original = "",
  fonts = "",
  calculatorId: calculator,
} = document.currentScript?.dataset ?? {};
const scripts = new URL(`${folder}/`, location.href);
const site = `rulewright:${new URL("../../", scripts).pathname}`;

/** The save that `Autosave.findLast` is likely to open. */
function likelySave(): string | undefined {
  try {
    const open = sessionStorage.getItem(`${site}${original}/${calculator}/open`);
    if (open !== null) return open;
    const saves = `${site}${original}/saves/`;
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(saves))
      .map((key) => ({ ...JSON.parse(localStorage[key]).save, id: key.slice(saves.length) }))
      .filter((save) => save.calculator === calculator)
      .sort((one, other) => other.edited - one.edited)[0]?.id;
  } catch {
    return undefined;
  }
}

async function readView(id: string): Promise<LastView | undefined> {
  return get([original, id], createStore(site, "views"));
}

/** Or the page is laid out again as each arrives. On a first visit they would hold up the style sheets. */
function preloadFonts(): void {
  for (const font of fonts.split(" ").filter(Boolean)) {
    const link = { rel: "preload", as: "font", crossOrigin: "", href: new URL(font, scripts).href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}

function expectSave(id: string): void {
  preloadFonts();
  window.rwEarlyView = { id, last: readView(id).catch(() => undefined) };
  window.rwEarlyLocks = navigator.locks?.query();
  const { classList } = document.documentElement;
  classList.add("rw-returning");
  setTimeout(() => classList.remove("rw-returning"), LONGEST_HIDING_MS);
}

function startEngine(): void {
  window.rwEarlyEngine = new Worker(new URL("worker.js", scripts), { type: "module", name: game });
  window.rwEarlyEngine.onerror = (event) => {
    event.preventDefault();
    window.rwEarlyEngine = null;
  };
}

// The theme's instant loading runs a page's scripts again.
if (location.protocol !== "file:" && window.rwEarlyEngine === undefined) {
  const id = calculator && likelySave();
  if (id) expectSave(id);
  else startEngine();
}
