import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Industry } from "@/lib/catalog/sic-tree";
import { type Candidates, INPUTS } from "@/lib/matching/model/candidates";
import { HIDDEN, LAYOUT, priorCells, probabilities, scoreCandidates } from "@/lib/matching/model/network";
import { Adam } from "./adam";

export interface TrainingRow {
  candidates: Candidates;
  /** For each candidate, whether it is a right answer. */
  right: boolean[];
  weight: number;
}

const EPOCHS = 10;
const BATCH = 32;
const RATE = 0.006;
const DECAY = 0.02;
/** Most industries have few rows, so their biases are held near zero. */
const PRIOR_SHRINKAGE = 0.01;
/** Candidates whose error is smaller than this are not worth a backward pass. */
const NEGLIGIBLE = 0.005;

/** Adds the gradient of -log P(any right answer). With no right candidate, the right answer is "none of these". */
function addGradient(
  gradient: Float32Array,
  weights: Float32Array,
  industries: readonly Industry[],
  row: TrainingRow,
  activations: Float32Array,
): void {
  const { candidates, right } = row;
  const chances = probabilities(scoreCandidates(weights, industries, candidates, activations));
  const rightChance = chances.reduce((sum, chance, at) => sum + (right[at] ? chance : 0), 1e-12);
  const add = (cell: number, value: number): void => {
    gradient[cell] = (gradient[cell] ?? 0) + value;
  };
  chances.forEach((chance, at) => {
    const error = row.weight * (chance - (right[at] ? chance / rightChance : 0));
    if (Math.abs(error) < NEGLIGIBLE * row.weight) return;
    const inputs = candidates.inputs.subarray(at * INPUTS, (at + 1) * INPUTS);
    add(LAYOUT.bias, error);
    for (const prior of priorCells(industries, candidates.industries[at] ?? 0)) {
      add(prior, error * (1 - candidates.corporate));
      add(prior + 1, error * candidates.corporate);
    }
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activation = activations[at * HIDDEN + unit] ?? 0;
      if (activation <= 0) continue;
      add(LAYOUT.output + unit, error * activation);
      const passed = error * (weights[LAYOUT.output + unit] ?? 0);
      const first = unit * (INPUTS + 1);
      for (let input = 0; input < inputs.length; input++)
        gradient[first + input] = (gradient[first + input] ?? 0) + passed * (inputs[input] ?? 0);
      add(first + INPUTS, passed);
    }
  });
}

/** Fits the industry network by seeded stochastic gradient descent. */
export function trainNetwork(rows: readonly TrainingRow[], industries: readonly Industry[]): Float32Array {
  const generator = xoroshiro128plus(1998);
  const random = (): number => uniformFloat64(generator);
  const weights = new Float32Array(LAYOUT.size).map((_, cell) =>
    cell < LAYOUT.bias ? (random() - 0.5) * (cell < LAYOUT.output ? 0.3 : 1) : 0,
  );
  const gradient = new Float32Array(LAYOUT.size);
  const activations = new Float32Array(HIDDEN * Math.max(...new Set(rows.map((row) => row.right.length))));
  const adam = new Adam(weights);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = rows.map((row) => ({ row, key: random() })).sort((a, b) => a.key - b.key);
    order.forEach(({ row }, at) => {
      addGradient(gradient, weights, industries, row, activations);
      if (at % BATCH < BATCH - 1) return;
      for (let cell = LAYOUT.priors; cell < LAYOUT.size; cell++)
        gradient[cell] = (gradient[cell] ?? 0) + PRIOR_SHRINKAGE * (weights[cell] ?? 0);
      adam.step(gradient, RATE * (1 - (epoch + at / order.length) / EPOCHS), DECAY);
      gradient.fill(0);
    });
  }
  return weights;
}
