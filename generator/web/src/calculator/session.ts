// One calculator at work: the open save, the engine's latest view of it, and the way back by undo.

import { ask, Refusal } from "../engine/client.ts";
import type { Inputs, Rulings } from "../engine/requests.ts";
import type { Autosave } from "../saves/autosave.ts";
import { applyChanges, type Change, changesBetween, reversed } from "../saves/changes.ts";
import { isAlike } from "../saves/copies.ts";
import { newId, type Save } from "../saves/format.ts";
import { houseRulesOf, setHouseRules } from "../saves/house-rules.ts";
import { watchStorage } from "../saves/storage.ts";
import type { Form, FormAction, FormField, Moved, Question, Result, View } from "../wire/types.ts";
import { sheetOf } from "./description.ts";
import { followPicks, withAnswer } from "./features/answers.ts";
import { type Gains, gainsBetween } from "./features/gains.ts";
import { fetchLastView, keepLastView } from "./last-view.ts";
import type { LogEntry, LogLine } from "./log/entries.ts";
import { History, type Step } from "./log/history.ts";
import { lineOfEdit } from "./log/sentences.ts";
import { asRecord, type Changes, changed, type Given, own, valueAt, valueOfField } from "./plain.ts";
import { rehearse } from "./rehearsal.ts";
import { placeholderFor } from "./results/placeholder.ts";
import { type Difference, differences, type RulingChanges, switchedIn } from "./rulings/differences.ts";
import { type Asking, Viewer } from "./viewer.ts";

export interface ActionOutcome {
  action: FormAction;
  entry?: LogEntry;
  /** Why the engine would not do it. */
  refusal?: string;
}

export function blankSave({ original: game, version, calculator }: Form): Save {
  const empty = { inputs: {}, rulings: {}, values: {}, follows: {} };
  return { format: 2, id: "", edited: 0, game, version, calculator, ...empty };
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export class Session {
  state: "loading" | "ready" | "failed" = "loading";
  /** Why the engine failed, or turned the inputs down. */
  trouble = "";
  /** Values that the rules have changed since the save was made. */
  moved: Moved[] = [];
  /** A sentence for each of its entries that has another name in this edition. */
  renamed: string[] = [];
  /** The last action, until anything else changes. */
  lastAction?: ActionOutcome;
  /** What an edit of an input has brought and taken away. */
  gains?: Gains;
  beganBlank = true;
  /** How many saves have been opened. What a control remembers belongs to one of them. */
  openings = 0;
  /** The game's, once the reader has chosen any. Until then each save goes by its own. */
  houseRules?: Rulings;
  readonly history: History;
  /** At the table, edits go into the log as actions do. */
  isPlaying = false;
  onChange = () => {};

  private readonly viewer: Viewer;
  /** The last request, and the house rules that it was made from. */
  private lastAsking?: { asking: Asking; rules: Rulings };
  /** A save that the engine has yet to bring up to date. */
  private unopened?: Save;
  private question = new AbortController();
  private openedId = "";
  private typingIn = "";
  /** The save from before a run of keystrokes that is in the log. */
  private typedFrom?: Save;
  /** The input that was last edited, and the view from before, until the engine has answered. */
  private lastEdit?: { input: string; before: View };
  private removed = "";
  private acting = Promise.resolve();

  constructor(
    readonly form: Form,
    readonly autosave: Autosave,
    signal: AbortSignal,
  ) {
    this.history = new History(autosave);
    // The build's view is under no house rules, so they are read after it is noted.
    this.viewer = new Viewer(form.game, form.view, JSON.stringify(this.asking));
    this.houseRules = houseRulesOf(form.game);
    signal.addEventListener("abort", () => this.question.abort());
    watchStorage(() => this.followHouseRules(), signal);
    watchStorage(() => this.followLog(), signal);
    autosave.onChange = () => this.onChange();
    autosave.onCopies = () => void this.compute();
    autosave.onOpen = (save) => {
      this.openings++;
      this.history.open();
      this.moved = [];
      // A save that is opened again has its new names already, so the engine will not tell of them twice.
      if (!save.id || save.id !== this.openedId) this.renamed = [];
      this.openedId = save.id;
      this.lastAction = this.gains = this.lastEdit = undefined;
      this.typingIn = "";
      this.beganBlank = !save.name && Object.keys(save.inputs).length === 0;
      this.unopened = this.beganBlank ? undefined : save;
      if (autosave.isOwn && this.state !== "ready") void this.showLastView(save);
      void this.compute();
    };
  }

  get view(): View {
    return this.viewer.view;
  }

  get inputs(): Inputs {
    return this.autosave.save.inputs;
  }

  /** The house rules in force. The save keeps any that this edition does not have. */
  get rulings(): Rulings {
    return this.asking.rulings;
  }

  /** Where the open save was made under other rulings than those in force. */
  get otherRulings(): Difference[] {
    const { save, status } = this.autosave;
    return status === "new" ? [] : differences(this.form, save, this.rulings);
  }

  /** The very same object until the save or the house rules change. */
  get asking(): Asking {
    const { inputs, follows, rulings: made } = this.autosave.save;
    const rules = this.houseRules ?? made;
    const last = this.lastAsking;
    if (last?.rules === rules && last.asking.inputs === inputs && last.asking.follows === follows) {
      return last.asking;
    }
    const asking = {
      calculator: this.form.calculator,
      inputs,
      rulings: switchedIn(this.form, rules),
      follows,
    };
    this.lastAsking = { asking, rules };
    return asking;
  }

  get isCurrent(): boolean {
    return this.viewer.isFor(this.asking);
  }

  /** Whether the view is right, or will be in a moment. */
  get isLive(): boolean {
    return this.isCurrent || (this.state === "ready" && !this.trouble);
  }

  /** Never a number for other inputs: without the engine, the one that was saved, or none. */
  result(name: string): Result {
    const result = this.view.results[name] as Result;
    if (this.isLive) return result;
    return placeholderFor(
      result,
      this.otherRulings.length ? undefined : own(this.autosave.save.values, name),
    );
  }

  /** Opens a new save, which is made under the game's house rules. */
  begin(start: Pick<Save, "name" | "inputs">): void {
    const rulings = switchedIn(this.form, this.houseRules ?? {});
    this.autosave.openNew({ ...this.autosave.blank, ...start, rulings });
  }

  /** `typingIn` names the control whose run of keystrokes makes one step of undo. */
  set(changes: Changes, typingIn = ""): void {
    const save = { ...this.autosave.save, inputs: this.inputsWith(this.inputs, changes) };
    if ("name" in changes) delete save.name;
    if (this.isPlaying) this.logEdit(save, typingIn);
    else this.edit(save, typingIn);
  }

  answer({ keys, path }: Question, { type }: FormField, after: Given, typingIn = ""): void {
    const edit = { path, type, before: valueAt(this.inputs, keys), after };
    const inputs = followPicks(withAnswer(this.inputs, keys, after), edit, this.removed);
    this.edit({ ...this.autosave.save, inputs }, typingIn);
  }

  /** Answers go along with the picks that asked for them. */
  inputsWith(given: Inputs, changes: Changes): Inputs {
    let inputs = changed(given, changes);
    for (const field of sheetOf(this.form).inputs.filter(({ name }) => Object.hasOwn(changes, name))) {
      const [before, after] = [valueOfField(given, field), valueOfField(inputs, field)];
      inputs = followPicks(inputs, { path: field.name, type: field.type, before, after }, this.removed);
      if (this.isLive) this.lastEdit = { input: field.name, before: this.view };
    }
    return inputs;
  }

  /** Says which row `change` removes, since the list alone cannot tell one copy of an entry from the next. */
  removing(path: string, change: () => void): void {
    this.removed = path;
    change();
    this.removed = "";
  }

  dismissGains(): void {
    this.gains = undefined;
    this.onChange();
  }

  /** A save under another name, which goes into its Name box if it has one. */
  named({ name: _, ...save }: Save, name: string): Save {
    const hasBox = sheetOf(this.form).inputs.some(
      (input) => input.name === "name" && input.type.name === "text",
    );
    return hasBox ? { ...save, inputs: { ...save.inputs, name }, values: {} } : { ...save, name };
  }

  /** Sets house rules for the whole game. The reader's open save goes along. */
  switchRulings(changes: RulingChanges): void {
    const { save, isOwn } = this.autosave;
    this.history.note({ save, house: { rules: this.houseRules } });
    const rules = changed(this.houseRules ?? this.rulings, changes);
    if (isOwn) this.apply({ ...save, rulings: changed(save.rulings, changes) }, "");
    setHouseRules(this.form.game, rules);
  }

  /** Changes only the rulings that the open save counts as made under. */
  recordRulings(changes: RulingChanges): void {
    this.edit({ ...this.autosave.save, rulings: changed(this.autosave.save.rulings, changes) });
  }

  /** One step of undo. */
  edit(save: Save, typingIn = ""): void {
    const before = this.autosave.save;
    const isSameStep = typingIn && typingIn === this.typingIn;
    if (this.apply(save, typingIn) && !isSameStep) this.history.note({ save: before });
  }

  /** One entry of the log, which is one step of undo in every save that it changes. Nothing, if refused. */
  record(line: LogLine, changes: Change[] = []): LogEntry | undefined {
    if (changes.length > 0 && !this.applyToSaves(changes)) return undefined;
    const entry = { ...line, id: newId(), changes };
    this.history.note(entry);
    this.onChange();
    return entry;
  }

  clearLog(): void {
    this.history.clearLog();
    this.lastAction = undefined;
    this.onChange();
  }

  undo(): void {
    const back = this.travel(this.history.past.at(-1), reversed);
    if (back) this.history.undone(back);
    this.onChange();
  }

  redo(): void {
    const back = this.travel(this.history.future.at(-1), (changes) => changes);
    if (back) this.history.redone(back);
    this.onChange();
  }

  /** Work at the table waits its turn, so that two quick taps count twice. */
  queue(work: () => Promise<void>): Promise<void> {
    this.acting = this.acting.then(work).catch((error) => this.fail(error));
    return this.acting;
  }

  /** The reader has seen what moved, so the save may take today's values. */
  acceptMoved(): void {
    this.moved = [];
    this.renamed = [];
    this.autosave.refresh({ ...this.autosave.save, values: {} });
    void this.compute();
  }

  async compute(): Promise<void> {
    this.question.abort();
    this.question = new AbortController();
    const { signal } = this.question;
    if (this.state === "failed") this.state = "loading";
    this.onChange();
    try {
      if (this.unopened) await this.bringUpToDate(this.unopened, signal);
      await this.viewer.update(this.asking, signal);
      const { view, asked } = this.viewer;
      this.noteGains();
      this.state = "ready";
      this.trouble = "";
      const { save, isOwn } = this.autosave;
      if (isOwn) keepLastView(save, { rulesDigest: this.form.rules_digest, asked, view });
      const isUnread = this.moved.length > 0 && Object.keys(save.values).length > 0;
      // A save's values are those of its own rulings.
      if (!isUnread && this.otherRulings.length === 0) {
        this.autosave.refresh({ ...save, version: this.form.version, values: view.summary });
      }
      this.onChange();
      if (this.form.own_page) void rehearse(this.form, this.asking, signal);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.state = error instanceof Refusal ? "ready" : "failed";
    this.trouble = error instanceof Error ? error.message : String(error);
    this.onChange();
  }

  /** While the engine starts, and only if it would give the very same. */
  private async showLastView(save: Save): Promise<void> {
    const last = await fetchLastView(save);
    const isSame = last?.rulesDigest === this.form.rules_digest && last.asked === JSON.stringify(this.asking);
    if (!isSame || this.isCurrent) return;
    this.viewer.show(last.view, last.asked);
    this.onChange();
  }

  /** The engine gets the save's own rulings and copies, so that only a change of the book counts as a move. */
  private async bringUpToDate(original: Save, signal: AbortSignal): Promise<void> {
    const opened = await ask(this.form.game, { op: "open", save: original }, signal).catch((error) => {
      // It may have been mended since. If not, its view is refused with the reason.
      if (!(error instanceof Refusal)) throw error;
    });
    signal.throwIfAborted();
    this.unopened = undefined;
    if (!opened) return;
    this.moved = opened.moved;
    this.renamed = [...new Set([...this.renamed, ...opened.renamed])];
    // Renamed entries take their new ids, in every input that was not edited in the meantime.
    const untouched = Object.entries(asRecord(opened.save.inputs)).filter(
      ([name]) => Object.hasOwn(original.inputs, name) && original.inputs[name] === this.inputs[name],
    );
    const inputs = changed(this.inputs, Object.fromEntries(untouched));
    if (JSON.stringify(inputs) !== JSON.stringify(this.inputs))
      this.autosave.refresh({ ...this.autosave.save, inputs });
  }

  /** Earlier news stays through an edit elsewhere, or the form would jump under the reader's finger. */
  private noteGains(): void {
    if (!this.lastEdit) return;
    const { input, before } = this.lastEdit;
    const gains = gainsBetween(input, before, this.view);
    if (gains || input === this.gains?.input) this.gains = gains;
    this.lastEdit = undefined;
  }

  private followHouseRules(): void {
    const rules = houseRulesOf(this.form.game);
    if (JSON.stringify(rules) === JSON.stringify(this.houseRules)) return;
    this.houseRules = rules;
    this.lastAction = undefined;
    void this.compute();
  }

  private followLog(): void {
    if (!this.history.log.isOutdated) return;
    this.history.open();
    this.onChange();
  }

  /** A run of keystrokes is one entry, from where it began. */
  private logEdit(save: Save, typingIn: string): void {
    const from = typingIn && typingIn === this.typingIn ? this.typedFrom : undefined;
    const before = from ?? this.autosave.save;
    if (!this.apply(save, typingIn)) return;
    if (from) this.history.forgetLast();
    const changes = changesBetween(before, save);
    if (changes.length === 0) return;
    this.typedFrom = before;
    this.history.note({ ...lineOfEdit(this.form, before, save), id: newId(), changes });
  }

  /** Gives the step that leads back again, or nothing if storage would not have it. */
  private travel(step: Step | undefined, towards: (changes: Change[]) => Change[]): Step | undefined {
    if (!step) return undefined;
    this.gains = this.lastEdit = undefined;
    if ("changes" in step) return this.applyToSaves(towards(step.changes)) ? step : undefined;
    const { save } = this.autosave;
    const back = { save, house: step.house && { rules: this.houseRules } };
    if (!isAlike(step.save, save)) this.apply(step.save, "");
    if (step.house) setHouseRules(this.form.game, step.house.rules);
    return back;
  }

  private applyToSaves(changes: Change[]): boolean {
    const { autosave } = this;
    if (!autosave.save.id) autosave.refresh({ ...autosave.save, rulings: this.rulings });
    const refusal = applyChanges(autosave, changes, this.form);
    if (refusal) autosave.refusal = refusal;
    else this.edited("");
    return !refusal;
  }

  private apply(save: Save, typingIn: string): boolean {
    const isFirst = !save.id;
    const rulings = isFirst ? switchedIn(this.form, this.houseRules ?? {}) : save.rulings;
    // The old values belong to the old inputs; the engine's answer brings the new.
    return this.autosave.edit({ ...save, rulings, values: {} }, () => this.edited(typingIn));
  }

  private edited(typingIn: string): void {
    this.typingIn = typingIn;
    this.lastAction = this.typedFrom = undefined;
    void this.compute();
  }
}
