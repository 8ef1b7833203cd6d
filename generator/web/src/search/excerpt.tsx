import { fold, isUnspaced } from "./words.ts";

const BEFORE = 40;
const LENGTH = 170;
const PIECE = /[\p{L}\p{N}\p{M}'’]+/gu;

/** Where the matched words stand in the text as it was typed. */
function* spansOf(text: string, words: string[]): Generator<[number, number]> {
  const unspaced = words.filter(isUnspaced).sort((one, other) => other.length - one.length);
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const inner = unspaced.find((word) => piece.includes(word));
    if (inner) yield [index + piece.indexOf(inner), index + piece.indexOf(inner) + inner.length];
    else if (words.includes(fold(piece))) yield [index, index + piece.length];
  }
}

export function Marked({ text, words }: { text: string; words: string[] }) {
  const parts = [];
  let done = 0;
  for (const [start, end] of spansOf(text, words)) {
    parts.push(text.slice(done, start), <mark>{text.slice(start, end)}</mark>);
    done = end;
  }
  return <>{[...parts, text.slice(done)]}</>;
}

/** The part of a text around its first match, or else its opening. */
export function excerpt(text: string, words: string[]): string {
  const [first] = spansOf(text, words);
  const match = first?.[0] ?? 0;
  if (match <= BEFORE * 1.5) return text.slice(0, LENGTH);
  const space = text.indexOf(" ", match - BEFORE);
  const start = space >= 0 && space < match ? space + 1 : match;
  return `…${text.slice(start, start + LENGTH)}`;
}
