import { describe, expect, it } from "vitest";
import {
  averagePrecision,
  confidenceInterval,
  interpolatedPrecision,
  judgeHeadings,
  ndcgAt,
  precisionAt,
  recall,
} from "./metrics";

const ranking = { hits: [true, false, false, true, true], relevantCount: 4 };

describe("judgeHeadings", () => {
  const skids = { code: "2448", text: "Skids" };
  const relevant = [{ code: "2448", heading: "Skids" }];

  it("needs both the code and the text", () => {
    const results = [{ ...skids, code: "3537" }, { ...skids, text: "Pallets" }, skids];
    expect(judgeHeadings(results, relevant).hits).toEqual([false, false, true]);
  });

  it("counts a repeated heading once, among the results and among the answers", () => {
    expect(judgeHeadings([skids, skids], [...relevant, ...relevant])).toEqual({
      hits: [true, false],
      relevantCount: 1,
    });
  });

  it("looks no further than rank 30", () => {
    const behind = (count) => [...new Array(count).fill({ code: "0111", text: "Wheat" }), skids];
    expect(averagePrecision(judgeHeadings(behind(29), relevant))).toBeCloseTo(1 / 30);
    expect(averagePrecision(judgeHeadings(behind(30), relevant))).toBe(0);
  });
});

describe("the measures of one ranking", () => {
  it("averages precision over all relevant items, found or not", () => {
    expect(averagePrecision(ranking)).toBeCloseTo((1 + 2 / 4 + 3 / 5) / 4);
    expect(recall(ranking)).toBe(0.75);
  });

  it("divides P@k by k even when fewer results came", () => {
    expect([precisionAt(ranking, 2), precisionAt(ranking, 10)]).toEqual([0.5, 0.3]);
  });

  it("interpolates to the best later precision, and to 0 past the recall reached", () => {
    expect(interpolatedPrecision(ranking)).toEqual([1, 1, 1, 0.6, 0.6, 0.6, 0.6, 0.6, 0, 0, 0]);
  });

  it("discounts gain by rank, against the best list that fits in k", () => {
    expect(ndcgAt({ hits: [false, true], relevantCount: 1 }, 10)).toBeCloseTo(1 / Math.log2(3));
    expect(ndcgAt({ hits: [true, true, false], relevantCount: 50 }, 2)).toBe(1);
  });

  it("scores 0 where nothing is relevant", () => {
    const empty = { hits: [false], relevantCount: 0 };
    expect([averagePrecision(empty), recall(empty), ndcgAt(empty, 5)]).toEqual([0, 0, 0]);
  });
});

describe("confidenceInterval", () => {
  const coinFlips = Array.from({ length: 400 }, (_, at) => at % 2);

  it("spans about 1.96 standard errors each way", () => {
    const { mean, low, high } = confidenceInterval(coinFlips);
    expect(mean).toBe(0.5);
    expect(low).toBeCloseTo(0.451, 2);
    expect(high).toBeCloseTo(0.549, 2);
  });

  it("gives the same interval every time", () => {
    const values = [0.13, 0.71, 0.29, 0.97, 0.41, 0.53];
    expect(confidenceInterval(values)).toEqual(confidenceInterval(values));
  });
});
