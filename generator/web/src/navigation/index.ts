// Moves between the site's pages without a reload, so that the engine stays warm. The browser's Navigation
// API does the history and the scrolling; a browser without it loads each page as usual.

import { siteRoot } from "../site-root.ts";
import { fetchPage } from "./fetch-page.ts";
import { anchorLinks, swapPage } from "./swap-page.ts";

let shownPath = location.pathname;
let latestVisit: URL | undefined;

function leadsToAnotherPage(event: NavigateEvent, url: URL): boolean {
  if (!event.canIntercept || event.formData || event.downloadRequest !== null) return false;
  if (event.navigationType === "reload") return false;
  // A widget that writes its state into the address is going nowhere.
  if (event.navigationType !== "traverse" && event.destination.sameDocument) return false;
  return url.href.startsWith(siteRoot.href) && /(\/|\.html)$/.test(url.pathname);
}

async function visit(url: URL): Promise<void> {
  latestVisit = url;
  document.documentElement.classList.add("rw-leaving");
  const page = await fetchPage(url).catch(() => undefined);
  if (latestVisit !== url) return;
  stopWaiting();
  // The address has already changed, so a reload shows whatever the host has to say about it.
  if (!page) return location.reload();
  shownPath = url.pathname;
  swapPage(page);
}

function stopWaiting(): void {
  latestVisit = undefined;
  document.documentElement.classList.remove("rw-leaving");
}

function onNavigate(event: NavigateEvent): void {
  const url = new URL(event.destination.url);
  if (!leadsToAnotherPage(event, url)) return;
  if (event.navigationType === "traverse" && url.pathname === shownPath) {
    stopWaiting();
    return;
  }
  anchorLinks();
  event.intercept({ focusReset: "manual", handler: () => visit(url) });
}

const themeSwapsPages = document.getElementById("__config")?.textContent?.includes('"navigation.instant"');
if ("navigation" in window && !themeSwapsPages) navigation.addEventListener("navigate", onNavigate);
