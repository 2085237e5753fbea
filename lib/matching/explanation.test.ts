import { expect, it } from "vitest";
import { Engine } from "./engine";
import { explainHeadings } from "./explanation";

const engine = new Engine();

it.each(["wooden pallets", "hydraulic pumps and valves"])("the thesis's parts add up to its scores for %s", (q) => {
  const { headings } = explainHeadings(engine, q, 5).thesis;
  expect(headings).toHaveLength(5);
  for (const { score, parts } of headings) {
    expect(parts.reduce((sum, { share, similarity }) => sum + share * similarity, 0)).toBeCloseTo(score, 9);
  }
});

it("the default model's evidence orders headings as their scores do", () => {
  const { headings, reading } = explainHeadings(engine, "quality wodden pallets", 5).default;
  const sums = headings.map(({ features }) => features.reduce((sum, { value, weight }) => sum + value * weight, 0));
  expect(new Set(sums).size).toBeGreaterThan(1);
  expect(sums).toEqual(sums.toSorted((a, b) => b - a));
  expect(reading).toMatchObject({ heads: ["pallet"], setAside: ["quality"] });
});
