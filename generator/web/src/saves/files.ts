// Saves as files: one save, or a JSON list of them.

import { BadSave, checkSave, parseJson, type Save } from "./format.ts";

const LARGEST_FILE_BYTES = 10_000_000;
const MOST_SAVES_IN_A_FILE = 1000;

/** Every save in the file, or none: one bad save refuses the whole. */
export async function savesInFile(file: File, game: string): Promise<Save[]> {
  if (file.size > LARGEST_FILE_BYTES) throw new BadSave("It is too large to be a save.");
  const raws = [parseJson(await file.text())].flat();
  if (raws.length === 0) throw new BadSave("It holds no saves.");
  if (raws.length > MOST_SAVES_IN_A_FILE) {
    throw new BadSave(`It holds more than ${MOST_SAVES_IN_A_FILE} saves.`);
  }
  return raws.map((raw) => checkSave(raw, game));
}

export function download(title: string, content: Save | Save[]): void {
  const link = document.createElement("a");
  link.download = `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "save"
  }.json`;
  link.href = URL.createObjectURL(
    new Blob([`${JSON.stringify(content, null, 2)}\n`], { type: "application/json" }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
