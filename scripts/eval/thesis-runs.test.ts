import { describe, expect, it } from "vitest";
import { figuresOf, runThesisExperiments, thesisRunsReport } from "./thesis-runs";
import { publishedFigures } from "./thesis-runs-published";

const RUN_NUMBERS = Array.from({ length: 15 }, (_, at) => at + 1);

describe("the thesis's published figures", () => {
  it.each(RUN_NUMBERS)("Run %i has a P_3-point that follows from its curve, and an R_avg of whole queries", (run) => {
    const { curve, pThreePoint, rAverage } = publishedFigures(run);
    expect(Math.abs((curve[2] + curve[5] + curve[8]) / 3 - pThreePoint)).toBeLessThan(0.002);
    expect(Math.round(rAverage * 95) / 95).toBeCloseTo(rAverage, 3);
  });
});

describe("figuresOf", () => {
  it("charges a missed heading to R_avg alone", () => {
    const figures = figuresOf([
      { hits: [true], relevantCount: 3 },
      { hits: [false, true], relevantCount: 1 },
    ]);
    expect(figures).toMatchObject({
      pAverage: 0.75,
      pThreePoint: 0.75,
      rAverage: 0.5,
      curve: new Array(11).fill(0.75),
    });
  });
});

describe("the experiments", () => {
  const texts = ["Sofas", "Copper pipes", "Pipes, brass", "Locks", "Wheat"];
  const headings = texts.map((text) => ({ code: "0111", text, source: "sic-manual" }));
  const queries = [
    ["couches", "Sofas"],
    ["copper pipes", "Pipes, brass"],
    ["padlocks", "Locks"],
    ["wheat", "Wheat"],
  ].map(([query, heading]) => ({ query, codes: ["0111"], relevant: [{ code: "0111", heading }] }));
  const results = runThesisExperiments(queries, headings);

  it("judge every query in Runs 1 to 15", () => {
    expect([...results.keys()]).toEqual(RUN_NUMBERS);
    expect(results.get(1).map(({ hits }) => hits.indexOf(true))).toEqual([-1, 1, -1, 0]);
    expect(results.get(3).map(({ hits }) => hits.indexOf(true))).toEqual([0, 1, 0, 0]);
  });

  it("are reported beside the thesis's figures", () => {
    const report = thesisRunsReport(results);
    expect(report).toContain("| 3 | average-best | 0.875 |");
    expect(report).toContain("| 1 | 0.375 (0.552) |");
    expect(report).toContain("| t(94) = 2.23, p < 0.025 | t(3) = 1.73, p = 0.091 |");
  });
});
