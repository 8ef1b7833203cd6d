import type { BoardControlProps } from "./props.ts";

export function BoardControl({ grid }: BoardControlProps) {
  return <div class="rw-board">{grid.label}</div>;
}
