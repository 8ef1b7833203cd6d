import { useState } from "preact/hooks";
import { decimalText, plainDecimal, tr } from "../../../site/language.ts";
import { IconButton } from "../../components/icon-button.tsx";
import { useDrawing, useLatest } from "../../components/use-drawing.ts";
import { asText, sizeOf, typedNumber } from "../../plain.ts";
import type { ControlProps } from "../props.ts";

/** The steppers stop at the limits. Typing may pass them, which the engine reports as a problem. */
export function NumberControl(props: ControlProps) {
  const { name, field, value, limits, aria } = props;
  const onChange = useLatest(props.onChange);
  const shown = [name, field.label, field.type.name, field.optional, value, limits.min, limits.max];
  return useDrawing([...shown, JSON.stringify(aria)], () => <NumberBox {...props} onChange={onChange} />);
}

function NumberBox({ name, field, value, limits, aria, onChange }: ControlProps) {
  // An emptied box counts as the default, which must not appear in it while the reader is still typing.
  // A new state redraws the box at every keystroke, so that it goes back if the change is refused.
  const [{ isEmptied }, setState] = useState({ isEmptied: false });
  const setEmptied = (isEmptied: boolean) => setState({ isEmptied });
  const [size, min, max] = [sizeOf(value), sizeOf(limits.min), sizeOf(limits.max)];
  const isWhole = field.type.name !== "number";
  const box = {
    class: "rw-input",
    name,
    placeholder: field.optional ? "—" : undefined,
    value: isEmptied ? "" : isWhole ? asText(value) : decimalText(asText(value)),
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) => {
      setEmptied(text === "");
      onChange(text === "" ? (field.optional ? null : undefined) : keptAsTyped(plainDecimal(text)), name);
    },
    onBlur: () => setEmptied(false),
    ...aria,
  };
  // A number box would refuse 7/2.
  if (!isWhole) return <input type="text" {...box} />;

  function step(by: number): void {
    const next = Math.round(size || 0) + by;
    setEmptied(false);
    onChange(next < min ? Math.ceil(min) : next > max ? Math.floor(max) : next);
  }

  return (
    <div class="rw-stepper">
      <IconButton
        icon="minus"
        label={tr("Decrease {label}", { label: field.label })}
        isOff={size <= min}
        onClick={() => step(-1)}
      />
      <input
        type="number"
        min={Number.isNaN(min) ? undefined : Math.ceil(min)}
        max={Number.isNaN(max) ? undefined : max}
        inputMode={min >= 0 ? "numeric" : undefined}
        {...box}
      />
      <IconButton
        icon="plus"
        label={tr("Increase {label}", { label: field.label })}
        isOff={size >= max}
        onClick={() => step(1)}
      />
    </div>
  );
}

/** "05" and "-0" stay text, so that the box is not rewritten under the caret. */
function keptAsTyped(text: string) {
  const number = typedNumber(text);
  return String(number) === text ? number : text;
}
