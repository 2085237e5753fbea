import { explainHeadings, type HeadingExplanation } from "@/lib/matching/explanation";
import type { Comparison } from "@/lib/similarity/comparison";
import { disambiguate, type TaggedNoun } from "@/lib/similarity/disambiguation";
import { WordSimilarity } from "@/lib/similarity/word-similarity";
import type { ServiceContext } from "../context";
import { HEADINGS_EXPLAINED, type SimilarityAnswer, type SimilarityRequest, type WordPair } from "./requests";
import { comparisonAnswer, similarityAnswer } from "./word-answers";

export interface LabService {
  similarity(request: SimilarityRequest): SimilarityAnswer;
  compare(pair: WordPair): Comparison;
  senses(request: { text: string }): { nouns: TaggedNoun[] };
  explainHeadings(request: { q: string }): HeadingExplanation;
}

/** A request costs more than preparing its words, so a server keeps few. */
const WORDS_KEPT = 2000;

export function labService({ live }: ServiceContext): LabService {
  let built: WordSimilarity | undefined;
  function measures(): WordSimilarity {
    built ??= new WordSimilarity({ wordsKept: WORDS_KEPT });
    return built;
  }
  return {
    similarity: (request) => similarityAnswer(measures(), request),
    compare: (pair) => comparisonAnswer(measures(), pair),
    senses: ({ text }) => ({ nouns: disambiguate(text) }),
    explainHeadings: ({ q }) => explainHeadings(live.index.engine, q, HEADINGS_EXPLAINED),
  };
}
