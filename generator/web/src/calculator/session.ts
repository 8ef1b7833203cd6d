// One calculator at work: the open save, the engine's latest view of it, and the way back by undo.

import type { Inputs, Moved, Result, Rulings, Throw, View } from "../engine/answers.ts";
import { ask, Refusal } from "../engine/client.ts";
import { buildOf, isBlank, type Save } from "../saves/format.ts";
import type { Keeper } from "../saves/keeper.ts";
import type { Form, FormAction } from "./description.ts";
import { asRecord, type Changes, changed, own } from "./plain.ts";

const UNDO_DEPTH = 200;

export interface Deed {
  action: FormAction;
  throws: Throw[];
  before: View;
  /** Why the engine would not do it. */
  refusal?: string;
}

export function blankSave({ game, version, calculator }: Form): Save {
  return { format: 1, game, version, calculator, inputs: {}, rulings: {}, values: {} };
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export class Session {
  state: "loading" | "ready" | "failed" = "loading";
  /** Why the engine failed, or turned the inputs down. */
  trouble = "";
  view: View;
  /** Values that the rules have changed since the save was made. */
  moved: Moved[] = [];
  /** The last action, until anything else changes. */
  deed?: Deed;
  beganBlank = true;
  readonly past: Save[] = [];
  readonly future: Save[] = [];
  onChange = () => {};

  private viewed: string;
  /** A save that the engine has yet to bring up to date. */
  private unopened?: Save;
  private question = new AbortController();
  private typingIn = "";
  private acting = Promise.resolve();

  constructor(
    readonly form: Form,
    readonly keeper: Keeper,
    signal: AbortSignal,
  ) {
    this.view = form.view;
    this.viewed = choicesOf(keeper.blank);
    signal.addEventListener("abort", () => this.question.abort());
    keeper.onChange = () => this.onChange();
    keeper.onOpen = () => {
      this.past.length = this.future.length = 0;
      this.moved = [];
      this.deed = undefined;
      this.typingIn = "";
      this.beganBlank = isBlank(keeper.save);
      this.unopened = this.beganBlank ? undefined : keeper.save;
      void this.compute();
    };
  }

  get inputs(): Inputs {
    return this.keeper.save.inputs;
  }

  /** The house rules in force. The save keeps any that this edition does not have. */
  get rulings(): Rulings {
    const isSwitched = ([id, option]: [string, string]) =>
      (own(this.form.switchable, id) ?? []).indexOf(option) > 0;
    return Object.fromEntries(Object.entries(this.keeper.save.rulings).filter(isSwitched));
  }

  get asking(): { calculator: string; inputs: Inputs; rulings: Rulings } {
    return { calculator: this.form.calculator, inputs: this.inputs, rulings: this.rulings };
  }

  get isCurrent(): boolean {
    return this.viewed === choicesOf(this.keeper.save);
  }

  /** Whether the view is right, or will be in a moment. */
  get isLive(): boolean {
    return this.isCurrent || (this.state === "ready" && !this.trouble);
  }

  /** Never a number for other inputs: without the engine, the one that was saved, or none. */
  result(name: string): Result {
    const result = this.view.results[name] as Result;
    if (this.isLive) return result;
    const saved = own(this.keeper.save.values, name);
    const text = typeof saved === "number" ? String(saved) : "…";
    const type = ["list", "map", "record", "entry"].includes(result.shown.type) ? "prose" : "number";
    return { ...result, shown: { type, text }, out_of: result.out_of && { type: "number", text: "…" } };
  }

  /** `typingIn` names the control whose run of keystrokes makes one step of undo. */
  set(changes: Changes, typingIn = ""): void {
    const save = { ...this.keeper.save, inputs: changed(this.inputs, changes) };
    if ("name" in changes) delete save.name;
    this.edit(save, typingIn);
  }

  setRuling(id: string, option: string | undefined): void {
    this.edit({ ...this.keeper.save, rulings: changed(this.keeper.save.rulings, { [id]: option }) });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Actions wait their turn, so that two quick taps count twice. */
  act(action: FormAction, asked: Inputs): void {
    this.acting = this.acting.then(async () => {
      const { key } = this.keeper;
      try {
        const request = { ...this.asking, action: action.name, asked, seed: newSeed() };
        const { inputs, throws } = await ask(this.form.game, { op: "act", ...request });
        if (key && key !== this.keeper.key) return;
        this.set(Object.fromEntries(action.sets.map((name) => [name, inputs[name]])));
        this.deed = { action, throws, before: this.view };
      } catch (error) {
        if (!(error instanceof Refusal)) return this.fail(error);
        this.deed = { action, throws: [], before: this.view, refusal: error.message };
        this.onChange();
      }
    });
  }

  /** The reader has seen what moved, so the save may take today's values. */
  acceptMoved(): void {
    this.moved = [];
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
      const view = await ask(this.form.game, { op: "view", ...this.asking }, signal);
      signal.throwIfAborted();
      this.view = view;
      this.viewed = choicesOf(this.keeper.save);
      this.state = "ready";
      this.trouble = "";
      if (this.moved.length === 0 || Object.keys(this.keeper.save.values).length === 0) {
        this.keeper.refresh({ ...this.keeper.save, version: this.form.version, values: view.values });
      }
      this.onChange();
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.state = error instanceof Refusal ? "ready" : "failed";
    this.trouble = error instanceof Error ? error.message : String(error);
    this.onChange();
  }

  private async bringUpToDate(original: Save, signal: AbortSignal): Promise<void> {
    const opened = await ask(this.form.game, { op: "open", save: original }, signal);
    signal.throwIfAborted();
    this.unopened = undefined;
    this.moved = opened.moved;
    // Renamed entries take their new ids, in every input that was not edited in the meantime.
    const untouched = Object.entries(asRecord(opened.save.inputs)).filter(
      ([name]) => Object.hasOwn(original.inputs, name) && original.inputs[name] === this.inputs[name],
    );
    const save = { ...this.keeper.save, inputs: changed(this.inputs, Object.fromEntries(untouched)) };
    if (buildOf(save) !== buildOf(this.keeper.save)) this.keeper.refresh(save);
  }

  private edit(save: Save, typingIn = ""): void {
    if (!typingIn || typingIn !== this.typingIn) this.past.push(this.keeper.save);
    if (this.past.length > UNDO_DEPTH) this.past.shift();
    this.future.length = 0;
    this.apply(save, typingIn);
  }

  private travel(from: Save[], to: Save[]): void {
    const save = from.pop();
    if (!save) return;
    to.push(this.keeper.save);
    this.apply({ ...this.keeper.save, inputs: save.inputs, rulings: save.rulings }, "");
  }

  private apply(save: Save, typingIn: string): void {
    this.typingIn = typingIn;
    this.deed = undefined;
    // A save that the engine turned down may be mended by this edit.
    if (this.state === "ready" && this.trouble) this.unopened = undefined;
    // The old values belong to the old inputs; the engine's answer brings the new.
    this.keeper.edit({ ...save, values: {} });
    void this.compute();
  }
}

function choicesOf({ inputs, rulings }: Save): string {
  return JSON.stringify([inputs, rulings]);
}
