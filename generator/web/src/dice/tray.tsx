// The last throws of this tab, behind a button that appears with the first.

import { render } from "preact";
import { addToBody } from "../site/body.ts";
import { tr } from "../site/language.ts";
import { recall, remember } from "../site/tab-memory.ts";
import { LineIcon } from "../ui/line-icon.tsx";

/** What was thrown, how it fell, and the row that it gave, if any. */
type Kept = [label: string, fall: string, row?: string];

const TOPIC = "throws";
const MOST_KEPT = 20;

const holder = document.createElement("div");
let kept: Kept[] = JSON.parse(recall(TOPIC) ?? "[]");

export function keepThrow(...thrown: Kept): void {
  keep([thrown, ...kept].slice(0, MOST_KEPT));
}

function keep(throws: Kept[]): void {
  kept = throws;
  remember(TOPIC, JSON.stringify(kept));
  draw();
}

function draw(): void {
  if (kept.length && !holder.isConnected) addToBody(holder);
  render(kept.length > 0 && <Tray />, holder);
}

function Tray() {
  return (
    <aside class="rw-throws" aria-label={tr("Dice tray")}>
      <details>
        <summary class="rw-throws__opener" aria-label={tr("Last throws")} title={tr("Last throws")}>
          <LineIcon name="die" />
        </summary>
        <div class="rw-throws__panel">
          <div class="rw-throws__head">
            <strong>{tr("Last throws")}</strong>
            <button type="button" class="rw-button rw-button--quiet" onClick={() => keep([])}>
              {tr("Clear")}
            </button>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be within the keyboard's reach */}
          <ol tabIndex={0}>
            {kept.map(([label, fall, row], place) => (
              <li key={kept.length - place}>
                <span>{label}</span> <b>{fall}</b> {row && <span class="rw-throws__row">{row}</span>}
              </li>
            ))}
          </ol>
        </div>
      </details>
    </aside>
  );
}

window.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") holder.querySelector("details")?.removeAttribute("open");
});
draw();
