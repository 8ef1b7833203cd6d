import { useState } from "preact/hooks";
import { announce } from "../announce.ts";
import { EntryCard } from "../cards/entry-card.tsx";
import { describeThrow, type Term, type Thrown, throwDice } from "../dice/throwing.ts";
import { ThrownDice } from "../dice/thrown-dice.tsx";
import { LineIcon } from "../line-icon.tsx";
import type { Column, Listing, Row } from "./listing.ts";

const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_SUMMED_DICE = 4;

/** The dice that a table's ranges imply: 2 to 12 is 2d6, 1 to "70+" is d100, and else every number is as likely. */
function diceFor(low: number, high: number, isOpen: boolean): { label: string; terms: Term[] } {
  const isSum = low > 1 && low <= MOST_SUMMED_DICE && COMMON_SIDES.includes(high / low);
  if (isSum) return { label: `${low}d${high / low}`, terms: [{ sign: 1, count: low, sides: high / low }] };
  if (low === 1) {
    const sides = (isOpen && COMMON_SIDES.find((sides) => sides >= high)) || high;
    return { label: `d${sides}`, terms: [{ sign: 1, count: 1, sides }] };
  }
  const die: Term = { sign: 1, count: 1, sides: high - low + 1 };
  return { label: `${low} to ${high}`, terms: [die, { sign: low < 1 ? -1 : 1, count: Math.abs(low - 1) }] };
}

interface Props {
  listing: Listing;
  column: Column;
  onRolled(row: Row | undefined): void;
}

/** The button that rolls on a range column, and what came up. */
export function Roller({ listing, column, onRolled }: Props) {
  const [last, setLast] = useState<{ thrown: Thrown; row?: Row; count: number }>();
  const ranges = listing.rows.flatMap((row) => {
    const { size, high } = row.cells[column.place] ?? {};
    return size === undefined || high === undefined ? [] : { row, low: size, high };
  });
  const ends = ranges.flatMap(({ low, high }) => [low, high]).sort((one, other) => one - other);
  const finite = ends.filter(Number.isFinite);
  const [lowest, highest] = [finite[0], finite.at(-1)];
  if (lowest === undefined || highest === undefined) return null;
  const { label, terms } = diceFor(lowest, highest, ends.at(-1) === Infinity);

  function roll(): void {
    const thrown = throwDice(terms);
    const row = ranges.find(({ low, high }) => low <= thrown.total && thrown.total <= high)?.row;
    setLast({ thrown, row, count: (last?.count ?? 0) + 1 });
    onRolled(row);
    announce(`Rolled ${describeThrow(thrown)}: ${row?.name ?? "no row"}`);
  }

  const isOneOfSeveral = listing.columns.some((other) => other !== column && other.type === "range");
  return (
    <div class="rw-roller">
      <button type="button" class="rw-button rw-button--primary" onClick={roll}>
        <LineIcon name="die" />
        Roll {label}
        {isOneOfSeveral && ` for ${column.label}`}
      </button>
      {last && <ThrownDice key={last.count} thrown={last.thrown} />}
      {last?.row && <EntryCard entry={`${listing.kind}/${last.row.id}`} />}
    </div>
  );
}
