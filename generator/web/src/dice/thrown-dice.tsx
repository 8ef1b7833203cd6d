import { Fragment } from "preact";
import type { Thrown } from "./throwing.ts";

/** Each die as it fell, and the total. */
export function ThrownDice({ thrown }: { thrown: Thrown }) {
  return (
    <span class="rw-thrown">
      {thrown.terms.map(({ sign, count, sides, faces }, place) => (
        <Fragment key={place}>
          {(place > 0 || sign < 0) && <span>{sign < 0 ? "−" : "+"}</span>}
          {!sides && <span>{count}</span>}
          {faces.map((face, die) => (
            <span key={die} class="rw-thrown__die" title={`d${sides}`} data-round={sides !== 6 || undefined}>
              {face}
            </span>
          ))}
        </Fragment>
      ))}
      <span>=</span>
      <strong class="rw-thrown__total">{String(thrown.total).replace("-", "−")}</strong>
    </span>
  );
}
