import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { ListingIndex } from "@/lib/search/listing-index";
import { searchFieldsSchema, searchQuerySchema } from "@/lib/search/query";
import { selector } from "@/lib/search/selection";
import { company } from "@/test/listings";
import { breakdownsOf } from "./breakdowns";
import { censusOf } from "./census";
import { bestSplit, information, MOST_SPLITS } from "./density";
import { destinationsOf } from "./destinations";
import { comparePlaces, countedTree, neighbourhoodOf } from "./neighbourhood";
import { reformulate } from "./reformulation";
import { profileCsv } from "./spreadsheet";

const engine = new Engine();
const { sic } = engine.parts.catalog;
const DAYTON = { city: "Dayton", region: "OH", country: "US", latitude: 39.76, longitude: -84.19 };
const AKRON = { city: "Akron", region: "OH", country: "US", latitude: 41.08, longitude: -81.52 };
const AUSTIN = { city: "Austin", region: "TX", country: "US", latitude: 30.27, longitude: -97.74 };
const CODES = ["3593", "3594", "359", "3561", "35", "2448", "2441", "5084", "7699"];

/** One link, as an operator might pin it. */
const related = {
  of: (code) =>
    code === "3593" ? [{ code: "5084", kind: "pinned", strength: 1, reason: "Sells them", further: [] }] : [],
};

function indexOf(companies) {
  const index = new ListingIndex(engine);
  for (const [at, each] of companies.flat().entries()) index.put({ ...each, id: at + 1 });
  return index;
}

const firms = (count, code, more = {}) =>
  Array.from({ length: count }, (_, at) => company(`Firm ${code}-${at}`, { sic: [code], ...DAYTON, ...more }));
const stepsFrom = (index, fields) => reformulate(index, related, searchQuerySchema.parse(fields));
const counts = (moves) => moves.map(({ code, count }) => [code, count]);

const directories = fc.array(
  fc
    .record({
      sic: fc.uniqueArray(fc.constantFrom(...CODES), { maxLength: 3 }),
      place: fc.constantFrom(DAYTON, AKRON, AUSTIN, {}),
      sells: fc.subarray(["hydraulic cylinders", "pneumatic cylinders", "wood pallets"]),
    })
    .map(({ place, ...rest }) => company("Firm", { ...rest, ...place })),
  { maxLength: 30, size: "max" },
);

describe("the counts", () => {
  it("are those of the companies with any code at or under each node", async () => {
    const property = fc.property(directories, fc.boolean(), (companies, inOhio) => {
      const tree = countedTree(indexOf(companies), inOhio ? "Ohio" : "");
      const there = companies.filter(({ region }) => !inOhio || region === "OH");
      const above = there.map(({ industries }) => industries.flatMap(({ code }) => sic.lineage(code)));
      expect(tree.companyCount).toBe(there.length);
      expect(tree.nodes.map(({ companyCount }) => companyCount)).toEqual(
        tree.nodes.map(({ code }) => above.filter((nodes) => nodes.includes(sic.node(code))).length),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it("follow a listing that is changed or removed", () => {
    const index = indexOf(firms(2, "3593"));
    const at = (code) => censusOf(index, "").countAt(code);
    expect(at("35")).toBe(2);
    index.put({ ...company("Moved", { sic: ["2448"] }), id: 1 });
    expect([at("35"), at("24"), at("D")]).toEqual([1, 1, 2]);
    index.remove(2);
    expect([at("35"), at("D")]).toEqual([0, 1]);
  });

  it("are none in an unknown place, which is named", () => {
    const { companyCount, place } = countedTree(indexOf(firms(2, "3593")), "Atlantis");
    expect([companyCount, place?.name]).toEqual([0, null]);
    expect(place?.notes[0]).toContain("Atlantis");
  });
});

describe("a node", () => {
  const index = indexOf([firms(3, "3593"), firms(1, "2448"), firms(1, "3593", AUSTIN), firms(3, "5084", AUSTIN)]);

  it("has its broader, narrower and related terms", () => {
    expect(neighbourhoodOf(index, related, "3593", "")).toMatchObject({
      companyCount: 4,
      broader: { code: "359", companyCount: 4 },
      narrower: [],
      related: [{ code: "5084", companyCount: 3, reason: "Sells them" }],
    });
    const division = neighbourhoodOf(index, related, "d", "");
    expect([division.code, division.broader, division.narrower.length]).toEqual(["D", null, 20]);
  });

  it("that the SIC lacks is refused, with the nearest that it has", () => {
    expect(() => neighbourhoodOf(index, related, "3598", "")).toThrow(/nearest is 359/);
  });

  it("compares places by their location quotients", () => {
    // Half of all companies are in 3593: three quarters of Ohio's, and a quarter of those in Texas.
    expect(comparePlaces(index, "3593", "Ohio", "Texas").rows).toMatchObject([
      { a: { companyCount: 3, concentration: 1.5 }, b: { companyCount: 1, concentration: 0.5 } },
    ]);
  });

  it("breaks down by state, and by city within one", () => {
    expect(breakdownsOf(index, "3593", "").place).toMatchObject([
      { label: "Ohio", count: 3, concentration: 1.5 },
      { label: "Texas", count: 1, concentration: 0.5 },
    ]);
    expect(breakdownsOf(index, "3593", "Ohio").place).toMatchObject([{ label: "Dayton", count: 3 }]);
  });

  it("counts a company by its firmest filing under the node", () => {
    const industries = [
      { code: "3593", origin: "classifier", confidence: 0.8 },
      { code: "3561", origin: "given", confidence: 1 },
    ];
    const mixed = indexOf([company("Mixed", { industries }), company("Unfiled")]);
    const labels = (code) => breakdownsOf(mixed, code, "").origin.map(({ label, count }) => `${label} ${count}`);
    expect(labels("359")).toEqual(["Inferred from its words 1"]);
    expect(labels("")).toEqual(["Given by the listing 1", "Not filed 1"]);
  });

  it("downloads with no cell that a spreadsheet would run", () => {
    const place = ["=1+1", "Town;=2+2"].map((label) => ({ label, count: 1, location: null, concentration: null }));
    const profile = { code: "3593", related: [], breakdowns: { place, size: [], origin: [] } };
    const rows = parse(Buffer.from(profileCsv(index, profile, "")), { bom: true, columns: true });
    expect(rows.map(({ name }) => name)).toEqual([sic.title("3593"), "'=1+1", "Town,=2+2"]);
  });

  it.each([
    ["3593", "3593"],
    ["sic 35", "35"],
    ["d", "D"],
    ["NAICS 333995", "3593"],
    ["fluid power cyl", "3593"],
    ["wodden palets", "2448"],
    ["qwzx vbnm", undefined],
  ])("is found by %s", (typed, code) => {
    expect(destinationsOf(index, typed, "")[0]?.code).toBe(code);
  });
});

describe("reformulation", () => {
  it("promises for each move the total of the search that it leads to", async () => {
    const searches = fc.record({
      industry: fc.constantFrom("", "hydraulic cylinders", '"hydraulic cylinders"', "SIC 35", "qwzx"),
      product: fc.constantFrom("", "pallets", "cylinders -pneumatic"),
      location: fc.constantFrom("", "Ohio"),
      sic: fc.constantFrom("", "", "3593", "35", "24,50"),
    });
    const property = fc.property(directories, fc.constantFrom(1, 8), searches, (companies, copies, asked) => {
      const index = indexOf(Array(copies).fill(companies));
      const { fields, centre, broader, narrower, related, alsoMatched, advice } = stepsFrom(index, asked);
      const select = selector(index);
      for (const move of [centre, broader ?? centre, narrower, related, alsoMatched, advice?.moves ?? []].flat()) {
        const after = select(searchFieldsSchema.parse({ ...fields, ...move.fields }));
        expect(after.listings.length, JSON.stringify(move)).toBe(move.count);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 25 });
  });

  const index = indexOf([
    firms(2, "3593", { sells: ["hydraulic cylinders"] }),
    firms(1, "3593", { sells: ["pneumatic cylinders"] }),
    firms(1, "3594"),
    firms(6, "5084"),
    firms(9, "3594", AUSTIN),
  ]);

  it("replaces the industry and keeps the other fields", () => {
    const { centre, broader, related } = stepsFrom(index, { industry: "hydraulic cylinders", location: "Ohio" });
    expect(centre.code).toBe("3593");
    expect(broader).toMatchObject({ count: 4 });
    expect(broader?.fields).toEqual({ industry: "", sic: "359" });
    expect(counts(related.slice(0, 2))).toEqual([
      ["5084", 6],
      ["3594", 1],
    ]);
  });

  it("replaces the product only when it alone led to the industry", () => {
    expect(stepsFrom(index, { product: "hydraulic cylinders" }).broader?.fields).toEqual({ product: "", sic: "359" });
    expect(stepsFrom(index, { product: "cylinders", sic: "3593" }).broader?.fields).toEqual({ sic: "359" });
  });

  it("goes below an industry to its headings, and back up", () => {
    const heading = stepsFrom(index, { sic: "3593" }).narrower.find(({ label }) => label === "hydraulic cylinders");
    expect(heading).toMatchObject({ isHeading: true, count: 2 });
    const { centre, broader, narrower, related } = stepsFrom(index, heading?.fields);
    expect([centre.label, broader?.code, broader?.count, narrower]).toEqual(["hydraulic cylinders", "3593", 3, []]);
    expect(related).toContainEqual(expect.objectContaining({ label: "pneumatic cylinders", count: 1 }));
  });

  it("proposes for too few the shortest move that gives enough, a climb before a link", () => {
    const proposed = (fields) => counts(stepsFrom(index, fields).advice?.moves ?? []);
    expect(proposed({ sic: "3593" })).toEqual([["359", 13]]);
    expect(proposed({ sic: "3593", location: "Ohio" })).toEqual([["5084", 6]]);
    expect(proposed({ sic: "2448", location: "Texas" })).toEqual([["D", 9]]);
    expect(proposed({ sic: "3593", location: "Germany" })).toEqual([]);
    expect(proposed({ sic: "359" })).toEqual([]);
  });

  it("proposes for too many the narrower terms that split them, or else the headings", () => {
    const crowd = indexOf([
      firms(70, "3593", { sells: ["hydraulic cylinders"] }),
      firms(40, "3593", { sells: ["pneumatic cylinders"] }),
      firms(90, "2448"),
      firms(50, "5084"),
    ]);
    expect(counts(stepsFrom(crowd, { sic: "D" }).advice?.moves)).toEqual([
      ["3593", 110],
      ["2448", 90],
    ]);
    expect(stepsFrom(crowd, { sic: "3593" }).advice?.moves.map(({ label }) => label)).toEqual([
      "hydraulic cylinders",
      "pneumatic cylinders",
    ]);
  });

  it("finds a split as telling as the best of all sets of terms", async () => {
    const nodes = [...new Set(CODES.flatMap((code) => sic.lineage(code).map((node) => node.code)))];
    const overlap = (a, b) => sic.lineage(a).includes(sic.node(b)) || sic.lineage(b).includes(sic.node(a));
    const sets = [[]];
    for (const code of nodes) {
      const open = sets.filter((set) => set.length < MOST_SPLITS && !set.some((other) => overlap(code, other)));
      for (const set of open) sets.push([...set, code]);
    }
    const property = fc.property(directories, (companies) => {
      const { countAt } = censusOf(indexOf(companies), "");
      const told = (codes) => codes.reduce((sum, code) => sum + information(countAt(code), companies.length), 0);
      expect(told(bestSplit(sic, "", countAt))).toBeCloseTo(Math.max(...sets.map(told)));
    });
    await fc.assert(property, { seed: 3, numRuns: 20 });
  });
});
