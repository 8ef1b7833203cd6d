import type { VNode } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";
import type { Session } from "../session.ts";

/** Preact passes over a node that it has drawn before, so this is redrawn only if one of `shown` changes. */
export function useDrawing(shown: unknown[], draw: () => VNode | null): VNode | null {
  return useMemo(draw, shown);
}

/** For what shows the view and not the inputs. An edit leaves it alone until the engine has answered. */
export function useViewDrawing(session: Session, others: unknown[], draw: () => VNode | null): VNode | null {
  return useDrawing([session.isLive ? session.view : {}, ...others], draw);
}

/** For a handler in a drawing that is kept: the very same function, which calls the latest one. */
export function useLatest<Given extends unknown[]>(
  handle: (...given: Given) => void,
): (...given: Given) => void {
  const latest = useRef(handle);
  latest.current = handle;
  return useCallback((...given: Given) => latest.current(...given), []);
}
