import MiniSearch, { type Query } from "minisearch";
import { isUnspaced, nameKey, wordsOf } from "./words.ts";

/** Something to find, as site/search_index.py writes it. */
export interface Item {
  name: string;
  /** What it is: its kind, the chapter that it is a section of, "Ruling"... */
  label: string;
  address: string;
  text: string;
  aliases?: string[];
  /** `game/kind/id`, if it is an entry. */
  entry?: string;
  added?: boolean;
}

/** The items of one game, or with an empty `id` those of the pages outside all games. */
export interface Shelf {
  id: string;
  title: string;
  items: Item[];
}

export interface Hit {
  item: Item;
  shelf: Shelf;
  /** The folded words that matched. */
  words: string[];
}

interface Filed extends Omit<Hit, "words"> {
  id: number;
  key: string;
  aliasKeys: string[];
}

const MOST_WORDS = 16;
const LONGEST_GUESSED_WORD = 30;
const NAMES = ["name", "aliases"];
const CURRENT_GAME_BOOST = 2;

export class Finder {
  private readonly filed: Filed[] = [];
  private readonly byKey = new Map<string, Set<Filed>>();
  private readonly index = new MiniSearch<Filed>({
    fields: [...NAMES, "label", "text"],
    extractField: ({ id, item }, field) => (field === "id" ? id : String(item[field as keyof Item] ?? "")),
    tokenize: wordsOf,
    processTerm: (word) => word,
    searchOptions: { boost: { name: 8, aliases: 6 }, tokenize: (word) => [word] },
  });

  /** Indexes a shelf in small steps, so that typing goes on meanwhile. */
  async add(shelf: Shelf): Promise<void> {
    const filed = shelf.items.map((item, place) => ({
      id: this.filed.length + place,
      item,
      shelf,
      key: nameKey(item.name),
      aliasKeys: (item.aliases ?? []).map(nameKey),
    }));
    for (const one of filed) {
      this.filed.push(one);
      for (const key of [one.key, ...one.aliasKeys]) {
        this.byKey.set(key, (this.byKey.get(key) ?? new Set()).add(one));
      }
    }
    await this.index.addAllAsync(filed, { chunkSize: 200 });
  }

  /** Hits, best first: whole names, then names that hold every word, then the rest by relevance. */
  find(typed: string, currentGame: string): Hit[] {
    const key = nameKey(typed);
    const words = [...new Set(wordsOf(typed))].slice(0, MOST_WORDS);
    const phrase = typed.trim().toLowerCase();
    const named = [...(this.byKey.get(key) ?? [])];
    const standing = ({ item, shelf, key: own }: Filed) =>
      (item.entry ? 8 : 0) +
      (own === key ? 4 : 0) +
      (item.name.toLowerCase() === phrase ? 2 : 0) +
      (shelf.id === currentGame ? 1 : 0);
    named.sort((one, other) => standing(other) - standing(one));

    const hits = new Map<Filed, string[]>(named.map((one) => [one, words]));
    const collect = (combineWith: "AND" | "OR", queries: Query[], fields?: string[]) => {
      const boostDocument = (id: number) =>
        this.filed[id]?.shelf.id === currentGame ? CURRENT_GAME_BOOST : 1;
      const options = { boostDocument, ...(fields && { fields }) };
      const found = this.index.search({ combineWith, queries }, options);
      // A phrase that is quoted to the letter is likelier meant than its words lying far apart.
      const quotes = ({ id }: { id: number }) =>
        Number(this.filed[id]?.item.text.toLowerCase().includes(phrase));
      if (!fields && words.length > 1) found.sort((one, other) => quotes(other) - quotes(one));
      for (const { id, terms } of found) {
        const one = this.filed[id];
        if (one && !hits.has(one)) hits.set(one, terms);
      }
    };
    const asTyped = words.map(startingWith);
    const guessed = words.map(forgiving);
    collect("AND", asTyped, NAMES);
    // A slip may spell a word of some other text, so names are guessed at unless one matched as typed.
    const isNameFound = hits.size > 0;
    collect("AND", asTyped);
    if (!isNameFound) collect("AND", guessed, NAMES);
    if (hits.size === 0) collect("AND", guessed);
    if (hits.size === 0) collect("OR", words.filter(isTelling).map(forgiving), NAMES);
    return [...hits].map(([{ item, shelf }, words]) => ({ item, shelf, words }));
  }
}

/** A stray letter begins too many names to be worth a guess on its own. */
function isTelling(word: string): boolean {
  return word.length > 2 || isUnspaced(word);
}

function startingWith(word: string): Query {
  return { queries: [word], prefix: !isUnspaced(word) };
}

/** A word, or what is one slip away from it. The library counts two swapped letters as two slips. */
function forgiving(word: string): Query {
  if (word.length < 3 || word.length > LONGEST_GUESSED_WORD) return startingWith(word);
  const swaps = Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
  return {
    combineWith: "OR",
    queries: [
      { queries: [word], prefix: true, fuzzy: word.length < 9 ? 1 : 2 },
      { combineWith: "OR", queries: [...new Set(swaps)].filter((swap) => swap !== word) },
    ],
  };
}
