// A list of records or of plain values. A record is one line, with its first number and first tick box on
// it, and opens to show the rest.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { labelled, tr } from "../../../site/language.ts";
import { LineIcon } from "../../../ui/line-icon.tsx";
import type { FormField, FormType, Plain } from "../../../wire/types.ts";
import { Group } from "../../components/group.tsx";
import { IconButton } from "../../components/icon-button.tsx";
import { useCalculator } from "../../context.ts";
import { Problems } from "../../form/problems.tsx";
import { useWorkedOut } from "../../form/worked-out.tsx";
import { asList, asRecord, sizeOf } from "../../plain.ts";
import { AnyControl } from "../any-control.tsx";
import { OwnEntryButton } from "../own-entry/own-entry.tsx";
import { firstValue, Options } from "../picker/options.ts";
import { Picker } from "../picker/picker.tsx";
import { placeWithin, problemsWithin } from "../place.ts";
import { type ControlProps, isNumeric, memberOf } from "../props.ts";
import { partsOfRecord, RecordControl } from "./record.tsx";
import { useRowActions } from "./row-actions.tsx";
import { namingField, rowGist, rowNames } from "./row-names.ts";

export function Rows(props: ControlProps) {
  const { name, field, value, limits, place, onChange } = props;
  const { form, autosave } = useCalculator().session;
  const { buttonsOf, outcomeOf } = useRowActions(props);
  const [opened, setOpened] = useState<number[]>([]);
  const held = asList(value);
  const item = field.type.item as FormType;
  const bounds = isNumeric(item) ? limits : { min: null, max: null, choices: null };
  const fresh = firstValue(form, item, bounds.min);
  const names = rowNames(form, autosave.save.follows, field, held);
  const counted = item.fields?.find(isCount);

  function add(row: Plain, isOpened: boolean): void {
    setOpened([...opened.filter((index) => index < held.length), ...(isOpened ? [held.length] : [])]);
    onChange([...held, row]);
  }

  return (
    <>
      {counted && held.length > 0 && (
        <p class="rw-rows__heading" aria-hidden="true">
          {counted.label}
        </p>
      )}
      <ol class={item.fields ? "rw-list rw-rows" : "rw-list"}>
        {held.map((member, index) => {
          const label = item.fields ? (names[index] as string) : `${field.label} ${index + 1}`;
          const row: ControlProps = {
            name: `${name}.${index + 1}`,
            field: memberOf(field, label),
            value: member,
            limits: bounds,
            place: placeWithin(place, index + 1, (part) => held.with(index, part)),
            aria: { "aria-label": label },
            onChange: (given, typingIn) => onChange(held.with(index, given ?? fresh), typingIn),
          };
          const isOpen = opened.includes(index);
          const others = opened.filter((other) => other !== index);
          const closeUp = () => setOpened(others.map((other) => (other > index ? other - 1 : other)));
          const remove = (
            <RemoveButton {...props} label={label} index={index} isWord={isOpen} onRemoved={closeUp} />
          );
          return item.fields ? (
            <li key={index} data-open={isOpen || undefined}>
              <RecordRow
                row={row}
                isOpen={isOpen}
                onToggle={() => setOpened(isOpen ? others : [...others, index])}
                buttons={buttonsOf(index, label)}
                remove={remove}
              />
              {outcomeOf(index)}
            </li>
          ) : (
            <li key={index} class="rw-offer rw-offer--row">
              <div class="rw-field">
                <AnyControl {...row} />
              </div>
              {buttonsOf(index, label)}
              {remove}
              {outcomeOf(index)}
            </li>
          );
        })}
      </ol>
      <Adder {...props} fresh={fresh} onAdd={add} />
      {outcomeOf(undefined)}
    </>
  );
}

function isCount({ type, drawn_as, has_choices }: FormField): boolean {
  return type.name === "integer" && !drawn_as && !has_choices;
}

interface RecordRowProps {
  row: ControlProps;
  isOpen: boolean;
  onToggle: () => void;
  buttons: ComponentChildren;
  remove: ComponentChildren;
}

function RecordRow({ row, isOpen, onToggle, buttons, remove }: RecordRowProps) {
  const { form, autosave } = useCalculator().session;
  const { label, type } = row.field;
  const parts = isOpen ? [] : partsOfRecord(row);
  const onLine = [type.fields?.find((field) => field.type.name === "flag"), type.fields?.find(isCount)];
  const others = parts.filter(({ field }) => !onLine.includes(field));
  const gist = rowGist(form, autosave.save.follows, type, others);
  return (
    <>
      <div class="rw-rows__line">
        <div class="rw-rows__name">
          <LineIcon name="next" />
          <button type="button" aria-expanded={isOpen} onClick={onToggle}>
            {label}
          </button>
          {gist && <small>{gist}</small>}
        </div>
        {buttons}
        {onLine.map((field) => {
          const part = parts.find((each) => each.field === field);
          return part && <LineControl key={part.name} {...part} rowName={label} />;
        })}
        {remove}
      </div>
      {isOpen ? (
        <Group class="rw-rows__fields" aria-label={label}>
          <RecordControl {...row} />
        </Group>
      ) : (
        <Problems problems={problemsWithin(row.place)} />
      )}
    </>
  );
}

function LineControl({ rowName, ...part }: Omit<ControlProps, "aria"> & { rowName: string }) {
  const { field } = part;
  const label = labelled(field.label, rowName);
  const control = (
    <AnyControl
      {...part}
      field={{ ...field, label }}
      value={useWorkedOut(part)}
      aria={{ "aria-label": label }}
    />
  );
  if (field.type.name !== "flag") return control;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the tick box is in `control`
    <label class="rw-rows__flag">
      {control}
      <span>{field.label}</span>
    </label>
  );
}

/** A row that is about an entry begins with picking it. Any other opens, to be filled in. */
function Adder(props: ControlProps & { fresh: Plain; onAdd: (row: Plain, isOpened: boolean) => void }) {
  const { name, field, value, limits, place, fresh, onAdd } = props;
  const { form } = useCalculator().session;
  const held = asList(value);
  const item = field.type.item as FormType;
  const isFull = !isNumeric(item) && held.length >= sizeOf(limits.max);
  const naming = namingField(item);
  const aria = { "aria-label": tr("Add to {label}", { label: field.label }) };
  // A field's choices may follow its siblings, so they are known only once the row is there.
  if (isFull || naming?.type.name !== "entry" || naming.has_choices) {
    return (
      <div class="rw-adder">
        <button
          type="button"
          class="rw-button"
          name={name}
          aria-disabled={isFull}
          onClick={() => isFull || onAdd(fresh, true)}
          {...aria}
        >
          <LineIcon name="plus" /> {tr("Add")}
        </button>
      </div>
    );
  }
  const rowOf = (entry: Plain) => ({ ...asRecord(fresh), [naming.name]: entry });
  const needsMore = Object.keys(asRecord(fresh)).some((key) => key !== naming.name);
  const add = (entry: Plain) => onAdd(rowOf(entry), needsMore);
  return (
    <div class="rw-adder">
      <Picker
        name={name}
        label={field.label}
        options={new Options(form, naming.type, null).offered}
        chosen={[]}
        prompt={tr("Add…")}
        picking={place && { place, valueWith: (option) => [...held, rowOf(option.value)] }}
        aria={aria}
        onPick={(option) => add(option.value)}
      />
      <OwnEntryButton type={naming.type} place={place} onSave={add} />
    </div>
  );
}

interface RemoveProps extends ControlProps {
  label: string;
  index: number;
  /** On an open row a cross would be taken for Close. */
  isWord?: boolean;
  onRemoved?: () => void;
}

export function RemoveButton({ name, label, index, value, onChange, isWord, onRemoved }: RemoveProps) {
  const { session } = useCalculator();
  const held = asList(value);
  function remove(): void {
    // The button may go with its row, so the keyboard moves on: to the next row, or to what adds one.
    const row = document.activeElement?.closest("li");
    const next = index === held.length - 1 ? row?.parentElement?.nextElementSibling : row;
    if (next !== row || row?.parentElement?.matches(".rw-rows")) {
      next?.querySelector<HTMLElement>("select, button")?.focus({ preventScroll: true });
    }
    onRemoved?.();
    session.removing(`${name}.${index + 1}`, () => onChange(held.toSpliced(index, 1)));
  }
  if (!isWord) return <IconButton icon="close" label={tr("Remove {label}", { label })} onClick={remove} />;
  return (
    <button
      type="button"
      class="rw-button rw-button--quiet"
      aria-label={tr("Remove {label}", { label })}
      onClick={remove}
    >
      {tr("Remove")}
    </button>
  );
}
