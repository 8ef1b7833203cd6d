// The fighters, one line each, in the order of their turns.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Meter } from "../../calculator/results/results.tsx";
import { tr, trn } from "../../site/language.ts";
import type { Ailment, Fighter, Result } from "../../wire/types.ts";
import { useFight } from "../fight.ts";
import { sideLabel } from "../sentences.ts";
import { colourOf, Token } from "./token.tsx";

/** Room under the list, in pixels, for the latest line of the log beside it. */
const FOOT = 100;
/** Further pools are drawn as plain figures. */
const MOST_METERS = 2;

interface RosterProps {
  targets: number[];
  onOpen: (row: number) => void;
  /** What a narrow screen has under one row. */
  beneath?: { row: number; content: ComponentChildren };
}

export function Roster({ targets, onOpen, beneath }: RosterProps) {
  const { view, fighters, session } = useFight();
  const list = useRef<HTMLOListElement>(null);
  const turn = `${view?.round}/${fighters.find(({ is_acting }) => is_acting)?.row}`;
  // A phone that opens a fight under way goes straight to whoever acts.
  const lastTurn = useRef(beneath && session.form.own_page ? "" : turn);
  useLayoutEffect(() => {
    const block = beneath ? "start" : "nearest";
    if (turn !== lastTurn.current && !view?.board)
      list.current?.querySelector("[aria-current]")?.scrollIntoView({ block });
    lastTurn.current = turn;
  }, [turn]);
  // The page's title gives way to the last of the fighters, and to the action's buttons.
  const isUnderWay = Boolean(view?.round);
  useLayoutEffect(() => {
    const { top = 0, bottom = 0 } = list.current?.getBoundingClientRect() ?? {};
    const form = list.current?.closest("form");
    const panel = form?.querySelector(".rw-deed-panel")?.getBoundingClientRect();
    const isCut = Math.max(bottom, panel?.bottom ?? 0) > innerHeight - FOOT;
    if (isUnderWay && !beneath && !view?.board && session.form.own_page && top > 0 && isCut)
      form?.scrollIntoView({ block: "start" });
  }, [isUnderWay]);
  return (
    <ol class="rw-roster" aria-label={tr("Fighters")} ref={list}>
      {fighters.map((fighter) => (
        <li
          key={fighter.row}
          data-side={colourOf(view, fighter.side)}
          data-out={fighter.is_out || undefined}
          data-target={targets.includes(fighter.row) || undefined}
          aria-current={(fighter.is_acting && !view?.is_over) || undefined}
        >
          <Line fighter={fighter} onOpen={() => onOpen(fighter.row)} />
          {beneath?.row === fighter.row && beneath.content}
        </li>
      ))}
    </ol>
  );
}

function Line({ fighter, onOpen }: { fighter: Fighter; onOpen: () => void }) {
  const { view } = useFight();
  const { name, side, is_out, figures, ailments, cell } = fighter;
  const pools = figures.filter(({ out_of }) => out_of).slice(0, MOST_METERS);
  const others = figures.filter((figure) => !pools.includes(figure));
  return (
    <div class="rw-fighter">
      <Order fighter={fighter} />
      <Token fighter={fighter} />
      <div class="rw-fighter__who">
        <button type="button" class="rw-fighter__name" aria-haspopup="dialog" onClick={onOpen}>
          {name}
        </button>
        <small>{[sideLabel(view, side), cell].filter(Boolean).join(" · ")}</small>
        {is_out && <b class="rw-fighter__out">{tr("Out")}</b>}
        {ailments.map((ailment) => (
          <AilmentTag key={`${ailment.list}/${ailment.shown.text}`} ailment={ailment} />
        ))}
      </div>
      <dl class="rw-fighter__figures">
        {others.map(({ name: rule, label, shown, out_of }) => (
          <div key={rule} data-type={shown.type} title={`${label}: ${shown.text}`}>
            <dt>{label}</dt>
            <dd>
              {shown.text}
              {out_of && <small> / {out_of.text}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <div class="rw-fighter__pools">
        {pools.map((pool) => (
          <Pool key={pool.name} pool={pool} />
        ))}
      </div>
    </div>
  );
}

function Pool({ pool }: { pool: Result }) {
  const { label, shown, out_of } = pool;
  return (
    <div class="rw-vital" title={label}>
      <span class="rw-vital__label">{label} </span>
      <span class="rw-vital__value">
        <b>{shown.text}</b> / {out_of?.text}
      </span>
      <Meter result={pool} />
    </div>
  );
}

function AilmentTag({ ailment: { shown, rounds } }: { ailment: Ailment }) {
  const left = rounds !== null && roundsLeft(rounds);
  return (
    <span class="rw-ailment" title={left || undefined}>
      {shown.text}
      {left && (
        <>
          <b aria-hidden="true">{rounds}</b>
          <span class="rw-sr-only">, {left}</span>
        </>
      )}
    </span>
  );
}

export function roundsLeft(rounds: number): string {
  return trn("{count} round left", "{count} rounds left", rounds);
}

/** What a player has thrown at the table is typed over what was thrown here. */
function Order({ fighter: { row, name, order } }: { fighter: Fighter }) {
  const fight = useFight();
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.value = order;
  }, [order]);

  function send(element: HTMLInputElement): void {
    const typed = element.value.trim().replace("−", "-").replace(",", ".");
    if (typed && Number.isFinite(Number(typed))) void fight.do({ do: "order", row, order: Number(typed) });
    else element.value = order;
  }

  return (
    <input
      ref={box}
      class="rw-fighter__order"
      aria-label={tr("Order of {name}", { name })}
      placeholder="–"
      inputMode="numeric"
      onFocus={(event) => event.currentTarget.select()}
      onChange={(event) => send(event.currentTarget)}
    />
  );
}
