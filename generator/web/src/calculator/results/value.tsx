import { Fragment } from "preact";
import { BoardPicture } from "../../board/board-picture.tsx";
import type { Shown } from "../../engine/answers.ts";
import { EntryLink } from "../links.tsx";

/** Any value, with its entries linked. */
export function Value({ shown, label }: { shown: Shown; label: string }) {
  if (shown.type === "entry" && shown.kind && shown.id) {
    return (
      <EntryLink kind={shown.kind} id={shown.id}>
        {shown.text}
      </EntryLink>
    );
  }
  if (shown.board) return <BoardPicture board={shown.board} label={label} />;
  if (shown.type === "color") {
    return (
      <>
        <i class="rw-calc__swatch" style={{ background: shown.text }} /> {shown.text}
      </>
    );
  }
  const members =
    shown.items?.map((item) => <Value key={item} shown={item} label={label} />) ??
    shown.parts?.map(({ name, key, value, label: caption }) => (
      <Fragment key={name}>
        {key ? <Value shown={key} label={caption} /> : caption} <Value shown={value} label={caption} />
      </Fragment>
    ));
  if (!members?.length) return <>{shown.text}</>;
  const separator = shown.items?.some((item) => item.parts || item.items) ? "; " : ", ";
  return <>{members.flatMap((member, index) => (index ? [separator, member] : member))}</>;
}
