// The live twin of book/templates/forms/odds.html. A test holds the two to the same markup.

import type { Bar, Share, Shown } from "../../engine/answers.ts";

const MODES = { exactly: "Exactly", at_least: "At least", at_most: "At most" };
const MOST_ROWS = 12;
const MOST_TICKS = 8;
const TOWERING = 2.5;

type Mode = keyof typeof MODES;

function shareOf(bar: Bar, mode: Mode): Share {
  return bar[mode] ?? bar.exactly;
}

export function OddsChart({ label, shown }: { label: string; shown: Shown }) {
  const bars = shown.bars ?? [];
  const [first] = bars;
  if (!first) return null;
  const modes: Mode[] = first.at_least ? ["exactly", "at_least", "at_most"] : ["exactly"];
  const hasColumns = modes.length > 1 && bars.length > MOST_ROWS;
  const [tallest = first.exactly, next = tallest] = bars
    .map(({ exactly }) => exactly)
    .sort((one, other) => other.size - one.size);
  // One towering bar, such as the 0 of a miss, would flatten the others: it is cut short, and says its share.
  const peak = hasColumns && tallest.size > next.size * TOWERING ? next : tallest;
  const lengths = (bar: Bar) =>
    Object.fromEntries(
      modes.map((mode) => [`--${mode}`, shareOf(bar, mode).size / (mode === "exactly" ? peak.size : 1)]),
    );
  return (
    // A new figure when the modes change, because the chosen mode lives in the element.
    <figure
      key={modes.length}
      class={hasColumns ? "rw-odds rw-odds--columns" : "rw-odds"}
      data-mode="exactly"
    >
      <figcaption>
        <span class="rw-odds__title">{label}</span>
        {shown.mean !== undefined && (
          <span class="rw-odds__summary">
            Average <b>{shown.text}</b>
          </span>
        )}
      </figcaption>
      {modes.length > 1 && (
        <fieldset class="rw-switch rw-odds__modes" aria-label="What the bars show">
          {modes.map((mode) => (
            <button key={mode} type="button" data-odds-mode={mode} aria-pressed={mode === "exactly"}>
              {MODES[mode]}
            </button>
          ))}
        </fieldset>
      )}
      <div
        class="rw-odds__plot"
        role="img"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
        tabIndex={0}
        aria-label={`Chart of the odds of ${label}. The table below has the figures.`}
        data-peak={peak.text}
      >
        {bars.map((bar, index) => (
          <div
            key={bar.text}
            class="rw-odds__outcome"
            data-tick={index % Math.ceil(bars.length / MOST_TICKS) === 0 ? "" : undefined}
            data-cut={bar.exactly.size > peak.size ? bar.exactly.text : undefined}
            style={lengths(bar)}
          >
            <span class="rw-odds__label">{bar.text}</span>
            <span class="rw-odds__bar" />
            <span class="rw-odds__share" data-outcome={bar.text}>
              {modes.map((mode) => (
                <span key={mode} data-of={mode}>
                  {shareOf(bar, mode).text}
                </span>
              ))}
            </span>
          </div>
        ))}
      </div>
      <details class="rw-fold">
        <summary>As a table</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
        <div class="rw-odds__table" tabIndex={0}>
          <table class="rw-calc__table">
            <thead>
              <tr>
                {[label, ...modes.map((mode) => MODES[mode])].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {bars.map((bar) => (
                <tr key={bar.text}>
                  <th scope="row">{bar.text}</th>
                  {modes.map((mode) => (
                    <td key={mode} title={shareOf(bar, mode).exact}>
                      {shareOf(bar, mode).text}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </figure>
  );
}
