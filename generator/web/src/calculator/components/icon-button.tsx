import { type IconName, LineIcon } from "../../ui/line-icon.tsx";
import { useDrawing, useLatest } from "./use-drawing.ts";

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Not `disabled`, which would drop the keyboard's focus when a limit is reached. */
  isOff?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, isOff = false, onClick }: IconButtonProps) {
  const click = useLatest(onClick);
  return useDrawing([icon, label, isOff], () => (
    <button
      type="button"
      class="rw-icon-button"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={() => isOff || click()}
    >
      <LineIcon name={icon} />
    </button>
  ));
}
