// Brings a file's saves into this browser, beside those that are there.

import { savesInFile } from "./files.ts";
import { BadSave, buildOf } from "./format.ts";
import type { Keeper } from "./keeper.ts";
import { listKept } from "./shelf.ts";

export interface Report {
  text: string;
  isBad: boolean;
}

export async function importFile(keeper: Keeper, file: File): Promise<Report> {
  const { game, calculator } = keeper.blank;
  const saves = await savesInFile(file, game).catch((error: unknown) =>
    error instanceof BadSave ? error.message : "It could not be read.",
  );
  if (typeof saves === "string") {
    return { text: `${file.name} cannot be imported. ${saves} Nothing was changed.`, isBad: true };
  }

  const present = new Map(listKept(game).map((kept) => [buildOf(kept.save), kept]));
  const results = saves.map((save) => ({ save, kept: present.get(buildOf(save)) ?? keeper.add(save) }));
  const first = results.find(({ save }) => save.calculator === calculator);
  if (first?.kept) keeper.open(first.kept);
  else if (first) keeper.openNew(first.save);

  const known = saves.filter((save) => present.has(buildOf(save))).length;
  const refused = results.filter(({ kept }) => !kept).length;
  const elsewhere = saves.filter((save) => save.calculator !== calculator).length;
  const added = saves.length - known - refused;
  const sentences = [
    `Imported ${added} ${added === 1 ? "save" : "saves"}.`,
    known && `Already here: ${known}.`,
    elsewhere && `For this game’s other calculators, and listed there: ${elsewhere}.`,
    refused && `Not kept, because this browser’s storage is full: ${refused}. Keep the file.`,
  ];
  return { text: sentences.filter(Boolean).join(" "), isBad: refused > 0 };
}
