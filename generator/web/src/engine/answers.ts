// The shapes in which the engine answers. engine/answers.py describes each field.

export type Plain = boolean | number | string | null | Plain[] | { [key: string]: Plain };
export type Inputs = Record<string, Plain>;
export type Rulings = Record<string, string>;

export interface Outcome {
  values: Record<string, Plain>;
  problems: string[];
}

export interface Share {
  exact: string;
  text: string;
  size: number;
}

export interface Bar {
  text: string;
  exactly: Share;
  at_least?: Share;
  at_most?: Share;
}

export interface Part {
  name: string;
  label: string;
  key?: Shown;
  value: Shown;
}

export interface Square {
  kind: string;
  id: string;
  name: string;
  color: string;
  ink: string;
  symbol: string;
}

export interface Board {
  rows: string[][];
  legend: Square[];
}

export interface Shown {
  type:
    | "none"
    | "failed"
    | "flag"
    | "number"
    | "text"
    | "prose"
    | "dice"
    | "range"
    | "color"
    | "cell"
    | "entry"
    | "list"
    | "map"
    | "record"
    | "sheet"
    | "grid"
    | "chance"
    | "odds"
    | "uncounted";
  text: string;
  size?: number;
  kind?: string;
  id?: string;
  origin?: string;
  items?: Shown[];
  parts?: Part[];
  board?: Board;
  chance?: Share;
  mean?: string;
  bars?: Bar[];
}

export interface Result {
  name: string;
  label: string;
  random: boolean;
  shown: Shown;
  out_of?: Shown;
}

export interface Problem {
  message: string;
  input: string;
  unreadable: boolean;
}

export interface InputState {
  applies: boolean;
  min: Plain;
  max: Plain;
  choices: Plain[] | null;
  shown: Shown;
}

export interface Throw {
  rule: string;
  term: string;
  faces: string[];
  kept: boolean[];
}

export interface Routes {
  reach: Record<string, string>;
  path: string[];
  cost: string;
}

export interface View {
  values: Record<string, Plain>;
  results: Record<string, Result>;
  inputs: Record<string, InputState>;
  problems: Problem[];
  actions: Record<string, boolean>;
  asks: Record<string, Record<string, InputState>>;
  throws: Throw[];
  routes: Routes | null;
  held: Shown[];
}

export interface Source {
  type: "entry" | "ruling" | "rule" | "input";
  label: string;
  id: string;
  kind?: string;
  field?: string;
  row?: number;
  path?: string[];
  text?: string;
}

export interface Term {
  formula: string;
  filled: string;
  text: string;
  sources: Source[];
}

export interface Explanation {
  calculator: string;
  name: string;
  label: string;
  text: string;
  formula: string;
  filled: string;
  terms: Term[];
  effects: Term[];
  rulings: Source[];
  failure: string;
}

export interface Preset {
  kind: string;
  id: string;
  name: string;
  whole: boolean;
  inputs: Inputs;
}

export interface Acted {
  inputs: Inputs;
  throws: Throw[];
}

export interface Moved {
  name: string;
  label: string;
  before: string;
  after: string;
}

export interface Opened {
  save: Record<string, Plain>;
  moved: Moved[];
  problems: Problem[];
}
