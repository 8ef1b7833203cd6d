// Keeps a save in the address of the calculator's own page. Changing the address takes a browser most of
// a frame, so after an edit the new numbers go first.

import { replaceAddress } from "../navigation/history.ts";
import { recall, remember } from "../site/tab-memory.ts";
import type { Save } from "./format.ts";
import { fragmentOf, holdsSave } from "./link.ts";

const RETRY_MS = 1000;
const LONGEST_WAIT_FOR_NUMBERS_MS = 70;
/** A painted frame has yet to pass through the browser's other threads, which the change would hold up. */
const UNTIL_ON_SCREEN_MS = 30;

export interface Link {
  fragment: string;
  /** Whether this browser wrote it for a save of the reader's, so that only a reload or Back has led to it. */
  isOwn: boolean;
}

export class Address {
  private readonly page = location.pathname;
  /** Under this the tab remembers an address that an edit has overtaken, in case the page is left first. */
  private readonly overtaken = `overtaken:${this.page}`;
  private save?: Save;
  private packed?: string;
  private isOwn = false;
  private lastSeen = location.hash;
  private isEdited = false;
  private timer?: number;

  /** `onLink` hears of another save put into the address: a link followed, or a step back. */
  constructor(
    private readonly onLink: (link: Link) => void,
    private readonly signal: AbortSignal,
  ) {
    addEventListener("hashchange", () => this.notice(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** The save that the page was opened with, if there is one. */
  link(): Link | undefined {
    return holdsSave(location.hash) && visitOf(location.hash) !== recall(this.overtaken)
      ? linkHere()
      : undefined;
  }

  hold(save: Save, isOwn: boolean, cause: "opened" | "edited" | "answered"): void {
    this.save = save;
    this.packed = undefined;
    this.isOwn = isOwn;
    if (cause === "edited") {
      this.isEdited = true;
      remember(this.overtaken, visitOf(this.lastSeen));
      this.writeLater(LONGEST_WAIT_FOR_NUMBERS_MS);
    } else if (!this.isEdited && location.hash && !holdsSave(location.hash)) {
      this.writeLater(); // a link to a heading first gets the time to scroll there
    } else if (cause === "opened" && location.hash) {
      this.write(); // or a reload would lead to the save before
    } else {
      requestAnimationFrame(() => this.writeLater(UNTIL_ON_SCREEN_MS));
    }
  }

  write(): void {
    if (location.pathname !== this.page) return;
    this.isEdited = false;
    const isBehind = location.hash !== this.fragment || linkHere().isOwn !== this.isOwn;
    if (isBehind && (this.fragment || holdsSave(location.hash))) {
      try {
        replaceAddress(this.page + location.search + this.fragment, {
          ...history.state,
          isOwnSave: this.isOwn,
        });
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

  /** Packed only when it is needed, which is after the new numbers too. */
  private get fragment(): string {
    this.packed ??= this.save?.id ? fragmentOf(this.save) : "";
    return this.packed;
  }

  private notice(): void {
    this.lastSeen = location.hash;
    if (location.pathname !== this.page || location.hash === this.fragment) return;
    if (holdsSave(location.hash)) this.onLink(linkHere());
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

function linkHere(): Link {
  return { fragment: location.hash, isOwn: history.state?.isOwnSave === true };
}

/** Tells a reload or a step back from the same link followed anew. */
function visitOf(fragment: string): string {
  return `${"navigation" in window ? navigation.currentEntry?.key : ""}${fragment}`;
}
