import { describe, expect, it } from "vitest";
import { ancestry } from "@/lib/lexicon/information-content";
import { commonality, dice, wordDice } from "./taxonomy";

const [THING, TOOL, WEAPON, HAMMER, KNIFE, SWORD, IDEA] = [0, 1, 2, 3, 4, 5, 6];
const hypernyms = [[], [THING], [THING], [TOOL], [TOOL, WEAPON], [WEAPON, TOOL], [THING]];
const bits = [0, 4, 9, 6, 10, 14, 2];
const taxonomy = {
  ancestry: (concept) => ancestry((each) => hypernyms[each], concept),
  informationContent: (concept) => bits[concept],
};

describe("commonality", () => {
  it("is the information of the most specific shared ancestor, not of the first", () => {
    expect(commonality(taxonomy, KNIFE, SWORD)).toBe(9);
  });

  it("counts a concept among its own ancestors", () => {
    expect(commonality(taxonomy, TOOL, HAMMER)).toBe(4);
  });
});

describe("dice", () => {
  it("is twice the shared information over the total, either way round", () => {
    expect([dice(taxonomy, KNIFE, SWORD), dice(taxonomy, SWORD, KNIFE)]).toEqual([0.75, 0.75]);
  });

  it("is 1 for a concept with itself, even the root", () => {
    expect([dice(taxonomy, KNIFE, KNIFE), dice(taxonomy, THING, THING)]).toEqual([1, 1]);
  });

  it("is 0 for concepts that share only the root", () => {
    expect(dice(taxonomy, HAMMER, IDEA)).toBe(0);
  });
});

describe("wordDice", () => {
  it("takes the closest pair of senses", () => {
    expect(wordDice(taxonomy, [IDEA, KNIFE], [HAMMER, SWORD])).toBe(0.75);
  });

  it("is 0 for a word with no senses", () => {
    expect(wordDice(taxonomy, [], [KNIFE])).toBe(0);
  });
});
