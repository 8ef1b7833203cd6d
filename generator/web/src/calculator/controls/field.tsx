// One input with its label, help and problems.

import { useId } from "preact/hooks";
import type { Problem } from "../../wire/types.ts";
import { Group } from "../components/group.tsx";
import { Help } from "../components/links.tsx";
import { Problems } from "../form/problems.tsx";
import { useWorkedOut, WorkedOutNote } from "../form/worked-out.tsx";
import { AnyControl } from "./any-control.tsx";
import { problemsAt, stateAt } from "./place.ts";
import type { ControlProps, Limits } from "./props.ts";

const COMPOUND = ["list", "map", "record", "grid"];
const ROOMY = ["entry", "sheet", "text", "prose"];
/** Past this length, help in a single column would run to many lines. */
const LONG_HELP = 76;

interface FieldProps extends Omit<ControlProps, "limits" | "aria"> {
  limits?: Limits;
  problems?: Problem[];
}

export function Field({ problems: given, ...props }: FieldProps) {
  const id = useId();
  const { field, place } = props;
  const value = useWorkedOut(props);
  const problems = given ?? problemsAt(place);
  const limits = props.limits ?? stateAt(place) ?? { min: field.min, max: field.max, choices: null };
  const notes = [field.help && `${id}-help`, problems.length && `${id}-problems`].filter(Boolean);
  const described = { "aria-describedby": notes.join(" ") || undefined };
  const help = <Help html={field.help} id={`${id}-help`} />;
  const trouble = <Problems problems={problems} id={`${id}-problems`} />;

  if (COMPOUND.includes(field.type.name)) {
    return (
      <Group class="rw-field rw-field--wide" data-path={props.name} aria-labelledby={id} {...described}>
        <div class="rw-field__label" id={id}>
          {field.label}
        </div>
        {help}
        <AnyControl {...props} value={value} limits={limits} aria={{}} />
        <WorkedOutNote {...props} />
        {trouble}
      </Group>
    );
  }
  const aria = { id, ...described, "aria-invalid": problems.length > 0 };
  const isWide = ROOMY.includes(field.type.name) || ["boxes", "track"].includes(field.drawn_as ?? "");
  const isWordy = field.help.length > LONG_HELP;
  return (
    <div
      class={isWide ? "rw-field rw-field--wide" : "rw-field"}
      data-path={props.name}
      data-type={field.type.name}
      data-wordy={(isWordy && !isWide) || undefined}
    >
      <label class="rw-field__label" for={id}>
        {field.label}
      </label>
      <AnyControl {...props} value={value} limits={limits} aria={aria} />
      <WorkedOutNote {...props} />
      {help}
      {trouble}
    </div>
  );
}
