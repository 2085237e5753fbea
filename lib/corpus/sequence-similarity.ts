import {
  alignedPairwise,
  editDistance,
  matchingCoefficient,
  normalisedEditDistance,
  type SubstitutionCost,
} from "@/lib/similarity/sequences";
import type { SequenceMeasure } from "./measures";

/** From 0 to 1, by any of the measures of Zaki 2003, 4.2. */
export function sequenceSimilarity<Item>(
  measure: SequenceMeasure,
  a: readonly Item[],
  b: readonly Item[],
  cost: SubstitutionCost<Item>,
): number {
  if (a.length === 0 || b.length === 0) return 0;
  if (measure === "matching") return matchingCoefficient(a, b) / Math.max(new Set(a).size, new Set(b).size);
  if (measure === "aligned") return alignedPairwise(a, b, cost);
  if (measure === "edit-distance") return 1 - editDistance(a, b, cost) / Math.max(a.length, b.length);
  return 1 - normalisedEditDistance(a, b, cost);
}

/**
 * No editing path does better than one whose every substitution is its item's cheapest. `cheapest` holds that cost for
 * each item of one sequence, and is sorted in place.
 */
export function leastNormalisedDistance(cheapest: Float32Array, otherLength: number): number {
  const items = cheapest.sort().length + otherLength;
  let [least, weight] = [1, 0];
  for (let pairs = 1; pairs <= Math.min(cheapest.length, otherLength); pairs++) {
    weight += cheapest[pairs - 1] ?? 0;
    least = Math.min(least, (weight + items - 2 * pairs) / (items - pairs));
  }
  return least;
}
