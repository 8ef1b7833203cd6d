import { tr, trn } from "../../site/language.ts";
import { LineIcon } from "../../ui/line-icon.tsx";
import type { Pending } from "../../wire/types.ts";
import { Group } from "../components/group.tsx";
import { useCalculator } from "../context.ts";
import { placeOf } from "./places.ts";

/** What is still to choose, in the order of the steps. Each leads to its control. */
export function PendingList({ pending }: { pending: Pending[] }) {
  const { session, goToChoice } = useCalculator();
  const { form, view } = session;
  if (pending.length === 0) return null;
  const placed = pending.map((choice) => ({ ...choice, place: placeOf(form, view, choice.path) ?? 0 }));
  return (
    <Group class="rw-pending" aria-label={tr("Still to choose")}>
      <p class="rw-pending__title">{trn("{count} to choose", "{count} to choose", pending.length)}</p>
      {placed
        .sort((one, other) => one.place - other.place)
        .map(({ label, path, left }) => (
          <button key={`${path} ${label}`} type="button" onClick={() => goToChoice?.(path)}>
            <span>{label}</span> {left && <b>{tr("{left} left", { left })}</b>}
            <LineIcon name="next" />
          </button>
        ))}
    </Group>
  );
}
