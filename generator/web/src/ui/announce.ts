import { addToBody } from "../site/body.ts";

const region = document.createElement("div");
region.className = "rw-sr-only rw-announcer";
region.setAttribute("aria-live", "polite");
addToBody(region);

/** Has a screen reader say something. */
export function announce(message: string): void {
  // Whatever lies outside a modal dialog is inert, and so silent.
  const host = document.querySelector("dialog:modal") ?? document.body;
  const isSettled = region.parentElement === host;
  if (!isSettled) host.append(region);
  // A new node is spoken even if its text is the same, but only in a region that was already there.
  const speak = () => region.replaceChildren(message);
  if (isSettled) speak();
  else setTimeout(speak, 100);
}
