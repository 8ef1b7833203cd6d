// A fight in words, for its heading and its log.

import type { LogLine } from "../calculator/log/entries.ts";
import { detailsOf } from "../calculator/log/sentences.ts";
import { language, tr, trn } from "../site/language.ts";
import type { FightView, Fought } from "../wire/types.ts";
import type { Command } from "./command.ts";

export function listed(names: string[]): string {
  return new Intl.ListFormat(language, { type: "conjunction" }).format(names);
}

export function sideLabel(view: FightView | undefined, id: string | null): string {
  return view?.sides.find((side) => side.id === id)?.label ?? "";
}

/** Who is to act, or how it has ended. */
export function standing(view: FightView): string {
  if (view.round === 0) return trn("{count} fighter", "{count} fighters", view.fighters.length);
  if (view.is_over)
    return view.winner === null
      ? tr("A draw")
      : tr("Victory for {side}", { side: sideLabel(view, view.winner) });
  const acting = view.fighters.filter((fighter) => fighter.is_acting).map(({ name }) => name);
  if (acting.length === 1) return tr("{name}’s turn", { name: acting[0] as string });
  return trn("{count} to act", "{count} to act", acting.length);
}

function headline(command: Command, after: FightView): string {
  switch (command.do) {
    case "add": {
      const first = after.fighters.length - command.rows.length;
      const added = after.fighters.filter(({ row }) => row > first).sort((one, other) => one.row - other.row);
      return tr("Added {names}", { names: listed(added.map(({ name }) => name)) });
    }
    case "start":
    case "next":
    case "usual":
      return tr("Round {round}: {standing}", { round: after.round, standing: standing(after) });
    default:
      return "";
  }
}

export function lineOfCommand(command: Command, { log, view }: Fought): LogLine {
  const heading = headline(command, view);
  // The heading names those who join, and the list shows each one's order.
  const isSummed = command.do === "add" || command.do === "start";
  const lines = log.filter(
    ({ text, changes }) => changes.length > 0 || !(isSummed || heading.includes(text)),
  );
  const told = lines.flatMap((line) => [line.text, ...detailsOf(line)]);
  const [text = standing(view), ...details] = [heading, ...told].filter(Boolean);
  return {
    text,
    details: details.map((detail) => detail.replace(/\.$/, "")),
    throws: lines.flatMap(({ throws }) => throws),
  };
}
