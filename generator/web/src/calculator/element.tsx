// <rw-calculator> takes over the plain form that the build drew.

import { holdQuestionsUntil } from "../engine/client.ts";
import { noteAliases } from "../saves/aliases.ts";
import { Autosave } from "../saves/autosave.ts";
import { adoptHouseRules } from "../saves/house-rules.ts";
import { noteIncluders } from "../saves/sheets.ts";
import { adoptSaves } from "../saves/store.ts";
import type { Widget } from "../ui/widget.tsx";
import type { Form } from "../wire/types.ts";
import { Calculator } from "./calculator.tsx";
import { ControlContext } from "./controls/any-control.tsx";
import { Control } from "./controls/control.tsx";
import { sheetOf } from "./description.ts";
import { earlyTyping, holdFocus } from "./early-typing.ts";
import { fetchAhead } from "./last-view.ts";
import { blankSave, Session } from "./session.ts";

/** A tab in the background paints nothing. */
const LONGEST_FRAME_MS = 200;

function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

export async function start({ element, signal, render }: Widget): Promise<void> {
  const form: Form = JSON.parse(element.dataset.form ?? "");
  noteAliases(form);
  noteIncluders(form);
  for (const formerId of form.game_aliases) {
    adoptSaves(form.game, formerId);
    adoptHouseRules(form.game, formerId);
  }
  const autosave = new Autosave(blankSave(form), form.own_page, signal);
  const Body = form.turns ? (await import("../tracker/tracker.tsx")).Tracker : Calculator;
  const last = await autosave.findLast();
  window.rwEarlyLocks = undefined; // it would be out of date for the next form
  if (last) await fetchAhead(last);
  if (signal.aborted) return;

  // Whoever typed into the blank form meant a new save, and not to change their last one.
  const typed = earlyTyping(element, sheetOf(form).inputs);
  const hasTyped = Object.keys(typed).length > 0;
  // Their own numbers go first: starting the engine takes a good part of a frame, and then a core.
  const shown = painted();
  if (last) holdQuestionsUntil(shown);
  void shown.then(() => document.documentElement.classList.remove("rw-returning"));
  const session = new Session(form, autosave, signal);
  autosave.start(hasTyped ? undefined : last);
  if (hasTyped) session.begin({ inputs: typed });
  void session.compute();
  // The session takes up the last view in this microtask, which spares a drawing. No key can come between.
  if (last) await undefined;

  const draw = () =>
    render(
      <ControlContext.Provider value={Control}>
        <Body session={session} />
      </ControlContext.Provider>,
      element,
    );
  const restoreFocus = holdFocus(element);
  element.replaceChildren();
  draw();
  restoreFocus();

  // WebKit empties the boxes of a form with autocomplete="off" when Back wakes its page, so it gets a new one.
  const redraw = ({ persisted }: PageTransitionEvent) => {
    if (!persisted) return;
    render(null, element);
    draw();
  };
  addEventListener("pageshow", redraw, { signal });
}
