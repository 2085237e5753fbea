import { describe, expect, it } from "vitest";
import { loadLexicon } from "./lexicon";

const lexicon = loadLexicon();
const commonest = (lemma) => lexicon.senses(lemma)[0].concept;

describe("morphology", () => {
  it.each([
    ["skids", "noun", "skid"],
    ["boxes", "noun", "box"],
    ["batteries", "noun", "battery"],
    ["knives", "noun", "knife"],
    ["mice", "noun", "mouse"],
    ["telephone booths", "noun", "telephone booth"],
    ["baking", "verb", "bake"],
    ["frozen", "verb", "freeze"],
    ["larger", "adjective", "large"],
  ])("takes %s, as %s, to %s", (form, partOfSpeech, lemma) => {
    expect(lexicon.lemmas(form, partOfSpeech)).toContain(lemma);
  });

  it("lists a plural that is a lemma too after its singular", () => {
    expect(lexicon.lemmas("glasses", "noun")).toEqual(["glass", "glasses"]);
  });

  it("takes no s off a double s", () => {
    expect(lexicon.lemmas("brass", "noun")).toEqual(["brass"]);
  });

  it.each(["", "zzyzxes", "__proto__"])("knows nothing of %j", (word) => {
    expect([lexicon.lemmas(word, "noun"), lexicon.senses(word), lexicon.derivations(word)]).toEqual([[], [], []]);
  });

  it("links words of one root, and an adjective to what it pertains to", () => {
    expect(lexicon.derivations("bake")).toContain("baker");
    expect(lexicon.derivations("ophthalmic")).toContain("eye");
  });
});

describe("the noun taxonomy", () => {
  it("lists the commonest sense first, with its synonyms", () => {
    expect(lexicon.members(commonest("car"))).toContain("automobile");
  });

  it("links a concept up to its hypernym and back down", () => {
    const [above] = lexicon.hypernyms(commonest("car"));
    expect(lexicon.members(above)).toContain("motor vehicle");
    expect(lexicon.hyponyms(above)).toContain(commonest("car"));
  });

  it("has information content that falls to 0 at the root", () => {
    const bits = ["sedan", "car", "vehicle", "entity"].map((word) => lexicon.informationContent(commonest(word)));
    expect(bits).toEqual(bits.toSorted((a, b) => b - a));
    expect(bits[0]).toBeLessThan(Number.POSITIVE_INFINITY);
    expect(bits.at(-1)).toBe(0);
  });
});
