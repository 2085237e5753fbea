import { describe, expect, it } from "vitest";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { parsePhrase } from "./parser";

const parse = (text) => parsePhrase(loadLexicon(), text);

describe("the examples of Jiang 1998, 6.3.1", () => {
  it("(1) parts a heading into core, descriptor, constraint and industry type", () => {
    expect(parse("Ammunition belts, sporting type: of all materials—mfg")).toMatchObject({
      corePhrases: ["ammunition belts"],
      coreTerms: ["belts"],
      descriptors: ["sporting", "type"],
      constraints: ["materials"],
      industryType: "mfg",
    });
  });

  it("(2) takes a closing gerund for the predicate", () => {
    expect(parse("Ophthalmic lens grinding, except prescription--mfg")).toMatchObject({
      modifiers: ["ophthalmic"],
      coreTerms: ["lens"],
      predicates: ["grinding"],
    });
  });

  it("(3) drops a prepositional phrase when the core term has a modifier", () => {
    expect(parse("Flashlight apparatus for photographers, except bulbs--mfg")).toMatchObject({
      coreTerms: ["apparatus"],
      modifiers: ["flashlight"],
      descriptors: ["bulbs"],
    });
  });

  it("(4b) uses a prepositional phrase when the core terms have no modifier", () => {
    expect(parse("Managers or agents for mutual funds")).toMatchObject({
      coreTerms: ["managers", "agents"],
      modifiers: ["mutual funds"],
    });
  });

  it.each([
    ["4a", "Steel tire cord and tire cord fabrics--mfg", ["steel tire cord", "tire cord fabrics"]],
    ["5a", "Chair and couch springs, assembled--mfg", ["chair springs", "couch springs"]],
    ["5b", "Cardboard panels and cutouts--mfpm--mfg", ["cardboard panels", "cardboard cutouts"]],
    ["6", "Egg case fillers and flats, die-cut from purchased paper-- mfg", ["egg case fillers", "egg case flats"]],
    ["7", "Locks and related materials--wholesale", ["locks", "lock related materials"]],
    ["8a", "Core baking and mold drying ovens--mfg", ["core baking ovens", "mold drying ovens"]],
    ["8b", "Paint baking and drying ovens--mfg", ["paint baking ovens", "paint drying ovens"]],
    [
      "9",
      "Ignition cable sets or wire assemblies for internal combustion engines--mfg",
      ["ignition cable sets", "ignition wire assemblies"],
    ],
    [
      "10",
      "Calcium carbide, chloride, and hypochlorite—mfg",
      ["calcium carbide", "calcium chloride", "calcium hypochlorite"],
    ],
  ])("(%s) fills out %s", (_, heading, corePhrases) => {
    expect(parse(heading).corePhrases).toEqual(corePhrases);
  });

  it("(11) reads no list where no comma stands before the conjunction", () => {
    expect(parse("Chowders, fish and seafood: canned--mfg")).toMatchObject({
      coreTerms: ["chowders"],
      descriptors: ["fish", "seafood"],
      constraints: ["canned"],
    });
  });
});

describe("Table 6.2", () => {
  it.each([
    ["Extrusion ingot, aluminum: primary—mfg", "ingot", "extrusion", "", "aluminum", "primary"],
    [
      "Aluminum and aluminum-base alloy castings, except die castings— mfg",
      "castings",
      "aluminum alloy aluminum-base",
      "",
      "die castings",
      "",
    ],
    // The table also has "including" as a predicate, which the thesis calls an error.
    ["Aluminum diecasting, including alloys—mfg", "aluminum", "", "diecasting", "alloys", ""],
    [
      "Coloring and finishing of aluminum and formed products, for the trade—mfg",
      "products",
      "aluminum formed",
      "coloring finishing",
      "",
      "",
    ],
    [
      "Aluminum bars, rods, ingots, sheets, pipes, plates, etc.--wholesale",
      "bars rods ingots sheets pipes plates",
      "aluminum",
      "",
      "",
      "",
    ],
  ])("analyses %s", (heading, ...expected) => {
    const { coreTerms, modifiers, predicates, descriptors, constraints } = parse(heading);
    const parts = [coreTerms, modifiers, predicates, descriptors, constraints];
    expect(parts.map((terms) => terms.join(" "))).toEqual(expected);
  });
});

describe("parsePhrase", () => {
  it("keeps a collocation as one term", () => {
    expect(parse("Outdoor telephone booths")).toMatchObject({
      coreTerms: ["telephone booths"],
      modifiers: ["outdoor"],
    });
    expect(parse("Ice cream and sherbet").corePhrases).toEqual(["ice cream", "sherbet"]);
  });

  it("takes the rightmost noun for the core term", () => {
    expect(parse("Razor blade strip steel").coreTerms).toEqual(["steel"]);
  });

  it("tells a gerund that names a thing from a predicate", () => {
    expect(parse("Sports clothing")).toMatchObject({ coreTerms: ["clothing"], predicates: [] });
    expect(parse("Air cleaning systems")).toMatchObject({ coreTerms: ["systems"], predicates: ["cleaning"] });
  });

  it("reads the one-hyphen suffixes of the published manual, but no other hyphenated word", () => {
    expect(parse("Cattle-wholesale")).toMatchObject({ coreTerms: ["cattle"], industryType: "wholesale" });
    expect(parse("Laundries, coin-operated").industryType).toBeUndefined();
  });

  it.each(["", "and", ", : (", "of the"])("finds no terms in %j", (text) => {
    expect(parse(text).coreTerms).toEqual([]);
  });
});
