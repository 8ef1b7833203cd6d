// <rw-calculator> takes over the plain form that the build drew.

import { render } from "preact";
import { Keeper } from "../saves/keeper.ts";
import { Calculator } from "./calculator.tsx";
import { type Form, sheetOf } from "./description.ts";
import { earlyTyping, holdFocus } from "./early-typing.ts";
import { blankSave, Session } from "./session.ts";

class CalculatorElement extends HTMLElement {
  private life?: AbortController;

  async connectedCallback(): Promise<void> {
    this.life = new AbortController();
    const { signal } = this.life;
    const form: Form = JSON.parse(this.dataset.form ?? "");
    const keeper = new Keeper(blankSave(form), form.own_page, signal);
    const last = await keeper.findLast();
    if (signal.aborted) return;

    // Whoever typed into the blank form meant a new save, and not to change their last one.
    const typed = earlyTyping(this, sheetOf(form).inputs);
    const hasTyped = Object.keys(typed).length > 0;
    const session = new Session(form, keeper, signal);
    keeper.start(hasTyped ? undefined : last);
    if (hasTyped) keeper.openNew({ ...keeper.blank, inputs: typed });
    void session.compute();

    const restoreFocus = holdFocus(this);
    this.replaceChildren();
    render(<Calculator session={session} />, this);
    restoreFocus();
  }

  disconnectedCallback(): void {
    this.life?.abort();
    render(null, this);
  }
}

customElements.define("rw-calculator", CalculatorElement);
