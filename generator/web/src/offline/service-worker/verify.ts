import type { Shelf } from "../shelf.ts";

/** The host answered, but not with this edition's file. */
export class OtherEdition extends Error {}

/** Fetches a file of the shelf's edition. The browser's own cache is tried first: the hash decides. */
export async function fetchVerified(shelf: Shelf, path: string): Promise<Response> {
  for (const cache of ["force-cache", "reload"] as const) {
    const response = await fetch(shelf.addressOf(path), { cache });
    if (response.status >= 500) throw new Error(`${path}: status ${response.status}`);
    const body = await response.arrayBuffer();
    if ((await digest(body)) === shelf.edition.files[path]?.[0]) {
      return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }
  }
  throw new OtherEdition(path);
}

async function digest(body: ArrayBuffer): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", body);
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0");
}
