// The service worker of one edition. It serves that edition's files, from the shelf or else from the host,
// and never a file that does not match the edition's hash of it.

import { CONTENTS, type Edition, nextWorker, publishedEdition, TAKE_OVER, wholeGame } from "../edition.ts";
import { downloadAll, Shelf } from "../shelf.ts";
import offlinePage from "./offline.html";
import updatingPage from "./updating.html";
import { fetchVerified, OtherEdition } from "./verify.ts";

declare const self: ServiceWorkerGlobalScope;
declare const EDITION: Edition;

const root = new URL(self.registration.scope);
const shelf = new Shelf(root, EDITION);
const onOwnMachine = /^(127\.|\[::1\]$|(.+\.)?localhost$)/.test(root.hostname);

self.addEventListener("install", (event) => event.waitUntil(restock()));
self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(() => shelf.dropOtherEditions()));
});
self.addEventListener("message", (event) => {
  if (event.data !== TAKE_OVER) return;
  event.waitUntil(self.serviceWorker?.state === "activated" ? self.clients.claim() : self.skipWaiting());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = shelf.pathOf(request.url);
  if (request.method !== "GET" || request.headers.has("range") || path === undefined) return;
  if (path === CONTENTS) event.respondWith(new Response(JSON.stringify(EDITION)));
  else if (request.mode === "navigate") event.respondWith(servePage(request, path));
  else if (shelf.lists(path)) event.respondWith(serveFile(event, path));
  // A page of a later edition must not be swapped in among this one's scripts: refused, it is navigated to.
  else if (path.endsWith(".html")) event.respondWith(Response.error());
});

/** An edition takes over only once it holds everything that the reader had of the one before. */
async function restock(): Promise<void> {
  const kept = (await shelf.keptGames()).flatMap((game) => wholeGame(EDITION, game));
  const wanted = await shelf.missing([...EDITION.shell, ...(await shelf.everHeld()), ...kept]);
  await downloadAll(wanted, async (path) => shelf.put(path, await fetchVerified(shelf, path)));
}

async function obtain(path: string): Promise<Response> {
  const held = await shelf.get(path).catch(() => undefined);
  if (held) return held;
  const response = await fetchVerified(shelf, path);
  // Full storage must not stand between a reader and a file that has arrived.
  await shelf.put(path, response.clone()).catch(console.warn);
  return response;
}

async function serveFile(event: FetchEvent, path: string): Promise<Response> {
  try {
    return await obtain(path);
  } catch (failure) {
    if (failure instanceof OtherEdition) event.waitUntil(handOver());
    return Response.error();
  }
}

async function servePage(request: Request, path: string): Promise<Response> {
  // An author's port serves one thing after another, and there the question costs no time.
  if (onOwnMachine && (await publishedEdition(root)) === null) return withdraw();
  try {
    if (shelf.lists(path)) return await obtain(path);
    if (shelf.lists(`${path}/index.html`)) return Response.redirect(shelf.addressOf(`${path}/index.html`));
    const response = await fetch(request);
    if (response.ok && path.endsWith(".html") && isOutdated(await publishedEdition(root))) {
      throw new OtherEdition(path);
    }
    return response;
  } catch (failure) {
    if (!(failure instanceof OtherEdition)) return notice(offlinePage.replace("{home}", root.href));
    return (await successor()) ? notice(updatingPage.replace("{take over}", TAKE_OVER)) : withdraw();
  }
}

function isOutdated(published: string | null | undefined): boolean {
  return published !== undefined && published !== EDITION.id;
}

/** Asking the host again would wait for a take-over under way, which in turn waits for this worker to rest. */
async function successor(): Promise<ServiceWorker | null> {
  return self.registration.waiting ?? nextWorker(self.registration);
}

/** The host has moved on, so the next edition replaces this one as soon as it is whole. */
async function handOver(): Promise<void> {
  (await successor())?.postMessage(TAKE_OVER);
}

/** With no edition to hand over to, pages come straight from the host again. The shelf stays. */
async function withdraw(): Promise<Response> {
  await self.registration.unregister();
  return notice(updatingPage);
}

function notice(html: string): Response {
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
