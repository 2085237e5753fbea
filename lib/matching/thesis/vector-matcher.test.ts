import { describe, expect, it } from "vitest";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { VectorMatcher } from "./vector-matcher";

const TEXTS = ["Steel knives-wholesale", "Steel pipe and pipe fittings", "Sofas", "Printing of books"];
const matcher = new VectorMatcher(
  loadLexicon(),
  TEXTS.map((text, at) => ({ code: String(at), text, source: "sic-manual" })),
);
const found = (query, options) => matcher.match(query, { limit: 10, ...options }).map(({ heading }) => heading.text);

describe("VectorMatcher", () => {
  it("scores the cosine of tf-idf vectors", () => {
    const [common, rare] = [Math.log(4 / 2), Math.log(4 / 1)];
    const cosine = (common ** 2 + 2 * rare ** 2) / Math.hypot(common, rare) / Math.hypot(common, 2 * rare, rare);
    expect(matcher.match("steel pipe", { limit: 1 })[0].score).toBeCloseTo(cosine);
  });

  it("matches morphological variants, but no synonyms", () => {
    expect([found("knife"), found("printed"), found("couch")]).toEqual([[TEXTS[0]], [TEXTS[3]], []]);
  });

  it("leaves out stop words and the industry type", () => {
    expect(found("of and wholesale")).toEqual([]);
    expect(matcher.match("steel knives", { limit: 1 })[0].score).toBeCloseTo(1);
  });

  it("filters before it limits", () => {
    expect(found("steel", { limit: 1, accepts: ({ code }) => code !== "0" })).toEqual([TEXTS[1]]);
  });
});
