// Makes each page that is opened work offline: with its calculator and its game's search, used or not.

import { store } from "./connection.ts";
import { downloadAll, type Shelf } from "./shelf.ts";

export function keepVisitedPages(connection: Promise<Shelf | undefined>): void {
  // A first page, and all that it fetched, arrived before there was a service worker to keep them.
  const fetched = [location.href];
  const companions = companionsOfPage();
  let lastRound = Promise.resolve();

  function keep(): void {
    lastRound = lastRound.then(async () => {
      const shelf = await connection;
      if (!shelf) return observer.disconnect();
      const path = location.pathname;
      const paths = fetched.splice(0).flatMap((address) => shelf.pathOf(address) ?? []);
      const wanted = [...paths, ...companions.splice(0).flatMap((list) => list(shelf))];
      if (!wanted.length) return;
      try {
        await downloadAll(await shelf.missing(wanted), (file) => store(shelf, file));
        document.documentElement.dataset.kept = path;
      } catch {
        companions.push(() => wanted); // for the next round
      }
    });
  }

  const observer = new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceResourceTiming[];
    const passedBy = entries.filter(({ workerStart, responseStart }) => !workerStart && responseStart);
    if (fetched.push(...passedBy.map(({ name }) => name))) keep();
  });
  observer.observe({ type: "resource", buffered: true });

  document.addEventListener("rw:page", () => {
    companions.push(...companionsOfPage());
    keep();
  });
  addEventListener("online", keep);
  keep();
}

/** Read from the page now; which files they come to is known only once the shelf is open. */
function companionsOfPage(): ((shelf: Shelf) => string[])[] {
  const game = document.querySelector<HTMLMetaElement>('meta[name="rw-game"]')?.content;
  const forms = [...document.querySelectorAll<HTMLElement>("form[data-calculator]")];
  const games = forms.map((form) => `${form.dataset.calculator?.split("/")[0]}/game.json`);
  return [(shelf) => [`${game}/search.json`, ...games, ...(forms.length ? shelf.edition.engine : [])]];
}
