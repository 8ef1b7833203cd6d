// How a number is worked out: its formula, each term and effect with its source, and the way deeper.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { labelled, tr, trc } from "../../site/language.ts";
import { LineIcon } from "../../ui/line-icon.tsx";
import type { EffectTerm, ExplainedCase, Explanation, Source, Term } from "../../wire/types.ts";
import { Dialog } from "../components/dialog.tsx";
import { EntryLink, Help, RulingLink } from "../components/links.tsx";
import { useAnswer, useCalculator } from "../context.ts";
import { own } from "../plain.ts";
import { HouseRule } from "../rulings/rulings.tsx";
import { ChartFold, isPlotted } from "./plot.tsx";

interface Stop {
  label: string;
  path: string[];
}

interface ExplanationProps {
  /** A rule's name, or the path of one of its keys. */
  rule: string;
  seed?: number;
  onClose: () => void;
}

export function ExplanationDialog({ rule, seed, onClose }: ExplanationProps) {
  const { session } = useCalculator();
  const start = { label: session.result(ruleOf(rule)).label, path: [rule] };
  const [trail, setTrail] = useState<Stop[]>([]);
  const { label, path } = trail.at(-1) ?? start;
  // The form's own view has only the rules that it draws.
  const results = useAnswer({ op: "view", ...session.asking }).answer?.results ?? session.view.results;
  const { answer, trouble } = useAnswer({ op: "explain", ...session.asking, path, seed });
  const whole = answer?.calculator === session.form.calculator && own(results, ruleOf(answer.name));
  const result = whole && (whole.keys?.find(({ name }) => name === answer.name) ?? whole);
  const isAverage = seed === undefined && !!result && result.shown.mean !== undefined;

  // The button that led deeper is gone, so the focus moves to what replaced it.
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (answer) body.current?.focus();
  }, [answer]);

  return (
    <Dialog title={(trail.length === 0 && answer?.name === rule && answer.label) || label} onClose={onClose}>
      {trail.length > 0 && (
        <button type="button" class="rw-button rw-explain__back" onClick={() => setTrail(trail.slice(0, -1))}>
          <LineIcon name="back" /> {tr("Back to {label}", { label: (trail.at(-2) ?? start).label })}
        </button>
      )}
      <div class="rw-explain" ref={body} tabIndex={-1}>
        {trouble && <p class="rw-problem">{trouble}</p>}
        {!trouble && !answer && <p class="rw-help">{tr("Working it out…")}</p>}
        {answer && (
          <Derivation
            explanation={answer}
            isAverage={isAverage}
            onDeeper={(stop) => setTrail([...trail, stop])}
          />
        )}
        {result && isPlotted(result) && <ChartFold key={result.name} path={result.name} />}
      </div>
    </Dialog>
  );
}

/** The rule of a key's path, such as `score.str`. */
const ruleOf = (path: string) => path.replace(/\..*/, "");

interface Deeper {
  onDeeper: (stop: Stop) => void;
}

interface DerivationProps extends Deeper {
  explanation: Explanation;
  isAverage: boolean;
}

function Derivation({ explanation, isAverage, onDeeper }: DerivationProps) {
  const { session } = useCalculator();
  const { calculator, name, text, says, formula, filled, base, cases, terms, effects, rulings, failure } =
    explanation;
  const rule = calculator === session.form.calculator ? own(session.form.rules, ruleOf(name)) : undefined;
  const isChanged = effects.length > 0;
  const words = says || formula;
  const isBare = !says && [text, base, `“${text}”`].includes(formula);
  return (
    <>
      <p class="rw-explain__value">
        {text}
        {isAverage && <small> {tr("on average")}</small>}
      </p>
      <Help html={rule?.help ?? ""} />
      {failure && <p class="rw-problem">{failure}</p>}
      {cases.length > 0 && (
        <ul class="rw-list rw-explain__terms">
          {cases.map((each, place) => (
            <CaseRow key={place} explained={each} onDeeper={onDeeper} />
          ))}
        </ul>
      )}
      {words && !isBare && (
        <p class="rw-explain__formula">
          {words}
          {![formula, text, base].includes(filled) && <span class="rw-help">= {filled}</span>}
        </p>
      )}
      {terms.length > 1 ? (
        <ul class="rw-list rw-explain__terms">
          {terms.map((term, place) => (
            <TermRow key={place} term={term} onDeeper={onDeeper} />
          ))}
        </ul>
      ) : (
        <Sources sources={terms[0]?.sources ?? []} onDeeper={onDeeper} />
      )}
      {isChanged && (
        <>
          <p class="rw-calc__group">
            {base && base !== tr("varies")
              ? tr("From {value}, changed by", { value: base })
              : tr("Then changed by")}
          </p>
          <ul class="rw-list rw-explain__terms">
            {effects.map((effect, place) => (
              <EffectRow key={place} effect={effect} onDeeper={onDeeper} />
            ))}
          </ul>
        </>
      )}
      {rulings.map(({ id, label }) => (
        <p key={id}>
          {labelled(tr("Ruling"), "")}
          <RulingLink id={id}>{label}</RulingLink> {own(session.rulings, id) && <HouseRule />}
        </p>
      ))}
    </>
  );
}

function CaseRow({ explained, onDeeper }: Deeper & { explained: ExplainedCase }) {
  const { when, then, holds, sources } = explained;
  return (
    <li class={holds === "no" ? "rw-explain__idle" : undefined}>
      <div>
        <span>{when ? tr("If {condition}", { condition: when }) : tr("Otherwise")}</span>
        {holds === "maybe" && <span class="rw-help">{tr("then {value}", { value: then })}</span>}
        <Sources sources={sources.filter(({ path }) => path)} onDeeper={onDeeper} />
      </div>
      {holds !== "maybe" && <b>{holds === "yes" ? tr("Yes") : tr("No")}</b>}
    </li>
  );
}

function TermRow({ term, onDeeper }: Deeper & { term: Term }) {
  const { formula, filled, text, sources } = term;
  // A chip that leads deeper says its own label and value.
  const isChip = sources.some(({ path, label }) => path && label === formula);
  const isWorked = filled !== formula && !text.endsWith(filled.replace(/^−/, ""));
  return (
    <li>
      <div>
        {!isChip && <span>{text.slice(1) === formula ? tr("Fixed amount") : formula}</span>}
        {!isChip && isWorked && <span class="rw-help">= {filled}</span>}
        <Sources sources={sources.filter(({ type }) => type !== "input")} onDeeper={onDeeper} />
      </div>
      <b>{text}</b>
    </li>
  );
}

function EffectRow({ effect, onDeeper }: Deeper & { effect: EffectTerm }) {
  const { formula, filled, text, sources, step, status, reason, via } = effect;
  const [entry, ...read] = sources;
  const amount = step === "set" || step === "formula" ? `→ ${text}` : text;
  const isWorked = filled !== formula && !filled.endsWith(` ${text.replace(/^\W+/, "")}`);
  return (
    <li class={status === "applied" ? undefined : "rw-explain__idle"}>
      <div>
        <span>
          {entry && <SourceLink source={entry} onDeeper={onDeeper} />}
          {via && ` (${tr("from {name}", { name: via })})`}
          {labelled("", formula)}
        </span>
        {isWorked && <span class="rw-help">{filled}</span>}
        {reason && <span class="rw-help">{reason}</span>}
        <Sources sources={read.filter(({ type }) => type !== "input")} onDeeper={onDeeper} />
      </div>
      <b>
        {status === "applied" ? (
          amount
        ) : status === "off" ? (
          trc("an effect that does not count", "Off")
        ) : (
          <s>{amount}</s>
        )}
      </b>
    </li>
  );
}

function Sources({ sources, onDeeper }: Deeper & { sources: Source[] }) {
  if (sources.length === 0) return null;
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
  if (type === "entry") return <span>{label}</span>;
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
