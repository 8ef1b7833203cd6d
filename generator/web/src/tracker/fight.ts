// The open save as a fight: the engine's latest view of it, and the commands that move it on.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LogEntry, LogLine } from "../calculator/log/entries.ts";
import { newSeed, type Session } from "../calculator/session.ts";
import { ask, Refusal } from "../engine/client.ts";
import type { Inputs } from "../engine/requests.ts";
import { type Change, changesOf } from "../saves/changes.ts";
import { copiesFor } from "../saves/copies.ts";
import { newId } from "../saves/format.ts";
import { announce } from "../ui/announce.ts";
import type { DiceNeeded, Fighter, FightState, FightView, Plain } from "../wire/types.ts";
import type { Command } from "./command.ts";
import { lineOfCommand } from "./sentences.ts";

export class Fight {
  view?: FightView;
  /** Why the engine cannot show the fight. */
  trouble = "";
  /** Why it would not do the last command. */
  refusal = "";
  /** How many commands are still to be done. */
  private waiting = 0;
  private viewed = "";
  private asked = "";
  private opening: number;
  private question = new AbortController();
  private typing?: { control: string; entry: LogEntry; from: Inputs };

  constructor(readonly session: Session) {
    this.opening = session.openings;
  }

  get asking() {
    const { asking, autosave } = this.session;
    return { ...asking, fight: autosave.save.fight as FightState | undefined };
  }

  get isCurrent(): boolean {
    return this.waiting === 0 && this.viewed === JSON.stringify(this.asking);
  }

  get fighters(): Fighter[] {
    return this.view?.fighters ?? [];
  }

  fighter(row?: number): Fighter | undefined {
    return this.fighters.find((fighter) => fighter.row === row);
  }

  /** Asks for a new view if the save has changed since the last. */
  follow(): void {
    const { session, asking } = this;
    if (this.opening !== session.openings) {
      this.opening = session.openings;
      this.refusal = "";
    }
    const question = JSON.stringify(asking);
    if (session.state === "failed") this.asked = "";
    if (session.state === "failed" || this.waiting > 0 || question === this.asked) return;
    this.asked = question;
    this.question.abort();
    this.question = new AbortController();
    const { signal } = this.question;
    const show = (view: FightView | undefined, trouble: string) => {
      if (signal.aborted) return;
      Object.assign(this, { view, trouble, viewed: question });
      session.onChange();
    };
    ask(session.form.game, { op: "fight", ...asking }, signal).then(
      ({ view }) => show(view, ""),
      (error) =>
        error instanceof Refusal ? show(undefined, error.message) : signal.aborted || session.fail(error),
    );
  }

  /** One entry of the log. With typed `dice` that are too few nothing is done, and this gives those to ask for. */
  async do(command: Command, dice?: number[]): Promise<DiceNeeded | undefined> {
    const { session } = this;
    const { id } = session.autosave.save;
    let needs: DiceNeeded | undefined;
    this.waiting++;
    this.refusal = "";
    session.onChange();
    await session.queue(async () => {
      try {
        needs = await this.answer(command, dice, id);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refusal = error.message;
      } finally {
        this.waiting--;
        session.onChange();
      }
    });
    return needs;
  }

  /** A change by hand. A run of keystrokes in one `control` is one entry, told from what it began with. */
  edit(line: (from: Inputs) => LogLine, changes: Change[], control = "", from: Inputs = {}): void {
    const { session, typing } = this;
    const { history } = session;
    if (changes.length === 0) return;
    const earlier = control && typing?.control === control && history.past.at(-1) === typing.entry;
    let entry = session.record(line(from), changes);
    if (entry && earlier) {
      const joined = changes.map((change) => {
        const first = typing.entry.changes.find(
          ({ save, input }) => save === change.save && input === change.input,
        );
        return { ...change, before: (first ?? change).before };
      });
      history.forgetLast();
      history.forgetLast();
      entry = { ...line(typing.from), id: newId(), changes: joined };
      history.note(entry);
    }
    this.typing = entry && { control, entry, from: earlier ? typing.from : from };
  }

  private async answer(
    command: Command,
    dice: number[] | undefined,
    id: string,
  ): Promise<DiceNeeded | undefined> {
    const { session, asking } = this;
    const { form, autosave } = session;
    const { save } = autosave;
    if (id && save.id !== id) return undefined;
    const follows = {
      ...asking.follows,
      ...copiesFor(form.game, command as unknown as Inputs, asking.follows),
    };
    const answer = await ask(form.game, { op: "fight", ...asking, follows, command, dice, seed: newSeed() });
    if (answer.needs) return answer.needs;
    if (autosave.save.id !== save.id) return undefined;
    const isUnchanged = JSON.stringify(this.asking) === JSON.stringify(asking);
    const { inputs, saves } = answer;
    const line = lineOfCommand(command, answer);
    if (
      !session.record(
        line,
        changesOf(save, { inputs, saves, fight: answer.fight as unknown as Plain }, follows),
      )
    )
      return undefined;
    announce([line.text, ...(line.details ?? [])].join(" · "));
    if (!isUnchanged) return undefined;
    this.question.abort();
    this.view = answer.view;
    this.trouble = "";
    this.viewed = this.asked = JSON.stringify(this.asking);
    return undefined;
  }
}

export const FightContext = createContext<Fight | null>(null);

export function useFight(): Fight {
  return useContext(FightContext) as Fight;
}
