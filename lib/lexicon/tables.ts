/** Lists of numbers, end to end: list `n` runs from `starts[n]` to `starts[n + 1]`. */
export interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

/** WordNet as the build compiles it: flat columns, which `v8.deserialize` loads in a few milliseconds. */
export interface LexiconTables {
  /** One entry a noun synset; its position is its number. */
  synsets: {
    hypernyms: Lists;
    hyponyms: Lists;
    informationContent: Float64Array;
    /** WordNet's lexicographer file: 6 is artifacts, 13 foods, and so on. */
    category: Uint8Array;
    /** Positions in `words.lemmas`. */
    members: Lists;
  };
  /** One entry a lemma. */
  words: {
    /** A line each. Lemmas are folded, and a collocation's words are joined by spaces. */
    lemmas: string;
    /** A sum of `PART_OF_SPEECH` bits. */
    partsOfSpeech: Uint8Array;
    /** Noun senses, commonest first, as pairs of synset and SemCor count. */
    senses: Lists;
    /** Lemmas that share its root (baking, bake, baker) or that it pertains to (dental, tooth). */
    derivations: Lists;
  };
  /** Irregular form to lemma. */
  irregular: Record<PartOfSpeech, Map<string, string>>;
}

export const PART_OF_SPEECH = { noun: 1, verb: 2, adjective: 4 } as const;

export type PartOfSpeech = keyof typeof PART_OF_SPEECH;

export function flatten(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, at) => {
    starts[at + 1] = (starts[at] ?? 0) + list.length;
  });
  const items = new Int32Array(starts[lists.length] ?? 0);
  lists.forEach((list, at) => {
    items.set(list, starts[at]);
  });
  return { starts, items };
}

/** Empty for no position. */
export function listAt({ starts, items }: Lists, position: number | undefined): number[] {
  const list: number[] = [];
  if (position === undefined) return list;
  for (let at = starts[position] ?? 0; at < (starts[position + 1] ?? 0); at++) list.push(items[at] ?? 0);
  return list;
}
