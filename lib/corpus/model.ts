import { EidError } from "@/lib/errors";
import { dotProduct } from "@/lib/similarity/dense";
import { align, type Edit, normalisedEditDistance } from "@/lib/similarity/sequences";
import { binaryVector, offsetsOf } from "./context-table";
import { Corpus, EDGE } from "./corpus";
import { DEFAULT_LEARNING, type Iteration, iterate, type LearningOptions } from "./learn";
import { type Dense, rowCount, rowOf } from "./matrix";
import type { CorpusMeasure, SequenceMeasure } from "./measures";
import { leastNormalisedDistance, sequenceSimilarity } from "./sequence-similarity";
import { isWord, tokenise } from "./tokens";

export interface Neighbour {
  word: string;
  similarity: number;
}

export const MOST_SENTENCE_TOKENS = 200;
/** A word is compared by so many of its contexts, evenly spread: every one of them meets every one of the other's. */
const MOST_CONTEXTS = 24;

function sentenceTokens(text: string): string[] {
  const tokens = tokenise(text);
  if (tokens.length <= MOST_SENTENCE_TOKENS) return tokens;
  throw new EidError("invalid_request", `A sentence may have at most ${MOST_SENTENCE_TOKENS} words and marks.`);
}

/** Word and sentence similarity learned from text alone (Zaki 2003), in any language with spaces between its words. */
export class CorpusModel {
  constructor(
    readonly corpus: Corpus,
    readonly options: LearningOptions,
    readonly iterations: readonly Iteration[],
  ) {}

  static learn(
    texts: Iterable<string> | Corpus,
    given: Partial<LearningOptions> = {},
    onProgress?: (done: number, total: number) => void,
  ): CorpusModel {
    const [corpus, options] = [texts instanceof Corpus ? texts : Corpus.of(texts), { ...DEFAULT_LEARNING, ...given }];
    const iterations: Iteration[] = [];
    for (const iteration of iterate(corpus, options)) {
      iterations.push(iteration);
      onProgress?.(iterations.length, options.iterations + 1);
    }
    return new CorpusModel(corpus, options, iterations);
  }

  /** How often a word occurs. */
  count(word: string): number {
    const number = this.numberOf(word);
    return number === undefined ? 0 : this.corpus.positionsOf(number).length;
  }

  /**
   * At most 1. None where the measure knows nothing of a word: one that never occurs or, for the enlightened cosine, has
   * no vector. The sequence measures compare the words' contexts. `iteration` is the last unless given.
   */
  wordSimilarity(
    a: string,
    b: string,
    measure: CorpusMeasure = "enlightened-cosine",
    iteration?: number,
  ): number | undefined {
    const [first, second] = [this.numberOf(a), this.numberOf(b)];
    if (first === undefined || second === undefined) return undefined;
    const vectors = this.vectorsAt(iteration);
    if (measure === "binary-cosine") return this.binaryCosine(first, second);
    if (measure !== "enlightened-cosine") return this.contextCosine(first, second, measure, vectors);
    return Math.max(first, second) < rowCount(vectors)
      ? dotProduct(rowOf(vectors, first), rowOf(vectors, second))
      : undefined;
  }

  /** The most similar words, by the enlightened cosine. */
  neighbours(word: string, limit: number, iteration?: number): Neighbour[] {
    const [number, vectors] = [this.numberOf(word), this.vectorsAt(iteration)];
    if (number === undefined || number >= rowCount(vectors)) return [];
    const own = rowOf(vectors, number);
    const best: Neighbour[] = [];
    for (let other = 0; other < rowCount(vectors); other++) {
      const similarity = dotProduct(own, rowOf(vectors, other));
      const text = this.corpus.words[other] ?? "";
      if (similarity <= (best[limit - 1]?.similarity ?? 0) || other === number || !isWord(text)) continue;
      best.splice(best.findLastIndex((each) => each.similarity >= similarity) + 1, 0, { word: text, similarity });
      best.splice(limit);
    }
    return best;
  }

  /** From 0 to 1. Substituting a word costs the less the more similar the other is. */
  sentenceSimilarity(a: string, b: string, measure: SequenceMeasure = "normalised-edit-distance"): number {
    return sequenceSimilarity(measure, sentenceTokens(a), sentenceTokens(b), this.tokenCost);
  }

  /** The editing path of the normalised edit distance. */
  align(a: string, b: string): Edit<string>[] {
    return align(sentenceTokens(a), sentenceTokens(b), this.tokenCost).path;
  }

  /** Zaki 2003, 4.4: the corpus's other sentences that are nearest by the normalised edit distance. */
  nearestSentences(text: string, limit: number): { sentence: string; similarity: number }[] {
    const { words } = this.corpus;
    const tokens = sentenceTokens(text);
    const costs = tokens.map((token) => Float32Array.from(words, (word) => this.tokenCost(token, word)));
    const cheapest = Float32Array.from(words, (_, word) => Math.min(...costs.map((row) => row[word] ?? 1)));
    const bounded = Array.from(this.corpus.sentences(), (sentence) => ({
      sentence,
      least: leastNormalisedDistance(
        new Float32Array(sentence).map((word) => cheapest[word] ?? 1),
        tokens.length,
      ),
    })).sort((a, b) => a.least - b.least);
    const seen = new Set([tokens.join(" ")]);
    const best: { sentence: string; similarity: number }[] = [];
    for (const { sentence: numbers, least } of bounded) {
      if (1 - least <= (best[limit - 1]?.similarity ?? 0)) break;
      const sentence = Array.from(numbers, (word) => words[word]).join(" ");
      if (seen.has(sentence)) continue;
      seen.add(sentence);
      const distance = normalisedEditDistance([...tokens.keys()], [...numbers], (at, word) => costs[at]?.[word] ?? 1);
      best.push({ sentence, similarity: 1 - distance });
      best.sort((a, b) => b.similarity - a.similarity).splice(limit);
    }
    return best;
  }

  private readonly tokenCost = (a: string, b: string): number =>
    a === b ? 0 : costOf(this.vectorsAt(), this.corpus.numberOf(a) ?? EDGE, this.corpus.numberOf(b) ?? EDGE);

  private numberOf(word: string): number | undefined {
    const number = this.corpus.numberOf(word);
    if (number !== undefined) return number;
    const [token = "", ...more] = tokenise(word);
    return more.length === 0 ? this.corpus.numberOf(token) : undefined;
  }

  private vectorsAt(iteration: number = this.iterations.length - 1): Dense {
    const vectors = this.iterations[iteration]?.vectors;
    if (vectors) return vectors;
    throw new EidError("invalid_request", `This model has the iterations 0 to ${this.iterations.length - 1}.`);
  }

  private binaryCosine(a: number, b: number): number {
    const [first, second] = [
      binaryVector(this.corpus, a, this.options.window),
      binaryVector(this.corpus, b, this.options.window),
    ];
    return cosine(first, second, (x, y) =>
      [...x].reduce((sum, [column, count]) => sum + count * (y.get(column) ?? 0), 0),
    );
  }

  /** Zaki 2003, 3.5.2, with a sequence measure for the similarity of two contexts. */
  private contextCosine(a: number, b: number, measure: SequenceMeasure, vectors: Dense): number {
    const { corpus } = this;
    const offsets = offsetsOf(this.options.window);
    const contextsOf = (word: number): number[][] => {
      const positions = corpus.positionsOf(word);
      const length = Math.min(positions.length, MOST_CONTEXTS);
      return Array.from({ length }, (_, at) => {
        const position = positions[Math.floor((at * positions.length) / length)] ?? 0;
        return offsets.map((offset) => corpus.beside(position, offset));
      });
    };
    const known = new Map<number, number>();
    const cost = (x: number, y: number): number => {
      const pair = (x + 1) * (corpus.words.length + 1) + y;
      return known.getOrInsertComputed(pair, () => (x === y ? 0 : costOf(vectors, x, y)));
    };
    return cosine(contextsOf(a), contextsOf(b), (some, others) =>
      some.reduce((sum, x) => others.reduce((inner, y) => inner + sequenceSimilarity(measure, x, y, cost), sum), 0),
    );
  }
}

function cosine<Vector>(a: Vector, b: Vector, product: (x: Vector, y: Vector) => number): number {
  return Math.min(1, product(a, b) / Math.sqrt(product(a, a) * product(b, b)) || 0);
}

/** Of two different tokens. One without a vector is like no other. */
function costOf(vectors: Dense, a: number, b: number): number {
  if (Math.min(a, b) === EDGE || Math.max(a, b) >= rowCount(vectors)) return 1;
  return Math.max(0, 1 - Math.max(0, dotProduct(rowOf(vectors, a), rowOf(vectors, b))));
}
