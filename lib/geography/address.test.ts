import { describe, expect, it } from "vitest";
import { countryName, placeName, readPlace, regionName } from "./address";
import { REGION_NAMES } from "./other-names";
import { REGIONS } from "./regions";

describe("readPlace", () => {
  it.each([
    ["Ohio", "U.S.A.", "OH", "US"],
    ["us-oh", "United States of America", "OH", "US"],
    ["n.y.", null, "NY", "US"],
    ["Québec", null, "QC", "CA"],
    ["CA", "", "CA", "US"],
    ["Bavaria", "DEU", "BY", "DE"],
    ["Bayern", "Deutschland", "BY", "DE"],
    ["Guangdong Province", "China", "GD", "CN"],
    ["Madrid", "Spain", "MD", "ES"],
    ["WA", "Australia", "WA", "AU"],
    [null, "UK", null, "GB"],
    [null, "Scotland", "SCT", "GB"],
    [null, "NA", null, "NA"],
    [null, "The Netherlands", null, "NL"],
    [null, "Korea, Republic of", null, "KR"],
    ["West  Midlands", "GB", "West Midlands", "GB"],
    ["Bavaria", null, "Bavaria", null],
    [" - ", "Trinidad & Tobago", null, "TT"],
  ])("reads region %j in country %j as %j, %j", (region, country, regionRead, countryRead) => {
    expect(readPlace({ city: null, region, country })).toEqual({
      place: { city: null, region: regionRead, country: countryRead },
    });
  });

  it("names an unknown country, keeps the rest and infers nothing", () => {
    const { place, problem } = readPlace({ city: " DAYTON ", region: "Ohio", country: "Atlantis" });
    expect(place).toEqual({ city: "DAYTON", region: "Ohio", country: null });
    expect(problem).toContain('"Atlantis"');
  });
});

describe("names", () => {
  it.each([
    ["DAYTON", "Dayton"],
    ["MCALLEN", "McAllen"],
    ["O'FALLON", "O'Fallon"],
    ["LEE'S SUMMIT", "Lee's Summit"],
    ["KING OF PRUSSIA", "King of Prussia"],
    ["TROIS-RIVIÈRES", "Trois-Rivières"],
    ["DeKalb", "DeKalb"],
  ])("shows the city %s as %s", (city, shown) => {
    expect(placeName({ city, region: "OH", country: "US" })).toBe(`${shown}, Ohio, United States`);
  });

  it("gives everyday English names, and unknown text as it is", () => {
    expect([countryName("HK"), countryName("GB"), countryName("??")]).toEqual(["Hong Kong", "United Kingdom", "??"]);
    expect([regionName("JP", "13"), regionName("CN", "GD"), regionName("GB", "Midlands")]).toEqual([
      "Tokyo",
      "Guangdong",
      "Midlands",
    ]);
  });

  it("has English names only for regions that ISO 3166-2 has", () => {
    expect([...REGION_NAMES.keys()].filter((code) => !REGIONS.has(code))).toEqual([]);
  });
});
