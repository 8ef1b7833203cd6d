// What the reader has to know about the engine and the open save.

import { download } from "../saves/files.ts";
import { titleOf } from "../saves/format.ts";
import { useCalculator } from "./context.ts";
import { displayedRules } from "./description.ts";

interface NoticeProps {
  text: string;
  isBad?: boolean;
  verb?: string;
  onClick?: () => void;
}

function Notice({ text, isBad, verb, onClick }: NoticeProps) {
  return (
    <p class={isBad ? "rw-notice rw-notice--bad" : "rw-notice"} role={isBad ? "alert" : "status"}>
      <span>{text}</span>
      {verb && (
        <button type="button" class="rw-button" onClick={onClick}>
          {verb}
        </button>
      )}
    </p>
  );
}

export function Notices() {
  const { session } = useCalculator();
  const { keeper, state, trouble } = session;
  // The rules in between are only worth telling of when nothing on the form has moved.
  const inSight = session.moved.filter(({ name }) => displayedRules(session.form).includes(name));
  const moved = inSight.length > 0 ? inSight : session.moved;
  return (
    <>
      {state === "failed" && (
        <Notice
          isBad
          text={`The rules engine failed to load, so nothing can be worked out. What you enter is still kept. ${trouble}`}
          verb="Try again"
          onClick={() => session.compute()}
        />
      )}
      {state === "ready" && trouble && <Notice isBad text={trouble} />}
      {keeper.refusal && <Notice isBad text={keeper.refusal} />}
      {keeper.standing === "unkept" && (
        <Notice
          isBad
          text="This browser’s storage is full or switched off, so your latest changes are not saved here. Export them as a file, or share the link."
          verb="Export"
          onClick={() => download(titleOf(keeper.save), keeper.save)}
        />
      )}
      {keeper.standing === "guest" && (
        <Notice
          text="This is not among your saves, which are untouched. Change anything and it becomes a copy of your own."
          verb="Keep a copy"
          onClick={() => keeper.edit(keeper.save)}
        />
      )}
      {moved.length > 0 && (
        <div class="rw-notice" role="status">
          <div>
            The rules have changed since this was saved.
            <ul class="rw-moved">
              {moved.map(({ name, label, before, after }) => (
                <li key={name}>
                  {label} was {before}, and is now <b>{after}</b>.
                </li>
              ))}
            </ul>
          </div>
          <button type="button" class="rw-button" onClick={() => session.acceptMoved()}>
            Got it
          </button>
        </div>
      )}
    </>
  );
}
