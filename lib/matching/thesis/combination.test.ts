import { expect, it } from "vitest";
import { COMBINE } from "./combination";

const SIMILARITIES = [
  [0.9, 0.1, 0.2],
  [0.5, 0.3, 0.4],
];

it.each([
  ["average-average", 2.4 / 6],
  ["average-best", (0.9 + 0.5) / 2],
  ["best-average", (0.9 + 0.3 + 0.4) / 3],
  ["best-best", 0.9],
])("%s follows its equation, and gives 0 against an empty part", (combination, expected) => {
  const similarity = (query, heading) => SIMILARITIES[query][heading];
  expect(COMBINE[combination]([0, 1], [0, 1, 2], similarity)).toBeCloseTo(expected);
  expect(COMBINE[combination]([0, 1], [], similarity)).toBe(0);
});
