// Another calculator's inputs: one of the reader's saves, an entry that holds a sheet, or filled in here.

import { useState } from "preact/hooks";
import type { Inputs } from "../../engine/answers.ts";
import { titleOf } from "../../saves/format.ts";
import { listKept } from "../../saves/shelf.ts";
import { useAnswer, useCalculator } from "../context.ts";
import { sheetOf } from "../description.ts";
import { EntryLink, pageUrl } from "../links.tsx";
import { asRecord, asText, changed } from "../plain.ts";
import { SampleOptions, sampleKey, samplesOf } from "../samples.tsx";
import { Fields } from "./fields.tsx";
import type { ControlProps } from "./props.ts";

const OTHER = "other";

export function SheetControl({ name, field, value, ties, onChange }: ControlProps) {
  const { form } = useCalculator().session;
  const calculator = field.type.calculator as string;
  const sheet = sheetOf(form, calculator);
  const [isOpen, setOpen] = useState(false);
  const samples = samplesOf(sheet);
  const saves = listKept(form.game, calculator);

  const sample = samples.find((candidate) => sampleKey(candidate) === value);
  const inputs = sample?.inputs ?? asRecord(value);
  const isEmpty = typeof value !== "string" && Object.keys(inputs).length === 0;
  const kept = saves.find(({ save }) => JSON.stringify(save.inputs) === JSON.stringify(value));
  const chosen = sample ? sampleKey(sample) : isEmpty ? "" : (kept?.key ?? OTHER);

  function pick(key: string): void {
    if (key === "") onChange(field.optional ? null : {});
    else if (key !== OTHER) onChange(saves.find((candidate) => candidate.key === key)?.save.inputs ?? key);
  }

  return (
    <>
      <select
        class="rw-input"
        name={name}
        value={chosen}
        onChange={(event) => pick(event.currentTarget.value)}
        {...ties}
      >
        <option value="">{field.optional ? "None" : "A blank sheet"}</option>
        {chosen === OTHER && (
          <option value={OTHER}>
            {typeof value === "string"
              ? `${value} (not in this edition)`
              : `${asText(inputs.name) || sheet.title} (as filled in here)`}
          </option>
        )}
        {saves.length > 0 && (
          <optgroup label="Your saves">
            {saves.map(({ key, save }) => (
              <option key={key} value={key}>
                {titleOf(save)}
              </option>
            ))}
          </optgroup>
        )}
        <SampleOptions samples={samples} />
      </select>
      <p class="rw-help">
        {sample ? (
          <EntryLink kind={sample.kind} id={sample.id}>
            {sample.name}
          </EntryLink>
        ) : (
          <>
            What you save in <a href={pageUrl(form.game, "calculators", calculator)}>{sheet.title}</a> can be
            picked here.
          </>
        )}
      </p>
      <details class="rw-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          Adjust the sheet<span class="rw-sr-only">: {field.label}</span>
        </summary>
        {isOpen && <InnerFields name={name} calculator={calculator} inputs={inputs} onChange={onChange} />}
      </details>
    </>
  );
}

interface InnerProps extends Pick<ControlProps, "name" | "onChange"> {
  calculator: string;
  inputs: Inputs;
}

/** Its limits and choices come from a view of its own. Its problems are the outer calculator's too. */
function InnerFields({ name, calculator, inputs, onChange }: InnerProps) {
  const { session } = useCalculator();
  const sheet = sheetOf(session.form, calculator);
  const { answer } = useAnswer({ op: "view", calculator, inputs, rulings: session.rulings });
  return (
    <div class="rw-calc__inner">
      <Fields
        sheet={sheet}
        names={sheet.inputs.map((field) => field.name)}
        prefix={`${name}.`}
        inputs={inputs}
        view={answer}
        problems={[]}
        onChange={(changes, typingIn) => onChange(changed(inputs, changes), typingIn)}
      />
    </div>
  );
}
