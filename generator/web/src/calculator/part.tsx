// A step, or the play view: its meters, its inputs and the results that belong beside them.

import type { ComponentChildren } from "preact";
import { useCalculator } from "./context.ts";
import { Fields } from "./controls/fields.tsx";
import { type FormStep, partsOf, sheetOf } from "./description.ts";
import { Help } from "./links.tsx";
import { Charts, Lines, Meters, Tiles } from "./results/results.tsx";
import { Samples } from "./samples.tsx";

export function Part({ place, children }: { place: number; children: ComponentChildren }) {
  const { session } = useCalculator();
  const { form, view } = session;
  const part = partsOf(form)[place] as FormStep;
  const isPlay = part === form.play;
  const besides = part.show.filter((name) => !form.show.includes(name));
  // With no steps to hold them, the pools of `show` are drawn large in the play view.
  const pools = isPlay && part.show.length === 0 ? form.show : part.show;
  const headline = isPlay ? besides.filter((name) => !form.rules[name]?.group) : [];
  return (
    <div class={isPlay ? "rw-calc__step rw-calc__step--play" : "rw-calc__step"}>
      {part.title && !isPlay && <p class="rw-calc__heading">{part.title}</p>}
      <Help html={part.help} />
      {/* It stays once the reader has begun, or the form would jump under their finger. */}
      {place === 0 && session.beganBlank && <Samples />}
      <Meters names={pools} />
      <Tiles names={headline} />
      {isPlay && children}
      <Fields
        sheet={sheetOf(form)}
        names={part.inputs}
        inputs={session.inputs}
        view={view}
        problems={session.isLive ? view.problems : []}
        onChange={(changes, typingIn) => session.set(changes, typingIn)}
      />
      {!isPlay && children}
      <Tiles names={besides.filter((name) => !headline.includes(name))} />
      <Lines names={besides} />
      <Charts names={besides} />
    </div>
  );
}
