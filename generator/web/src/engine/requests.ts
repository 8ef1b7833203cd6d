// What can be asked of the engine, and what passes between the page and the worker.

import type { Acted, Explanation, Inputs, Opened, Outcome, Rulings, View } from "./answers.ts";

interface Question {
  calculator: string;
  inputs?: Inputs;
  rulings?: Rulings;
  seed?: number | null;
}

export type EngineRequest =
  | ({ op: "calculate" } & Question)
  | ({ op: "view" } & Question)
  | ({ op: "explain"; path: string[] } & Question)
  | ({ op: "act"; action: string; asked: Inputs } & Question)
  | { op: "open"; save: unknown };

export interface AnswerTo {
  calculate: Outcome;
  view: View;
  explain: Explanation;
  act: Acted;
  open: Opened;
}

export interface ToWorker {
  game: string;
  request: EngineRequest;
  /** An object URL that the page revokes once it no longer wants the answer. */
  ticket?: string;
}

/** Sent as JSON text: the engine's own, untouched. */
export type FromWorker = { ok: unknown } | { refused: string } | { failed: string };
