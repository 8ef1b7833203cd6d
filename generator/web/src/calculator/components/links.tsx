// Links from a calculator into the book, and the book's own prose.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { pageUrl } from "../../site/root.ts";
import { useCalculator } from "../context.ts";

interface EntryLinkProps {
  kind: string;
  id: string;
  anchor?: string;
  label?: string;
  children: ComponentChildren;
}

export function EntryLink({ kind, id, anchor, label, children }: EntryLinkProps) {
  const { game } = useCalculator().session.form;
  const href = useMemo(() => pageUrl(game, kind, id), [game, kind, id]) + (anchor ? `#${anchor}` : "");
  return (
    <a class="rw-ref" data-entry={`${game}/${kind}/${id}`} href={href} aria-label={label}>
      {children}
    </a>
  );
}

export function RulingLink({ id, children }: { id: string; children: ComponentChildren }) {
  const { game } = useCalculator().session.form;
  return <a href={`${pageUrl(game, "rulings")}#${encodeURIComponent(id)}`}>{children}</a>;
}

/** Only for HTML that the build made: nothing from a save comes through here. */
export function Help({ html, id }: { html: string; id?: string }) {
  return html ? <div class="rw-help" id={id} dangerouslySetInnerHTML={{ __html: html }} /> : null;
}
