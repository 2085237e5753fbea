import type { Industry } from "@/lib/catalog/sic-tree";
import { type Candidates, INPUTS } from "./candidates";

export const HIDDEN = 24;
/** Major groups have two digits. */
const MAJOR_GROUPS = 100;

/** Where each part of the network stands in its one array of weights. */
export const LAYOUT = {
  /** `HIDDEN` rows of `INPUTS` weights and a bias. */
  hidden: 0,
  output: HIDDEN * (INPUTS + 1),
  bias: HIDDEN * (INPUTS + 2),
  /** For each major group, a bias for products and one for accounts of companies. */
  priors: HIDDEN * (INPUTS + 2) + 1,
  size: HIDDEN * (INPUTS + 2) + 1 + 2 * MAJOR_GROUPS,
} as const;

export function priorCell(industry: Industry | undefined): number {
  return LAYOUT.priors + 2 * Number(industry?.code.slice(0, 2));
}

/** Scores each candidate with one hidden layer of rectifiers, whose outputs are left in `activations` if given. */
export function scoreCandidates(
  weights: Float32Array,
  industries: readonly Industry[],
  candidates: Candidates,
  activations?: Float32Array,
): number[] {
  const { inputs, corporate } = candidates;
  return candidates.industries.map((number, at) => {
    const prior = priorCell(industries[number]);
    let score =
      (weights[LAYOUT.bias] ?? 0) + (1 - corporate) * (weights[prior] ?? 0) + corporate * (weights[prior + 1] ?? 0);
    const first = at * INPUTS;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const row = unit * (INPUTS + 1);
      let sum = weights[row + INPUTS] ?? 0;
      for (let input = 0; input < INPUTS; input++) sum += (weights[row + input] ?? 0) * (inputs[first + input] ?? 0);
      if (activations) activations[at * HIDDEN + unit] = sum;
      if (sum > 0) score += sum * (weights[LAYOUT.output + unit] ?? 0);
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
