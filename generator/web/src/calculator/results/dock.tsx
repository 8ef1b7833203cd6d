// The scores that stay in view: beside the form, or at the foot of a narrow screen.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useCalculator } from "../context.ts";
import { grouped } from "../description.ts";
import { HouseRule } from "../rulings.tsx";
import { isFigure, Tile } from "./results.tsx";

const CROWD = 8;
const LONGEST_ROW = 5;
const LONGEST_ABBREVIATION = 4;

/** On a phone: one row if they fit, and otherwise two of a length. */
function perRow(count: number): number {
  return count > LONGEST_ROW ? Math.ceil(count / 2) : count;
}

export function Dock({ onProblems }: { onProblems: () => void }) {
  const { session } = useCalculator();
  const { form, view } = session;
  const figures = form.show.map((name) => session.result(name)).filter(isFigure);
  const problems = session.isLive ? view.problems.length : 0;
  const hasHouseRule = Object.keys(session.rulings).length > 0;
  const isCrowded = figures.length > CROWD;
  const hasFigures = figures.length > 0;

  // Whatever else keeps to the foot of the screen has to know how much of it the dock takes.
  const dock = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const element = dock.current;
    if (!hasFigures || !element) return;
    const main = element.parentElement?.querySelector<HTMLElement>(".rw-calc__main");
    const observer = new ResizeObserver(() =>
      main?.style.setProperty("--rw-dock-height", `${element.offsetHeight}px`),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [hasFigures]);

  if (!hasFigures) return null;
  return (
    <fieldset ref={dock} class={isCrowded ? "rw-dock rw-dock--crowded" : "rw-dock"} aria-label="Results">
      <div class="rw-dock__scores" style={{ "--across": perRow(figures.length) }}>
        {grouped(figures, ({ name }) => form.rules[name]?.group ?? "").map(([group, results]) => (
          <div key={group} class="rw-tiles">
            {group && <p class="rw-calc__group">{group}</p>}
            {results.map((result) => (
              <Tile
                key={result.name}
                result={result}
                caption={isCrowded && result.name.length <= LONGEST_ABBREVIATION ? result.name : undefined}
              />
            ))}
          </div>
        ))}
      </div>
      <div class="rw-dock__flags">
        {hasHouseRule && <HouseRule />}
        {problems > 0 && (
          <button type="button" class="rw-dock__problems" onClick={onProblems}>
            {problems} {problems === 1 ? "problem" : "problems"}
          </button>
        )}
      </div>
    </fieldset>
  );
}
