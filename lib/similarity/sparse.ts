import { toUnit } from "./dense";
import type { Bag } from "./signature";

/** A few lemmas with weights, at length 1. */
export interface SparseVector {
  /** Ascending. */
  lemmas: Int32Array;
  weights: Float32Array;
  /** A bit for each lemma's last ten bits. Most lemmas that it lacks are ruled out by one look here. */
  filter: Int32Array;
}

export function weightiestOf(bag: Bag, count: number): SparseVector {
  const least = Float64Array.from(bag.values()).sort().at(-count) ?? 0;
  const kept = [...bag].filter(([, weight]) => weight >= least).sort(([x], [y]) => x - y);
  const lemmas = new Int32Array(kept.map(([lemma]) => lemma));
  const filter = new Int32Array(32);
  for (const lemma of lemmas) filter[(lemma >> 5) & 31] = (filter[(lemma >> 5) & 31] ?? 0) | (1 << lemma);
  return { lemmas, weights: toUnit(new Float32Array(kept.map(([, weight]) => weight))), filter };
}

export function sparseCosine({ lemmas, weights }: SparseVector, b: SparseVector): number {
  const { filter, lemmas: others } = b;
  const last = others.length - 1;
  let sum = 0;
  for (let at = 0, inB = 0; at < lemmas.length; at++) {
    const lemma = lemmas[at] ?? 0;
    if (((filter[(lemma >> 5) & 31] ?? 0) & (1 << lemma)) === 0) continue;
    while (inB < last && (others[inB] ?? 0) < lemma) inB++;
    if (others[inB] === lemma) sum += (weights[at] ?? 0) * (b.weights[inB] ?? 0);
  }
  return sum;
}
