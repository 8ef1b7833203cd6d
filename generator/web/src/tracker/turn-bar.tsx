// The round, whose turn it is, and the button that moves the fight on.

import { tr } from "../site/language.ts";
import { LineIcon } from "../ui/line-icon.tsx";
import type { FightView } from "../wire/types.ts";
import type { Command } from "./command.ts";
import { useFight } from "./fight.ts";
import { standing } from "./sentences.ts";

function nextStep({ round, is_over }: FightView): [string, Command] {
  if (round === 0) return [tr("Start the fight"), { do: "start" }];
  return is_over ? [tr("End the fight"), { do: "reset" }] : [tr("Next turn"), { do: "next" }];
}

export function TurnBar({ view, onAdd }: { view: FightView; onAdd: () => void }) {
  const fight = useFight();
  const [label, command] = nextStep(view);
  return (
    <div class="rw-turn" data-over={(view.is_over && view.round > 0) || undefined}>
      {view.round > 0 && (
        <p class="rw-turn__round">
          <small>{tr("Round")}</small> <b>{view.round}</b>
        </p>
      )}
      <p class="rw-turn__standing">
        {view.phase && view.round > 0 && <small>{view.phase} </small>}
        <b>{standing(view)}</b>
      </p>
      <button type="button" class="rw-button rw-turn__add" aria-haspopup="dialog" onClick={onAdd}>
        <LineIcon name="plus" />
        <span>{tr("Add fighters")}</span>
      </button>
      <button type="button" class="rw-button rw-turn__next" onClick={() => fight.do(command)}>
        {label}
        <LineIcon name="next" />
      </button>
    </div>
  );
}
