// The list of a calculator's saves, and everything that can be done to them.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "./files.ts";
import { titleOf } from "./format.ts";
import { importFile, type Report } from "./importing.ts";
import type { Keeper } from "./keeper.ts";
import { countDamaged, type Kept, listKept } from "./shelf.ts";

const FULL: Report = {
  text: "This browser’s storage is full or switched off. Export your saves, then delete some.",
  isBad: true,
};

interface LibraryProps {
  keeper: Keeper;
  /** Called when the reader has chosen what to work on. */
  onChosen: () => void;
  children?: ComponentChildren;
}

export function Library({ keeper, onChosen, children }: LibraryProps) {
  const [report, setReport] = useState<Report>();
  const chooser = useRef<HTMLInputElement>(null);
  const { game } = keeper.blank;
  const lastDeleted = keeper.deleted.at(-1);
  const damaged = countDamaged(game);
  const reportStored = (isStored: boolean) => setReport(isStored ? undefined : FULL);

  // The open save comes from memory, which is ahead of storage when storage is full.
  const others = listKept(game).filter((kept) => kept.key !== keeper.key);
  const everything = [...(keeper.standing === "new" ? [] : [keeper.save]), ...others.map(({ save }) => save)];

  function startNew(): void {
    keeper.openBlank();
    onChosen();
  }

  async function importChosen(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) setReport(await importFile(keeper, file));
    input.value = "";
  }

  return (
    <div class="rw-library">
      <div class="rw-row">
        <button type="button" class="rw-button rw-button--primary" onClick={startNew}>
          New
        </button>
        <button type="button" class="rw-button" onClick={() => chooser.current?.click()}>
          Import
        </button>
        <button
          type="button"
          class="rw-button"
          disabled={everything.length === 0}
          onClick={() => download(`${game} saves`, everything)}
        >
          Export all
        </button>
        <input
          ref={chooser}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => importChosen(event.currentTarget)}
        />
      </div>
      {children}
      <div role="status">
        {report && <p class={report.isBad ? "rw-notice rw-notice--bad" : "rw-notice"}>{report.text}</p>}
        {lastDeleted && (
          <p class="rw-notice">
            <span>Deleted {titleOf(lastDeleted.save)}.</span>
            <button
              type="button"
              class="rw-button"
              key={lastDeleted.key}
              ref={focusOnce}
              onClick={() => reportStored(keeper.undoDelete())}
            >
              Undo delete
            </button>
          </p>
        )}
      </div>
      <ul class="rw-list">
        {keeper.list().map((kept) => (
          <Row key={kept.key} keeper={keeper} kept={kept} onChosen={onChosen} reportStored={reportStored} />
        ))}
      </ul>
      {damaged > 0 && (
        <p class="rw-notice rw-notice--bad">
          Stored saves that are damaged or from a later edition, and left as they are: {damaged}.
        </p>
      )}
      <p class="rw-help">
        Saves are kept in this browser only, and a browser may clear them: Safari does after a week away.
        Export a file or keep the link to be safe.
      </p>
    </div>
  );
}

function focusOnce(element: HTMLElement | null): void {
  queueMicrotask(() => element?.focus());
}

interface RowProps extends LibraryProps {
  kept: Kept;
  reportStored: (isStored: boolean) => void;
}

function Row({ keeper, kept, onChosen, reportStored }: RowProps) {
  const [draft, setDraft] = useState<string>();
  const renameButton = useRef<HTMLButtonElement>(null);
  const isOpen = kept.key === keeper.key;
  const save = isOpen ? keeper.save : kept.save;
  const title = titleOf(save);

  function open(): void {
    if (!isOpen) keeper.open(kept);
    onChosen();
  }

  function finishRenaming(): void {
    if (draft?.trim()) reportStored(keeper.rename(kept, draft.trim()));
    setDraft(undefined);
    renameButton.current?.focus();
  }

  const verb = (text: string, onClick: () => void) => (
    <button
      type="button"
      class="rw-button rw-button--quiet"
      ref={text === "Rename" ? renameButton : undefined}
      aria-label={`${text} ${title}`}
      onClick={onClick}
    >
      {text}
    </button>
  );

  return (
    <li class="rw-library__save" aria-current={isOpen}>
      {draft === undefined ? (
        <button type="button" class="rw-library__open" onClick={open}>
          <span class="rw-sr-only">Open </span>
          <b>{title}</b>{" "}
          <span class="rw-help">
            {isOpen && "Open now · "}
            {new Date(kept.edited).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
          </span>
        </button>
      ) : (
        <div class="rw-row">
          <input
            class="rw-input"
            aria-label="New name"
            maxLength={80}
            value={draft}
            ref={focusOnce}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              finishRenaming();
            }}
          />
          <button type="button" class="rw-button" onClick={finishRenaming}>
            Done
          </button>
        </div>
      )}
      <div class="rw-library__verbs">
        {verb("Rename", () => setDraft(title))}
        {verb("Duplicate", () => reportStored(Boolean(keeper.add({ ...save, name: `${title} (copy)` }))))}
        {verb("Export", () => download(title, save))}
        {verb("Delete", () => keeper.delete(kept))}
      </div>
    </li>
  );
}
