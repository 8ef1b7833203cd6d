// A list: tick boxes where it holds nothing twice, picks in order, or rows of any other control.

import { LineIcon } from "../../line-icon.tsx";
import { useCalculator } from "../context.ts";
import type { FormType } from "../description.ts";
import { IconButton } from "../icon-button.tsx";
import { asList, asText, sizeOf } from "../plain.ts";
import { Control } from "./control.tsx";
import { AboutLink, LinkedOption, OptionGist, OptionName } from "./offer.tsx";
import { firstValue, Options } from "./options.ts";
import { Picker } from "./picker.tsx";
import { type ControlProps, isNumeric, memberOf } from "./props.ts";

const MOST_TICK_BOXES = 24;

export function ListControl(props: ControlProps) {
  const { form } = useCalculator().session;
  const { field, limits } = props;
  const item = field.type.item as FormType;
  if (!limits.choices && item.name !== "entry" && item.name !== "word") return <Rows {...props} />;
  const options = new Options(form, item, limits.choices);
  const Sort = field.unique && options.offered.length <= MOST_TICK_BOXES ? Ticks : Picks;
  const most = isNumeric(item) ? Number.NaN : sizeOf(limits.max);
  return (
    <>
      {most > 0 && (
        <p class="rw-field__count">
          {asList(props.value).length} of {most}
        </p>
      )}
      <Sort {...props} options={options} />
    </>
  );
}

function RemoveButton({ label, place, value, onChange }: ControlProps & { label: string; place: number }) {
  const held = asList(value);
  function remove(): void {
    // The last row's button goes with it, so the keyboard moves on to what adds a row.
    const adder = document.activeElement?.closest("ol")?.nextElementSibling;
    if (place === held.length - 1) (adder?.querySelector("button") ?? (adder as HTMLElement | null))?.focus();
    onChange(held.toSpliced(place, 1));
  }
  return <IconButton icon="close" label={`Remove ${label}`} onClick={remove} />;
}

function Ticks({ name, value, options, onChange }: ControlProps & { options: Options }) {
  const held = asList(value);
  const all = options.including(held);
  if (all.length === 0) return <p class="rw-help">Nothing to choose yet.</p>;
  return (
    <ul class="rw-list rw-ticks" data-brief={all.every(({ offer }) => !offer?.summary) || undefined}>
      {all.map((option) => {
        const others = held.filter((member) => asText(member) !== option.key);
        const isHeld = others.length < held.length;
        return (
          <li key={option.key} class="rw-offer" data-chosen={isHeld || undefined}>
            <label>
              <input
                type="checkbox"
                name={name}
                value={option.key}
                checked={isHeld}
                onChange={() => onChange(isHeld ? others : [...held, option.value])}
              />
              <span class="rw-offer__text">
                <OptionName option={option} />
                <OptionGist option={option} />
              </span>
            </label>
            <AboutLink option={option} />
          </li>
        );
      })}
    </ul>
  );
}

function Picks(props: ControlProps & { options: Options }) {
  const { name, field, value, options, onChange } = props;
  const held = asList(value);
  const keys = new Set(held.map(asText));
  const open = options.offered.filter(({ key }) => !field.unique || !keys.has(key));
  return (
    <>
      <ol class="rw-list">
        {held.map((member, place) => {
          const option = options.find(member);
          // What an entry is need not be said for every copy.
          const isCopy = held.indexOf(member) < place;
          return (
            <li key={place} class="rw-offer" data-copy={isCopy || undefined}>
              <LinkedOption option={option} />
              <RemoveButton {...props} label={option.name} place={place} />
            </li>
          );
        })}
      </ol>
      <Picker
        name={name}
        label={field.label}
        options={open}
        prompt={open.length ? "Add…" : "Nothing to add"}
        ties={{ "aria-label": `Add to ${field.label}` }}
        onPick={(option) => option && onChange([...held, option.value])}
      />
    </>
  );
}

function Rows(props: ControlProps) {
  const { name, field, value, limits, onChange } = props;
  const { form } = useCalculator().session;
  const held = asList(value);
  const item = field.type.item as FormType;
  const bounds = isNumeric(item) ? limits : { min: null, max: null, choices: null };
  const isFull = !isNumeric(item) && held.length >= sizeOf(limits.max);
  const fresh = firstValue(form, item, bounds.min);
  return (
    <>
      <ol class="rw-list">
        {held.map((member, place) => {
          const label = `${field.label} ${place + 1}`;
          return (
            <li key={place} class="rw-offer rw-offer--row">
              <fieldset class="rw-field" aria-label={item.name === "record" ? label : undefined}>
                <Control
                  name={`${name}.${place + 1}`}
                  field={memberOf(field, label)}
                  value={member}
                  limits={bounds}
                  ties={{ "aria-label": label }}
                  onChange={(given, typingIn) => onChange(held.with(place, given ?? fresh), typingIn)}
                />
              </fieldset>
              <RemoveButton {...props} label={label} place={place} />
            </li>
          );
        })}
      </ol>
      <button
        type="button"
        class="rw-button"
        name={name}
        aria-label={`Add to ${field.label}`}
        aria-disabled={isFull}
        onClick={() => isFull || onChange([...held, fresh])}
      >
        <LineIcon name="plus" /> Add
      </button>
    </>
  );
}
