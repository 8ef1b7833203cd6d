// The open save's name, and the tools that act on it as a whole.

import { useState } from "preact/hooks";
import type { SaveStatus } from "../../saves/autosave.ts";
import { titleOf } from "../../saves/format.ts";
import { Library } from "../../saves/library.tsx";
import { fragmentOf } from "../../saves/link.ts";
import { labelled, tr, trc } from "../../site/language.ts";
import { pageUrl } from "../../site/root.ts";
import { LineIcon } from "../../ui/line-icon.tsx";
import { Dialog } from "../components/dialog.tsx";
import { IconButton } from "../components/icon-button.tsx";
import { useDrawing, useLatest } from "../components/use-drawing.ts";
import { useCalculator } from "../context.ts";
import { sheetOf } from "../description.ts";
import { Samples } from "./samples.tsx";

const STATUS_TEXTS: Record<SaveStatus, string> = {
  new: tr("Saves as you type"),
  kept: tr("Saved in this browser"),
  guest: tr("Not among your saves"),
  unkept: tr("Not saved"),
};

interface ToolbarProps {
  isPlaying?: boolean;
  /** Without it there is one view, and no switch. */
  onPlay?: (isPlaying: boolean) => void;
  onPrint: () => void;
}

export function Toolbar({ isPlaying, onPlay, onPrint }: ToolbarProps) {
  const { session } = useCalculator();
  const { form, autosave, history } = session;
  const [dialog, setDialog] = useState<"saves" | "share">();
  const shared = autosave.status === "new" ? { ...autosave.save, rulings: session.rulings } : autosave.save;
  const close = () => setDialog(undefined);
  // It waits for the engine's answer, and so need not blink at each keystroke.
  async function print(): Promise<void> {
    if (!session.isCurrent) await session.compute();
    if (session.isCurrent) onPrint();
  }
  const title = titleOf(autosave.save);
  const status = session.state === "loading" ? tr("Starting the rules…") : STATUS_TEXTS[autosave.status];
  const [canUndo, canRedo] = [history.past.length > 0, history.future.length > 0];
  const play = useLatest((wanted: boolean) => onPlay?.(wanted));
  const printLatest = useLatest(print);
  const tools = useDrawing([title, status, isPlaying, canUndo, canRedo, session.isLive], () => (
    <>
      <button type="button" class="rw-calc__name" aria-haspopup="dialog" onClick={() => setDialog("saves")}>
        <b>
          <span class="rw-sr-only">{labelled(tr("Saves"), "")}</span>
          {title}
        </b>
        <LineIcon name="fold" />
        <small>{status}</small>
      </button>
      {form.play && onPlay && (
        <fieldset class="rw-switch" aria-label={tr("View")}>
          <button type="button" aria-pressed={!isPlaying} onClick={() => play(false)}>
            {tr("Build")}
          </button>
          <button type="button" aria-pressed={isPlaying} onClick={() => play(true)}>
            {trc("verb", "Play")}
          </button>
        </fieldset>
      )}
      <div class="rw-calc__verbs">
        <IconButton icon="undo" label={tr("Undo")} isOff={!canUndo} onClick={() => session.undo()} />
        <IconButton icon="redo" label={tr("Redo")} isOff={!canRedo} onClick={() => session.redo()} />
        <IconButton icon="share" label={tr("Share")} onClick={() => setDialog("share")} />
        <IconButton icon="print" label={tr("Print")} isOff={!session.isLive} onClick={printLatest} />
      </div>
    </>
  ));
  return (
    <div class="rw-calc__tools">
      {tools}
      {dialog === "saves" && (
        <Dialog title={labelled(tr("Saves"), sheetOf(form).title)} onClose={close}>
          <Library autosave={autosave} editor={session} onChosen={close}>
            <Samples onChosen={close} />
          </Library>
        </Dialog>
      )}
      {dialog === "share" && (
        <Dialog title={tr("Share {name}", { name: title })} onClose={close}>
          <Share link={pageUrl(form.game, "calculators", form.calculator) + fragmentOf(shared)} />
        </Dialog>
      )}
    </div>
  );
}

function Share({ link }: { link: string }) {
  const [outcome, setOutcome] = useState("");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(tr("Copied."));
    } catch {
      setOutcome(tr("This browser does not let the page copy. Select the link and copy it yourself."));
    }
  }
  return (
    <>
      <p class="rw-help">
        {tr("The link holds everything as it is now. Whoever opens it gets a copy, and cannot change yours.")}
      </p>
      <div class="rw-row">
        <input
          class="rw-input"
          aria-label={tr("Link")}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="rw-button rw-button--primary" onClick={copy}>
          {tr("Copy link")}
        </button>
      </div>
      <p class="rw-help" role="status">
        {outcome}
      </p>
    </>
  );
}
