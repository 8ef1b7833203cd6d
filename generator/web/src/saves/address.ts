// Keeps a save in the address of the calculator's own page.

import { isBlank, type Save } from "./format.ts";
import { fragmentOf, holdsSave } from "./link.ts";

const RETRY_MS = 1000;

export class Address {
  private readonly page = location.pathname;
  private fragment = "";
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

  hold(save: Save, isEdit: boolean): void {
    this.fragment = isBlank(save) ? "" : fragmentOf(save);
    // A link to a heading first gets the time to scroll there.
    if (isEdit || !location.hash || holdsSave(location.hash)) this.write();
    else this.writeLater();
  }

  private write(): void {
    const isDone = () => location.pathname !== this.page || location.hash === this.fragment;
    if (isDone() || (!this.fragment && !holdsSave(location.hash))) return;
    try {
      history.replaceState(history.state, "", this.page + location.search + this.fragment);
    } catch {
      // Browsers ration changes of address: some throw, and others ignore them.
    }
    if (!isDone()) this.writeLater();
  }

  private writeLater(): void {
    clearTimeout(this.retry);
    this.retry = window.setTimeout(() => this.write(), RETRY_MS);
  }
}
