import { useRef } from "preact/hooks";

/** Marks for a moment that a figure has just risen or fallen, so that a choice shows what it did. */
export function Trend({ size }: { size?: number }) {
  const last = useRef<{ size?: number; trend?: "up" | "down" }>({ size });
  const before = last.current.size;
  if (size !== before) {
    const isKnown = size !== undefined && before !== undefined;
    last.current = { size, trend: isKnown ? (size > before ? "up" : "down") : undefined };
  }
  const { trend } = last.current;
  // A new element for each figure starts the fading afresh.
  return trend ? <span key={size} class="rw-trend" data-trend={trend} /> : null;
}
