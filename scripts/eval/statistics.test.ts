import { describe, expect, it } from "vitest";
import { blockAnova, duncanGroups, leastSignificantRange, pairedTTest } from "./statistics";

/** Values with a mean of 0 and the given sum of squares. */
function spread(count, sumOfSquares) {
  const size = Math.sqrt(sumOfSquares / 2);
  return [size, -size, ...new Array(count - 2).fill(0)];
}

describe("pairedTTest", () => {
  it("gives Student's result for his sleep data", () => {
    const first = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
    const second = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
    const { t, df, p } = pairedTTest(first, second);
    expect(t).toBeCloseTo(4.0621, 4);
    expect(df).toBe(9);
    expect(p).toBeCloseTo(0.002833 / 2, 6);
  });

  it("finds the thesis's t of 2.23 over 95 queries significant at 0.025, and not at 0.01", () => {
    const differences = spread(95, 94 * 95).map((value) => value + 2.23);
    const { t, p } = pairedTTest(differences, new Array(95).fill(0));
    expect(t).toBeCloseTo(2.23);
    expect(p).toBeLessThan(0.025);
    expect(p).toBeGreaterThan(0.01);
  });

  it("favours neither of two equal methods", () => {
    expect(pairedTTest([1, 2, 3], [1, 2, 3])).toEqual({ t: 0, df: 2, p: 0.5 });
  });
});

describe("blockAnova", () => {
  it("gives Table 6.7 of the thesis for scores with its sums of squares", () => {
    const [runs, queries] = [spread(7, 0.589317 / 95), spread(95, 43.92922 / 7)];
    const [runNoise, queryNoise] = [spread(7, 1), spread(95, 20.27149)];
    const { blocks, treatments, error } = blockAnova(
      runs.map((run, row) => queries.map((query, column) => 0.6 + run + query + runNoise[row] * queryNoise[column])),
    );
    expect([blocks.df, treatments.df, error.df]).toEqual([94, 6, 564]);
    expect(error.meanSquare).toBeCloseTo(0.035942, 6);
    expect(blocks.f).toBeCloseTo(13.00227, 4);
    expect(treatments.f).toBeCloseTo(2.732696, 4);
    expect(treatments.p).toBeCloseTo(0.012623, 5);
  });
});

describe("Duncan's test", () => {
  const error = { sumOfSquares: 20.27149, df: 564, meanSquare: 0.035942 };

  it("gives the thesis's least significant ranges, to the precision of a printed table", () => {
    expect(leastSignificantRange(2, error, 95)).toBeCloseTo(0.0539, 3);
    expect(leastSignificantRange(7, error, 95)).toBeCloseTo(0.062, 3);
  });

  it("sets Run 1 apart from Runs 2 to 7, as the thesis does", () => {
    const means = new Map([0.552, 0.611, 0.65, 0.625, 0.633, 0.636, 0.631].map((value, at) => [at + 1, value]));
    expect(duncanGroups(means, error, 95)).toEqual([[3, 6, 5, 7, 4, 2], [1]]);
  });

  it("puts a middling treatment in both of its neighbours' groups", () => {
    const means = new Map(Object.entries({ low: 0.5, middle: 0.54, high: 0.58 }));
    expect(duncanGroups(means, error, 95)).toEqual([
      ["high", "middle"],
      ["middle", "low"],
    ]);
  });
});
