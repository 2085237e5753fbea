import { describe, expect, it } from "vitest";
import { ancestry, goodTuring, informationContent } from "./information-content";

/** 0 thing; 1 tool and 2 weapon are things; 3 knife is both. */
const DIAMOND = [[], [0], [0], [1, 2]];

describe("goodTuring", () => {
  it("scales a count by how many items were seen once more", () => {
    const counts = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2];
    const adjusted = goodTuring(counts);
    expect(adjusted[0]).toBe((1 * 4) / 8);
    expect(adjusted[8]).toBe((2 * 1) / 4);
  });

  it("leaves a count alone when it is frequent, or when no item has the next one", () => {
    expect(goodTuring([3, 6, 7, 7])).toEqual([3, 6, 7, 7]);
  });

  it("gives unseen items a share even when nothing was seen once", () => {
    expect(goodTuring([0, 9])[0]).toBeGreaterThan(0);
  });
});

describe("ancestry", () => {
  it("lists each ancestor once, nearest first", () => {
    expect(ancestry((concept) => DIAMOND[concept], 3)).toEqual([3, 1, 2, 0]);
  });
});

describe("informationContent", () => {
  it("is minus the binary logarithm of the share that a concept subsumes", () => {
    expect(informationContent([[], [0], [1], [1]], [4, 1, 2, 1])).toEqual([0, 1, 2, 3]);
  });

  it("counts a concept once under an ancestor that two paths lead to", () => {
    expect(informationContent(DIAMOND, [3, 3, 1, 1])).toEqual([0, 1, 2, 3]);
  });
});
