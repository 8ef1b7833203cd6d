// One input with its label, help and problems.

import { useId } from "preact/hooks";
import type { Problem } from "../../engine/answers.ts";
import { Help } from "../links.tsx";
import { Problems } from "../problems.tsx";
import { Control } from "./control.tsx";
import type { ControlProps, Limits } from "./props.ts";

const COMPOUND = ["list", "map", "record", "grid"];
const ROOMY = ["entry", "sheet", "text", "prose"];
/** Past this length, help in a single column would run to many lines. */
const LONG_HELP = 76;

interface FieldProps extends Omit<ControlProps, "limits" | "ties"> {
  limits?: Limits;
  problems?: Problem[];
}

export function Field({ problems = [], ...props }: FieldProps) {
  const id = useId();
  const { field } = props;
  const limits = props.limits ?? { min: field.min, max: field.max, choices: null };
  const notes = [field.help && `${id}-help`, problems.length && `${id}-problems`].filter(Boolean);
  const described = { "aria-describedby": notes.join(" ") || undefined };
  const help = <Help html={field.help} id={`${id}-help`} />;
  const trouble = <Problems problems={problems} id={`${id}-problems`} />;

  if (COMPOUND.includes(field.type.name)) {
    return (
      <fieldset class="rw-field rw-field--wide" {...described}>
        <legend class="rw-field__label">{field.label}</legend>
        {help}
        <Control {...props} limits={limits} ties={{}} />
        {trouble}
      </fieldset>
    );
  }
  const ties = { id, ...described, "aria-invalid": problems.length > 0 };
  const isWide = ROOMY.includes(field.type.name);
  const isWordy = field.help.length > LONG_HELP;
  return (
    <div
      class={isWide ? "rw-field rw-field--wide" : "rw-field"}
      data-type={field.type.name}
      data-wordy={(isWordy && !isWide) || undefined}
    >
      <label class="rw-field__label" for={id}>
        {field.label}
      </label>
      <Control {...props} limits={limits} ties={ties} />
      {help}
      {trouble}
    </div>
  );
}
