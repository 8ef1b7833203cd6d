import type { Plain } from "../../engine/answers.ts";
import type { FormField, FormType } from "../description.ts";
import type { Given } from "../plain.ts";

export interface Limits {
  min: Plain;
  max: Plain;
  choices: Plain[] | null;
}

export interface ControlProps {
  /** The control's `name`: `level`, `points.str`, `gear.2`. */
  name: string;
  field: FormField;
  value: Plain;
  limits: Limits;
  /** Attributes that tie the control to its label, help and problems. */
  ties: { id?: string; "aria-label"?: string; "aria-describedby"?: string; "aria-invalid"?: boolean };
  /** `typingIn` is the control's name when the change is a keystroke. */
  onChange: (value: Given, typingIn?: string) => void;
}

export function isNumeric(type: FormType): boolean {
  return type.name === "integer" || type.name === "number";
}

/** A member of a list or map, as a field of its own. */
export function memberOf(field: FormField, label: string): FormField {
  return {
    ...field,
    label,
    type: field.type.item as FormType,
    optional: false,
    unique: false,
    default: null,
  };
}
