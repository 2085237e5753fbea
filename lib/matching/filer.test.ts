import { describe, expect, it } from "vitest";
import { Engine } from "./engine";

const engine = new Engine();
const file = (company) =>
  engine.fileCompany({
    name: "Norvale Inc",
    country: "US",
    sicCodes: [],
    naicsCodes: [],
    products: [],
    description: null,
    ...company,
  });
const codes = (company) => file(company).filings.map(({ code }) => code);

describe("fileCompany", () => {
  it("keeps given SIC codes in their order, whatever the text says", () => {
    expect(file({ sicCodes: ["3593", "5084"], products: ["bagels"] }).filings).toEqual([
      { code: "3593", origin: "given", confidence: 1 },
      { code: "5084", origin: "given", confidence: 1 },
    ]);
  });

  it("files a SIC code that is no industry at the nearest node, and reports one that leads nowhere", () => {
    expect(codes({ sicCodes: ["2800", "6770", "111"] })).toEqual(["28", "67", "0111"]);
    expect(file({ sicCodes: ["0000"], naicsCodes: ["000000"] }).unknownCodes).toEqual(["SIC 0000", "NAICS 000000"]);
  });

  it.each([
    ["the 2022 edition", "333995", "US", "3593"],
    ["an older edition", "336111", "US", "3711"],
    ["NAICS Canada", "417230", "CA", "5084"],
  ])("maps a code of %s, with less confidence than a given one", (_, code, country, sic) => {
    const [filing] = file({ naicsCodes: [code], country }).filings;
    expect(filing).toMatchObject({ code: sic, origin: "crosswalk" });
    expect(filing.confidence).toBeLessThan(1);
  });

  it("chooses among a NAICS code's industries by the company's name or text", () => {
    expect(codes({ naicsCodes: ["321920"], name: "Norvale Pallet Co" })).toEqual(["2448"]);
    expect(codes({ naicsCodes: ["321920"], products: ["oak wine barrels", "cooperage"] })[0]).toBe("2449");
  });

  it("is less confident the wider the choice", () => {
    const confidence = (code) => file({ naicsCodes: [code] }).filings[0].confidence;
    expect(confidence("321920")).toBeLessThan(confidence("333995"));
  });

  it("is less confident of an offshoot of a catch-all industry", () => {
    const [maker, locksmith] = ["333995", "561622"].map((code) => file({ naicsCodes: [code] }).filings[0]);
    expect(locksmith.code).toBe("7699");
    expect(locksmith.confidence).toBeLessThan(maker.confidence);
  });

  it("files at the common ancestor where nothing decides", () => {
    expect(codes({ naicsCodes: ["31"] })).toEqual([expect.stringMatching(/^D$|^2\d$/)]);
    expect(codes({ naicsCodes: ["3115"] })).toEqual(["202"]);
  });

  it("classifies an uncoded company by its products, each trade apart", () => {
    const { filings } = file({ products: ["Poultry Processing", "Roasted coffee"] });
    expect(filings.map(({ code }) => code).sort()).toEqual(["2015", "2095"]);
    expect(filings.every(({ origin }) => origin === "classifier")).toBe(true);
  });

  it("falls back on a telling name, and leaves an empty one unfiled", () => {
    expect(codes({ name: "Norvale Ready Mix Concrete LLC" })).toEqual(["3273"]);
    expect(codes({ name: "John & Sons" })).toEqual([]);
  });
});
