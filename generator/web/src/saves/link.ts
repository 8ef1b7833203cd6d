// A save in the fragment of an address: its JSON, deflated, in base64url.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { BadSave, checkSave, LARGEST_SAVE_BYTES, parseJson, type Save } from "./format.ts";

const PREFIX = "#save=";
const LONGEST_LINK = 200_000;

export function holdsSave(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export function fragmentOf(save: Save): string {
  const packed = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(save))), true));
  return PREFIX + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function saveInFragment(fragment: string, game: string): Save {
  if (fragment.length > LONGEST_LINK) throw new BadSave("It is too large to be a save.");
  let bytes: Uint8Array;
  try {
    const packed = atob(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    // A buffer of fixed size, so that a small link cannot unpack into a huge one.
    bytes = inflateSync(strToU8(packed, true), { out: new Uint8Array(LARGEST_SAVE_BYTES + 1) });
  } catch {
    throw new BadSave("It is damaged, or was cut short when it was copied.");
  }
  if (bytes.length > LARGEST_SAVE_BYTES) throw new BadSave("It is too large to be a save.");
  return checkSave(parseJson(strFromU8(bytes)), game);
}
