// The log's lines, by the names and labels of the game.

import type { Inputs } from "../../engine/requests.ts";
import type { Save } from "../../saves/format.ts";
import { isSame } from "../../saves/merge.ts";
import { tr } from "../../site/language.ts";
import type { Acted, Form, FormAction, FormField, FormType, Plain, Rolled } from "../../wire/types.ts";
import { rowNames } from "../controls/lists/row-names.ts";
import { Options } from "../controls/picker/options.ts";
import { sheetOf } from "../description.ts";
import { asList, asRecord, asText, valueOfField } from "../plain.ts";
import type { LogLine } from "./entries.ts";

/** With the character's name before it, if there is one. */
export function byName(save: Save, text: string): string {
  const name = save.name || (typeof save.inputs.name === "string" ? save.inputs.name.trim() : "");
  return name ? tr("{name}: {text}", { name, text }) : text;
}

/** What came of an action: its rules' values, and what moved on whose sheet. */
export function detailsOf({ results, changes }: Acted["log"]): string[] {
  return [
    ...results.map(({ label, text }) => tr("{name}: {text}", { name: label, text })),
    ...changes.map(({ who, text }) => (who ? tr("{name}: {text}", { name: who, text }) : text)),
  ].map((text) => text.replaceAll(" → ", "\u00a0→\u00a0"));
}

/** The engine knows the name that was typed into the sheet, but not that of the save. */
export function lineOfAction(save: Save, { label }: FormAction, { log }: Acted): LogLine {
  const details = detailsOf(log);
  return {
    text: save.inputs.name ? log.text : byName(save, log.text),
    details: details.length > 0 ? details : [tr("Nothing changed.")],
    throws: log.throws,
    label,
  };
}

export function lineOfRoll(save: Save, { label, shown, throws }: Rolled): LogLine {
  return {
    text: byName(save, label),
    total: shown.text,
    throws: throws.length > 1 ? throws : throws.map((only) => ({ ...only, rule: "" })),
  };
}

/** A throw for the dice tray: "4, 2 → 9". */
export function fallOf({ shown, throws }: Rolled): string {
  const faces = throws.flatMap((thrown) => thrown.faces);
  return faces.length > 0 ? `${faces.join(", ")} → ${shown.text}` : shown.text;
}

/** Of a change that the player made by hand. */
export function lineOfEdit(form: Form, before: Save, after: Save): LogLine {
  function ofFields(fields: FormField[], old: Inputs, now: Inputs): string[] {
    return fields.flatMap((field) => ofField(field, valueOfField(old, field), valueOfField(now, field)));
  }

  function ofField(field: FormField, old: Plain, now: Plain): string[] {
    const { label, type } = field;
    if (isSame(old, now)) return [];
    if (type.name === "flag") return [`${now ? "+" : "−"}\u00a0${label}`];
    if (type.name === "list") return ofList(field, asList(old), asList(now));
    if (type.name === "record") return ofFields(type.fields ?? [], asRecord(old), asRecord(now));
    if (type.name === "map") {
      const keys = new Options(form, { name: "entry", kind: type.kind }, null);
      const part = (map: Plain, key: string) => asRecord(map)[key] ?? type.missing ?? 0;
      return Object.keys({ ...asRecord(old), ...asRecord(now) }).flatMap((key) =>
        ofField(
          { ...field, label: keys.find(key).name, type: type.item as FormType },
          part(old, key),
          part(now, key),
        ),
      );
    }
    if (["grid", "sheet", "prose"].includes(type.name)) return [tr("{label} changed", { label })];
    const options = new Options(form, type, []);
    const [was, is] = [old, now].map((value) => (asText(value) ? options.find(value).name : "—"));
    return [`${label} ${was}\u00a0→\u00a0${is}`];
  }

  function ofList(list: FormField, old: Plain[], now: Plain[]): string[] {
    const [oldNames, names] = [old, now].map((rows) => rowNames(form, after.follows, list, rows));
    const { fields } = list.type.item as FormType;
    if (fields && old.length === now.length) {
      return now.flatMap((row, index) =>
        ofFields(fields, asRecord(old[index]), asRecord(row)).map((text) =>
          tr("{name}: {text}", { name: names?.[index] ?? "", text }),
        ),
      );
    }
    const gone = [...old.keys()];
    const added = [...now.keys()].filter((index) => {
      const twin = gone.findIndex((earlier) => isSame(old[earlier], now[index]));
      return twin < 0 || gone.splice(twin, 1).length === 0;
    });
    return [
      ...added.map((index) => `+\u00a0${names?.[index]}`),
      ...gone.map((index) => `−\u00a0${oldNames?.[index]}`),
    ];
  }

  const { inputs } = sheetOf(form);
  const changed = inputs.filter(({ name }) => !isSame(before.inputs[name], after.inputs[name]));
  const label = changed.map((field) => field.label).join(", ");
  const details = ofFields(changed, before.inputs, after.inputs);
  const isSimple = details.length === 1 && changed.every(({ type }) => !type.item && !type.fields);
  return isSimple
    ? { text: byName(after, details.join()), label }
    : { text: byName(after, label), details, label };
}
