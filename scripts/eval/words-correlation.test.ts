import { expect, it } from "vitest";
import { pearson, spearman } from "./words-correlation";

it("Pearson's r measures a line, and Spearman's ρ an order", () => {
  expect(pearson([1, 2, 3], [1, 2, 9])).toBeCloseTo(8 / Math.sqrt(2 * 38));
  expect(spearman([1, 2, 3], [1, 2, 9])).toBe(1);
});

it("ties share a rank", () => {
  expect(spearman([1, 1, 2], [1, 2, 3])).toBeCloseTo(Math.sqrt(3) / 2);
});
