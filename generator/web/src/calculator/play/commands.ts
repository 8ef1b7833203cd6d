// What a player does at the table: the engine throws the dice, and the log keeps what came of it.

import { keepThrow } from "../../dice/tray.tsx";
import { ask, Refusal } from "../../engine/client.ts";
import type { Inputs } from "../../engine/requests.ts";
import { changesOf } from "../../saves/changes.ts";
import { copiesFor } from "../../saves/copies.ts";
import { labelled } from "../../site/language.ts";
import { announce } from "../../ui/announce.ts";
import type { FormAction } from "../../wire/types.ts";
import { fallOf, lineOfAction, lineOfRoll } from "../log/sentences.ts";
import { newSeed, type Session } from "../session.ts";

export function act(session: Session, action: FormAction, asked: Inputs): Promise<void> {
  return session.queue(async () => {
    const { openings, form, asking } = session;
    const { save } = session.autosave;
    try {
      const follows = { ...asking.follows, ...copiesFor(form.game, asked, asking.follows) };
      const request = {
        ...asking,
        follows,
        action: action.name,
        asked,
        seed: newSeed(),
        writes_through: true,
      };
      const acted = await ask(form.game, { op: "act", ...request });
      if (openings !== session.openings) return;
      const set = Object.fromEntries(acted.changed.map(([name]) => [name, acted.inputs[String(name)]]));
      const inputs = session.inputsWith(save.inputs, set);
      const changes = changesOf(save, { inputs, saves: acted.saves }, follows);
      const entry = session.record(lineOfAction(save, action, acted), changes);
      session.lastAction = entry && { action, entry };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      session.lastAction = { action, refusal: error.message };
    }
    session.onChange();
  });
}

/** Throws one random rule, or one key of it, into the log and the page's dice tray. */
export function roll(session: Session, path: string): Promise<void> {
  return session.queue(async () => {
    const { openings, form, asking } = session;
    const rolled = await ask(form.game, { op: "roll", ...asking, path, seed: newSeed() });
    if (openings !== session.openings) return;
    const line = lineOfRoll(session.autosave.save, rolled);
    session.record(line);
    keepThrow(line.text, fallOf(rolled));
    announce(`${labelled(rolled.label, rolled.shown.text)}.`);
  });
}
