import { describe, expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import type { Profile } from "@/lib/directory/profile";
import { readPlace, regionName } from "@/lib/geography/address";
import { generateCompanies, SAMPLE_LISTINGS } from "./generate";

const catalog = loadCatalog();
const generate = (count: number, seed: number) => [...generateCompanies(catalog, { count, seed })];
const samples = [...generateCompanies(catalog, SAMPLE_LISTINGS)];
const filedUnder = (code: string) => samples.filter(({ sicCodes }) => sicCodes[0] === code);
const share = (test: (company: Profile) => unknown) => samples.filter(test).length / samples.length;
const sold = ({ products }: Profile) => products.filter(({ role }) => role === "sold");

describe("generateCompanies", () => {
  it("repeats itself for a seed, whatever the count, and differs for another", () => {
    expect(generate(50, SAMPLE_LISTINGS.seed)).toEqual(samples.slice(0, 50));
    expect(generate(50, SAMPLE_LISTINGS.seed + 1)).not.toEqual(samples.slice(0, 50));
  });

  it("streams", () => {
    const [first] = generateCompanies(catalog, { ...SAMPLE_LISTINGS, count: Number.POSITIVE_INFINITY });
    expect(first).toEqual(samples[0]);
  });

  it("keeps names and domains distinct after its single coined words run out", () => {
    const many = generate(30_000, 7);
    expect(new Set(many.map(({ name }) => name.toLowerCase())).size).toBe(30_000);
    expect(new Set(many.map(({ website }) => website)).size).toBe(30_000);
  });
});

describe("the sample listings", () => {
  it("can reach nobody", () => {
    for (const { website, email, phone } of samples) {
      expect(website).toMatch(/^https:\/\/www\.[a-z0-9-]{1,63}\.example$/);
      if (email) expect(email).toMatch(/\.example$/);
      if (phone) expect(phone).toMatch(/^\+(1 \d{3} 555 01\d\d|44 1632 960\d{3}|61 2 5550 \d{4})$/);
    }
  });

  it("are in ISO countries and regions, a little under half in the US", () => {
    for (const { city, region, country } of samples) {
      expect(readPlace({ city, region, country })).toEqual({ place: { city, region, country } });
      if (region) expect(regionName(country, region)).not.toBe(region);
    }
    expect(share(({ country }) => country === "US")).toBeCloseTo(0.45, 1);
  });

  it("have two companies in every manufacturing, wholesale and business service industry, and none in government", () => {
    const covered = catalog.sic.industries.filter(
      ({ code, type }) => type === "manufacturing" || type === "wholesale" || /^(42|73|87)/.test(code),
    );
    expect(covered.filter(({ code }) => filedUnder(code).length < 2)).toEqual([]);
    expect(share(({ sicCodes }) => sicCodes.some((code) => catalog.sic.industry(code)?.type === "government"))).toBe(0);
    expect(filedUnder("3089").length).toBeGreaterThan(2 * filedUnder("3088").length);
  });

  it("sell two to seven of their industries' products, but for one in six that has only a code", () => {
    expect(share(({ products, description }) => products.length === 0 && !description)).toBeCloseTo(1 / 6, 1);
    for (const company of samples.filter(({ description }) => description)) {
      const terms = company.sicCodes.flatMap((code) =>
        catalog.sic.industry(code)?.terms.map((term) => term.toLowerCase()),
      );
      const names = sold(company).map(({ name }) => name.toLowerCase());
      expect(terms).toEqual(expect.arrayContaining(names));
      expect(new Set(names).size).toBe(names.length);
      expect(names.length).toBeGreaterThanOrEqual(2);
      expect(names.length).toBeLessThanOrEqual(7);
      expect(company.description).not.toMatch(/[{}]|undefined/);
    }
  });

  it("give sizes to goods, and no terms of shipment to services", () => {
    const attributesIn = (code: string) =>
      filedUnder(code).flatMap((company) => company.products.flatMap(({ attributes }) => Object.keys(attributes)));
    expect(attributesIn("3593")).toEqual(expect.arrayContaining(["Bore", "Lead time", "Minimum order"]));
    expect(["8111", "7371", "8721"].flatMap(attributesIn)).toEqual([]);
  });

  it.each([
    ["3593", { region: "OH", country: "US" }],
    ["3674", { country: "DE" }],
    ["2653", {}],
    ["2448", {}],
    ["3599", {}],
  ])("answer the example search for SIC %s in %j several times", (code, place) => {
    const isThere = (company: Profile) => Object.entries(place).every(([field, value]) => company[field] === value);
    expect(filedUnder(code).filter(isThere).length).toBeGreaterThanOrEqual(3);
  });
});
