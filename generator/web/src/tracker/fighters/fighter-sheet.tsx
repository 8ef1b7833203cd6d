// One fighter's whole sheet. What is changed of a followed save is changed in that save.

import type { ComponentChildren } from "preact";
import { Dialog } from "../../calculator/components/dialog.tsx";
import { EntryLink } from "../../calculator/components/links.tsx";
import { Field } from "../../calculator/controls/field.tsx";
import { partsOfRecord } from "../../calculator/controls/lists/record.tsx";
import { memberOf } from "../../calculator/controls/props.ts";
import { InnerFeatures, InnerFields, useInnerView } from "../../calculator/controls/values/inner-sheet.tsx";
import { sheetSource } from "../../calculator/controls/values/sheet-source.ts";
import { sheetOf } from "../../calculator/description.ts";
import { realProblems } from "../../calculator/features/places.ts";
import { Problems } from "../../calculator/form/problems.tsx";
import { lineOfEdit } from "../../calculator/log/sentences.ts";
import { type Changes, changed, type Given } from "../../calculator/plain.ts";
import { isFigure, Meter } from "../../calculator/results/results.tsx";
import { Value } from "../../calculator/results/value.tsx";
import { FollowedRulingsNotice } from "../../calculator/rulings/notices.tsx";
import type { Inputs } from "../../engine/requests.ts";
import { type Change, changesBetween } from "../../saves/changes.ts";
import { fragmentOf } from "../../saves/link.ts";
import { withPart } from "../../saves/merge.ts";
import { writeSheet } from "../../saves/sheets.ts";
import { fetchSave } from "../../saves/store.ts";
import { tr } from "../../site/language.ts";
import { pageUrl } from "../../site/root.ts";
import type { Fighter, Plain, Result } from "../../wire/types.ts";
import { type Fight, useFight } from "../fight.ts";
import { Ailments } from "./ailments.tsx";
import { listOf, rowsOf, type SheetPlace, sheetIn, sheetPlaces } from "./rows.ts";

/** The changes that put a value at a path within a row. */
export function changesToRow({ session }: Fight, row: number, path: string[], value: Given): Change[] {
  const { save } = session.autosave;
  const rows = withPart(rowsOf(session), [row - 1, ...path], value);
  return changesBetween(save, {
    ...save,
    inputs: changed(save.inputs, { [listOf(session.form).name]: rows }),
  });
}

export function FighterSheet({ fighter, onClose }: { fighter: Fighter; onClose: () => void }) {
  const fight = useFight();
  const { session } = fight;
  const { form, inputs, view } = session;
  const { row, name } = fighter;
  const [list, rows] = [listOf(form), rowsOf(session)];
  const value = rows[row - 1] ?? null;
  const path = `${list.name}.${row}`;
  const inputsWith = (part: Plain) => ({ [list.name]: rows.with(row - 1, part) });
  const parts = partsOfRecord({
    name: path,
    field: memberOf(list, name),
    value,
    limits: { min: null, max: null, choices: null },
    aria: {},
    place: { calculator: form.calculator, inputs, view, problems: realProblems(view), path, inputsWith },
    onChange: (given, typingIn) =>
      fight.edit(
        () => ({ text: tr("Changed {name}", { name }) }),
        changesToRow(fight, row, [], given),
        typingIn,
      ),
  });
  const places = sheetPlaces(form).filter((place) => sheetIn(value, place) !== null);
  const own = parts.filter(({ field }) => !places.some((place) => place.field === field));
  const rest = (
    <>
      <Ailments fighter={fighter} />
      <div class="rw-fields">
        {own.map((part) => (
          <Field key={part.field.name} {...part} />
        ))}
      </div>
    </>
  );

  function remove(): void {
    onClose();
    void fight.do({ do: "remove", row });
  }

  return (
    <Dialog title={name} onClose={onClose}>
      {fight.refusal && <Problems problems={[{ message: fight.refusal, input: "", unreadable: false }]} />}
      {places.length === 0 && rest}
      {places.map((place, index) => (
        <HeldSheet key={place.field?.name} fighter={fighter} place={place} value={sheetIn(value, place)}>
          {index === 0 && rest}
        </HeldSheet>
      ))}
      <button type="button" class="rw-button rw-fighter__remove" onClick={remove}>
        {tr("Remove from the fight")}
      </button>
    </Dialog>
  );
}

interface HeldProps {
  fighter: Fighter;
  place: SheetPlace;
  value: Plain;
  children: ComponentChildren;
}

function HeldSheet({ fighter, place, value, children }: HeldProps) {
  const fight = useFight();
  const { form, autosave } = fight.session;
  const { sheet, calculator, sample, copy, isStored, base } = sheetSource(
    form,
    autosave.save.follows,
    place.type,
    value,
  );
  const stored = isStored ? fetchSave(form.game, sheet.id) : undefined;
  const inputs = { ...base, ...sheet.inputs };
  const view = useInnerView(calculator, inputs);
  const path = place.field ? [place.field.name] : [];
  const described = sheetOf(form, calculator);

  function onChange(changes: Changes, typingIn?: string): void {
    const isOwn = Object.keys(changes).every((input) => !Object.hasOwn(sheet.inputs, input));
    const laidOver = writeSheet({ ...sheet, inputs: changed(sheet.inputs, changes) });
    const made =
      stored && isOwn
        ? changesBetween(stored, { ...stored, inputs: changed(stored.inputs, changes) }, stored.id)
        : changesToRow(fight, fighter.row, path, laidOver);
    const asSave = (held: Inputs) => ({ ...autosave.blank, name: fighter.name, inputs: held });
    const line = (before: Inputs) =>
      lineOfEdit({ ...form, calculator }, asSave(before), asSave(changed(inputs, changes)));
    fight.edit(line, made, typingIn, inputs);
  }

  const inner = {
    name: [listOf(form).name, fighter.row, ...path].join("."),
    calculator,
    inputs,
    view,
    onChange,
  };
  const { shown = [], played = [] } = form.turns?.sheets[calculator] ?? {};
  const results = shown.flatMap((rule) => view?.results[rule] ?? []).filter(({ hidden }) => !hidden);
  const apart = fighter.ailment_lists.map(({ name }) => name.split(".").at(-1));
  const others = described.inputs
    .map(({ name }) => name)
    .filter((name) => !played.includes(name) && !apart.includes(name));
  const isBlank = sheet.source === "calculator";
  return (
    <>
      <p class="rw-help">
        {sample && (
          <EntryLink kind={sample.kind} id={sample.id}>
            {sample.name}
          </EntryLink>
        )}
        {stored && (
          <a href={pageUrl(form.game, "calculators", calculator) + fragmentOf(stored)}>
            {tr("Open the save of {name}", { name: fighter.name })}
          </a>
        )}
        {!sample && !stored && (copy ? tr("A copy, which is not among your saves") : described.title)}
      </p>
      {copy && <FollowedRulingsNotice copy={copy} />}
      <Figures results={results} />
      <InnerFields {...inner} names={played.filter((name) => !apart.includes(name))} />
      {children}
      <Problems problems={view ? realProblems(view) : []} />
      <details class="rw-fold" open={isBlank}>
        <summary>{tr("The rest of the sheet")}</summary>
        <div class="rw-calc__inner">
          <InnerFields {...inner} names={others} />
          <InnerFeatures {...inner} />
        </div>
      </details>
    </>
  );
}

function Figures({ results }: { results: Result[] }) {
  const each = results.flatMap((result) => (result.keys?.length ? result.keys : result));
  const sorted = [...each.filter(({ out_of }) => out_of), ...each.filter(({ out_of }) => !out_of)];
  return (
    <dl class="rw-fighter-figures">
      {sorted.map((result) => (
        <div key={result.name} data-sort={result.out_of ? "pool" : isFigure(result) ? "figure" : "line"}>
          <dt>{result.label}</dt>
          <dd>
            {result.shown.mean !== undefined && <small>{tr("avg")} </small>}
            <Value shown={result.shown} label={result.label} />
            {result.out_of && <small> / {result.out_of.text}</small>}
            {result.out_of && <Meter result={result} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
