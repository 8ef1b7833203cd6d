// The files kept on this device. Each is filed under its path and its hash, so two editions can share the
// cache during an update: neither sees the other's files, and unchanged ones are not downloaded twice.

import type { Edition } from "../wire/types.ts";
import { isOfGame } from "./edition.ts";

const DOWNLOADS_AT_ONCE = 6;

export class FileCache {
  constructor(
    readonly root: URL,
    readonly edition: Edition,
  ) {}

  /** The path that an address has within the site, whether or not this edition has such a file. */
  pathOf(address: string): string | undefined {
    const { origin, pathname } = new URL(address);
    if (origin !== this.root.origin || !pathname.startsWith(this.root.pathname)) return undefined;
    try {
      return decodeURIComponent(pathname.slice(this.root.pathname.length)).replace(/(^|\/)$/, "$1index.html");
    } catch {
      return undefined;
    }
  }

  addressOf(path: string): string {
    const served = this.edition.directoryUrls ? path.replace(/(^|\/)index\.html$/, "$1") : path;
    return this.root.href + served.split("/").map(encodeURIComponent).join("/");
  }

  lists(path: string): boolean {
    return Object.hasOwn(this.edition.files, path);
  }

  sizeOf(paths: string[]): number {
    return paths.reduce((sum, path) => sum + (this.edition.files[path]?.[1] ?? 0), 0);
  }

  get(path: string): Promise<Response | undefined> {
    return caches.match(this.keyOf(path), { cacheName: this.nameOf("files") });
  }

  async put(path: string, response: Response): Promise<void> {
    await (await this.files()).put(this.keyOf(path), response);
  }

  async missing(paths: string[]): Promise<string[]> {
    const held = new Set(await this.keys());
    return [...new Set(paths)].filter((path) => this.lists(path) && !held.has(this.keyOf(path)));
  }

  /** This edition's paths of which the cache holds any edition's file. */
  async everHeld(): Promise<string[]> {
    return (await this.keys()).flatMap((key) => this.pathOf(key) ?? []).filter((path) => this.lists(path));
  }

  async dropOtherEditions(): Promise<void> {
    const current = new Set(Object.keys(this.edition.files).map((path) => this.keyOf(path)));
    const files = await this.files();
    await Promise.all((await this.keys()).filter((key) => !current.has(key)).map((key) => files.delete(key)));
  }

  async keptGames(): Promise<string[]> {
    const marks = await (await this.marks()).keys();
    return marks.map(({ url }) => new URL(url).searchParams.get("game") ?? "");
  }

  async markKept(game: string): Promise<void> {
    await (await this.marks()).put(this.markOf(game), new Response());
  }

  async forget(game: string): Promise<void> {
    await (await this.marks()).delete(this.markOf(game));
    const files = await this.files();
    const own = (await this.keys()).filter((key) => isOfGame(this.pathOf(key) ?? "", game));
    await Promise.all(own.map((key) => files.delete(key)));
  }

  private keyOf(path: string): string {
    return `${this.addressOf(path)}?${this.edition.files[path]?.[0]}`;
  }

  private markOf(game: string): string {
    return `${this.root.href}?${new URLSearchParams({ game })}`;
  }

  private async keys(): Promise<string[]> {
    return (await (await this.files()).keys()).map(({ url }) => url);
  }

  // Sites under one host share its storage, so the caches are named after the site.
  private nameOf(sort: "files" | "games"): string {
    return `rulewright ${sort} ${this.root.pathname}`;
  }

  private files(): Promise<Cache> {
    return caches.open(this.nameOf("files"));
  }

  private marks(): Promise<Cache> {
    return caches.open(this.nameOf("games"));
  }
}

/** Downloads a few paths at a time, and gives up at the first failure. */
export async function downloadAll(
  paths: string[],
  download: (path: string) => Promise<unknown>,
): Promise<void> {
  const waiting = paths.toReversed();
  const failures: unknown[] = [];
  async function work(): Promise<void> {
    for (let path = waiting.pop(); path && !failures.length; path = waiting.pop()) {
      await download(path).catch((failure) => failures.push(failure));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  if (failures.length) throw failures[0];
}
