// The service worker of one edition. It serves that edition's files, from the cache or else from the host,
// and stores no file that it cannot tell to be that edition's.

import type { Edition } from "../../wire/types.ts";
import {
  CLAIM,
  CONTENTS,
  FROM_HOST,
  nextWorker,
  publishedEdition,
  TAKE_OVER,
  wholeGame,
} from "../edition.ts";
import { downloadAll, FileCache } from "../file-cache.ts";
import { fetchVerified, OtherEdition } from "./verify.ts";

declare const self: ServiceWorkerGlobalScope;
declare const EDITION: Edition;
/** The worker's own pages: the site's, and those of each game that has another language. */
declare const NOTICES: { site: Notices; games: [string, Notices][] };

type Notices = Record<"offline" | "updating", string>;

const root = new URL(self.registration.scope);
const fileCache = new FileCache(root, EDITION);
const onOwnMachine = /^(127\.|\[::1\]$|(.+\.)?localhost$)/.test(root.hostname);

self.addEventListener("install", (event) => event.waitUntil(restock()));
self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(() => fileCache.dropOtherEditions()));
});
self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(self.skipWaiting());
  if (event.data === CLAIM) event.waitUntil(self.clients.claim());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = fileCache.pathOf(request.url);
  if (request.method !== "GET" || request.headers.has("range") || path === undefined) return;
  if (request.url.endsWith(FROM_HOST)) return;
  if (path === CONTENTS) event.respondWith(new Response(JSON.stringify(EDITION)));
  else if (request.mode === "navigate") event.respondWith(servePage(request, path));
  else if (fileCache.lists(path)) event.respondWith(serveFile(event, path));
  // A page of a later edition must not be swapped in among this one's scripts: refused, it is navigated to.
  else if (path.endsWith(".html")) event.respondWith(Response.error());
});

/** An edition takes over only once it holds everything that the reader had of the one before. */
async function restock(): Promise<void> {
  const kept = (await fileCache.keptGames()).flatMap((game) => wholeGame(EDITION, game));
  const wanted = await fileCache.missing([...EDITION.shell, ...(await fileCache.everHeld()), ...kept]);
  await downloadAll(wanted, async (path) => fileCache.put(path, await fetchVerified(fileCache, path)));
}

async function stored(path: string): Promise<Response | undefined> {
  return fileCache.get(path).catch(() => undefined);
}

async function obtain(path: string, looking = stored(path)): Promise<Response> {
  const held = await looking;
  if (held) return held;
  const response = await fetchVerified(fileCache, path);
  // Full storage must not stand between a reader and a file that has arrived.
  await fileCache.put(path, response.clone()).catch(console.warn);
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
  const looking = stored(path);
  // An author's port serves one thing after another, and there the question costs little time.
  if (onOwnMachine && (await publishedEdition(root)) === null) return withdraw(path);
  if (fileCache.lists(`${path}/index.html`))
    return Response.redirect(fileCache.addressOf(`${path}/index.html`));
  try {
    const ours = fileCache.lists(path) && (await obtain(path, looking).catch(unlessOtherEdition));
    return ours || (await serveStranger(request, path));
  } catch {
    return notice(noticesFor(path).offline.replace("{home}", fileCache.addressOf("index.html")));
  }
}

function unlessOtherEdition(failure: unknown): undefined {
  if (!(failure instanceof OtherEdition)) throw failure;
}

/** A page that is not this edition's is shown as the host gives it, unless the host has moved on. */
async function serveStranger(request: Request, path: string): Promise<Response> {
  const response = await fetch(request);
  const isPage = fileCache.lists(path) || (response.ok && path.endsWith(".html"));
  const published = isPage ? await publishedEdition(root) : undefined;
  if (published === undefined || published === EDITION.id) return response;
  if (await successor()) return notice(noticesFor(path).updating.replace("{take over}", TAKE_OVER));
  return response.ok || published === null ? withdraw(path) : response;
}

/** Asking the host again would wait for a take-over under way, which in turn waits for this worker to rest. */
async function successor(): Promise<ServiceWorker | null> {
  return self.registration.waiting ?? nextWorker(self.registration);
}

/** The host has moved on, so the next edition replaces this one as soon as it is whole. */
async function handOver(): Promise<void> {
  (await successor())?.postMessage(TAKE_OVER);
}

/** With no edition to hand over to, pages come straight from the host again. The cache stays. */
async function withdraw(path: string): Promise<Response> {
  await self.registration.unregister();
  return notice(noticesFor(path).updating);
}

function noticesFor(path: string): Notices {
  return NOTICES.games.find(([folder]) => path.startsWith(folder))?.[1] ?? NOTICES.site;
}

function notice(html: string): Response {
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
