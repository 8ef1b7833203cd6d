// A calculator's actions, and what the last one did.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Inputs } from "../../engine/requests.ts";
import { tr } from "../../site/language.ts";
import type { FormAction, FormField, Plain } from "../../wire/types.ts";
import { Group } from "../components/group.tsx";
import { Help } from "../components/links.tsx";
import { useCalculator } from "../context.ts";
import { Field } from "../controls/field.tsx";
import { type Limits, plainField } from "../controls/props.ts";
import { Entry } from "../log/log.tsx";
import { changed, own } from "../plain.ts";
import { act } from "../play/commands.ts";
import type { ActionOutcome } from "../session.ts";
import { useAskStates } from "./ask-states.ts";

/** In a form of one step, the actions whose inputs are in sight. A list in sight has its rows' own. */
export function Actions() {
  const { form } = useCalculator().session;
  const inSight = form.steps[0]?.inputs ?? [];
  const actions = form.actions.filter(
    ({ sets, rows }) => !rows && sets.every((path) => inSight.includes(path.replace(/[.[].*/, ""))),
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

interface ActionProps {
  action: FormAction;
  /** For an action with `for`, counted from 1. Without it the row is asked for. */
  row?: number;
  /** It stands in a dialog, which this closes. */
  onAct?: () => void;
}

export function Action({ action, row, onAct }: ActionProps) {
  const { session } = useCalculator();
  const { view, lastAction } = session;
  const [given, setGiven] = useState<Inputs>({});
  const isOff = session.state === "failed" || !view.actions[action.name];
  const askFor = (field: FormField, limits?: Limits) => {
    const pick = own(given, field.name);
    return { field, limits, value: pick === undefined ? firstPick(field, limits, row) : pick };
  };
  const buttons = view.rows[action.name] ?? [];
  const choices = buttons.flatMap(({ applies }, index) => (applies ? index + 1 : []));
  const rowAsks =
    action.rows && !row && !isOff ? [askFor(rowField(action), { min: null, max: null, choices })] : [];
  const onRow = Number(row ?? rowAsks[0]?.value) || undefined;
  const [states, follow] = useAskStates(session, {
    request: { ...session.asking, action: action.name, row: onRow },
    fields: action.asks,
    states: buttons[(onRow ?? 0) - 1]?.asks ?? view.asks[action.name] ?? {},
    picks: given,
    isCurrent: !isOff && session.isCurrent,
    rowCount: buttons.length,
  });
  const applying = action.asks.filter(({ name }) => !isOff && states[name]?.applies !== false);
  const asks = [...rowAsks, ...applying.map((field) => askFor(field, states[field.name]))];
  // The last potion has been drunk: the button waits for another pick, and never makes one for the reader.
  const canAct = !isOff && asks.every(({ field, limits, value }) => isOnOffer(value, field, limits));
  const answered = asks.filter(({ field, value }) => value !== null || field.optional);
  const asked = Object.fromEntries(answered.map(({ field, value }) => [field.name, value]));
  useLayoutEffect(() => follow(asked));

  function press(): void {
    setGiven({ ...given, ...asked });
    void act(session, action, row ? { ...asked, [action.variable as string]: row } : asked);
    onAct?.();
  }

  const button = (
    <button
      type="button"
      class={onAct ? "rw-button rw-button--primary" : "rw-button"}
      aria-disabled={!canAct}
      onClick={() => canAct && press()}
    >
      {action.label}
    </button>
  );
  return (
    <Group
      class={onAct ? "rw-asking" : "rw-action"}
      aria-label={action.label}
      data-asks={action.asks[0]?.type.name}
    >
      {!onAct && button}
      {asks.map((ask) => (
        <Field
          key={ask.field.name}
          name={`${action.name}.${ask.field.name}`}
          {...ask}
          onChange={(value) => setGiven(changed(given, { [ask.field.name]: value }))}
        />
      ))}
      {!onAct && lastAction?.action === action ? (
        <Done lastAction={lastAction} />
      ) : (
        <Help html={action.help} />
      )}
      {onAct && button}
    </Group>
  );
}

function rowField({ variable, rows, label }: FormAction): FormField {
  return plainField(variable as string, tr("{label}: which", { label }), { name: "row", input: rows });
}

function isOnOffer(value: Plain, field: FormField, limits?: Limits): boolean {
  if (!limits?.choices || ["list", "map"].includes(field.type.name)) return true;
  return (value === null && field.optional) || limits.choices.includes(value ?? limits.worked_out ?? null);
}

/** A row that acts is seldom meant as its own target, so another is offered first. */
function firstPick(field: FormField, limits?: Limits, row?: number): Plain {
  if (isOnOffer(field.default, field, limits)) return field.default;
  const choices = limits?.choices ?? [];
  return choices.find((choice) => field.type.name !== "row" || choice !== row) ?? choices[0] ?? null;
}

/** Where the log is in sight, only a refusal is told in place. */
export function Done({ lastAction: { entry, refusal } }: { lastAction: ActionOutcome }) {
  const { session } = useCalculator();
  if (refusal) {
    return (
      <p class="rw-problem rw-deed" role="alert">
        {refusal}
      </p>
    );
  }
  if (!entry || session.isPlaying) return null;
  return (
    <div class="rw-notice rw-deed">
      <Entry entry={entry} />
    </div>
  );
}
