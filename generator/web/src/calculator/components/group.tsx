import type { ComponentProps } from "preact";

/**
 * For controls and figures that change as the reader types. Chromium lays all of a <fieldset> out afresh
 * whenever anything within it is added.
 */
export function Group(props: Omit<ComponentProps<"div">, "role">) {
  // biome-ignore lint/a11y/useSemanticElements: as above
  return <div role="group" {...props} />;
}
