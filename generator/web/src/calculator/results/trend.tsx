import { useLayoutEffect, useRef } from "preact/hooks";

const SHOWN_MS = 1000;

/** Marks for a moment that a figure has just risen or fallen, so that a choice shows what it did. */
export function Trend({ size }: { size?: number }) {
  const last = useRef<{ size?: number; trend?: "up" | "down" }>({ size });
  const before = last.current.size;
  if (size !== before) {
    const isKnown = size !== undefined && before !== undefined;
    last.current = { size, trend: isKnown ? (size > before ? "up" : "down") : undefined };
  }
  const { trend } = last.current;
  const mark = useRef<HTMLSpanElement>(null);
  // An animation's delay would have frames drawn all the while, which slows the next keystroke.
  useLayoutEffect(() => {
    if (size === undefined) return;
    mark.current?.removeAttribute("data-faded");
    const timer = setTimeout(() => mark.current?.toggleAttribute("data-faded", true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [size]);
  return trend ? <span ref={mark} class="rw-trend" data-trend={trend} /> : null;
}
