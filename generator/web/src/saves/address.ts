// Keeps a save in the address of the calculator's own page. Changing the address takes a browser most of
// a frame, so after an edit the new numbers go first.

import { recall, remember } from "../tab-memory.ts";
import { isBlank, type Save } from "./format.ts";
import { fragmentOf, holdsSave } from "./link.ts";

const RETRY_MS = 1000;
const LONGEST_WAIT_FOR_NUMBERS_MS = 70;

export class Address {
  private readonly page = location.pathname;
  /** Under this the tab remembers an address that an edit has overtaken, in case the page is left first. */
  private readonly overtaken = `overtaken:${this.page}`;
  private fragment = "";
  private lastSeen = location.hash;
  private isEdited = false;
  private timer?: number;

  /** `onLink` hears of another save put into the address: a link followed, or a step back. */
  constructor(
    private readonly onLink: (fragment: string) => void,
    private readonly signal: AbortSignal,
  ) {
    addEventListener("hashchange", () => this.notice(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** The save that the page was opened with, as a fragment, if there is one. */
  link(): string {
    return holdsSave(location.hash) && visitOf(location.hash) !== recall(this.overtaken) ? location.hash : "";
  }

  hold(save: Save, cause: "opened" | "edited" | "answered"): void {
    this.fragment = isBlank(save) ? "" : fragmentOf(save);
    if (cause === "edited") {
      this.isEdited = true;
      remember(this.overtaken, visitOf(this.lastSeen));
      this.writeLater(LONGEST_WAIT_FOR_NUMBERS_MS);
    } else if (!this.isEdited && location.hash && !holdsSave(location.hash)) {
      this.writeLater(); // a link to a heading first gets the time to scroll there
    } else if (cause === "opened") {
      this.write();
    } else {
      requestAnimationFrame(() => this.writeLater(1));
    }
  }

  write(): void {
    if (location.pathname !== this.page) return;
    this.isEdited = false;
    if (location.hash !== this.fragment && (this.fragment || holdsSave(location.hash))) {
      try {
        history.replaceState(history.state, "", this.page + location.search + this.fragment);
      } catch {
        // Browsers ration changes of address: some throw, and others ignore them.
      }
      this.lastSeen = location.hash;
      if (location.hash !== this.fragment) {
        this.writeLater();
        return;
      }
    }
    remember(this.overtaken, "");
  }

  private notice(): void {
    this.lastSeen = location.hash;
    if (location.pathname !== this.page || location.hash === this.fragment) return;
    if (holdsSave(location.hash)) this.onLink(location.hash);
    else this.writeLater();
  }

  private writeLater(delay = RETRY_MS): void {
    clearTimeout(this.timer);
    if (this.signal.aborted) return;
    // A link followed meanwhile may be in the address before its event has come.
    this.timer = window.setTimeout(
      () => (location.hash === this.lastSeen ? this.write() : this.notice()),
      delay,
    );
  }
}

/** Tells a reload or a step back from the same link followed anew. */
function visitOf(fragment: string): string {
  return `${"navigation" in window ? navigation.currentEntry?.key : ""}${fragment}`;
}
