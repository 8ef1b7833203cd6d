// Format 1 of a save. Only its envelope is checked here, so that saves can be listed, kept and exported
// while the engine is not running. What the inputs mean is the engine's business.

import type { Inputs, Plain, Rulings } from "../engine/answers.ts";

export interface Save {
  format: 1;
  game: string;
  version: string;
  calculator: string;
  name?: string;
  inputs: Inputs;
  rulings: Rulings;
  values: Record<string, Plain>;
}

/** A file or link that cannot be opened. The message is written for the reader. */
export class BadSave extends Error {}

export const LARGEST_SAVE_BYTES = 1_000_000;
const DEEPEST_NESTING = 30;
const MOST_INPUT_VALUES = 25_000;

export function isRecord(value: unknown): value is Record<string, Plain> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadSave("It is damaged, or is not a save.");
  }
}

/** Keys that this format does not know are carried along. */
export function checkSave(raw: unknown, game: string): Save {
  if (!isRecord(raw) || typeof raw.format !== "number") throw new BadSave("It is not a save.");
  if (raw.format > 1) throw new BadSave("It was made by a later edition of this site.");
  const { inputs, rulings = {}, values = {}, name = "", version = "" } = raw;
  const isWhole =
    raw.format === 1 &&
    [raw.game, raw.calculator, name, version].every((part) => typeof part === "string") &&
    isRecord(inputs) &&
    isRecord(values) &&
    isRecord(rulings) &&
    Object.values(rulings).every((option) => typeof option === "string");
  if (!isWhole) throw new BadSave("It is damaged: a part of it is missing or of the wrong sort.");
  if (raw.game !== game) throw new BadSave(`It belongs to another game, “${clip(String(raw.game))}”.`);
  countValues(raw, 0);
  if (countValues(inputs, 0) > MOST_INPUT_VALUES || JSON.stringify(raw).length > LARGEST_SAVE_BYTES) {
    throw new BadSave("It is too large to be a save.");
  }
  return { ...raw, version, rulings, values } as unknown as Save;
}

function countValues(value: unknown, depth: number): number {
  if (depth > DEEPEST_NESTING) throw new BadSave("It is nested too deeply to be a save.");
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce((count: number, inner) => count + countValues(inner, depth + 1), 1);
}

/** Equal for two saves of the same choices, whatever values they had. */
export function buildOf(save: Save): string {
  return JSON.stringify([save.calculator, save.name ?? "", save.inputs, save.rulings]);
}

export function isBlank(save: Save): boolean {
  return !save.name && Object.keys({ ...save.inputs, ...save.rulings }).length === 0;
}

export function titleOf(save: Save): string {
  const typed = typeof save.inputs.name === "string" ? save.inputs.name.trim() : "";
  return clip(save.name || typed || "Untitled");
}

function clip(text: string): string {
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}
