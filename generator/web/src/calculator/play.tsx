// A calculator's actions, and what the last one did.

import { useState } from "preact/hooks";
import type { Inputs } from "../engine/answers.ts";
import { useCalculator } from "./context.ts";
import { Field } from "./controls/field.tsx";
import { type FormAction, sheetOf } from "./description.ts";
import { Help } from "./links.tsx";
import { changed, valueOfField } from "./plain.ts";
import { Dice } from "./results/throw.tsx";
import type { Deed } from "./session.ts";

/** Outside the play view, only the actions whose inputs are in sight. */
export function Actions({ isPlaying }: { isPlaying: boolean }) {
  const { form } = useCalculator().session;
  const inSight = form.steps[0]?.inputs ?? [];
  const actions = form.actions.filter(
    ({ sets }) => isPlaying || sets.every((name) => inSight.includes(name)),
  );
  if (actions.length === 0) return null;
  return (
    <div class="rw-actions">
      {actions.map((action) => (
        <Action key={action.name} action={action} />
      ))}
    </div>
  );
}

function Action({ action }: { action: FormAction }) {
  const { session } = useCalculator();
  const { view, deed } = session;
  const [given, setGiven] = useState<Inputs>({});
  const isOff = session.state === "failed" || !view.actions[action.name];
  const asks = action.asks.flatMap((field) => {
    const limits = view.asks[action.name]?.[field.name];
    if (isOff || limits?.applies === false) return [];
    // The last pick may be on offer no longer: the potion has been drunk.
    const value = valueOfField(given, field);
    const choices = ["list", "map"].includes(field.type.name) ? undefined : limits?.choices;
    return { field, limits, value: !choices || choices.includes(value) ? value : (choices[0] ?? null) };
  });
  const asked = Object.fromEntries(
    asks.flatMap(({ field, value }) => (value === null ? [] : [[field.name, value]])),
  );
  return (
    <fieldset class="rw-action" aria-label={action.label}>
      <button
        type="button"
        class="rw-button"
        aria-disabled={isOff}
        onClick={() => isOff || session.act(action, asked)}
      >
        {action.label}
      </button>
      {asks.map((ask) => (
        <Field
          key={ask.field.name}
          name={`${action.name}.${ask.field.name}`}
          {...ask}
          onChange={(value) => setGiven(changed(given, { [ask.field.name]: value }))}
        />
      ))}
      {deed?.action === action && session.isCurrent ? <Done deed={deed} /> : <Help html={action.help} />}
    </fieldset>
  );
}

function Done({ deed }: { deed: Deed }) {
  const { session } = useCalculator();
  if (deed.refusal) {
    return (
      <p class="rw-problem rw-deed" role="alert">
        {deed.refusal}
      </p>
    );
  }
  const changes = sheetOf(session.form).inputs.flatMap(({ name, label }) => {
    const [before, after] = [deed.before, session.view].map(
      (view) => view.inputs[name]?.shown.text || "none",
    );
    return before === after ? [] : `${label} ${before} → ${after}`;
  });
  return (
    <div class="rw-notice rw-deed">
      <div>
        {changes.join("; ") || "Nothing changed."}
        <Dice throws={deed.throws} />
      </div>
      <button
        type="button"
        class="rw-button"
        aria-label={`Undo ${deed.action.label}`}
        onClick={() => session.undo()}
      >
        Undo
      </button>
    </div>
  );
}
