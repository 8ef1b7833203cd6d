// Puts the page in the care of the site's service worker.

import { siteRoot, siteUrl } from "../site-root.ts";
import { CONTENTS, nextWorker, publishedEdition, TAKE_OVER } from "./edition.ts";
import { Shelf } from "./shelf.ts";
import { followEditions } from "./updates.ts";

let connection: Promise<Shelf | undefined> | undefined;

/** The shelf of the page's edition; nothing in a live preview, over plain HTTP, or where storage is barred. */
export function connect(): Promise<Shelf | undefined> {
  connection ??= openShelf().catch(() => undefined);
  return connection;
}

/** Stores a file, which the service worker does with any that passes through it. */
export async function store(shelf: Shelf, path: string): Promise<void> {
  await (await fetch(shelf.addressOf(path), { priority: "low" })).blob();
}

async function openShelf(): Promise<Shelf | undefined> {
  const workers = navigator.serviceWorker;
  if (!workers) return undefined;
  if (workers.controller?.scriptURL !== siteUrl("sw.js")) {
    if (!(await publishedEdition(siteRoot))) return undefined;
    await comeUnderControl();
  }
  const shelf = new Shelf(siteRoot, await (await fetch(siteUrl(CONTENTS))).json());
  followEditions(await workers.ready, shelf.edition.id);
  return shelf;
}

/** This page came from the host, so only the host's current edition may take it over. */
async function comeUnderControl(): Promise<void> {
  const workers = navigator.serviceWorker;
  const controlled = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const registration = await workers.register(siteUrl("sw.js"), { updateViaCache: "none" });
  const worker = (await nextWorker(registration)) ?? registration.active;
  if (!worker) throw new Error("The edition could not be stored.");
  worker.postMessage(TAKE_OVER);
  await controlled;
}
