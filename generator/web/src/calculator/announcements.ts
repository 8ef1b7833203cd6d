// Tells a screen reader what an edit changed. The outputs themselves are silent, or a dozen would speak at once.

import { useEffect, useRef } from "preact/hooks";
import { announce } from "../announce.ts";
import type { View } from "../engine/answers.ts";
import { displayedRules } from "./description.ts";
import type { Session } from "./session.ts";

function news(rules: string[], before: View, after: View): string {
  const values = rules.flatMap((name) => {
    const result = after.results[name];
    const isNew = result && result.shown.text !== before.results[name]?.shown.text;
    return isNew ? `${result.label}: ${result.shown.text}.` : [];
  });
  const known = new Set(before.problems.map(({ message }) => message));
  const problems = after.problems.flatMap(({ message }) => (known.has(message) ? [] : `Problem: ${message}`));
  if (known.size > 0 && after.problems.length === 0) problems.push("No problems.");
  return [...problems, ...values].join(" ");
}

export function useAnnouncements({ form, view, deed }: Session): void {
  const heard = useRef(view);
  useEffect(() => {
    const text = news(displayedRules(form), heard.current, view);
    heard.current = view;
    if (text) announce(deed ? `${deed.action.label}. ${text}` : text);
  }, [form, view, deed]);
}
