import { readFileSync } from "node:fs";
import { packagePath } from "@/lib/paths";
import { dotProduct } from "./dense";
import { compareLineages, FARTHEST } from "./lineage";
import { sparseCosine } from "./sparse";
import type { WordProfile } from "./word-profile";

export const WORD_FEATURES = [
  "base",
  "path",
  "dice",
  "synonyms",
  "antonyms",
  "glossWords",
  "glossVectors",
  "corpusVectors",
] as const;

export type WordFeature = (typeof WORD_FEATURES)[number];

/** A weight for each of `WORD_FEATURES`. Only nouns have a taxonomy, so other pairs are weighed apart. */
export interface WordWeights {
  nouns: number[];
  others: number[];
}

export const WORD_WEIGHTS_PATH: string = packagePath("data/word-measure.json");

/** The `path` feature falls by a factor of e over this many edges. */
const PATH_SCALE = 4;

function kindOfPair(a: WordProfile, b: WordProfile): keyof WordWeights {
  return a.lineage.subsumers.length > 0 && b.lineage.subsumers.length > 0 ? "nouns" : "others";
}

function meet(a: Int32Array, b: Int32Array): boolean {
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length;) {
    const gap = (a[inA] ?? 0) - (b[inB] ?? 0);
    if (gap === 0) return true;
    if (gap < 0) inA++;
    else inB++;
  }
  return false;
}

/** A logistic function of evidence from the taxonomy, the glosses and the corpus. */
export class DefaultMeasure {
  private readonly weights: Record<keyof WordWeights, Float32Array>;
  private readonly inputs = new Float32Array(WORD_FEATURES.length);

  constructor(weights: WordWeights = JSON.parse(readFileSync(WORD_WEIGHTS_PATH, "utf8"))) {
    this.weights = { nouns: Float32Array.from(weights.nouns), others: Float32Array.from(weights.others) };
  }

  /** From 0 to 1, which only a word and itself reach. */
  score(a: WordProfile, b: WordProfile): number {
    if (a.lemma === b.lemma) return 1;
    return 1 / (1 + Math.exp(-dotProduct(this.weights[kindOfPair(a, b)], this.features(a, b))));
  }

  /** Each feature's value and weight. */
  explain(a: WordProfile, b: WordProfile): { name: WordFeature; value: number; weight: number }[] {
    const [values, weights] = [this.features(a, b), this.weights[kindOfPair(a, b)]];
    return WORD_FEATURES.map((name, at) => ({ name, value: values[at] ?? 0, weight: weights[at] ?? 0 }));
  }

  /** In the order of `WORD_FEATURES`. The next call overwrites them. */
  private features(a: WordProfile, b: WordProfile): Float32Array {
    const { inputs } = this;
    const { edge, dice } = compareLineages(a.lineage, b.lineage);
    inputs[0] = 1;
    inputs[1] = edge > 0 ? Math.exp((edge - FARTHEST) / PATH_SCALE) : 0;
    inputs[2] = dice;
    inputs[3] = meet(a.synsets, b.synsets) ? 1 : 0;
    inputs[4] = meet(a.opposites, b.synsets) || meet(b.opposites, a.synsets) ? 1 : 0;
    inputs[5] = Math.sqrt(sparseCosine(a.gloss, b.gloss));
    inputs[6] = dotProduct(a.glossCentre, b.glossCentre);
    inputs[7] = dotProduct(a.corpus, b.corpus);
    return inputs;
  }
}
