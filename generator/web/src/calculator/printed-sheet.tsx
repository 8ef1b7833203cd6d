// The reader's own sheet: scores, each step's choices, house rules, and the cards of what it holds.

import type { Result } from "../engine/answers.ts";
import { titleOf } from "../saves/format.ts";
import { useCalculator } from "./context.ts";
import { type FormStep, grouped, partsOf, sheetOf } from "./description.ts";
import { isFigure } from "./results/results.tsx";
import { Value } from "./results/value.tsx";

interface Card {
  entry: string;
  name: string;
  html?: string;
}

export function PrintedSheet({ cards }: { cards: Card[] }) {
  const { session } = useCalculator();
  const { form, keeper, view } = session;
  const shown = form.show.map((name) => session.result(name));
  const houseRules = form.rulings.flatMap(({ id, question, options }) => {
    const option = options.find((candidate) => candidate.id === session.rulings[id]);
    return option ? `House rule: ${question} ${option.label}.` : [];
  });
  return (
    <>
      <header>
        <h1>{titleOf(keeper.save)}</h1>
        <p>{[form.game_title, sheetOf(form).title, form.version].filter(Boolean).join(" · ")}</p>
      </header>
      <div class="rw-paper__scores">
        {grouped(shown.filter(isFigure), ({ name }) => form.rules[name]?.group ?? "").map(
          ([group, results]) => (
            <section key={group} style={{ flexGrow: results.length }}>
              {group && <h2>{group}</h2>}
              <Boxes results={results} />
            </section>
          ),
        )}
      </div>
      <div class="rw-paper__panels">
        {partsOf(form).map((part, place) => (
          <Panel key={part.title} part={part} earlier={partsOf(form).slice(0, place)} />
        ))}
        <section>
          <Facts results={shown.filter((result) => !isFigure(result))} />
          {[...houseRules, ...view.problems.map(({ message }) => `Problem: ${message}`)].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      </div>
      <div class="rw-paper__cards">
        {cards.map(({ entry, name, html }) =>
          html ? (
            <div key={entry} dangerouslySetInnerHTML={{ __html: html }} />
          ) : (
            <p key={entry}>The text of {name} could not be downloaded.</p>
          ),
        )}
      </div>
    </>
  );
}

/** What the scores or an earlier panel hold is not printed again. */
function Panel({ part, earlier }: { part: FormStep; earlier: FormStep[] }) {
  const { session } = useCalculator();
  const { form, view } = session;
  const inputs = sheetOf(form).inputs.flatMap(({ name, label }) => {
    const state = view.inputs[name];
    const isHere = part.inputs.includes(name) && !earlier.some((other) => other.inputs.includes(name));
    return isHere && state?.applies ? { name, label, shown: state.shown, random: false } : [];
  });
  const results = part.show
    .filter((name) => ![form, ...earlier].some((other) => other.show.includes(name)))
    .map((name) => session.result(name));
  if (inputs.length + results.length === 0) return null;
  return (
    <section>
      <h2>{part.title || (part === form.play ? "In play" : "Choices")}</h2>
      <Boxes results={results.filter(isFigure)} />
      <Facts results={[...inputs, ...results.filter((result) => !isFigure(result))]} />
    </section>
  );
}

function Boxes({ results }: { results: Result[] }) {
  return (
    <dl class="rw-paper__boxes">
      {results.map(({ name, label, shown, out_of }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            {shown.text}
            {out_of && <small> / {out_of.text}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Facts({ results }: { results: Result[] }) {
  return (
    <dl class="rw-paper__facts">
      {results.map(({ name, label, shown }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            <Value shown={shown} label={label} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
