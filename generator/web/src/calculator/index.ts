import { defineLazily } from "../define-lazily.ts";
import "./results/odds-modes.ts";

defineLazily("rw-calculator", () => import("./element.tsx").catch(sayFailed));

function sayFailed(): void {
  for (const form of document.querySelectorAll("form[data-calculator]")) {
    form.setAttribute("data-state", "failed");
    form.querySelector("[data-script-failed]")?.removeAttribute("hidden");
  }
}
