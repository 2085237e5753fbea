import { describe, expect, it } from "vitest";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { contentDice, contentDifference, contentJaccard, featureContents } from "./content";
import { Hierarchy, LINK_STRENGTH_ONLY } from "./hierarchy";
import { compareLineages, lineageOf } from "./lineage";
import { commonality, wordDice } from "./taxonomy";

const [THING, TOOL, WEAPON, HAMMER, KNIFE, SWORD, IDEA, STRAY] = [0, 1, 2, 3, 4, 5, 6, 7];
const parents = [[], [THING], [THING], [TOOL], [TOOL, WEAPON], [WEAPON], [THING], []];
const bits = [0, 4, 9, 6, 10, 14, 2, 1];
const graph = {
  conceptCount: parents.length,
  hypernyms: (concept) => parents[concept],
  hyponyms: (concept) => parents.flatMap((above, child) => (above.includes(concept) ? child : [])),
  informationContent: (concept) => bits[concept],
};

function compare(hierarchy, a, b) {
  return compareLineages(lineageOf(hierarchy, a), lineageOf(hierarchy, b));
}

describe("the measures over any content", () => {
  it("weigh features as they are told", () => {
    const contents = featureContents(new Set(["leg", "top"]), new Set(["leg", "seat", "back"]), (name) => name.length);
    expect(contents).toEqual({ a: 6, b: 11, commonality: 3 });
    expect([contentDifference(contents), contentDice(contents), contentJaccard(contents)]).toEqual([
      11,
      6 / 17,
      3 / 14,
    ]);
  });
});

describe("the taxonomy measures", () => {
  const plain = new Hierarchy(graph, { factors: LINK_STRENGTH_ONLY });

  it("meet at the most specific ancestor, though it is not the first parent", () => {
    expect(compare(plain, [KNIFE], [SWORD])).toEqual({
      edge: 28,
      resnik: 9,
      "jiang-conrath": 24,
      dice: 0.75,
      jaccard: 0.6,
    });
  });

  it("take the closest pair of senses", () => {
    expect(compare(plain, [IDEA, KNIFE], [HAMMER, SWORD]).dice).toBe(0.75);
  });

  it("are all 0 for concepts with no common ancestor", () => {
    expect(Object.values(compare(plain, [KNIFE], [STRAY]))).toEqual([0, 0, 0, 0, 0]);
  });

  it("weigh an edge by its density, depth, type and strength", () => {
    const weighted = new Hierarchy(graph, { factors: { depth: 2, density: 0.5, linkType: () => 3 } });
    // Seven edges among eight concepts; the parent has two children and depth 2.
    expect(weighted.edgeWeight(HAMMER, TOOL)).toBeCloseTo((0.5 + (0.5 * 7) / 8 / 2) * 1.5 ** 2 * 3 * (6 - 4));
  });

  it("agree on WordNet with a search of every pair of senses", () => {
    const lexicon = loadLexicon();
    const hierarchy = new Hierarchy(lexicon, { factors: LINK_STRENGTH_ONLY });
    const words = "pallet crane bank dog person steel knife water paris line".split(" ");
    const senses = words.map((word) => lexicon.senses(word).map(({ concept }) => concept));
    const content = (concept) => lexicon.informationContent(concept);
    for (const a of senses) {
      for (const b of senses) {
        const differences = a.flatMap((x) => b.map((y) => content(x) + content(y) - 2 * commonality(lexicon, x, y)));
        const scores = compare(hierarchy, a, b);
        expect(scores.dice).toBeCloseTo(wordDice(lexicon, a, b), 9);
        expect(scores["jiang-conrath"]).toBeCloseTo(Math.max(0, 30 - Math.min(...differences)), 9);
      }
    }
  });
});
