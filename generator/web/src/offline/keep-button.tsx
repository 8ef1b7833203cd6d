// <rw-keep data-game data-title>: one tap stores a whole game on this device.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { connect, store } from "./connection.ts";
import { wholeGame } from "./edition.ts";
import { downloadAll, type Shelf } from "./shelf.ts";

type State = { is: "offered"; trouble?: string } | { is: "keeping"; share: number } | { is: "kept" };

const INTERRUPTED = "The download was interrupted. What arrived is kept; tap to go on.";
const NO_ROOM = "This device has no room for the whole game. Free some storage, and tap to go on.";
const DOWNLOAD_ICON = "M5 20h14v-2H5zM19 9h-4V3H9v6H5l7 7z";
const TICK_ICON = "M21 7 9 19l-5.5-5.5 1.41-1.41L9 16.17 19.59 5.59z";

function KeepButton({ shelf, game, title }: { shelf: Shelf; game: string; title: string }) {
  const [state, setState] = useState<State>();
  const files = wholeGame(shelf.edition, game);
  const total = shelf.sizeOf(files);

  async function keep(): Promise<void> {
    // Asks the browser not to clear the site's storage when space runs short.
    void navigator.storage?.persist();
    try {
      await shelf.markKept(game);
      const missing = await shelf.missing(files);
      let held = total - shelf.sizeOf(missing);
      setState({ is: "keeping", share: held / total });
      await downloadAll(missing, async (path) => {
        await store(shelf, path);
        held += shelf.sizeOf([path]);
        setState({ is: "keeping", share: held / total });
      });
      setState((await shelf.missing(files)).length ? { is: "offered", trouble: NO_ROOM } : { is: "kept" });
    } catch (failure) {
      const isFull = failure instanceof DOMException && failure.name === "QuotaExceededError";
      setState({ is: "offered", trouble: isFull ? NO_ROOM : INTERRUPTED });
    }
  }

  async function forget(): Promise<void> {
    await shelf.forget(game);
    setState({ is: "offered" });
  }

  useEffect(() => {
    void Promise.all([shelf.keptGames(), shelf.missing(files)]).then(([kept, missing]) => {
      if (!kept.includes(game)) setState({ is: "offered" });
      else if (missing.length) void keep();
      else setState({ is: "kept" });
    });
  }, []);

  if (!state) return null;
  const actions = { offered: keep, keeping: undefined, kept: forget };
  return (
    <div class="rw-keep" data-state={state.is}>
      <button
        type="button"
        class={state.is === "kept" ? "rw-button rw-button--quiet" : "rw-button"}
        aria-disabled={state.is === "keeping"}
        onClick={actions[state.is]}
      >
        {state.is !== "kept" && <Icon path={DOWNLOAD_ICON} />}
        {{ offered: "Keep offline", keeping: "Keeping…", kept: "Remove" }[state.is]}
        <span class="rw-sr-only">: {title}</span>
      </button>
      {state.is === "keeping" && (
        <span class="rw-keep__progress">
          <progress value={state.share} aria-label={`Keeping ${title}`} /> {Math.floor(state.share * 100)}%
        </span>
      )}
      <span class="rw-keep__note" role="status">
        {state.is === "kept" && <Icon path={TICK_ICON} />}
        {state.is === "kept" && "Kept on this device"}
        {state.is === "offered" && (state.trouble ?? `${(total / 1e6).toFixed(1)} MB`)}
      </span>
    </div>
  );
}

function Icon({ path }: { path: string }) {
  return (
    <svg class="rw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

class KeepElement extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const { game = "", title = game } = this.dataset;
    const shelf = await connect();
    if (shelf && this.isConnected) render(<KeepButton shelf={shelf} game={game} title={title} />, this);
  }

  disconnectedCallback(): void {
    render(null, this);
  }
}

customElements.define("rw-keep", KeepElement);
