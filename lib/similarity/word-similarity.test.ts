import { describe, expect, it } from "vitest";
import { compareWords } from "./comparison";
import { disambiguate } from "./disambiguation";
import { MEASURES } from "./measures";
import { contentFromText } from "./text-content";
import { WordSimilarity } from "./word-similarity";

const similarity = new WordSimilarity();
const { lexicon } = similarity;

describe.each(MEASURES)("%s", (measure) => {
  const score = (a, b) => similarity.score(a, b, measure);

  it("puts a synonym above a relative, and that above a stranger", () => {
    expect(score("lorry", "camion")).toBeGreaterThan(score("lorry", "barge"));
    expect(score("lorry", "barge")).toBeGreaterThan(score("lorry", "sonnet"));
  });

  it("is the same either way round, and in any case or number", () => {
    expect(score("Fire Engines", "TRUCKS")).toBeCloseTo(score("truck", "fire engine"), 5);
  });

  it("is 0 for a word that WordNet lacks, and finite at the root", () => {
    expect([score("qwzx", "car"), score("", "%"), score("qwzx", "qwzx")]).toEqual([0, 0, 0]);
    expect(Number.isFinite(score("entity", "entity"))).toBe(true);
  });
});

describe("the default measure", () => {
  it("compares adjectives and verbs, and does not take opposites for alike", () => {
    expect(similarity.score("spacious", "commodious")).toBeGreaterThan(similarity.score("spacious", "salty"));
    expect(similarity.score("quick", "speedy")).toBeGreaterThan(0.5);
    expect(similarity.score("inhale", "exhale")).toBeLessThan(0.5);
    expect(similarity.knows("spacious", "dice")).toBe(false);
  });

  it("is the logistic function of the evidence that it shows", () => {
    const sum = similarity.evidence("lorry", "barge").reduce((total, { value, weight }) => total + value * weight, 0);
    expect(similarity.score("lorry", "barge")).toBeCloseTo(1 / (1 + Math.exp(-sum)));
  });
});

it("shows the path that Jiang-Conrath measures", () => {
  const { shared, a, b } = compareWords(similarity, "car", "bicycle").paths;
  const weight = (steps) =>
    steps.reduce(
      (sum, { concept }, at) =>
        sum + similarity.hierarchy.edgeWeight(concept, (steps[at - 1] ?? shared.at(-1)).concept),
      0,
    );
  expect([shared[0].names[0], shared.at(-1).names[0]]).toEqual(["entity", "wheeled vehicle"]);
  expect(30 - weight(a) - weight(b)).toBeCloseTo(similarity.score("car", "bicycle", "jiang-conrath"));
});

describe("information content from a text", () => {
  const text = "A forklift, the cranes and the crane.";
  const concept = lexicon.senses("forklift")[0].concept;
  const craneSenses = lexicon.senses("crane").length;

  it("counts each noun whole, or shared among its senses", () => {
    expect(contentFromText(lexicon, text, "whole")(concept)).toBeCloseTo(Math.log2(4 / 2));
    expect(contentFromText(lexicon, text, "shared")(concept)).toBeCloseTo(Math.log2((2 + 2 / craneSenses) / 2));
  });

  it("is 0 at the root and finite for a concept that the text lacks", () => {
    const content = contentFromText(lexicon, text, "whole");
    expect(["entity", "sonnet"].map((word) => content(lexicon.senses(word)[0].concept))).toEqual([0, 2]);
  });
});

describe("disambiguate", () => {
  const senseOf = (word, text) => disambiguate(text).find((noun) => noun.word === word).senses[0].gloss;

  it("gives one word different senses in different sentences", () => {
    expect(senseOf("crane", "The crane lifted steel beams onto the truck")).toContain("lifts");
    expect(senseOf("crane", "A crane and a heron waded by the river")).toContain("bird");
  });

  it("finds compounds, and passes over verbs and unknown words", () => {
    const nouns = disambiguate("We ship fire engines and make qwzx for the mills");
    expect(nouns.map(({ lemma }) => lemma)).toEqual(["fire engine", "mill"]);
  });
});
