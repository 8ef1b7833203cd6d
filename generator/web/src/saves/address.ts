// Keeps a save in the address of the calculator's own page.

import { isBlank, type Save } from "./format.ts";
import { fragmentOf, holdsSave } from "./link.ts";

const RETRY_MS = 1000;
const LONGEST_WAIT_FOR_NUMBERS_MS = 70;

export class Address {
  private readonly page = location.pathname;
  private fragment = "";
  private isEdited = false;
  private retry?: number;

  /** `onLink` hears of another save put into the address: a link followed, or a step back. */
  constructor(onLink: (fragment: string) => void, signal: AbortSignal) {
    const notice = () => {
      if (location.pathname !== this.page || location.hash === this.fragment) return;
      if (holdsSave(location.hash)) onLink(location.hash);
      else this.writeLater();
    };
    addEventListener("hashchange", notice, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.retry));
  }

  /** Changing the address takes a browser most of a frame, so an edit's new numbers go first. */
  hold(save: Save, cause: "opened" | "edited" | "answered"): void {
    this.fragment = isBlank(save) ? "" : fragmentOf(save);
    this.isEdited ||= cause === "edited";
    // A link to a heading first gets the time to scroll there.
    if (!this.isEdited && location.hash && !holdsSave(location.hash)) this.writeLater();
    else if (cause === "opened") this.write();
    else if (cause === "edited") this.writeLater(LONGEST_WAIT_FOR_NUMBERS_MS);
    else requestAnimationFrame(() => this.writeLater(1));
  }

  private write(): void {
    this.isEdited = false;
    const isDone = () => location.pathname !== this.page || location.hash === this.fragment;
    if (isDone() || (!this.fragment && !holdsSave(location.hash))) return;
    try {
      history.replaceState(history.state, "", this.page + location.search + this.fragment);
    } catch {
      // Browsers ration changes of address: some throw, and others ignore them.
    }
    if (!isDone()) this.writeLater();
  }

  private writeLater(delay = RETRY_MS): void {
    clearTimeout(this.retry);
    this.retry = window.setTimeout(() => this.write(), delay);
  }
}
