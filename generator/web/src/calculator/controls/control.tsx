// The control for each type of value.

import { BoardControl } from "../../board/board-control.tsx";
import { asRecord, asText, changed, valueOfField } from "../plain.ts";
import { ChoiceControl } from "./choice.tsx";
import { Field } from "./field.tsx";
import { ListControl } from "./list.tsx";
import { MapControl } from "./map.tsx";
import { NumberControl } from "./number.tsx";
import type { ControlProps } from "./props.ts";
import { SheetControl } from "./sheet.tsx";

const EXAMPLES: Record<string, string> = { dice: "2d6+1", range: "1-5", cell: "C4" };

export function Control(props: ControlProps) {
  const { name, field, value, limits, ties, onChange } = props;
  switch (field.type.name) {
    case "list":
      return <ListControl {...props} />;
    case "map":
      return <MapControl {...props} />;
    case "record":
      return <RecordControl {...props} />;
    case "sheet":
      return <SheetControl {...props} />;
    case "entry":
    case "word":
      return <ChoiceControl {...props} />;
    case "grid":
      return (
        <BoardControl
          grid={{ name, label: field.label, value }}
          legend={field.type.legend ?? []}
          cells={[]}
          routes={null}
          presets={[]}
          onChange={(changes) => onChange(changes[name])}
        />
      );
    case "flag":
      return (
        <input
          type="checkbox"
          name={name}
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
          {...ties}
        />
      );
    case "integer":
    case "number":
      return limits.choices ? <ChoiceControl {...props} /> : <NumberControl {...props} />;
    default:
      return limits.choices ? <ChoiceControl {...props} /> : <TextControl {...props} />;
  }
}

function TextControl({ name, field, value, ties, onChange }: ControlProps) {
  const type = field.type.name;
  const shared = {
    class: "rw-input",
    name,
    value: asText(value),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange(currentTarget.value || (field.optional ? null : ""), name),
    ...ties,
  };
  if (type === "prose") return <textarea rows={4} {...shared} />;
  if (type === "color") return <input type="color" {...shared} value={asText(value) || "#000000"} />;
  return <input type="text" placeholder={EXAMPLES[type]} {...shared} />;
}

function RecordControl({ name, field, value, onChange }: ControlProps) {
  const record = asRecord(value);
  return (
    <div class="rw-fields">
      {field.type.fields?.map((inner) => (
        <Field
          key={inner.name}
          name={`${name}.${inner.name}`}
          field={inner}
          value={valueOfField(record, inner)}
          onChange={(given, typingIn) => onChange(changed(record, { [inner.name]: given }), typingIn)}
        />
      ))}
      {field.optional && value !== null && (
        <button type="button" class="rw-button rw-field--wide" onClick={() => onChange(null)}>
          Clear {field.label}
        </button>
      )}
    </div>
  );
}
