import { render } from "preact";
import { announce } from "../announce.ts";
import { Comparison } from "./comparison.tsx";
import { type Column, type Listing, type Row, readListing } from "./listing.ts";
import { Roller } from "./roller.tsx";
import { TablePainter } from "./table-painter.tsx";
import { PickBar, Toolbar } from "./toolbar.tsx";
import { type Change, changed, rowsIn, sortingOf, toggling, type View } from "./view.ts";

/** Laying rows out is what takes time, so more of them join the page as the reader nears its end. */
const ROWS_AT_ONCE = 100;
/** Safari refuses to change the address more than a hundred times in ten seconds. */
const ADDRESS_PAUSE_MS = 120;

/** Any table of entries sorts. With `data-tools` it also filters, compares and prints, its view in the address. */
class LiveTable {
  private readonly listing: Listing;
  private readonly painter: TablePainter;
  private readonly hasTools: boolean;
  private readonly above = document.createElement("div");
  private readonly below = document.createElement("div");
  private readonly path = location.pathname;
  private readonly nearEnd = new IntersectionObserver(
    (sightings) =>
      sightings.some((sighting) => sighting.isIntersecting) && this.makeRoom(this.room + ROWS_AT_ONCE),
    { rootMargin: "600px" },
  );
  private view: View = new URLSearchParams();
  private rows: Row[] = [];
  private room = 0;
  private addressTimer = 0;

  constructor(
    private readonly element: HTMLElement,
    table: HTMLTableElement,
  ) {
    this.hasTools = element.hasAttribute("data-tools");
    this.listing = readListing(element, table);
    this.painter = new TablePainter(table, this.listing, {
      onSort: (column) => this.sortBy(column),
      onPick: this.hasTools ? (row) => this.change(toggling(this.view, "pick", row.id)) : undefined,
    });
    this.above.className = "rw-table-above";
    this.below.className = "rw-table-below";
    element.prepend(this.above);
    element.append(this.below);
  }

  start(signal: AbortSignal): void {
    const readAddress = () => {
      if (location.pathname === this.path)
        this.show(new URLSearchParams(this.hasTools ? location.search : ""));
    };
    readAddress();
    if (this.hasTools) window.addEventListener("popstate", readAddress, { signal });
    window.addEventListener("beforeprint", () => this.element.checkVisibility() && this.makeRoom(Infinity), {
      signal,
    });
    signal.addEventListener("abort", () => this.nearEnd.disconnect());
  }

  private readonly change: Change = (changes) => {
    this.show(changed(this.view, changes));
    if (!this.hasTools) return;
    if (!this.addressTimer) this.writeAddress();
  };

  /** Writes at once, and again after a pause if the view has moved on meanwhile. */
  private writeAddress(): void {
    const address = new URL(location.href);
    address.search = this.view.toString();
    this.addressTimer = 0;
    if (location.pathname !== this.path || address.href === location.href) return;
    history.replaceState(history.state, "", address);
    this.addressTimer = window.setTimeout(() => this.writeAddress(), ADDRESS_PAUSE_MS);
  }

  /** Upward, then downward, then as the book has it. */
  private sortBy({ field, label }: Column): void {
    const { column, direction } = sortingOf(this.view, this.listing.columns);
    const sort = column?.field !== field ? field : direction > 0 ? `-${field}` : "";
    this.change({ sort });
    announce(
      sort ? `Sorted by ${label}, ${sort === field ? "ascending" : "descending"}` : "In the book's order",
    );
  }

  private show(view: View): void {
    const rows = rowsIn(view, this.listing);
    const isSame = rows.length === this.rows.length && rows.every((row, place) => row === this.rows[place]);
    this.view = view;
    this.rows = rows;
    this.makeRoom(isSame ? this.room : this.hasTools ? ROWS_AT_ONCE : Infinity);
  }

  private makeRoom(room: number): void {
    this.room = room;
    this.painter.paint(this.view, this.rows.slice(0, room));
    this.draw();
    this.nearEnd.disconnect();
    const more = this.below.querySelector(".rw-more-rows");
    if (more) this.nearEnd.observe(more);
  }

  private mark(rolled: Row | undefined): void {
    for (const row of this.listing.rows) row.element.classList.toggle("rw-marked", row === rolled);
  }

  private draw(): void {
    const { listing, view, rows, change, hasTools } = this;
    const ids = new Set(view.getAll("pick"));
    const picked = listing.rows.filter((row) => ids.has(row.id));
    const ranges = listing.columns.filter(
      ({ type }) => type === "range" && this.element.hasAttribute("data-whole"),
    );
    render(
      <>
        {ranges.map((column) => (
          <Roller key={column.field} listing={listing} column={column} onRolled={(row) => this.mark(row)} />
        ))}
        {hasTools && <Toolbar listing={listing} view={view} rows={rows} change={change} />}
      </>,
      this.above,
    );
    render(
      <>
        {hasTools && rows.length === 0 && <p class="rw-card-note">No entry matches.</p>}
        {rows.length > this.room && (
          <button type="button" class="rw-button rw-more-rows" onClick={() => this.makeRoom(Infinity)}>
            Show the other {(rows.length - this.room).toLocaleString("en")}
          </button>
        )}
        {picked.length > 0 && <PickBar listing={listing} rows={picked} change={change} />}
        {picked.length > 0 && view.has("compare") && (
          <Comparison
            listing={listing}
            picked={picked}
            showsCards={view.has("compare", "cards")}
            change={change}
          />
        )}
      </>,
      this.below,
    );
  }
}

customElements.define(
  "rw-table",
  class extends HTMLElement {
    private live?: LiveTable;
    private connection?: AbortController;

    connectedCallback(): void {
      const table = this.querySelector("table");
      // A table within a card is there to be read, and may be cut in two for printing.
      if (!table || this.closest(".rw-card")) return;
      this.connection = new AbortController();
      this.live ??= new LiveTable(this, table);
      this.live.start(this.connection.signal);
    }

    disconnectedCallback(): void {
      this.connection?.abort();
    }
  },
);
