import { describe, expect, it } from "vitest";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { wordDice } from "@/lib/similarity/taxonomy";
import { termReader, termSimilarity } from "./term";
import { conceptsOf } from "./word-forms";

const lexicon = loadLexicon();
const read = termReader(lexicon);
const similarity = (a, b) => termSimilarity(read(a), read(b));

describe("termSimilarity", () => {
  it("equals the Dice measure taken over every pair of senses", () => {
    const nouns = "pump round siphon tube car automobile knives line glasses cashew nut idea steel".split(" ");
    for (const a of nouns) {
      for (const b of nouns) {
        expect(similarity(a, b)).toBeCloseTo(wordDice(lexicon, conceptsOf(lexicon, a), conceptsOf(lexicon, b)), 10);
      }
    }
  });

  it("compares an adjective through its noun", () => {
    expect(similarity("ductile", "malleability")).toBeGreaterThan(0.5);
  });

  it("matches a word that WordNet lacks to its own variants alone", () => {
    expect([similarity("zorblers", "zorbler"), similarity("zorbler", "pump")]).toEqual([1, 0]);
  });
});

describe("a term's information", () => {
  it("is higher for a rare word than a common one, and high for an unknown one", () => {
    expect(read("siphon").information).toBeGreaterThan(read("water").information);
    expect(read("zorbler").information).toBeGreaterThan(read("water").information);
  });
});
