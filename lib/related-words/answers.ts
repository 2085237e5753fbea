import type { Iteration } from "@/lib/corpus/learn";
import { SEQUENCE_MEASURES, type SequenceMeasure } from "@/lib/corpus/measures";
import type { CorpusModel, Neighbour } from "@/lib/corpus/model";
import type { Edit } from "@/lib/similarity/sequences";

export interface NeighboursAnswer {
  word: string;
  count: number;
  /** From the binary hypothesis on. Empty for a word that occurs too seldom. */
  iterations: (Omit<Iteration, "vectors"> & { neighbours: Neighbour[] })[];
}

export interface AlignmentAnswer {
  path: Edit<string>[];
  similarities: { measure: SequenceMeasure; similarity: number }[];
}

export function neighboursOf(model: CorpusModel, word: string, limit: number): NeighboursAnswer {
  const iterations = model.iterations.map(({ meanSimilarity, change }, at) => ({
    meanSimilarity,
    change,
    neighbours: model.neighbours(word, limit, at),
  }));
  return {
    word,
    count: model.count(word),
    iterations: iterations.some(({ neighbours }) => neighbours.length > 0) ? iterations : [],
  };
}

export function alignmentOf(model: CorpusModel, a: string, b: string): AlignmentAnswer {
  const similarities = SEQUENCE_MEASURES.map((measure) => ({
    measure,
    similarity: model.sentenceSimilarity(a, b, measure),
  }));
  return { path: model.align(a, b), similarities };
}
