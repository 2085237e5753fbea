import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import { packagePath } from "@/lib/paths";
import { type Sense, sensesAt } from "./lexicon";
import { type Lists, listAt } from "./tables";

/** The length of a lemma's corpus vector. */
export const DIMENSIONS = 96;

/** Lists of lemmas or synsets, one for each synset. Noun synsets come first, numbered as the `Lexicon`'s concepts. */
interface SynsetLists {
  members: Lists;
  /** The lemmas of its definition, and of its examples. */
  definition: Lists;
  examples: Lists;
  /** Its hypernyms; for a satellite adjective, its head. */
  broader: Lists;
  /** Synsets at the end of any other pointer but an antonym's. */
  related: Lists;
  opposites: Lists;
}

/** What the build compiles beyond the `Lexicon`. Lemmas go by `Lexicon.numberOf`. */
export interface DictionaryTables {
  synsets: SynsetLists;
  /** The noun synsets' definitions in UTF-8, end to end. */
  glosses: { starts: Int32Array; bytes: Uint8Array };
  words: {
    /** Senses of every part of speech, as pairs of synset and SemCor count. */
    senses: Lists;
    /** Inverse document frequency in the corpus. */
    rarity: Float32Array;
    /** Its row in `vectors`, or -1 when the corpus uses it too seldom. */
    row: Int32Array;
  };
  /** Unit vectors, scaled to bytes. */
  vectors: Int8Array;
}

export function usesOf(senses: readonly Sense[]): number {
  return senses.reduce((sum, { count }) => sum + count + 1, 0);
}

/** WordNet's glosses and pointers for nouns, verbs and adjectives, and word vectors from the glosses and catalogue. */
export class Dictionary {
  private readonly tables: DictionaryTables;

  constructor(tables: DictionaryTables) {
    this.tables = tables;
  }

  /** A noun concept's definition. */
  gloss(concept: number): string {
    const { starts, bytes } = this.tables.glosses;
    return new TextDecoder().decode(bytes.subarray(starts[concept], starts[concept + 1]));
  }

  list(name: keyof SynsetLists, synset: number): number[] {
    return listAt(this.tables.synsets[name], synset);
  }

  /** A lemma's senses as noun, verb and adjective. */
  senses(lemma: number): Sense[] {
    return sensesAt(this.tables.words.senses, lemma);
  }

  /** How often SemCor uses a lemma, and one more for each of its senses. */
  uses(lemma: number): number {
    return usesOf(this.senses(lemma));
  }

  rarity(lemma: number): number {
    return this.tables.words.rarity[lemma] ?? 0;
  }

  vector(lemma: number): Int8Array | undefined {
    const row = this.tables.words.row[lemma] ?? -1;
    return row < 0 ? undefined : this.tables.vectors.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS);
  }
}

let compiled: Dictionary | undefined;

/** Loaded once a process, by the first measure that needs it. */
export function loadDictionary(): Dictionary {
  compiled ??= new Dictionary(deserialize(readFileSync(packagePath("build/dictionary.bin"))));
  return compiled;
}
