// Results by their sort: meters for budgets, tiles for figures, lines for the rest, and charts for odds.

import { isFigureType } from "../../engine/type-traits.ts";
import { tr } from "../../site/language.ts";
import type { Result } from "../../wire/types.ts";
import { Group } from "../components/group.tsx";
import { useDrawing } from "../components/use-drawing.ts";
import { useCalculator } from "../context.ts";
import { grouped } from "../description.ts";
import { OddsChart } from "./odds-chart.tsx";
import { Trend } from "./trend.tsx";
import { Value } from "./value.tsx";

const LONGEST_FIGURE = 12;

/** A rule with `for` whose values each fit a box. */
export function isRow({ keys }: Result): boolean {
  return keys !== undefined && keys.length > 0 && keys.every(isFigure);
}

export function isFigure({ shown, out_of, keys }: Result): boolean {
  if (keys?.length) return false;
  if (out_of || ["number", "chance", "failed"].includes(shown.type) || shown.mean !== undefined) return true;
  const isSimple = ["flag", "none", "text"].includes(shown.type) || isFigureType(shown.type);
  return isSimple && shown.text.length <= LONGEST_FIGURE;
}

export function useResults(names: string[]): Result[] {
  const { session } = useCalculator();
  return names.map((name) => session.result(name)).filter(({ hidden }) => !hidden);
}

export function Meter({ result: { shown, out_of } }: { result: Result }) {
  const [size, limit] = [shown.size ?? 0, out_of?.size ?? 0];
  const fill = limit > 0 ? size / limit : Number(size > 0);
  return (
    <span class="rw-meter" data-over={size > limit || size < 0 || undefined} aria-hidden="true">
      <i style={{ "--fill": Math.min(1, Math.max(0, fill)) }} />
    </span>
  );
}

interface TileProps {
  result: Result;
  /** A rule drawn twice has one <output>: the other is an echo. */
  isEcho?: boolean;
  /** A short caption, for where the label has no room. */
  caption?: string;
  seed?: number;
}

export function Tile(props: TileProps) {
  const { result, isEcho, caption, seed } = props;
  const { name, label, shown, out_of } = result;
  const figures = [shown.text, shown.size, shown.mean, out_of?.text, out_of?.size];
  return useDrawing([name, label, ...figures, isEcho, caption, seed], () => <TileButton {...props} />);
}

function TileButton({ result, isEcho, caption, seed }: TileProps) {
  const { explain } = useCalculator();
  const { name, label, shown, out_of } = result;
  const spoken = [label, shown.mean !== undefined && tr("avg"), shown.text, out_of && `/ ${out_of.text}`];
  return (
    <button
      type="button"
      class={out_of ? "rw-tile rw-tile--meter" : "rw-tile"}
      // Browsers leave an <output> out of the name of a button around it.
      aria-label={spoken.filter(Boolean).join(" ")}
      title={tr("{label}: how is this worked out?", { label })}
      aria-haspopup="dialog"
      onClick={() => explain(name, seed)}
    >
      <span class="rw-tile__label" data-caption={caption}>
        <span>{label}</span>
      </span>{" "}
      <span class="rw-tile__value" data-long={shown.text.length > 6 || undefined}>
        {shown.mean !== undefined && <small>{tr("avg")} </small>}
        {isEcho ? (
          shown.text
        ) : (
          <output name={name} aria-live="off">
            {shown.text}
          </output>
        )}
        {out_of && <small> / {out_of.text}</small>}
      </span>
      {out_of ? <Meter result={result} /> : <Trend size={shown.size} />}
    </button>
  );
}

export function Meters({ names }: { names: string[] }) {
  const { show } = useCalculator().session.form;
  const meters = useResults(names).filter((result) => result.out_of);
  if (meters.length === 0) return null;
  return (
    <div class="rw-meters">
      {meters.map((result) => (
        <Tile key={result.name} result={result} isEcho={show.includes(result.name)} />
      ))}
    </div>
  );
}

export function Tiles({ names }: { names: string[] }) {
  const { rules } = useCalculator().session.form;
  const figures = useResults(names).filter((result) => isFigure(result) && !result.out_of);
  return (
    <>
      {grouped(figures, ({ name }) => rules[name]?.group ?? "").map(([group, results]) => (
        <div key={group} class="rw-tiles">
          {group && <p class="rw-calc__group">{group}</p>}
          {results.map((result) => (
            <Tile key={result.name} result={result} />
          ))}
        </div>
      ))}
    </>
  );
}

export function Row({ result, isEcho, seed }: TileProps) {
  return (
    <Group class="rw-tiles rw-tiles--row" aria-label={result.label}>
      <p class="rw-calc__group" aria-hidden="true">
        {result.label}
      </p>
      {result.keys?.map((key) => (
        <Tile key={key.name} result={key} isEcho={isEcho} seed={seed} />
      ))}
    </Group>
  );
}

export function Rows({ names }: { names: string[] }) {
  return (
    <>
      {useResults(names)
        .filter(isRow)
        .map((result) => (
          <Row key={result.name} result={result} />
        ))}
    </>
  );
}

export function Line({ result, isEcho, seed }: TileProps) {
  const { explain } = useCalculator();
  const { name, label, shown } = result;
  const value = <Value shown={shown} label={label} />;
  return (
    <div class="rw-line" data-type={shown.type}>
      <button type="button" class="rw-line__label" aria-haspopup="dialog" onClick={() => explain(name, seed)}>
        {label}
      </button>
      {isEcho ? (
        <span>{value}</span>
      ) : (
        <output name={name} aria-live="off">
          {value}
        </output>
      )}
    </div>
  );
}

export function Lines({ names }: { names: string[] }) {
  const results = useResults(names).filter((result) => !isFigure(result) && !isRow(result));
  if (results.length === 0) return null;
  return (
    <div class="rw-lines">
      {results.map((result) => (
        <Line key={result.name} result={result} />
      ))}
    </div>
  );
}

export function Charts({ names }: { names: string[] }) {
  const results = useResults(names).filter(({ shown }) => shown.type === "odds");
  return (
    <>
      {results.map(({ name, label, shown }) => (
        <OddsChart key={name} label={label} shown={shown} />
      ))}
    </>
  );
}
