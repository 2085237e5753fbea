import { expect, it } from "vitest";
import { sparseCosine, weightiestOf } from "./sparse";

const vector = (weights: Record<number, number>) =>
  weightiestOf(new Map(Object.entries(weights).map(([lemma, weight]) => [Number(lemma), weight])), 2);

it("compares the weightiest lemmas, and does not confuse two that share a bit of the filter", () => {
  expect(sparseCosine(vector({ 31: 3, 7: 4, 9: 1 }), vector({ 31: 4, [1024 + 7]: 3, 9: 1 }))).toBeCloseTo(0.6 * 0.8);
});
