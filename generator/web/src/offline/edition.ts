// An edition is one build of the site, as site/offline.py lists it. Pages and the service worker share this.

export interface Edition {
  id: string;
  /** By path within the site. */
  files: Record<string, [hash: string, size: number]>;
  /** What every page needs. */
  shell: string[];
  /** What every calculator needs. */
  engine: string[];
  /** Fonts and pictures that games share. */
  artwork: string[];
  /** The games that have a calculator. */
  calculating: string[];
}

/** The service worker answers this path itself, with its own edition. */
export const CONTENTS = "edition-contents.json";

/** The one message that a service worker is sent: replace the running one now. */
export const TAKE_OVER = "take over";

export function wholeGame(edition: Edition, game: string): string[] {
  const own = Object.keys(edition.files).filter((path) => path.startsWith(`${game}/`));
  const engine = edition.calculating.includes(game) ? edition.engine : [];
  return [...edition.shell, ...own, ...edition.artwork, ...engine];
}

/**
 * The id of the edition that the host has now: null if it has none (a live preview, or another site
 * altogether), and undefined if it gives no clear answer.
 */
export async function publishedEdition(root: URL): Promise<string | null | undefined> {
  try {
    const response = await fetch(new URL("edition.json", root), { cache: "no-store" });
    return response.status === 404 ? null : (await response.json()).id;
  } catch {
    return undefined;
  }
}

/** Asks the host for a newer worker, and gives it once it has stored its edition. */
export async function nextWorker(registration: ServiceWorkerRegistration): Promise<ServiceWorker | null> {
  if (!registration.installing) await registration.update().catch(() => undefined);
  const { installing } = registration;
  if (installing) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.waiting;
}
