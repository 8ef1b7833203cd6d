// What the sheet's entries bring: each feature under its source, and each question under its feature.

import type { Inputs } from "../../engine/requests.ts";
import { tr } from "../../site/language.ts";
import type { Feature, FormField, Question, View } from "../../wire/types.ts";
import { Group } from "../components/group.tsx";
import { EntryLink } from "../components/links.tsx";
import { useCalculator } from "../context.ts";
import { Field } from "../controls/field.tsx";
import { type Given, own, valueAt } from "../plain.ts";
import { ANSWERS, withAnswer } from "./answers.ts";
import type { Gains } from "./gains.ts";
import { broughtBy, isWithin, pathOf, realProblems } from "./places.ts";

/** The sheet that holds the features: the form's own, or one within an input. */
export interface Holder {
  calculator: string;
  /** What goes before each control's name. */
  prefix: string;
  inputs: Inputs;
  view: View;
  gains?: Gains;
  answer: (question: Question, field: FormField, value: Given, typingIn?: string) => void;
}

interface FeatureProps {
  feature: Feature;
  holder: Holder;
}

export function Features({ roots, within }: { roots: Feature[]; within?: Holder }) {
  const { session } = useCalculator();
  if (roots.length === 0) return null;
  const { form, inputs, view, gains } = session;
  const answer = session.answer.bind(session);
  const holder = within ?? { calculator: form.calculator, prefix: "", inputs, view, gains, answer };
  return (
    <ul class="rw-features rw-features--roots">
      {roots.map((feature) => (
        <FeatureItem key={feature.id} feature={feature} holder={holder} />
      ))}
    </ul>
  );
}

export function FeatureLink({ feature: { entry, name } }: { feature: Feature }) {
  const { kind, id } = entry;
  return kind && id ? (
    <EntryLink kind={kind} id={id}>
      {name}
    </EntryLink>
  ) : (
    <span>{name}</span>
  );
}

/** `isNamed` is false where the control above has just named it. */
function FeatureItem({ feature, holder, isNamed = true }: FeatureProps & { isNamed?: boolean }) {
  const { form } = useCalculator().session;
  const { view, gains } = holder;
  const granted = broughtBy(view, feature).filter(({ path }) => !path);
  const questions = feature.questions.filter(({ path }) => own(view.inputs, path)?.applies);
  const gist = !feature.path && own(form.gists, refOf(feature));
  const isBare = granted.length + questions.length === 0;
  return (
    <li class="rw-feature" data-bare={isBare || undefined}>
      {isNamed && (
        <p class="rw-feature__name">
          <FeatureLink feature={feature} />
          {gains?.gained.some(({ id }) => id === feature.id) && (
            <span class="rw-feature__new">{tr("New")}</span>
          )}
          {feature.gained_at && <small>{feature.gained_at}</small>}
        </p>
      )}
      {gist && <p class="rw-help">{gist}</p>}
      {questions.map((question) => (
        <QuestionField key={question.name} feature={feature} holder={holder} question={question} />
      ))}
      {granted.length > 0 && (
        <ul class="rw-features">
          {granted.map((each) => (
            <FeatureItem key={each.id} feature={each} holder={holder} />
          ))}
        </ul>
      )}
    </li>
  );
}

function refOf({ entry }: Feature): string {
  return `${entry.kind}/${entry.id}`;
}

function QuestionField({ feature, holder, question }: FeatureProps & { question: Question }) {
  const { form } = useCalculator().session;
  const { calculator, inputs, view } = holder;
  const { path, keys } = question;
  const asks = own(form.asks, refOf(feature));
  const field = asks?.find(({ name }) => name === question.name);
  const state = own(view.inputs, path);
  if (!field || !state) return null;
  const given = valueAt(inputs, keys);
  const isPending = view.pending.some((choice) => choice.path === path);
  // The control shows what was picked, so only a pick that leads on has more to say.
  const leads = broughtBy(view, feature).filter(
    (each) => isWithin(each.path, path) && (each.questions.length > 0 || broughtBy(view, each).length > 0),
  );
  return (
    <>
      <Group class="rw-question" aria-label={feature.name} data-pending={isPending || undefined}>
        {isPending && <span class="rw-question__mark">{tr("To choose")}</span>}
        <Field
          name={holder.prefix + path}
          field={field}
          value={given === undefined ? field.default : given}
          place={{
            calculator,
            inputs,
            view,
            problems: realProblems(view).map((problem) => ({ ...problem, path: pathOf(view, problem) })),
            path,
            inputsWith: (value) => ({ [ANSWERS]: withAnswer(inputs, keys, value)[ANSWERS] ?? {} }),
          }}
          onChange={(value, typingIn) => holder.answer(question, field, value, typingIn)}
        />
      </Group>
      {leads.length > 0 && (
        <ul class="rw-features rw-features--picked">
          {leads.map((each) => (
            <FeatureItem key={each.id} feature={each} holder={holder} isNamed={field.type.name !== "entry"} />
          ))}
        </ul>
      )}
    </>
  );
}
