// Generated from Python by generator/wire_types.py. Change the Python, then run `make wire`.

export interface ActCommand {
  do: "act";
  action: string;
  row?: number;
  asked: { [key: string]: Plain };
}

export interface ActRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "act";
  action: string;
  asked: { [key: string]: Plain };
  dice?: number[];
  writes_through?: boolean;
}

export interface Acted {
  inputs: { [key: string]: Plain };
  changed: ((string | number)[])[];
  throws: Throw[];
  log: LogLine;
  saves: { [key: string]: { [key: string]: Plain } };
  needs?: DiceNeeded;
}

export interface ActionOdds {
  rules: Result[];
  changes: LikelyChange[];
  falls: LikelyFall[];
}

/** An action that applies now. */
export interface ActionOffer {
  name: string;
  calculator: string;
  action: string;
  label: string;
  asks: { [key: string]: InputState };
}

export interface AddCommand {
  do: "add";
  rows: Plain[];
}

export interface Ailment {
  list: string;
  entry: Plain;
  shown: Shown;
  rounds: number | null;
}

/** Where a row can be given an entry by hand. */
export interface AilmentList {
  name: string;
  label: string;
  kind: string;
}

/** The type of the answer to each `op`. */
export interface AnswerTo {
  calculate: Outcome;
  view: WholeView;
  patch: ViewPatch;
  explain: Explanation;
  act: Acted;
  odds: ActionOdds;
  asks: { [key: string]: InputState };
  fight: Fought;
  simulate: Estimate;
  preview: Preview[];
  chart: Charted;
  open: Opened;
  roll: Rolled;
}

/** What the inputs of an action allow, given the answers so far. */
export interface AsksRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "asks";
  action: string;
  asked: { [key: string]: Plain };
  fight?: FightState | null;
  row?: number;
}

export interface Axis {
  name: string;
  label: string;
  can_split: boolean;
}

export interface Bar {
  text: string;
  exactly: Share;
  at_least?: Share;
  at_most?: Share;
  gap?: "empty" | "break";
}

export interface Board {
  rows: string[][];
  legend: Square[];
}

export interface CalculateRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "calculate";
}

/** Stat blocks as HTML, by entry. A big kind's first file says which file holds each other entry. */
export interface CardFile {
  cards: { [key: string]: string };
  elsewhere?: { [key: string]: string };
}

/** How a value's bars are laid out. */
export interface Chart {
  modes: ("exactly" | "at_least" | "at_most")[];
  has_columns: boolean;
  peak: string;
  lengths: number[];
  longest: number;
  cut: number | null;
  tick_every: number;
}

export interface ChartRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "chart";
  path: string;
  across: string;
  by: string;
}

/** A form's chart, and the inputs that it could be drawn across. */
export interface Charted {
  axes: Axis[];
  across: string;
  by: string;
  plot: Plot | null;
}

/** The dice to throw next. Each is typed as a number from 1 to `sides`. */
export interface DiceNeeded {
  label: string;
  term: string;
  count: number;
  sides: number;
  faces: string[] | null;
}

/** One build of the site, as the service worker knows it. */
export interface Edition {
  files: { [key: string]: [string, number] | [string, number, string] };
  shell: string[];
  engine: string[];
  artwork: string[];
  calculating: string[];
  directoryUrls: boolean;
  id: string;
}

/** A figure that a player's own entry may change. */
export interface EffectTarget {
  target: string;
  label: string;
  group: string;
}

/** One step of one effect. */
export interface EffectTerm {
  formula: string;
  filled: string;
  text: string;
  sources: Source[];
  step: string;
  status: "applied" | "outdone" | "off";
  reason: string;
  via: string;
}

export interface Estimate {
  tally: Tally;
  seed: number;
  margin: number;
  rounds: number | null;
  wins: { [key: string]: Rate };
  draws: Rate;
  unfinished: Rate;
  falls: Rate[];
}

export interface ExplainRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "explain";
  path: string[];
}

export interface ExplainedCase {
  when: string;
  then: string;
  holds: "yes" | "no" | "maybe";
  sources: Source[];
}

export interface Explanation {
  calculator: string;
  name: string;
  label: string;
  text: string;
  says: string;
  formula: string;
  filled: string;
  base: string;
  cases: ExplainedCase[];
  terms: Term[];
  effects: EffectTerm[];
  rulings: Source[];
  failure: string;
}

export interface Fact {
  label: string;
  text: string;
}

/** A copy of an entry that the sheet holds. */
export interface Feature {
  id: string;
  entry: Shown;
  name: string;
  gained_at: string;
  source: string;
  path: string;
  questions: Question[];
}

/** An entry that was granted, or that asks something. */
export interface FeatureLine {
  origin: string;
  entry: Shown;
  answers: Part[];
  text: string;
  marked: MarkedAnswer[];
}

export interface FightRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "fight";
  fight?: FightState | null;
  command?: TurnCommand | ActCommand | AddCommand | RemoveCommand | OrderCommand | GiveCommand | TakeCommand;
  dice?: number[];
}

/** A save keeps it under `fight`. Only the engine reads or changes it. */
export interface FightState {
  round: number;
  phase: number;
  seats: SavedSeat[];
}

export interface FightView {
  round: number;
  phase: string;
  fighters: Fighter[];
  sides: Side[];
  offers: ActionOffer[];
  is_over: boolean;
  winner: string | null;
  board: Board | null;
  plays_itself: boolean;
  problems: Problem[];
}

export interface Fighter {
  row: number;
  name: string;
  initials: string;
  side: string;
  order: string;
  is_out: boolean;
  is_acting: boolean;
  is_done: boolean;
  actions_left?: number;
  actions_in_all?: number;
  figures: Result[];
  ailments: Ailment[];
  ailment_lists: AilmentList[];
  offers: ActionOffer[];
  usual: string;
  enemies: number[];
  cell: string;
}

/** A copy of a save that an input follows. */
export interface Followed {
  calculator: string;
  inputs: { [key: string]: Plain };
  name?: string;
}

export interface Form {
  game: string;
  game_title: string;
  game_aliases: string[];
  original: string;
  extends: string[];
  parents: { [key: string]: string };
  version: string;
  rules_digest: string;
  calculator: string;
  own_page: boolean;
  sheets: { [key: string]: FormSheet };
  kinds: { [key: string]: OfferedKind };
  kind_titles: { [key: string]: string };
  asks: { [key: string]: FormField[] };
  gists: { [key: string]: string };
  bringers: string[];
  own_fields: { [key: string]: FormField[] };
  steps: FormStep[];
  play: FormStep | null;
  play_layout: PlayLayout | null;
  show: string[];
  rules: { [key: string]: FormRule };
  actions: FormAction[];
  turns: FormTurns | null;
  rulings: FormRuling[];
  switchable: { [key: string]: string[] };
  printed: SheetLayout;
  view: View;
}

export interface FormAction {
  name: string;
  label: string;
  help: string;
  asks: FormField[];
  sets: string[];
  variable?: string;
  rows?: string;
}

/** `min` and `max` are limits written as plain numbers; a view holds those that formulas give. */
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
  drawn_as?: string;
  has_choices?: boolean;
  is_worked_out?: boolean;
}

export interface FormOption {
  id: string;
  label: string;
  help: string;
}

export interface FormRule {
  help: string;
  group: string;
}

export interface FormRuling {
  id: string;
  question: string;
  answer: string;
  options: FormOption[];
}

/** A calculator's inputs: the form's own, or those of a `sheet of` input. */
export interface FormSheet {
  title: string;
  inputs: FormField[];
  rulings: string[];
  presets: Preset[];
  aliases: string[];
  targets: EffectTarget[];
}

export interface FormStep {
  title: string;
  help: string;
  inputs: string[];
  show: string[];
}

/** What makes a form a tracker. */
export interface FormTurns {
  rows: string;
  side: string;
  at: string;
  actions: { [key: string]: FormAction[] };
  sheets: { [key: string]: TrackedSheet };
  prepared: { [key: string]: PreparedFight };
}

export interface FormType {
  name: TypeName;
  kind?: string;
  words?: string[];
  item?: FormType;
  calculator?: string;
  fields?: FormField[];
  legend?: Square[];
  offered?: string;
  custom?: boolean;
  missing?: Plain;
  input?: string;
  includers?: string[];
}

export interface Fought {
  view: FightView;
  fight: FightState;
  inputs: { [key: string]: Plain };
  saves: { [key: string]: { [key: string]: Plain } };
  log: LogLine[];
  needs?: DiceNeeded;
}

export type GameRequest = CalculateRequest | ViewRequest | PatchRequest | ExplainRequest | ActRequest | RollRequest | OddsRequest | AsksRequest | FightRequest | SimulateRequest | PreviewRequest | ChartRequest | OpenRequest;

export interface GiveCommand {
  do: "give";
  row: number;
  list: string;
  entry: Plain;
  rounds: number | null;
}

/** What a control may offer, given the other inputs. Limits are plain numbers: 3 or "7/2". */
export interface InputState {
  applies: boolean;
  min: Plain;
  max: Plain;
  choices: Plain[] | null;
  shown: Shown;
  worked_out?: Plain;
}

export interface LikelyChange {
  who: string;
  label: string;
  before: string;
  after: Shown;
  by?: Shown;
}

export interface LikelyFall {
  who: string;
  chance: Share;
}

export interface LogChange {
  name: string;
  label: string;
  before: string;
  after: string;
  who: string;
  text: string;
}

export interface LogLine {
  text: string;
  results: Fact[];
  changes: LogChange[];
  throws: Throw[];
}

/** What a die's face counts as. */
export interface Mark {
  text: string;
  scores: boolean;
}

/** One that a sheet draws as boxes, a clock or a track. */
export interface MarkedAnswer {
  question: string;
  path: string;
  label: string;
  value: Shown;
}

export interface Moved {
  name: string;
  label: string;
  before: string;
  after: string;
}

export interface OddsRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "odds";
  action: string;
  asked: { [key: string]: Plain };
  fight?: FightState | null;
  row?: number;
}

/** An entry as a picker shows it. */
export interface Offer {
  id: string;
  name: string;
  summary: string;
  facts: [string, string][];
  added: boolean;
  has_requirements?: boolean;
}

export interface OfferFilter {
  label: string;
  values: [string, string[]][];
}

export interface OfferedKind {
  title: string;
  singular: string;
  entries: Offer[];
  filters?: OfferFilter[];
}

export interface OpenRequest {
  op: "open";
  game: string;
  save: unknown;
}

/** A save brought up to date. Whatever it holds that the game no longer knows is still in it. */
export interface Opened {
  save: { [key: string]: Plain };
  inputs: { [key: string]: Plain };
  moved: Moved[];
  renamed: string[];
  problems: Problem[];
}

export interface OrderCommand {
  do: "order";
  row: number;
  order: Plain;
}

/** The JSON of `calc --json`. */
export interface Outcome {
  values: { [key: string]: Plain };
  problems: string[];
}

/** An entry that the player has made. */
export interface OwnCard {
  name: string;
  singular: string;
  facts: Part[];
  description: string;
}

/** A field of a record or sheet, or a pair of a map. */
export interface Part {
  name: string;
  label: string;
  key?: Shown;
  value: Shown;
}

/** A view, for a form that asks for one after another. */
export interface PatchRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "patch";
  id: string;
  since: string;
}

/** Something that is still to choose. */
export interface Pending {
  label: string;
  path: string;
  left: string;
  problems: string[];
}

export type Plain = boolean | number | string | Plain[] | { [key: string]: Plain } | null;

/** In the order of a phone's screen. Each input of the play view has one place. */
export interface PlayLayout {
  about: string[];
  pools: Pool[];
  states: string[];
  ailments: string[];
  actions: string[];
  tracks: string[];
  rolls: string[];
  scores: string[];
  lists: string[];
  notes: string[];
  other_actions: string[];
}

export interface Plot {
  label: string;
  caption: string;
  alt: string;
  across_label: string;
  by_label: string;
  has_lines: boolean;
  across: string[];
  across_ticks: Tick[];
  scale: Tick[];
  series: Series[];
}

export interface Point {
  text: string;
  at: number | null;
}

export interface Pool {
  rule: string;
  input: string;
}

export interface PreparedFight {
  name: string;
  inputs: { [key: string]: Plain };
}

/** Inputs that an entry holds: a sample character's sheet, or a map for a grid input. */
export interface Preset {
  kind: string;
  id: string;
  name: string;
  whole: boolean;
  calculator?: string;
  inputs: { [key: string]: Plain };
}

export interface Preview {
  barred: string;
  moved: Moved[];
}

export interface PreviewRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "preview";
  trials: Trial[];
  compares: boolean;
}

export interface Printed {
  features: FeatureLine[];
  own: OwnCard[];
}

export interface Problem {
  message: string;
  input: string;
  path?: string;
  keys?: string[];
  unreadable: boolean;
}

/** One of an entry's `asks`. */
export interface Question {
  name: string;
  path: string;
  keys: string[];
  is_open: boolean;
}

/** How often something came about. */
export interface Rate {
  label: string;
  count: number;
  share: Share;
  low: number;
  high: number;
}

export interface RemoveCommand {
  do: "remove";
  row: number;
}

export interface Result {
  name: string;
  label: string;
  random: boolean;
  shown: Shown;
  out_of?: Shown;
  dice?: string;
  hidden?: boolean;
  keys?: Result[];
}

/** The dice of a random table's column. */
export interface Roll {
  text: string;
  terms: RollTerm[];
}

export interface RollRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "roll";
  path: string;
}

/** A term of a sum such as `2d6+1`: `count` dice, or with no `sides` the number `count` itself. */
export interface RollTerm {
  sign: 1 | -1;
  count: number;
  sides?: number;
  times?: number;
  lowest?: number;
  keep?: number;
  explosions?: number;
}

/** One rule, or one key of it, as it was thrown. */
export interface Rolled {
  label: string;
  shown: Shown;
  throws: Throw[];
}

/** What the rules' own `reach` and `path_cost` found on a grid, for drawing over it. */
export interface Routes {
  reach: { [key: string]: string };
  path: string[];
  cost: string;
}

/** An action with `for`, on one row. */
export interface RowButton {
  applies: boolean;
  asks: { [key: string]: InputState };
}

/** A ruling as the errata page lets a reader set it. */
export interface RulingSwitch {
  game: string;
  id: string;
  question: string;
  options: SwitchOption[];
}

/** What a fight knows of one row. */
export interface SavedSeat {
  name: string;
  copy: number;
  order: Plain;
  status: "waiting" | "acting" | "done";
  has_begun: boolean;
  spent: number;
  timers: SavedTimer[];
}

export interface SavedTimer {
  path: (string | number)[];
  entry: Plain;
  rounds: number;
  until: number;
}

/** The site's own pages, and the games that have an index of their own. */
export interface SearchCatalog {
  title: string;
  language: string;
  games: SearchedGame[];
  items: SearchItem[];
}

/** Something to find. */
export interface SearchItem {
  name: string;
  label: string;
  address: string;
  text: string;
  aliases?: string[];
  entry?: string;
  added?: boolean;
}

export interface SearchedGame {
  id: string;
  title: string;
  language: string;
}

export interface Series {
  label: string;
  points: Point[];
  strokes: number[][][];
}

/** A probability. */
export interface Share {
  exact: string;
  text: string;
  size: number;
}

/** The other inputs that are drawn on a grid. */
export interface SheetBoard {
  heights: string;
  cells: string[];
  has_route: boolean;
}

export interface SheetLayout {
  name: SheetSlot | null;
  scores: SheetSlot[];
  panels: SheetPanel[];
  questions: { [key: string]: SheetSlot };
}

/** A number past `most`, or whose limits lie further apart, is written in a box instead. */
export interface SheetMarks {
  shape: string;
  most: number;
  blank: number[];
}

export interface SheetOption {
  id: string;
  label: string;
}

export interface SheetPanel {
  title: string;
  sections: SheetSection[];
  wide?: boolean;
}

export interface SheetSection {
  title: string;
  slots: SheetSlot[];
}

/** The place of one input or rule, or of a record's field. */
export interface SheetSlot {
  name: string;
  source: "input" | "rule";
  form: "line" | "score" | "box" | "result" | "tick" | "ticks" | "boxes" | "row" | "marks" | "features" | "block" | "lines";
  large?: boolean;
  options?: SheetOption[];
  each?: "line" | "score" | "box" | "result" | "tick" | "ticks" | "boxes" | "row" | "marks" | "features" | "block" | "lines";
  marks?: SheetMarks;
  fields?: SheetSlot[];
  board?: SheetBoard;
  label?: string;
  lines?: number;
}

/** A value ready to draw. `text` is always a complete plain rendering; the rest allows a richer one. `failed` is a rule with no value, and `uncounted` a random one whose odds are past the work budget. */
export interface Shown {
  type: TypeName | "none" | "failed" | "chance" | "odds" | "uncounted";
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
  chart?: Chart;
}

export interface Side {
  id: string;
  label: string;
}

export interface SimulateRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "simulate";
  fight?: FightState | null;
  runs: number;
  tally?: Tally;
}

/** Where a term comes from. `field` and `row` (from 1) point into an entry's list of records. */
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

/** One sort of terrain in a board's legend. */
export interface Square {
  kind: string;
  id: string;
  name: string;
  color: string;
  ink: string;
  symbol: string;
}

export interface SwitchOption {
  id: string;
  label: string;
}

export interface TakeCommand {
  do: "take";
  row: number;
  list: string;
  entry: Plain;
}

/** The counts so far, from which a simulation goes on. */
export interface Tally {
  runs: number;
  wins: { [key: string]: number };
  draws: number;
  unfinished: number;
  rounds: number;
  falls: number[];
}

export interface Term {
  formula: string;
  filled: string;
  text: string;
  sources: Source[];
}

/** One dice term as it fell. */
export interface Throw {
  rule: string;
  term: string;
  faces: string[];
  kept: boolean[];
  exploded?: boolean[];
  counts_as?: (Mark | null)[];
}

export interface Tick {
  text: string;
  at: number;
}

export interface TrackedSheet {
  shown: string[];
  played: string[];
}

/** An entry that a picker offers. */
export interface Trial {
  entry: string;
  inputs: { [key: string]: Plain };
}

/** With `usual`, those who are acting do as `usually` says, and the turn ends. */
export interface TurnCommand {
  do: "start" | "next" | "usual" | "reset";
}

export type TypeName = "text" | "prose" | "integer" | "number" | "flag" | "dice" | "range" | "color" | "cell" | "image" | "entry" | "word" | "list" | "map" | "grid" | "sheet" | "record" | "row" | "answers" | "any";

/** Everything that a form draws. */
export interface View {
  summary: { [key: string]: Plain };
  results: { [key: string]: Result };
  inputs: { [key: string]: InputState };
  features: Feature[];
  pending: Pending[];
  worked_out: { [key: string]: Plain };
  problems: Problem[];
  actions: { [key: string]: boolean };
  asks: { [key: string]: { [key: string]: InputState } };
  rows: { [key: string]: RowButton[] };
  throws: Throw[];
  routes: Routes | null;
  held: Shown[];
  printed: Printed;
}

export interface ViewPatch {
  replaced: { [key: string]: unknown };
  merged: { [key: string]: { [key: string]: unknown } };
}

export interface ViewRequest {
  game: string;
  calculator: string;
  inputs?: { [key: string]: Plain };
  rulings?: { [key: string]: string };
  follows?: { [key: string]: Followed };
  seed?: number | null;
  op: "view";
}

/** Its `results` are those of every rule. */
export interface WholeView {
  summary: { [key: string]: Plain };
  results: { [key: string]: Result };
  inputs: { [key: string]: InputState };
  features: Feature[];
  pending: Pending[];
  worked_out: { [key: string]: Plain };
  problems: Problem[];
  actions: { [key: string]: boolean };
  asks: { [key: string]: { [key: string]: InputState } };
  rows: { [key: string]: RowButton[] };
  throws: Throw[];
  routes: Routes | null;
  held: Shown[];
  printed: Printed;
  values: { [key: string]: Plain };
}
