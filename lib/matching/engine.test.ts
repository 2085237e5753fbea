import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NO_REFERENCE_DATA } from "@/lib/catalog/heading";
import { Engine } from "./engine";

const builtIn = new Engine();
const headings = (q, engine = builtIn, more = {}) => engine.headings({ q, limit: 30, model: "default", ...more });
const codes = (q, engine = builtIn, more = {}) => headings(q, engine, more).results.map(({ code }) => code);
const classify = (text, engine = builtIn) => engine.classify({ text, limit: 5 });
const suggested = (text, engine = builtIn) => classify(text, engine).suggestions.map(({ code }) => code);

describe("headings and classification agree on", () => {
  it.each([
    ["wooden pallets", "2448"],
    ["WOOD SKIDS", "2448"],
    ["pallets, timber", "2448"],
    ["wodden palets", "2448"],
    ["hydraulic cylinders", "3593"],
    ["milk chocolate", "2066"],
    ["chocolate milk", "2026"],
    ["solar panels", "3674"],
    ["lithium-ion batteries", "3691"],
    ["Quality digital watches export", "3873"],
    ["Cadmium 99.999% purity", "3339"],
    ["ss pipe", "3317"],
    ["auto parts mfg", "3714"],
    ["aluminium foil", "3353 3497"],
    ["lorry tyres", "3011"],
    ["coffee makers", "3634"],
    ["where can I buy pallets asap", "2448"],
    ["non-ferrous forgings", "3463"],
    ["S.S. pipe", "3317"],
    ["ball barings", "3562"],
    ["SIC: 3,593.", "3593"],
    ["who makes pallets", "2448"],
    ["hand tools", "3423"],
    ["handtools", "3423"],
    ["3D printing", "3599 3089"],
    ["roof repair", "1761"],
    ["tax accountants", "8721 7291"],
  ])("%s", (text, right) => {
    expect(right.split(" ")).toContain(codes(text)[0]);
    expect(right.split(" ")).toContain(suggested(text)[0]);
  });
});

describe("the kind of business", () => {
  it.each([
    ["furniture manufacturer", /^25/],
    ["furniture wholesale", /^5021/],
    ["furniture store", /^5712/],
    ["furniture repair", /^7641/],
    ["poultry distributors", /^5144/],
    ["auto parts retailer", /^5531/],
    ["forklift rental", /^735/],
    ["we rebuild hydraulic cylinders", /^7699/],
    ["We distribute pumps", /^508/],
    [
      "We do not manufacture anything. We are a wholesale distributor of pumps, valves and hoses serving industrial customers since 1985.",
      /^50/,
    ],
    [
      "We import and distribute wine and spirits to restaurants and liquor stores across three states from our own warehouse.",
      /^5182/,
    ],
  ])("decides %s", (text, code) => {
    expect(suggested(text)[0]).toMatch(code);
  });
});

describe("a query", () => {
  it("shows its repaired spelling, and only then", () => {
    expect(headings("wodden palets").corrected).toBe("wooden pallets");
    expect(classify("hydralic cilinders").corrected).toBe("hydraulic cylinders");
    expect(headings("stainles steel").corrected).toBe("stainless steel");
    for (const text of ["wooden pallets", "NAICS 333995"]) expect(headings(text).corrected).toBeNull();
  });

  it("is steered away from what it negates", () => {
    expect(headings("office chairs other than wood").results[0].heading).not.toMatch(/wood/);
    expect(suggested("household furniture, not wood")[0]).not.toBe("2511");
  });

  it.each(["n/a", "Unknown"])("%s gets no suggestion", (text) => {
    expect(classify(text).decision).toBe("none");
  });

  it("has each of several needs among its first headings and suggestions", () => {
    const families = (found) =>
      ["12", "243", "25|2499|5099|5199|0831"].map((start) =>
        found.some((code) => new RegExp(`^(${start})`).test(code)),
      );
    expect(families(codes("Steam coal - plywood - rattan").slice(0, 6))).toEqual([true, true, true]);
    expect(families(suggested("Steam coal - plywood - rattan"))).toEqual([true, true, true]);
  });

  it.each([
    ["3593", /^3593$/],
    ["SIC 35", /^35/],
    ["NAICS 333995", /^3593$/],
    ["333995", /^3593$/],
    ["31-33", /^[23]/],
    ["0111", /^0111$/],
    ["35-39", /^3[5-9]/],
    ["SIC F", /^5[01]/],
    ["35930000", /^3593$/],
  ])("%s is taken as a code", (text, code) => {
    expect(codes(text)[0]).toMatch(code);
    expect(suggested(text)[0]).toMatch(code);
  });

  it.each(["qwzx vbnm", "", "   ", "the of and", "?!", "9999999", "NAICS 999999", "SIC 9998"])(
    "%j finds nothing and suggests no code",
    (text) => {
      expect(headings(text).results).toEqual([]);
      expect(classify(text)).toMatchObject({ decision: "none", suggestions: [] });
    },
  );

  it("gets finite, ordered scores whatever it holds", async () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 8 }),
      fc.constantFrom(..."steel and , - except 12 kg of pumps ( / mfg constructor __proto__".split(" ")),
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = pieces.join(" ");
        for (const scores of [
          headings(text).results.map(({ score }) => score),
          classify(text).suggestions.map(({ confidence }) => confidence),
        ]) {
          expect(scores.every((score) => score >= 0 && score <= 1)).toBe(true);
          expect(scores).toEqual(scores.toSorted((a, b) => b - a));
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("a description", () => {
  const text =
    "Founded in 1962 and headquartered in Portland, the company bakes bread, rolls and bagels for supermarkets. " +
    "A second plant roasts coffee and packs ground coffee under private labels. It has 400 employees.";

  it("gets its industries with evidence, NAICS equivalents and a secondary one", () => {
    const [first, ...others] = classify(text).suggestions;
    const secondary = others.find((suggestion) => suggestion.secondary);
    expect([first.code, secondary?.code].sort()).toEqual(["2051", "2095"]);
    expect(first.evidence.map(({ heading }) => heading).join()).toMatch(/bread|bagel|roll|coffee/i);
    expect(first.naics[0].code).toMatch(/^311/);
  });

  it("is accepted unseen only when it is clear", () => {
    expect(classify("ready-mixed concrete").decision).toBe("accept");
    expect(classify("parts and solutions").decision).not.toBe("accept");
  });
});

describe("with reference packs", () => {
  const packs = new Engine({
    ...NO_REFERENCE_DATA,
    descriptions: [{ code: "3965", title: "Fasteners, Buttons, Needles, And Pins", text: "" }],
    manualHeadings: [
      { code: "3965", text: "Hairpins, except rubber" },
      { code: "3069", text: "Hairpins, rubber" },
      { code: "3965", text: "Hairpins, wire" },
      { code: "3851", text: "Ophthalmic instruments" },
    ],
    naicsIndex: [{ code: "321920", text: "Zorbline pallets, wood, manufacturing" }],
    goods: [
      { code: "44", text: "Wood" },
      { code: "441520", text: "Wood; pallets and load boards" },
      { code: "842710", text: "Trucks that lift pallets; with an electric motor" },
    ],
  });
  const manual = (q, model = "default") => headings(q, packs, { source: "sic-manual", model }).results;

  it("does not reward a heading for the word that it excepts", () => {
    const found = manual("rubber hairpins").map(({ heading }) => heading);
    expect(found[0]).toBe("Hairpins, rubber");
    expect(found.indexOf("Hairpins, wire")).toBeLessThan(found.indexOf("Hairpins, except rubber"));
  });

  it("reaches an adjective from its noun", () => {
    expect(manual("eye instruments")[0].heading).toBe("Ophthalmic instruments");
  });

  it.each(["default", "thesis", "vector"])(
    "keeps the %s model to the manual's headings and titles when asked",
    (model) => {
      const results = manual("buttons and hairpins", model);
      expect(new Set(results.map(({ source }) => source))).toEqual(new Set(["sic-manual", "sic-title"]));
      expect(results.map(({ heading }) => heading)).toContain("Fasteners, Buttons, Needles, And Pins");
    },
  );

  it("gives a NAICS index entry to the SIC industry that its words fit", () => {
    expect(headings("zorbline", packs).results[0]).toMatchObject({ code: "2448", source: "naics-index" });
  });

  it("suggests goods codes for a product, and none without the pack", () => {
    expect(classify("wooden pallets", packs).goods[0].code).toBe("441520");
    expect(classify("wooden pallets").goods).toEqual([]);
  });
});

describe("with lessons", () => {
  const taught = new Engine(NO_REFERENCE_DATA, [
    { kind: "term", code: "3593", text: "flumbo rams" },
    { kind: "correction", code: "5085", text: "Wooden pallets!" },
  ]);

  it("finds a taught term", () => {
    expect(headings("flumbo ram", taught).results[0]).toMatchObject({
      code: "3593",
      heading: "flumbo rams",
      source: "directory",
    });
    expect(suggested("heavy flumbo rams", taught)[0]).toBe("3593");
  });

  it("follows a correction for the same words, without showing its text or moving other answers", () => {
    expect(classify("wooden pallets", taught)).toMatchObject({
      decision: "accept",
      suggestions: { 0: { code: "5085" } },
    });
    expect(suggested("pallets, wooden", taught)[0]).toBe("5085");
    expect(headings("wooden pallets", taught).results.map(({ heading }) => heading)).not.toContain("Wooden pallets!");
    expect(suggested("wooden chairs", taught)[0]).toMatch(/^25/);
    expect(suggested("wooden pallets manufacturer", taught)[0]).toBe("2448");
  });
});
