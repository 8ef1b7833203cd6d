// Moving between the steps of a long form.

import { tr, trn } from "../../site/language.ts";
import { LineIcon } from "../../ui/line-icon.tsx";
import { useDrawing, useLatest } from "../components/use-drawing.ts";
import { useCalculator } from "../context.ts";
import { pathOf, placeOf, realProblems } from "../features/places.ts";
import type { Session } from "../session.ts";

interface StepsProps {
  place: number;
  goTo: (place: number) => void;
}

/** The steps that have something to offer now, each with its place in the form. */
function openSteps({ form, view }: Session, current: number) {
  return form.steps
    .map((step, place) => ({ ...step, place }))
    .filter(
      ({ inputs, place }) =>
        place === current || inputs.length === 0 || inputs.some((name) => view.inputs[name]?.applies),
    );
}

export function StepTabs({ place, goTo }: StepsProps) {
  const { session } = useCalculator();
  const { form, view, isLive } = session;
  const troubled = isLive ? realProblems(view).map((each) => placeOf(form, view, pathOf(view, each))) : [];
  const pending = isLive ? view.pending.map(({ path }) => placeOf(form, view, path)) : [];
  return (
    <ol class="rw-steps" aria-label={tr("Steps")}>
      {openSteps(session, place).map((step, index) => (
        <StepTab
          key={step.place}
          title={step.title}
          number={index + 1}
          isCurrent={step.place === place}
          isTroubled={troubled.includes(step.place)}
          left={pending.filter((each) => each === step.place).length}
          onClick={() => goTo(step.place)}
        />
      ))}
    </ol>
  );
}

interface StepTabProps {
  title: string;
  number: number;
  isCurrent: boolean;
  isTroubled: boolean;
  /** How many choices. */
  left: number;
  onClick: () => void;
}

function StepTab({ title, number, isCurrent, isTroubled, left, onClick }: StepTabProps) {
  const click = useLatest(onClick);
  return useDrawing([title, number, isCurrent, isTroubled, left], () => (
    <li>
      <button
        type="button"
        aria-current={isCurrent ? "step" : undefined}
        data-troubled={isTroubled || undefined}
        data-pending={left > 0 || undefined}
        onClick={click}
      >
        <i aria-hidden="true">{isTroubled ? "!" : number}</i>
        {title}
        {isTroubled && <span class="rw-sr-only">, {tr("has a problem")}</span>}
        {left > 0 && (
          <span class="rw-sr-only">, {trn("{count} still to choose", "{count} still to choose", left)}</span>
        )}
      </button>
    </li>
  ));
}

export function StepTurns({ place, goTo }: StepsProps) {
  const steps = openSteps(useCalculator().session, place);
  const previous = steps.findLast((step) => step.place < place);
  const next = steps.find((step) => step.place > place);
  const turn = useLatest(goTo);
  return useDrawing([previous?.place, next?.place], () => (
    <div class="rw-turns">
      {previous && (
        <button type="button" class="rw-button" onClick={() => turn(previous.place)}>
          <LineIcon name="back" /> {tr("Back")}
        </button>
      )}
      {next && (
        <button type="button" class="rw-button rw-button--primary" onClick={() => turn(next.place)}>
          {tr("Next: {title}", { title: next.title })} <LineIcon name="next" />
        </button>
      )}
    </div>
  ));
}
