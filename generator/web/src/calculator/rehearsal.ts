// A browser optimises Python for the code that it has seen run, and starts again on meeting other code. So the
// idle engine works out a few edits that nobody sees, or the reader's first ones would take twice as long.

import { askAside } from "../engine/client.ts";
import type { Form, FormField, Plain } from "../wire/types.ts";
import { Options } from "./controls/picker/options.ts";
import { isNumeric } from "./controls/props.ts";
import { sheetOf } from "./description.ts";
import { asRecord, sizeOf, valueOfField } from "./plain.ts";
import type { Asking } from "./viewer.ts";

const MOST_INPUTS = 4;
const LONGEST_MS = 2500;
/** Optimising takes a few of these. */
const PAUSE_MS = 100;
/** The last is likely to break a limit. */
const RISES = [1, 9];
const VIEW_ID = "rehearsal";

let isDone = false;

/** Once for each visit. It ends with the form's own inputs, from which the next edit starts. */
export async function rehearse(form: Form, asking: Asking, signal: AbortSignal): Promise<void> {
  if (isDone) return;
  isDone = true;
  const end = new AbortController();
  signal.addEventListener("abort", () => end.abort());
  setTimeout(() => end.abort(), LONGEST_MS);
  const edits = sheetOf(form)
    .inputs.filter(({ type }) => isNumeric(type.name === "map" && type.item ? type.item : type))
    .slice(0, MOST_INPUTS)
    .flatMap((field) =>
      RISES.map((by) => ({ [field.name]: raised(form, field, valueOfField(asking.inputs, field), by) })),
    );
  try {
    for (const edit of [...edits, ...edits, {}]) {
      const inputs = { ...asking.inputs, ...edit };
      await askAside(form.game, { op: "patch", ...asking, inputs, id: VIEW_ID, since: VIEW_ID }, end.signal);
      await new Promise((rested) => setTimeout(rested, PAUSE_MS));
    }
  } catch {
    // Only speed is lost. If the engine has failed, the reader's next edit starts it afresh.
  }
}

function raised(form: Form, { type }: FormField, value: Plain, by: number): Plain {
  if (type.name !== "map") return (sizeOf(value) || 0) + by;
  const [map, [first]] = [asRecord(value), new Options(form, type, null).offered];
  return first ? { ...map, [first.key]: (sizeOf(map[first.key] ?? null) || 0) + by } : map;
}
