// The play sheet's results: who this is, pools, states, rolls and scores.

import type { ComponentChildren } from "preact";
import { tr } from "../../site/language.ts";
import { LineIcon } from "../../ui/line-icon.tsx";
import type { Result } from "../../wire/types.ts";
import { Group } from "../components/group.tsx";
import { IconButton } from "../components/icon-button.tsx";
import { useCalculator } from "../context.ts";
import { grouped } from "../description.ts";
import { isFigure, isRow, Line, Row, Tile, useResults } from "../results/results.tsx";
import { Value } from "../results/value.tsx";
import { roll } from "./commands.ts";

export function About({ names }: { names: string[] }) {
  const { view, isLive } = useCalculator().session;
  const states = isLive ? names.flatMap((name) => view.inputs[name] ?? []) : [];
  return (
    <>
      {states
        .filter(({ applies }) => applies)
        .map(({ shown }) => (
          <b key={`${shown.kind}/${shown.text}`} class="rw-play__about">
            <Value shown={shown} label="" />
          </b>
        ))}
    </>
  );
}

export function States({ names }: { names: string[] }) {
  return (
    <>
      {useResults(names).map((result) => (
        <Line key={result.name} result={result} />
      ))}
    </>
  );
}

/** The children are the input that spends it. */
export function Pool({ name, children }: { name: string; children: ComponentChildren }) {
  const [result] = useResults([name]);
  if (!result) return <>{children}</>;
  return (
    <div class="rw-pool">
      {result.keys ? <Row result={result} /> : <Tile result={result} />}
      {children}
    </div>
  );
}

export function Scores({ names }: { names: string[] }) {
  const { rules } = useCalculator().session.form;
  const results = useResults(names);
  return (
    <div class="rw-play__groups">
      {results.filter(isRow).map((result) => (
        <Row key={result.name} result={result} />
      ))}
      {grouped(results.filter(isFigure), ({ name }) => rules[name]?.group || tr("Scores")).map(
        ([group, members]) => (
          <div key={group} class="rw-tiles" style={{ "--count": members.length }}>
            <p class="rw-calc__group">{group}</p>
            {members.map((result) => (
              <Tile key={result.name} result={result} />
            ))}
          </div>
        ),
      )}
    </div>
  );
}

/** A rule with `for` has a roll for each key, under its own heading. */
export function Rolls({ names }: { names: string[] }) {
  const { rules } = useCalculator().session.form;
  const results = useResults(names).filter(({ keys }) => keys?.length !== 0);
  const headingOf = ({ name, label, keys }: Result) => (keys ? label : rules[name]?.group || tr("Rolls"));
  return (
    <>
      {grouped(results, headingOf).map(([heading, members]) => (
        <Group key={heading} class="rw-rolls" aria-label={heading}>
          <p class="rw-calc__group" aria-hidden="true">
            {heading}
          </p>
          {members
            .flatMap((result) => result.keys ?? result)
            .map((result) => (
              <Roll key={result.name} result={result} />
            ))}
        </Group>
      ))}
    </>
  );
}

function Roll({ result: { name, label, shown, dice } }: { result: Result }) {
  const { session, explain } = useCalculator();
  const isOff = session.state === "failed";
  return (
    <div class="rw-roll">
      <button
        type="button"
        aria-label={tr("Roll {label}, {dice}", { label, dice: dice ?? shown.text })}
        aria-disabled={isOff}
        onClick={() => isOff || roll(session, name)}
      >
        <LineIcon name="die" />
        <span class="rw-roll__label">{label}</span>{" "}
        <b>
          {!dice && shown.mean !== undefined && <small>{tr("avg")} </small>}
          <output name={name} aria-live="off">
            {dice ?? shown.text}
          </output>
        </b>
      </button>
      <IconButton
        icon="about"
        label={tr("How {label} is worked out", { label })}
        onClick={() => explain(name)}
      />
    </div>
  );
}
