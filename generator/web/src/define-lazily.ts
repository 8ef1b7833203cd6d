/**
 * Loads a custom element's code when its tag first appears, on this page or on one swapped in later.
 * The module that `load` imports calls `customElements.define` itself.
 */
export function defineLazily(tag: string, load: () => Promise<unknown>): void {
  const observer = new MutationObserver(look);
  function look(): void {
    if (!document.querySelector(tag)) return;
    observer.disconnect();
    void load().finally(() => {
      // A browser may remember a failed import until the next reload, and pages are swapped without one.
      if (customElements.get(tag)) return;
      document.addEventListener("rw:page", () => document.querySelector(tag) && location.reload());
    });
  }
  observer.observe(document.body, { childList: true, subtree: true });
  look();
}
