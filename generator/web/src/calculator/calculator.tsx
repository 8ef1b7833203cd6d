// The whole form: tools, the step or play view in hand, results, rulings, and the scores that stay in view.

import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { EvictionNotice } from "../saves/eviction.tsx";
import { recall, remember } from "../site/tab-memory.ts";
import { useAnnouncements } from "./announcements.ts";
import { useLateAttribute } from "./components/late-attribute.ts";
import { useDrawing, useLatest, useViewDrawing } from "./components/use-drawing.ts";
import { CalculatorContext, type CalculatorScope } from "./context.ts";
import { partsOf, sheetOf } from "./description.ts";
import { pathOf, placeOf, realProblems } from "./features/places.ts";
import { Actions } from "./form/actions.tsx";
import { Notices } from "./form/notices.tsx";
import { Part } from "./form/part.tsx";
import { StrayProblems } from "./form/problems.tsx";
import { StepTabs, StepTurns } from "./form/steps.tsx";
import { Toolbar } from "./form/toolbar.tsx";
import { Log } from "./log/log.tsx";
import { PlaySheet } from "./play/play-sheet.tsx";
import { usePrinting } from "./print/print-sheet.tsx";
import { Dock, dockedResults, Flags } from "./results/dock.tsx";
import { ExplanationDialog } from "./results/explanation.tsx";
import { Charts, Lines, Rows } from "./results/results.tsx";
import { ThrowPanel } from "./results/throw.tsx";
import { Rulings } from "./rulings/rulings.tsx";
import type { Session } from "./session.ts";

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
  // In a new tab, a character who has been played opens at the table.
  const usual = session.history.log.entries.length > 0 && form.steps.length > 1 ? form.steps.length : 0;
  const [place, setPlace] = useState(() => {
    const last = Number(recall(topic) ?? usual);
    return parts[last] ? last : 0;
  });
  const lastStep = useRef(0);
  const isPlaying = place === form.steps.length;
  session.isPlaying = isPlaying;
  if (!isPlaying) lastStep.current = place;
  const hasSteps = form.steps.length > 1;

  const inForce = JSON.stringify(session.rulings);
  const rulings = useDrawing([inForce], () => <Rulings />);
  const tabs = useViewDrawing(session, [place], () => <StepTabs place={place} goTo={goTo} />);
  const turns = useViewDrawing(session, [place], () => (
    <StepTurns place={place} goTo={(next) => goTo(next, ".rw-steps [aria-current]")} />
  ));
  const dock = useViewDrawing(session, [place, inForce], () => <Dock onProblems={goToProblem} />);
  const undocked = useViewDrawing(session, [], () => {
    const docked = dockedResults(session).map(({ name }) => name);
    return (
      <>
        <Rows names={form.show.filter((name) => !docked.includes(name))} />
        <Lines names={form.show} />
      </>
    );
  });
  const charts = useViewDrawing(session, [], () => <Charts names={form.show} />);

  const root = useRef<HTMLFormElement>(null);
  const isStale = !session.isCurrent || undefined;
  useLateAttribute(root, "data-slow", SLOW_ANSWER_MS, isStale);
  // A class, since :has() on the page would have it restyled at every keystroke.
  useLayoutEffect(() => {
    const page = form.own_page ? root.current?.closest(".md-content__inner") : null;
    page?.classList.toggle("rw-at-the-table", isPlaying);
    return () => page?.classList.remove("rw-at-the-table");
  }, [form, isPlaying]);
  // The frame that showed the keystroke has just gone, so new numbers are laid out in the wait for the next.
  // A hit test takes the page one stage further than asking for a size would.
  useLayoutEffect(() => {
    if (form.own_page && session.state === "ready") document.elementFromPoint(0, 0);
  }, [session.view]);
  const [sought, setSought] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    const found = sought && root.current?.querySelector<HTMLElement>(sought.selector);
    const target = found?.querySelector<HTMLElement>("select, input, textarea, button") ?? found;
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: target.closest(".rw-steps") ? "start" : "center" });
  }, [sought]);

  function goTo(next: number, selector?: string): void {
    remember(topic, String(next));
    setPlace(next);
    if (next !== place) session.dismissGains();
    if (selector) setSought({ selector });
  }

  function goToProblem(): void {
    const [problem] = realProblems(session.view);
    goTo((problem && placeOf(form, session.view, pathOf(session.view, problem))) ?? place, ".rw-problem");
  }

  function goToChoice(path: string): void {
    goTo(placeOf(form, session.view, path) ?? place, `[data-path="${CSS.escape(path)}"]`);
  }

  // A new scope would redraw every part that reads it, changed or not.
  const goToLatest = useLatest(goToChoice);
  const scope = useMemo<CalculatorScope>(
    () => ({
      session,
      goToChoice: goToLatest,
      explain: (rule, seed) => setExplained({ rule, seed }),
    }),
    [session, goToLatest],
  );

  return (
    <CalculatorContext.Provider value={scope}>
      <form
        ref={root}
        class={isPlaying ? "rw-calc rw-calc--playing" : "rw-calc"}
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
        {isPlaying && form.play_layout ? (
          <div class="rw-calc__body">
            <div class="rw-calc__main">
              <Flags onProblems={goToProblem} />
              <PlaySheet key={session.openings} layout={form.play_layout} />
              <StrayProblems />
              {session.autosave.status === "kept" && <EvictionNotice />}
            </div>
            <Log />
          </div>
        ) : (
          <div class="rw-calc__body">
            <div class="rw-calc__main">
              {hasSteps && tabs}
              <Part key={`${place}/${session.openings}`} place={place}>
                {!hasSteps && <Actions />}
              </Part>
              <StrayProblems />
              {hasSteps && turns}
              {/* Below the fields, since it comes with the first keystroke. */}
              {session.autosave.status === "kept" && <EvictionNotice />}
              {undocked}
              <ThrowPanel />
              {charts}
              {rulings}
            </div>
            {dock}
          </div>
        )}
        {explained && <ExplanationDialog {...explained} onClose={() => setExplained(undefined)} />}
      </form>
    </CalculatorContext.Provider>
  );
}
