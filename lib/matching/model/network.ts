import type { Industry } from "@/lib/catalog/sic-tree";
import { type Candidates, INPUTS } from "./candidates";

/** A multiple of four: see `activate`. */
export const HIDDEN = 24;
/** Major groups have two digits. */
const MAJOR_GROUPS = 100;
const INDUSTRIES = 1005;

/** Where each part of the network starts in its one array of weights, after `HIDDEN` rows of `INPUTS` weights and a bias. */
export const LAYOUT = {
  output: HIDDEN * (INPUTS + 1),
  bias: HIDDEN * (INPUTS + 2),
  /** For each major group and then each industry, a bias for products and one for accounts of companies. */
  priors: HIDDEN * (INPUTS + 2) + 1,
  size: HIDDEN * (INPUTS + 2) + 1 + 2 * (MAJOR_GROUPS + INDUSTRIES),
} as const;

export function priorCells(industries: readonly Industry[], number: number): number[] {
  return [Number(industries[number]?.code.slice(0, 2)), MAJOR_GROUPS + number].map((node) => LAYOUT.priors + 2 * node);
}

/** Sums the hidden units for one candidate. Four at a time read each input once, which halves the time. */
function activate(weights: Float32Array, inputs: Float32Array, sums: Float32Array): void {
  const count = inputs.length;
  const stride = count + 1;
  for (let unit = 0; unit < sums.length; unit += 4) {
    const row = unit * stride;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let input = 0; input <= count; input++) {
      const value = input < count ? (inputs[input] ?? 0) : 1;
      if (value === 0) continue;
      const cell = row + input;
      a += value * (weights[cell] ?? 0);
      b += value * (weights[cell + stride] ?? 0);
      c += value * (weights[cell + 2 * stride] ?? 0);
      d += value * (weights[cell + 3 * stride] ?? 0);
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
}

/** Scores each candidate with one hidden layer of rectifiers, whose sums are left in `activations`. */
export function scoreCandidates(
  weights: Float32Array,
  industries: readonly Industry[],
  { industries: numbers, inputs, corporate }: Candidates,
  activations: Float32Array = new Float32Array(numbers.length * HIDDEN),
): number[] {
  return numbers.map((number, at) => {
    const sums = activations.subarray(at * HIDDEN, (at + 1) * HIDDEN);
    activate(weights, inputs.subarray(at * INPUTS, (at + 1) * INPUTS), sums);
    let score = weights[LAYOUT.bias] ?? 0;
    for (let unit = 0; unit < sums.length; unit++)
      score += Math.max(0, sums[unit] ?? 0) * (weights[LAYOUT.output + unit] ?? 0);
    for (const prior of priorCells(industries, number)) {
      score += (1 - corporate) * (weights[prior] ?? 0) + corporate * (weights[prior + 1] ?? 0);
    }
    return score;
  });
}

/** Softmax, with one more choice of score 0 that stands for "none of these". */
export function probabilities(scores: readonly number[]): number[] {
  const most = Math.max(0, ...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((sum, each) => sum + each, Math.exp(-most));
  return odds.map((each) => each / total);
}
