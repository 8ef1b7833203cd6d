import { useState } from "preact/hooks";
import { type Column, fieldsOf, type Listing } from "./listing.ts";
import { type Change, filtersOf, readNumber, toggling, type View } from "./view.ts";

interface Props {
  listing: Listing;
  view: View;
  change: Change;
}

type ControlProps = Omit<Props, "listing"> & { column: Column };

/** More choices than this are picked from a list. */
const MOST_CHIPS = 16;
/** More fields than this beyond the columns wait to be asked for, or they would push the table out of sight. */
const MOST_EXTRAS = 3;
const CONTROLS = { limits: Limits, choices: Choices, words: Words };

/** A control for each field, by its type. */
export function FilterPanel({ listing, view, change }: Props) {
  const filled = fieldsOf(listing).filter(({ place }) => listing.rows.some((row) => row.cells[place]?.text));
  const extras = filled.filter((column) => column.isExtra);
  const [isWhole, setWhole] = useState(
    extras.length <= MOST_EXTRAS || view.has("show") || filtersOf(view, extras).length > 0,
  );
  const filterOf = (column: Column) => (
    <Filter key={column.field} column={column} view={view} change={change} />
  );
  return (
    <div class="rw-filters">
      {filled.filter((column) => !column.isExtra).map(filterOf)}
      {extras.length > MOST_EXTRAS && (
        <button type="button" class="rw-button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Fewer fields" : `${extras.length} more fields`}
        </button>
      )}
      {isWhole && extras.map(filterOf)}
      {isWhole && extras.length > 0 && (
        <fieldset data-wide>
          <legend>More columns</legend>
          {extras.map(({ field, label }) => (
            <Tick
              key={field}
              label={label}
              isOn={view.has("show", field)}
              onToggle={() => change(toggling(view, "show", field))}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}

function Filter(props: ControlProps) {
  const { label, type, control, choices } = props.column;
  const Control = CONTROLS[control];
  return (
    <fieldset data-wide={choices.length > 2 || undefined}>
      <legend>
        {label}
        {type === "dice" && " (average)"}
      </legend>
      <Control {...props} />
    </fieldset>
  );
}

export function Tick({ label, isOn, onToggle }: { label: string; isOn: boolean; onToggle(): void }) {
  return (
    <label class="rw-chip rw-tick">
      <input type="checkbox" checked={isOn} onChange={onToggle} />
      {label}
    </label>
  );
}

function Limits({ column, view, change }: ControlProps) {
  const limits = Object.entries({ min: "at least", max: "at most" }).map(([part, words]) => {
    const key = `${column.field}.${part}`;
    const typed = view.get(key) ?? "";
    return { key, words, typed, isWrong: /[^\s+−-]/.test(typed) && Number.isNaN(readNumber(typed)) };
  });
  return (
    <>
      {limits.map(({ key, words, typed, isWrong }) => (
        <input
          key={key}
          class="rw-input"
          aria-label={`${column.label} ${words}`}
          aria-invalid={isWrong}
          placeholder={words}
          // A phone's number pad has no slash, and often no minus.
          inputMode={column.type === "integer" && !column.hasNegatives ? "numeric" : "text"}
          value={typed}
          onInput={(event) => change({ [key]: event.currentTarget.value })}
        />
      ))}
      {limits.some(({ isWrong }) => isWrong) && <small role="alert">Type a number, such as 2 or 1/2.</small>}
    </>
  );
}

function Choices({ column: { field, label, type, choices }, view, change }: ControlProps) {
  const key = `${field}.is`;
  const wanted = view.getAll(key);
  const isLong = choices.length > MOST_CHIPS;
  return (
    <>
      {isLong && (
        <select
          class="rw-input"
          aria-label={label}
          value=""
          onChange={(event) => change(toggling(view, key, event.currentTarget.value))}
        >
          <option value="">Choose…</option>
          {choices.map((choice) => !wanted.includes(choice) && <option key={choice}>{choice}</option>)}
        </select>
      )}
      {(isLong ? wanted : choices).map((choice) => (
        <Tick
          key={choice}
          label={choice}
          isOn={wanted.includes(choice)}
          onToggle={() => change(toggling(view, key, choice))}
        />
      ))}
      {wanted.length > 0 && type !== "flag" && (
        <select
          class="rw-input"
          aria-label={`How to match ${label}`}
          value={view.get(`${field}.match`) ?? ""}
          onChange={(event) => change({ [`${field}.match`]: event.currentTarget.value })}
        >
          <option value="">any of these</option>
          {["list", "map"].includes(type) && <option value="all">all of these</option>}
          <option value="none">none of these</option>
        </select>
      )}
    </>
  );
}

function Words({ column: { field, label }, view, change }: ControlProps) {
  return (
    <input
      class="rw-input"
      aria-label={`${label} contains`}
      placeholder="contains"
      value={view.get(`${field}.has`) ?? ""}
      onInput={(event) => change({ [`${field}.has`]: event.currentTarget.value })}
    />
  );
}
