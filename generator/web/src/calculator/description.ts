// The description of a form, which the build puts into the page. book/forms/shapes.py describes each field.

import type { Plain, Preset, Square, View } from "../engine/answers.ts";

export interface Offer {
  id: string;
  name: string;
  summary: string;
  facts: [label: string, text: string][];
  added: boolean;
}

export interface FormType {
  name: string;
  kind?: string;
  words?: string[];
  item?: FormType;
  calculator?: string;
  fields?: FormField[];
  legend?: Square[];
}

export interface FormField {
  name: string;
  label: string;
  help: string;
  type: FormType;
  default: Plain;
  optional: boolean;
  unique: boolean;
  signed: boolean;
  group: string;
  min: string | null;
  max: string | null;
}

export interface FormStep {
  title: string;
  help: string;
  inputs: string[];
  show: string[];
}

export interface FormAction {
  name: string;
  label: string;
  help: string;
  asks: FormField[];
  sets: string[];
}

export interface FormRuling {
  id: string;
  question: string;
  answer: string;
  options: { id: string; label: string; help: string }[];
}

export interface FormSheet {
  title: string;
  inputs: FormField[];
  presets: Preset[];
}

export interface Form {
  game: string;
  game_title: string;
  version: string;
  calculator: string;
  own_page: boolean;
  sheets: Record<string, FormSheet>;
  kinds: Record<string, { title: string; singular: string; entries: Offer[] }>;
  kind_titles: Record<string, string>;
  steps: FormStep[];
  play: FormStep | null;
  show: string[];
  rules: Record<string, { help: string; group: string; words: string }>;
  actions: FormAction[];
  rulings: FormRuling[];
  switchable: Record<string, string[]>;
  view: View;
}

export function sheetOf(form: Form, calculator = form.calculator): FormSheet {
  return form.sheets[calculator] as FormSheet;
}

export function partsOf(form: Form): FormStep[] {
  return form.play ? [...form.steps, form.play] : form.steps;
}

/** Every rule that the form shows somewhere. */
export function displayedRules(form: Form): string[] {
  return [...new Set([...form.show, ...partsOf(form).flatMap((part) => part.show)])];
}

/** Items under their headings, in the order in which each heading first appears. */
export function grouped<Item>(items: Item[], groupOf: (item: Item) => string): [string, Item[]][] {
  return [...Map.groupBy(items, groupOf)];
}
