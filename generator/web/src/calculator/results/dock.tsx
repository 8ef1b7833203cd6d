// The scores that stay in view: beside the form, or at the foot of a narrow screen.

import { useLayoutEffect, useRef } from "preact/hooks";
import { tr, trn } from "../../site/language.ts";
import type { Result } from "../../wire/types.ts";
import { Group } from "../components/group.tsx";
import { useCalculator } from "../context.ts";
import { grouped } from "../description.ts";
import { PendingList } from "../features/pending.tsx";
import { realProblems } from "../features/places.ts";
import { HouseRule } from "../rulings/rulings.tsx";
import type { Session } from "../session.ts";
import { isFigure, isRow, Tile } from "./results.tsx";

const CROWD = 8;
const LONGEST_ROW = 5;
const LONGEST_ABBREVIATION = 4;

/** On a phone: one row if they fit, and otherwise two of a length. */
function perRow(count: number): number {
  return count > LONGEST_ROW ? Math.ceil(count / 2) : count;
}

function abbreviationOf({ name }: Result): string | undefined {
  const last = name.slice(name.indexOf(".") + 1);
  return last.length <= LONGEST_ABBREVIATION && !/^\d+$/.test(last) ? last : undefined;
}

/** A phone's dock is small and has no headings, so it takes a row only if that fits and its captions are new. */
export function dockedResults(session: Session): Result[] {
  const shown = session.form.show.map((name) => session.result(name)).filter(({ hidden }) => !hidden);
  const room = 2 * LONGEST_ROW - shown.filter(isFigure).length;
  const captions: string[] = [];
  return shown.filter((result) => {
    if (!isRow(result)) return isFigure(result);
    const labels = result.keys?.map(({ label }) => label) ?? [];
    const fits = captions.length + labels.length <= room && !labels.some((label) => captions.includes(label));
    if (fits) captions.push(...labels);
    return fits;
  });
}

export function Dock({ onProblems }: { onProblems: () => void }) {
  const { session } = useCalculator();
  const { form, view } = session;
  const docked = dockedResults(session);
  const figures = docked.flatMap((result) => (isRow(result) ? (result.keys ?? []) : result));
  const groupOf = (result: Result) => (isRow(result) ? result.label : (form.rules[result.name]?.group ?? ""));
  const pending = session.isLive ? view.pending : [];
  const isCrowded = figures.length > CROWD;
  const hasContent = figures.length > 0 || pending.length > 0;

  // Whatever else keeps to the foot of the screen has to know how much of it the dock takes.
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = dock.current;
    if (!hasContent || !element) return;
    const main = element.parentElement?.querySelector<HTMLElement>(".rw-calc__main");
    const observer = new ResizeObserver(() => {
      const isAtFoot = main && element.offsetWidth >= main.offsetWidth;
      if (isAtFoot) main.style.setProperty("--rw-dock-height", `${element.offsetHeight}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [hasContent]);

  if (!hasContent) return null;
  return (
    <Group ref={dock} class={isCrowded ? "rw-dock rw-dock--crowded" : "rw-dock"} aria-label={tr("Results")}>
      <PendingList pending={pending} />
      <div class="rw-dock__scores" style={{ "--across": perRow(figures.length) }}>
        {grouped(docked, groupOf).map(([group, results]) => (
          <div key={group} class={results.every(isRow) ? "rw-tiles rw-tiles--row" : "rw-tiles"}>
            {group !== "" && <p class="rw-calc__group">{group}</p>}
            {results
              .flatMap((result) => (isRow(result) ? (result.keys ?? []) : result))
              .map((result) => (
                <Tile
                  key={result.name}
                  result={result}
                  caption={isCrowded ? abbreviationOf(result) : undefined}
                />
              ))}
          </div>
        ))}
      </div>
      <Flags onProblems={onProblems} />
    </Group>
  );
}

export function Flags({ onProblems }: { onProblems: () => void }) {
  const { session } = useCalculator();
  const problems = session.isLive ? realProblems(session.view).length : 0;
  const hasHouseRule = session.form.rulings.some(({ id }) => Object.hasOwn(session.rulings, id));
  return (
    <div class="rw-dock__flags">
      {hasHouseRule && <HouseRule />}
      {problems > 0 && (
        <button type="button" class="rw-dock__problems" onClick={onProblems}>
          {trn("{count} problem", "{count} problems", problems)}
        </button>
      )}
    </div>
  );
}
