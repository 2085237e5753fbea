import { z } from "zod";
import { sigmoid } from "@/lib/matching/model/fitted";
import { WORD_FEATURES, type WordWeights } from "@/lib/similarity/default-measure";
import { dotProduct } from "@/lib/similarity/dense";
import { WordSimilarity } from "@/lib/similarity/word-similarity";
import { readDataFile } from "@/lib/text/data-file";
import { Adam } from "./adam";

export interface RatedPair {
  a: string;
  b: string;
  rating: number;
}

const STEPS = 1500;
const RATE = 0.05;
const RIDGE = 0.1;

/** The model-labelled pairs, rated from 0 to 1. */
export function trainingPairs(): RatedPair[] {
  return Object.entries(readDataFile("training/word-pairs.yaml", z.record(z.string(), z.string()))).flatMap(
    ([rating, pairs]) =>
      pairs.split("; ").map((pair) => {
        const [a = "", b = ""] = pair.split(" ");
        return { a, b, rating: Number(rating) / 10 };
      }),
  );
}

/** Logistic regression on the ratings. */
function regress(similarity: WordSimilarity, pairs: readonly RatedPair[]): number[] {
  const rows = pairs.map(({ a, b, rating }) => ({
    inputs: Float32Array.from(similarity.evidence(a, b), ({ value }) => value),
    rating,
  }));
  const weights = new Float32Array(WORD_FEATURES.length);
  const adam = new Adam(weights);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => RIDGE * weight);
    for (const { inputs, rating } of rows) {
      const error = sigmoid(dotProduct(weights, inputs)) - rating;
      for (let at = 0; at < inputs.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (inputs[at] ?? 0);
    }
    adam.step(gradient, RATE * (1 - step / STEPS), 0);
  }
  return Array.from(weights, (weight) => Number(weight.toFixed(3)));
}

/** The default word measure's weights, from the project's own pairs alone. */
export function fitWordMeasure(): WordWeights {
  const similarity = new WordSimilarity();
  const pairs = trainingPairs();
  const areNouns = ({ a, b }: RatedPair): boolean =>
    similarity.evidence(a, b).some(({ name, value }) => name === "path" && value > 0);
  return {
    nouns: regress(similarity, pairs.filter(areNouns)),
    others: regress(
      similarity,
      pairs.filter((pair) => !areNouns(pair)),
    ),
  };
}
