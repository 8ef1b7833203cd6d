import { useState } from "preact/hooks";
import { LineIcon } from "../line-icon.tsx";
import { FilterPanel } from "./filter-panel.tsx";
import type { Listing, Row } from "./listing.ts";
import { printCards } from "./printing/deck.tsx";
import { type Change, clearing, filtersOf, type View } from "./view.ts";

interface Props {
  listing: Listing;
  view: View;
  /** The rows that the view lets through. */
  rows: Row[];
  change: Change;
}

const counted = (count: number) => count.toLocaleString("en");

function print({ kind }: Listing, rows: Row[]): void {
  printCards(rows.map(({ id, name }) => ({ entry: `${kind}/${id}`, name })));
}

/** What stands above a kind's table. */
export function Toolbar({ listing, view, rows, change }: Props) {
  const [isOpen, setOpen] = useState(false);
  const filters = filtersOf(view, listing.columns);
  const total = listing.rows.length;
  const isNarrowed = filters.length > 0 || view.has("find");
  return (
    <>
      <div class="rw-tools">
        <input
          type="search"
          class="rw-input"
          aria-label={`Find in ${listing.title}`}
          placeholder="Find…"
          value={view.get("find") ?? ""}
          onInput={(event) => change({ find: event.currentTarget.value })}
        />
        {listing.columns.length > 1 && (
          <button type="button" class="rw-button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <LineIcon name="filter" />
            Filter
          </button>
        )}
        <button type="button" class="rw-button" disabled={!rows.length} onClick={() => print(listing, rows)}>
          <LineIcon name="print" />
          <span class="rw-tools__word">Print cards</span>
        </button>
      </div>
      {isOpen && <FilterPanel listing={listing} view={view} change={change} />}
      <div class="rw-tools-summary">
        <span role="status">
          {isNarrowed && `${counted(rows.length)} of `}
          {counted(total)} {total === 1 ? "entry" : "entries"}
        </span>
        {filters.map(({ column, words }) => (
          <button key={column.field} type="button" class="rw-chip" onClick={() => change(clearing([column]))}>
            <span class="rw-sr-only">Remove filter </span>
            {words}
            <LineIcon name="close" />
          </button>
        ))}
        {isNarrowed && (
          <button
            type="button"
            class="rw-button rw-button--quiet"
            onClick={() => change({ ...clearing(listing.columns), find: "" })}
          >
            Show all
          </button>
        )}
      </div>
    </>
  );
}

/** What can be done with the picked rows. It stays in view while the table does. */
export function PickBar({ listing, rows, change }: Omit<Props, "view">) {
  return (
    <div class="rw-pick-bar">
      <button
        type="button"
        class="rw-button rw-button--primary"
        disabled={rows.length < 2}
        onClick={() => change({ compare: listing.columns.length > 1 ? "fields" : "cards" })}
      >
        {rows.length < 2 ? "Pick another" : `Compare ${rows.length}`}
      </button>
      <button type="button" class="rw-button" onClick={() => print(listing, rows)}>
        Print picked
      </button>
      <button
        type="button"
        class="rw-button rw-button--quiet"
        aria-label="Unpick all"
        onClick={() => change({ pick: "" })}
      >
        <LineIcon name="close" />
      </button>
    </div>
  );
}
