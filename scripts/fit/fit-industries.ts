import type { Industry } from "@/lib/catalog/sic-tree";
import { candidatesFor } from "@/lib/matching/model/candidates";
import { dot, type Fitted, sigmoid } from "@/lib/matching/model/fitted";
import { calibrationInputs } from "@/lib/matching/model/industry-ranker";
import type { MatcherParts } from "@/lib/matching/model/matcher-parts";
import { probabilities, scoreCandidates } from "@/lib/matching/model/network";
import { foldKey } from "../eval/sets";
import { Adam } from "./adam";
import { type TrainingRow, trainNetwork } from "./train-network";
import type { Layer, TrainingSet } from "./training-sets";

export interface Example extends TrainingRow {
  set: TrainingSet;
  layer: Layer;
  foldKey: number;
  isLong: boolean;
}

export type IndustryFit = Omit<Fitted, "headings">;

export function gatherExamples(sets: readonly TrainingSet[], partsOf: (layer: Layer) => MatcherParts): Example[] {
  return sets.flatMap((set) =>
    set.layers.flatMap((layer) => {
      const { queries, evidence } = partsOf(layer);
      return set.texts.map(({ text, isRight }): Example => {
        const { whole } = queries.read(text);
        evidence.gather(whole);
        const candidates = candidatesFor(evidence, whole);
        const right = candidates.industries.map((number) => isRight(evidence.index.industries[number]?.code ?? ""));
        return { candidates, right, weight: set.weight, set, layer, foldKey: foldKey(text), isLong: whole.isLong };
      });
    }),
  );
}

interface Outcome {
  inputs: number[];
  isRight: boolean;
}

function leadingOutcomes(network: Float32Array, industries: readonly Industry[], example: Example): Outcome[] {
  const phrase = { isLong: example.isLong, corporate: example.candidates.corporate };
  return probabilities(scoreCandidates(network, industries, example.candidates))
    .map((chance, at) => ({ chance, isRight: example.right[at] ?? false }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, 5)
    .map(({ chance, isRight }) => ({ inputs: calibrationInputs(chance, phrase), isRight }));
}

function fitLogistic(outcomes: readonly Outcome[]): number[] {
  const weights = new Float32Array(outcomes[0]?.inputs.length ?? 0);
  const adam = new Adam(weights);
  for (let step = 0; step < 300; step++) {
    const gradient = new Float32Array(weights.length);
    for (const { inputs, isRight } of outcomes) {
      const error = sigmoid(dot(weights, inputs)) - Number(isRight);
      for (let at = 0; at < inputs.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (inputs[at] ?? 0);
    }
    adam.step(gradient, 0.05 * (1 - step / 300), 0);
  }
  return [...weights];
}

/**
 * Fits the network. The confidence is fitted on scored texts that a second network has not seen,
 * since a network is surer of its own training texts than it should be.
 */
export function fitIndustries(examples: readonly Example[], industries: readonly Industry[]): IndustryFit {
  const isAside = ({ foldKey }: Example): boolean => foldKey % 7 < 3;
  const partial = trainNetwork(
    examples.filter((example) => !isAside(example)),
    industries,
  );
  const outcomes = examples
    .filter((example) => isAside(example) && example.set.isScored)
    .flatMap((example) => leadingOutcomes(partial, industries, example));
  return { network: [...trainNetwork(examples, industries)], calibration: fitLogistic(outcomes) };
}
