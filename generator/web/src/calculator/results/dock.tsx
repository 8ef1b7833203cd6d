// The scores that stay in view: beside the form, or at the foot of a narrow screen.

import { useCalculator } from "../context.ts";
import { grouped } from "../description.ts";
import { HouseRule } from "../rulings.tsx";
import { isFigure, Tile } from "./results.tsx";

const CROWD = 8;
const LONGEST_ABBREVIATION = 4;

export function Dock({ onProblems }: { onProblems: () => void }) {
  const { session } = useCalculator();
  const { form, view } = session;
  const figures = form.show.map((name) => session.result(name)).filter(isFigure);
  const problems = session.isLive ? view.problems.length : 0;
  const hasHouseRule = Object.keys(session.rulings).length > 0;
  const isCrowded = figures.length > CROWD;
  if (figures.length === 0) return null;
  return (
    <fieldset class={isCrowded ? "rw-dock rw-dock--crowded" : "rw-dock"} aria-label="Results">
      <div class="rw-dock__scores">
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
