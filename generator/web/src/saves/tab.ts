// What one tab remembers across pages and reloads, and which saves other tabs have open.

import { siteRoot } from "../site-root.ts";

export function recall(topic: string): string | null {
  try {
    return sessionStorage.getItem(`rulewright:${siteRoot.pathname}${topic}`);
  } catch {
    return null;
  }
}

export function remember(topic: string, value: string): void {
  try {
    sessionStorage.setItem(`rulewright:${siteRoot.pathname}${topic}`, value);
  } catch {
    // Only a convenience is lost: the address still holds the work.
  }
}

/** Marks a save as open until the returned function is called or the tab closes. */
export function markOpen(key: string): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(key, { mode: "shared" }, () => released).catch(release);
  return release;
}

export async function isOpenElsewhere(key: string): Promise<boolean> {
  const locks = await navigator.locks?.query();
  return locks?.held?.some((lock) => lock.name === key) ?? false;
}
