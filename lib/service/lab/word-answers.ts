import { EidError } from "@/lib/errors";
import { type Comparison, compareWords } from "@/lib/similarity/comparison";
import type { WordSimilarity } from "@/lib/similarity/word-similarity";
import type { SimilarityAnswer, SimilarityRequest, WordPair } from "./requests";

export function similarityAnswer(similarity: WordSimilarity, { a, b, measure }: SimilarityRequest): SimilarityAnswer {
  const unknown = [...new Set([a, b])].filter((word) => !similarity.knows(word, measure));
  const notes = unknown.map((word) =>
    similarity.knows(word)
      ? `"${word}" is not a noun, and ${measure} compares only nouns. Use the default measure.`
      : `WordNet does not have "${word}". Check its spelling, or try a commoner word.`,
  );
  return { score: similarity.score(a, b, measure), measure, unknown, note: notes.join(" ") || null };
}

/** Refused when no measure knows one of the words. */
export function comparisonAnswer(similarity: WordSimilarity, pair: WordPair): Comparison {
  const { note } = similarityAnswer(similarity, { ...pair, measure: "default" });
  if (note) throw new EidError("not_found", note);
  return compareWords(similarity, pair.a, pair.b);
}
