import { siteJson } from "../site-json.ts";
import type { Finder, Item, Shelf } from "./finder.ts";

export interface Loaded {
  finder: Finder;
  shelves: Shelf[];
  /** Titles of the games whose index could not be fetched. */
  missing: string[];
}

/** The site's own pages, and the games that have an index of their own. */
interface Catalog {
  title: string;
  items: Item[];
  games: { id: string; title: string }[];
}

let finder: Finder | undefined;
const indexed = new Map<string, Promise<Shelf>>();

/**
 * Fetches what is not yet indexed, and reports as each game arrives: on a poor connection the game
 * in hand is searchable long before the others.
 */
export async function loadFinder(currentGame: string, report: (loaded: Loaded) => void): Promise<void> {
  const [{ Finder }, catalog] = await Promise.all([
    import("./finder.ts"),
    siteJson<Catalog>("assets/rulewright/search.json"),
  ]);
  finder ??= new Finder();
  const loaded: Loaded = { finder, shelves: [], missing: [] };

  async function shelve({ id, title }: Catalog["games"][number]): Promise<void> {
    try {
      const items = id ? await siteJson<Item[]>(`${id}/search.json`) : catalog.items;
      const shelf = { id, title, items };
      const adding = indexed.get(id) ?? loaded.finder.add(shelf).then(() => shelf);
      indexed.set(id, adding);
      loaded.shelves.push(await adding);
    } catch {
      loaded.missing.push(title);
    }
    report({ ...loaded });
  }

  const all = [...catalog.games, { id: "", title: catalog.title }];
  await Promise.all(all.filter(({ id }) => id === currentGame).map(shelve));
  await Promise.all(all.filter(({ id }) => id !== currentGame).map(shelve));
}
