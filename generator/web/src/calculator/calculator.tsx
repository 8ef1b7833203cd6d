// The whole form: tools, the step or play view in hand, results, rulings, and the scores that stay in view.

import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { recall, remember } from "../tab-memory.ts";
import { useAnnouncements } from "./announcements.ts";
import { CalculatorContext } from "./context.ts";
import { partsOf, sheetOf } from "./description.ts";
import { useLateAttribute } from "./late-attribute.ts";
import { Notices } from "./notices.tsx";
import { Part } from "./part.tsx";
import { Actions } from "./play.tsx";
import { usePrinting } from "./printing.tsx";
import { StrayProblems } from "./problems.tsx";
import { Dock } from "./results/dock.tsx";
import { ExplanationDialog } from "./results/explanation.tsx";
import { Charts, Lines } from "./results/results.tsx";
import { ThrowPanel } from "./results/throw.tsx";
import { Rulings } from "./rulings.tsx";
import type { Session } from "./session.ts";
import { StepTabs, StepTurns } from "./steps.tsx";
import { Toolbar } from "./toolbar.tsx";

const SLOW_ANSWER_MS = 400;

export function Calculator({ session }: { session: Session }) {
  const { form } = session;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  session.onChange = () => redraw(undefined);
  const [explained, setExplained] = useState<{ rule: string; seed?: number }>();
  const print = usePrinting(session);
  useAnnouncements(session);

  const parts = partsOf(form);
  const topic = `${form.game}/${form.calculator}/place`;
  const [place, setPlace] = useState(() => (parts[Number(recall(topic))] ? Number(recall(topic)) : 0));
  const lastStep = useRef(0);
  const isPlaying = place === form.steps.length;
  if (!isPlaying) lastStep.current = place;
  const hasSteps = form.steps.length > 1 && !isPlaying;

  const root = useRef<HTMLFormElement>(null);
  const isStale = !session.isCurrent || undefined;
  useLateAttribute(root, "data-slow", SLOW_ANSWER_MS, isStale);
  const [sought, setSought] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    const target = sought && root.current?.querySelector<HTMLElement>(sought.selector);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: target.matches(".rw-problem") ? "center" : "start" });
  }, [sought]);

  function goTo(next: number, selector?: string): void {
    remember(topic, String(next));
    setPlace(next);
    if (selector) setSought({ selector });
  }

  function goToProblem(): void {
    const input = session.view.problems[0]?.input ?? "";
    const found = parts.findIndex((part) => part.inputs.includes(input));
    goTo(found < 0 ? place : found, ".rw-problem");
  }

  return (
    <CalculatorContext.Provider value={{ session, explain: (rule, seed) => setExplained({ rule, seed }) }}>
      <form
        ref={root}
        class="rw-calc"
        data-calculator={`${form.game}/${form.calculator}`}
        data-state={session.state}
        data-stale={isStale}
        aria-label={sheetOf(form).title}
        autocomplete="off"
        noValidate
        onSubmit={(event) => event.preventDefault()}
      >
        <Toolbar
          isPlaying={isPlaying}
          onPlay={(wanted) => goTo(wanted ? form.steps.length : lastStep.current)}
          onPrint={print}
        />
        <Notices />
        <div class="rw-calc__body">
          <div class="rw-calc__main">
            {hasSteps && <StepTabs place={place} goTo={goTo} />}
            <Part key={place} place={place}>
              {(isPlaying || !hasSteps) && <Actions isPlaying={isPlaying} />}
            </Part>
            <StrayProblems />
            {hasSteps && <StepTurns place={place} goTo={(next) => goTo(next, ".rw-steps [aria-current]")} />}
            <Lines names={form.show} />
            <ThrowPanel />
            <Charts names={form.show} />
            <Rulings />
          </div>
          <Dock onProblems={goToProblem} />
        </div>
        {explained && <ExplanationDialog {...explained} onClose={() => setExplained(undefined)} />}
      </form>
    </CalculatorContext.Provider>
  );
}
