// How a number is worked out: its formula, each term and effect with its source, and the way deeper.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Explanation, Source, Term } from "../../engine/answers.ts";
import { LineIcon } from "../../line-icon.tsx";
import { useAnswer, useCalculator } from "../context.ts";
import { Dialog } from "../dialog.tsx";
import { EntryLink, Help, RulingLink } from "../links.tsx";
import { own } from "../plain.ts";
import { HouseRule } from "../rulings.tsx";

interface Stop {
  label: string;
  path: string[];
}

interface ExplanationProps {
  rule: string;
  seed?: number;
  onClose: () => void;
}

export function ExplanationDialog({ rule, seed, onClose }: ExplanationProps) {
  const { session } = useCalculator();
  const start = { label: session.result(rule).label, path: [rule] };
  const [trail, setTrail] = useState<Stop[]>([]);
  const { label, path } = trail.at(-1) ?? start;
  const { answer, trouble } = useAnswer({ op: "explain", ...session.asking, path, seed });
  const result = answer?.calculator === session.form.calculator && own(session.view.results, answer.name);
  const isAverage = seed === undefined && !!result && result.shown.mean !== undefined;

  // The button that led deeper is gone, so the focus moves to what replaced it.
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (answer) body.current?.focus();
  }, [answer]);

  return (
    <Dialog title={label} onClose={onClose}>
      {trail.length > 0 && (
        <button type="button" class="rw-button rw-explain__back" onClick={() => setTrail(trail.slice(0, -1))}>
          <LineIcon name="back" /> Back to {(trail.at(-2) ?? start).label}
        </button>
      )}
      <div class="rw-explain" ref={body} tabIndex={-1}>
        {trouble && <p class="rw-problem">{trouble}</p>}
        {!trouble && !answer && <p class="rw-help">Working it out…</p>}
        {answer && (
          <Working
            explanation={answer}
            isAverage={isAverage}
            onDeeper={(stop) => setTrail([...trail, stop])}
          />
        )}
      </div>
    </Dialog>
  );
}

interface Deeper {
  onDeeper: (stop: Stop) => void;
}

interface WorkingProps extends Deeper {
  explanation: Explanation;
  isAverage: boolean;
}

function Working({ explanation, isAverage, onDeeper }: WorkingProps) {
  const { session } = useCalculator();
  const { calculator, name, text, formula, filled, terms, effects, rulings, failure } = explanation;
  const rule = calculator === session.form.calculator ? own(session.form.rules, name) : undefined;
  // The book's wording is of the rule as written, which a house rule may have replaced.
  const isAsWritten = !rulings.some(({ id }) => own(session.rulings, id));
  const words = (isAsWritten && rule?.words) || inLabels(formula, terms);
  const isSum = terms.length > 1;
  return (
    <>
      <p class="rw-explain__value">
        {text}
        {isAverage && <small> on average</small>}
      </p>
      <Help html={rule?.help ?? ""} />
      {failure && <p class="rw-problem">{failure}</p>}
      {words !== text && (
        <p class="rw-explain__formula">
          {words}
          {filled !== formula && filled !== text && <span class="rw-help">= {inLabels(filled, terms)}</span>}
        </p>
      )}
      {isSum ? (
        <ul class="rw-list rw-explain__terms">
          {terms.map((term, place) => (
            <TermRow key={place} term={term} onDeeper={onDeeper} />
          ))}
        </ul>
      ) : (
        <Sources sources={terms[0]?.sources ?? []} onDeeper={onDeeper} />
      )}
      {effects.length > 0 && (
        <>
          <p class="rw-calc__group">Then changed by</p>
          <ul class="rw-list rw-explain__terms">
            {effects.map((term, place) => (
              <TermRow key={place} term={{ ...term, text: `→ ${term.text}` }} onDeeper={onDeeper} />
            ))}
          </ul>
        </>
      )}
      {rulings.map(({ id, label }) => (
        <p key={id}>
          Ruling: <RulingLink id={id}>{label}</RulingLink> {own(session.rulings, id) && <HouseRule />}
        </p>
      ))}
    </>
  );
}

/** A formula with the labels of the rules and inputs that it reads in place of their names. */
function inLabels(formula: string, terms: Term[]): string {
  const named = terms
    .flatMap(({ sources }) => sources)
    .filter(({ type }) => type === "rule" || type === "input");
  return formula.replace(
    /"[^"]*"|\.?[\p{L}\p{N}_]+[(=]?/gu,
    (word) => named.find(({ id }) => id === word)?.label ?? word,
  );
}

function TermRow({ term, onDeeper }: Deeper & { term: Term }) {
  const { formula, filled, text, sources } = term;
  const isName = sources.some(({ type, id }) => type !== "entry" && id === formula);
  const isWorked = filled !== formula && !text.endsWith(filled.replace(/^\((.*)\)$/, "$1"));
  // Of a value read straight from an entry, the entry says more than the formula does.
  const isLookedUp = !isWorked && sources.length > 0 && sources.every(({ type }) => type === "entry");
  return (
    <li>
      <div>
        {!isName && !isLookedUp && <span>{inLabels(formula, [term])}</span>}
        {!isName && isWorked && <span class="rw-help">= {inLabels(filled, [term])}</span>}
        <Sources sources={sources} onDeeper={onDeeper} />
      </div>
      <b>{text}</b>
    </li>
  );
}

function Sources({ sources, onDeeper }: Deeper & { sources: Source[] }) {
  return (
    <div class="rw-explain__sources">
      {sources.map((source, place) => (
        <SourceLink key={place} source={source} onDeeper={onDeeper} />
      ))}
    </div>
  );
}

function SourceLink({ source, onDeeper }: Deeper & { source: Source }) {
  const { type, id, label, kind, field, row, path, text } = source;
  if (type === "entry" && kind) {
    return (
      <EntryLink kind={kind} id={id} anchor={field && row ? `${field}-${row}` : undefined}>
        {label}
      </EntryLink>
    );
  }
  if (type === "ruling") return <RulingLink id={id}>{label}</RulingLink>;
  if (!path) {
    return (
      <span class="rw-help">
        {label}: {text}
      </span>
    );
  }
  return (
    <button type="button" class="rw-chip" onClick={() => onDeeper({ label, path })}>
      {label} <b>{text}</b> <LineIcon name="next" />
    </button>
  );
}
