// Tells a screen reader what an edit changed. The outputs themselves are silent, or a dozen would speak at once.

import { useLayoutEffect, useRef } from "preact/hooks";
import { labelled, tr } from "../site/language.ts";
import { announce } from "../ui/announce.ts";
import type { View } from "../wire/types.ts";
import { displayedRules } from "./description.ts";
import { realProblems } from "./features/places.ts";
import type { Session } from "./session.ts";

/** The numbers are drawn first, and a held key is told of once. */
const PAUSE_MS = 60;

function news(rules: string[], before: View, after: View): string {
  const values = rules.flatMap((name) => {
    const result = after.results[name];
    const isNew = result && !result.hidden && result.shown.text !== before.results[name]?.shown.text;
    return isNew ? `${labelled(result.label, result.shown.text)}.` : [];
  });
  const known = new Set(realProblems(before).map(({ message }) => message));
  const problems = realProblems(after).flatMap(({ message }) =>
    known.has(message) ? [] : labelled(tr("Problem"), message),
  );
  if (known.size > 0 && realProblems(after).length === 0) problems.push(tr("No problems."));
  const open = new Set(before.pending.map(({ label }) => label));
  const pending = after.pending.flatMap(({ label }) =>
    open.has(label) ? [] : tr("To choose: {label}.", { label }),
  );
  return [...problems, ...pending, ...values].join(" ");
}

export function useAnnouncements({ form, view, lastAction }: Session): void {
  const heard = useRef(view);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      const text = news(displayedRules(form), heard.current, view);
      heard.current = view;
      if (text) announce(lastAction ? `${lastAction.action.label}. ${text}` : text);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [form, view, lastAction]);
}
