import * as fc from "fast-check";
import { expect, it } from "vitest";
import { align, alignedPairwise, editDistance, matchingCoefficient, normalisedEditDistance } from "./sequences";

/** The weight and the length of every editing path. */
function allPaths(a, b, cost) {
  if (a.length + b.length === 0) return [[0, 0]];
  const step = (weight, restOfA, restOfB) => allPaths(restOfA, restOfB, cost).map(([w, l]) => [w + weight, l + 1]);
  return [
    ...(a.length > 0 ? step(1, a.slice(1), b) : []),
    ...(b.length > 0 ? step(1, a, b.slice(1)) : []),
    ...(a.length > 0 && b.length > 0 ? step(cost(a[0], b[0]), a.slice(1), b.slice(1)) : []),
  ];
}

it("the edit distances agree with brute force over all editing paths, for any costs", async () => {
  const sequence = fc.array(fc.nat(3), { maxLength: 5 });
  const costs = fc.array(fc.nat(20), { minLength: 16, maxLength: 16 });
  await fc.assert(
    fc.property(sequence, sequence, costs, (a, b, table) => {
      const cost = (x, y) => (x === y ? 0 : table[4 * x + y] / 20);
      const paths = allPaths(a, b, cost);
      const { distance, path } = align(a, b, cost);
      expect(distance).toBeCloseTo(Math.min(...paths.map(([weight, length]) => weight / (length || 1))), 10);
      expect(editDistance(a, b, cost)).toBeCloseTo(Math.min(...paths.map(([weight]) => weight)), 10);
      expect([path.flatMap((edit) => edit.a ?? []), path.flatMap((edit) => edit.b ?? [])]).toEqual([a, b]);
    }),
    { seed: 7, numRuns: 400 },
  );
});

it("the normalised distance is not the edit distance divided by a length", () => {
  expect(editDistance([..."ab"], [..."ba"])).toBe(2);
  expect(normalisedEditDistance([..."ab"], [..."ba"])).toBeCloseTo(2 / 3);
});

it("an inserted word ruins the aligned measure, and order means nothing to the matching coefficient", () => {
  const [a, b] = ["the student regularly does".split(" "), "that assiduous student regularly".split(" ")];
  expect(alignedPairwise(a, b)).toBe(0);
  expect(alignedPairwise([..."abc"], [..."axc"])).toBeCloseTo(2 / 3);
  expect(matchingCoefficient(a, b.toReversed())).toBe(2);
  expect(editDistance([..."kitten"], [..."sitting"])).toBe(3);
});
