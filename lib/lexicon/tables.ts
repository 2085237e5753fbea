/** WordNet as the build compiles it: plain columns, which `JSON.parse` loads in a fraction of a second. */
export interface LexiconTables {
  /** One entry a noun synset; its position is its number. */
  synsets: {
    hypernyms: number[][];
    informationContent: number[];
    /** WordNet's lexicographer file: 6 is artifacts, 13 foods, and so on. */
    category: number[];
    /** Positions in `words.lemma`. */
    members: number[][];
  };
  /** One entry a lemma. Lemmas are folded, and a collocation's words are joined by spaces. */
  words: {
    lemma: string[];
    /** A sum of `PART_OF_SPEECH` bits. */
    partsOfSpeech: number[];
    /** Noun senses, commonest first, as pairs of synset and SemCor count. */
    senses: number[][];
    /** Lemmas that share its root (baking, bake, baker) or that it pertains to (dental, tooth). */
    derivations: number[][];
  };
  /** Irregular form to lemma. */
  irregular: Record<PartOfSpeech, Record<string, string>>;
}

export const PART_OF_SPEECH = { noun: 1, verb: 2, adjective: 4 } as const;

export type PartOfSpeech = keyof typeof PART_OF_SPEECH;
