/** A term of a sum such as `2d6+1`: `count` dice, or with no `sides` the number `count` itself. */
export interface Term {
  sign: 1 | -1;
  count: number;
  sides?: number;
}

export interface Thrown {
  total: number;
  terms: (Term & { faces: number[] })[];
}

const MOST_DICE = 1000;
const TERM = /^([+-]?)(?:(\d*)d(\d{1,9})|(\d{1,9}))$/;

/** The terms of dice as written in text, or null if they cannot be thrown and shown. */
export function readDice(notation: string): Term[] | null {
  const terms: Term[] = [];
  const tidy = notation.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-").replaceAll("d%", "d100");
  for (const text of tidy.split(/(?=[+-])/)) {
    const [whole, sign, count, sides, constant] = TERM.exec(text) ?? [];
    if (!whole || Number(sides) === 0) return null;
    const size = sides ? { count: Number(count || 1), sides: Number(sides) } : { count: Number(constant) };
    terms.push({ sign: sign === "-" ? -1 : 1, ...size });
  }
  const dice = terms.reduce((sum, term) => sum + (term.sides ? term.count : 0), 0);
  return dice <= MOST_DICE ? terms : null;
}

export function throwDice(terms: Term[]): Thrown {
  let total = 0;
  const thrown = terms.map((term) => {
    const { sign, count, sides } = term;
    const faces = sides ? Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides)) : [];
    total += sign * (sides ? faces.reduce((sum, face) => sum + face, 0) : count);
    return { ...term, faces };
  });
  return { total, terms: thrown };
}

/** A throw in words: "4 + 2 + 1 = 7". */
export function describeThrow({ terms, total }: Thrown): string {
  const parts = terms.flatMap(({ sign, count, sides, faces }) =>
    (sides ? faces : [count]).map((number) => `${sign < 0 ? "−" : "+"} ${number}`),
  );
  const result = String(total).replace("-", "−");
  return parts.length > 1 ? `${parts.join(" ").replace(/^\+ /, "")} = ${result}` : result;
}
