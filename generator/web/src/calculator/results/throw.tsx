// One throw of a calculator's dice, die by die, beside the odds.

import { useState } from "preact/hooks";
import type { Throw, View } from "../../engine/answers.ts";
import { ask } from "../../engine/client.ts";
import { LineIcon } from "../../line-icon.tsx";
import { useCalculator } from "../context.ts";
import { displayedRules } from "../description.ts";
import { newSeed } from "../session.ts";
import { isFigure, Line, Tile } from "./results.tsx";

export function Dice({ throws }: { throws: Throw[] }) {
  if (throws.length === 0) return null;
  return (
    <div class="rw-throw__dice">
      {throws.map(({ rule, term, faces, kept }, place) => (
        <div key={place} class="rw-throw__term">
          <span class="rw-help">
            {rule}: {term}
          </span>
          {faces.map((face, die) => {
            const Face = kept[die] === false ? "s" : "span";
            return (
              <Face key={die} class="rw-throw__die" title={kept[die] === false ? "Not kept" : undefined}>
                {face}{" "}
              </Face>
            );
          })}
        </div>
      ))}
    </div>
  );
}

export function ThrowPanel() {
  const { session } = useCalculator();
  const [thrown, setThrown] = useState<{ seed: number; view: View; question: string }>();
  const random = displayedRules(session.form).filter((name) => session.view.results[name]?.random);
  if (random.length === 0) return null;
  const question = JSON.stringify(session.asking);

  async function throwDice(): Promise<void> {
    const seed = newSeed();
    try {
      setThrown({
        seed,
        question,
        view: await ask(session.form.game, { op: "view", ...session.asking, seed }),
      });
    } catch (error) {
      session.fail(error);
    }
  }

  const current = thrown?.question === question ? thrown : undefined;
  const results = random.flatMap((name) => current?.view.results[name] ?? []);
  return (
    <div class="rw-throw">
      <button type="button" class="rw-button rw-button--primary" onClick={throwDice}>
        <LineIcon name="die" /> Throw the dice
      </button>
      <div role="status">
        {current && (
          <div key={current.seed} class="rw-throw__outcome">
            <Dice throws={current.view.throws} />
            <div class="rw-tiles">
              {results.filter(isFigure).map((result) => (
                <Tile key={result.name} result={result} isEcho seed={current.seed} />
              ))}
            </div>
            {results
              .filter((result) => !isFigure(result))
              .map((result) => (
                <Line key={result.name} result={result} isEcho seed={current.seed} />
              ))}
          </div>
        )}
      </div>
    </div>
  );
}
