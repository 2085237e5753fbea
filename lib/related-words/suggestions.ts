import type { CorpusModel } from "@/lib/corpus/model";
import { isEnglish } from "@/lib/lexicon/base-form";
import { PAUSE, type TermReader } from "@/lib/matching/words/term-reader";

export interface Suggestion {
  /** A word that WordNet lacks. */
  word: string;
  neighbour: string;
  similarity: number;
}

const LEAST_COUNT = 5;
const LEAST_SIMILARITY = 0.7;
/** Each costs a pass over all the vectors. */
const MOST_WORDS = 3000;

/** A word's learned neighbours, less function words and its own other forms. */
export function tradeNeighbours(model: CorpusModel, reader: TermReader, word: string, limit: number): Suggestion[] {
  const termOf = (text: string): string => reader.termsOfWord(text).join(" ");
  const seen = new Set([PAUSE, termOf(word)]);
  return model
    .neighbours(word, 2 * limit + 2)
    .filter((each) => each.word.length > 2 && !seen.has(termOf(each.word)) && seen.add(termOf(each.word)))
    .slice(0, limit)
    .map(({ word: neighbour, similarity }) => ({ word, neighbour, similarity }));
}

/** For the commoner words that WordNet lacks, the nearest neighbour if that is near enough. The nearest first. */
export function suggestSynonyms(model: CorpusModel, reader: TermReader): Suggestion[] {
  const isLacking = (word: string): boolean =>
    /^\p{L}{4,}$/u.test(word) &&
    reader.termsOfWord(word).every((term) => term !== PAUSE && !isEnglish(reader.lexicon, term));
  return model.corpus.words
    .filter((word) => model.count(word) >= LEAST_COUNT && isLacking(word))
    .slice(0, MOST_WORDS)
    .flatMap((word) => tradeNeighbours(model, reader, word, 1))
    .filter(({ similarity }) => similarity >= LEAST_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity);
}
