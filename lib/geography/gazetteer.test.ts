import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { placeName, readPlace } from "./address";
import { COUNTRY_KEYS } from "./countries";
import { Gazetteer, locationText } from "./gazetteer";
import { findCity } from "./locate";
import type { Place } from "./place";
import { placeKey } from "./place-key";
import { REGIONS } from "./regions";

const LISTINGS = `Dayton/OH/US/30 Delaware/OH/US/3 Springfield/OH/US/5 Springfield/MO/US/9 Springfield/OR/US/7
  Detroit/MI/US/20 Portland/OR/US/12 Portland/ME/US/4 Seattle/WA/US/9 Washington/DC/US/15 Savannah/GA/US/6
  Atlanta/GA/US/9 Tbilisi//GE/1 Ontario/CA/US/8 Fresno/CA/US/9 Toronto/ON/CA/5 Gary/IN/US/4 Pune/MH/IN/2
  New_York/NY/US/9 Buffalo/NY/US/3 Köln/NW/DE/2 Munich/BY/DE/2 München//DE/1 ST._LOUIS/MO/US/4 Mexico/MO/US/9
  Indiana/PA/US/2 Billings/MT/US/1 Birmingham/ENG/GB/2 Monza/MB/IT/1 The_Dalles/OR/US/1`;

const gazetteer = new Gazetteer();
const counts: number[] = [];
for (const row of LISTINGS.split(/\s+/)) {
  const [city, region, country, count] = row.replaceAll("_", " ").split("/");
  counts[gazetteer.add({ city, region: region || null, country })] = Number(count);
}
const resolve = (text: string) => gazetteer.resolve(text, (number) => counts[number]);
const short = (name: string) => name.replaceAll(", United States", "");
const cities = (text: string) => resolve(text).places.map((number) => gazetteer.place(number).city);
const offered = (text: string) => resolve(text).alternatives.map(({ label }) => short(label));

describe("add", () => {
  it("gives the ways of writing a place one number, and numbers places from 0", () => {
    const fresh = new Gazetteer();
    const names = [
      "St. Louis",
      "SAINT LOUIS",
      "Ft Wayne",
      "Fort Wayne",
      "Mt. Airy",
      "mount airy",
      "Mc Allen",
      "McAllen",
    ];
    expect(names.map((city) => fresh.add({ city, region: "MO", country: "US" }))).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
    expect(["Köln", "KOLN", "Cologne"].map((city) => fresh.add({ city, region: null, country: "DE" }))).toEqual([
      4, 4, 4,
    ]);
    expect(fresh.add({ city: "St. Louis", region: "MI", country: "US" })).toBe(5);
    expect(fresh.size).toBe(6);
  });
});

describe("resolve", () => {
  it.each([
    ["Ohio|OH|ohio, usa|in Ohio|the state of Ohio|Ohio, U.S.A.|Ohio,", "Ohio"],
    ["Portland, ME|portland maine|Portland, Maine, US", "Portland, Maine"],
    ["Portland|Portland OR|Portland, OR|Portland OR USA", "Portland, Oregon"],
    ["Dayton Ohio|Dayton in Ohio|dayton", "Dayton, Ohio"],
    ["Ohio or Michigan|Ohio, Michigan|Ohio and Michigan|OH OR MI|OH/MI|Ohio, or in Michigan", "Ohio + Michigan"],
    ["WA, OR, CA|WA, OR or CA|WA or OR or CA", "Washington + Oregon + California"],
    ["Springfield or Dayton|Springfield, Dayton", "Springfield, Missouri + Dayton, Ohio"],
    ["Portland OR or Seattle WA|Portland, OR, Seattle, WA", "Portland, Oregon + Seattle, Washington"],
    ["Ohio, Indiana, Pennsylvania", "Ohio + Indiana + Pennsylvania"],
    ["Indiana, Pennsylvania", "Indiana, Pennsylvania"],
    ["Trinidad and Tobago|Trinidad & Tobago", "Trinidad & Tobago"],
    ["Canada or USA", "Canada + United States"],
    ["in USA|in the U.S.", "United States"],
    ["UK|Great Britain", "United Kingdom"],
    ["Georgia|Georgia, USA", "Georgia"],
    ["Savannah, Georgia", "Savannah, Georgia"],
    ["CA", "California"],
    ["IN|in IN", "Indiana"],
    ["OR", "Oregon"],
    ["Washington|Washington State", "Washington"],
    ["Washington, D.C.|DC", "District of Columbia"],
    ["New York", "New York"],
    ["New York, NY|New York City|NYC", "New York, New York"],
    ["Ontario", "Ontario, Canada"],
    ["Mexico", "Mexico"],
    ["Hong Kong|Hong Kong, China", "Hong Kong"],
    ["Koln|Köln|Cologne|Köln, NW|Cologne, Germany", "Köln, North Rhine-Westphalia, Germany"],
    ["Saint Louis|St Louis MO", "St. Louis, Missouri"],
    ["Billings MT", "Billings, Montana"],
    ["The Dalles", "The Dalles, Oregon"],
    ["Birmingham|Birmingham, UK", "Birmingham, England, United Kingdom"],
    ["Ohio, Illinois", "Ohio + Illinois"],
    ["Wyoming, Michigan", "Wyoming, Michigan"],
    ["Portland, New England", "Portland, Maine"],
    ["Midwest|the Midwest|Midwest, USA|midwestern US", "Midwest"],
    ["Near East|the Middle East", "Middle East"],
    ["04101|04101-1234|Portland, ME 04101|zip code 04101|04101, USA", "04101 (Portland, Maine)"],
    ["Bavaria, Hesse", "Bavaria, Germany + Hesse, Germany"],
  ])("reads %s as %s", (texts, meant) => {
    for (const text of texts.split("|")) {
      const { names, unknown } = resolve(text);
      expect([text, short(names.join(" + ")), unknown]).toEqual([text, meant, []]);
    }
  });

  it("gives every place inside what is meant, once", () => {
    expect(cities("Ohio or Michigan or Dayton")).toEqual(["Dayton", "Delaware", "Springfield", "Detroit"]);
    expect(cities("Georgia")).toEqual(["Savannah", "Atlanta"]);
    expect(cities("Lombardy")).toEqual(["Monza"]);
    expect(cities("Munich")).toEqual(["Munich", "München"]);
  });

  it("knows a country or region that has no listing", () => {
    expect(resolve("Peru or Utah")).toMatchObject({ names: ["Peru", "Utah, United States"], places: [], unknown: [] });
  });

  it("offers the other readings, the likelier first", () => {
    expect(offered("Georgia")).toEqual(["Georgia (country)"]);
    expect(offered("CA")).toEqual(["Canada"]);
    expect(offered("Springfield")).toEqual(
      ["Oregon", "Ohio", "Massachusetts", "Illinois"].map((state) => `Springfield, ${state}`),
    );
    expect(offered("Ontario")).toEqual(["Ontario, California"]);
    expect(offered("Delaware, Ohio")).toEqual(["Delaware or Ohio"]);
    expect(offered("Ohio or Portland")).toEqual(["Ohio or Portland, Maine"]);
    expect(offered("Dayton, Ohio")).toEqual([]);
  });

  it("follows the listings", () => {
    const inCanada = (number: number) => Number(gazetteer.place(number).country === "CA");
    expect(gazetteer.resolve("CA", inCanada).names).toEqual(["Canada"]);
  });

  it.each([
    ["Atlantis", "Atlanta, Georgia"],
    ["Ohoi", "Ohio"],
    ["Germny", "Germany"],
    ["Daytn Ohio", "Dayton, Ohio"],
    ["Portland, Miane", "Portland, Maine"],
    ["Portland, Utah", "Utah"],
    ["Bozeman", "Bozeman, Montana"],
    ["Dayton, OH 99999", "Dayton, Ohio"],
    ["Gotham, Ohio", "Ohio"],
    ["northeast Ohio", "Ohio"],
  ])("says that %s is unknown, and offers %s", (text, suggestion) => {
    expect(resolve(text)).toMatchObject({ names: [], places: [], unknown: [text] });
    expect(offered(text)).toContain(suggestion);
  });

  it("keeps the known part of a list and reports the rest", () => {
    expect(resolve("Ohio or Michgan")).toMatchObject({ names: ["Ohio, United States"], unknown: ["Michgan"] });
    expect(offered("Ohio or Michgan")[0]).toBe("Ohio or Michigan");
  });

  it("reports a text of thousands of words as unknown", () => {
    const text = "Ohio ".repeat(2000).trim();
    expect(resolve(text)).toEqual({ names: [], places: [], alternatives: [], unknown: [text], notes: [] });
    expect(resolve(text.replaceAll(" ", ",")).unknown).toHaveLength(1);
  });

  it("ignores no text but a blank one, and offers only texts that it reads as labelled", async () => {
    expect(resolve("  ")).toEqual({ names: [], places: [], alternatives: [], unknown: [], notes: [] });
    const word = fc.constantFrom(
      ..."or and in , ; ? the city CA Georgia Portland Ohoi Delaware Ohio USA x near 60601 EU 5km".split(" "),
    );
    const property = fc.property(fc.array(word, { minLength: 1, maxLength: 7 }), (words) => {
      const { names, unknown, alternatives } = resolve(words.join(" "));
      expect(names.length + unknown.length).toBeGreaterThan(0);
      for (const { label, location } of alternatives) {
        expect(
          resolve(location)
            .names.join(" or ")
            .replace(/(?<=60601) \(.*?\)/g, ""),
        ).toBe(label.replace(/ \((country|city)\)/g, ""));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("locationText", () => {
  it("is the plain name unless that could mean something else", () => {
    expect(locationText({ city: "DAYTON", region: "OH", country: "US" })).toBe("Dayton, Ohio, United States");
    expect(locationText({ country: "GE" })).toBe("Georgia (country)");
    expect(locationText({ city: "Berlin", country: "DE" })).toBe("Berlin (city), Germany");
  });

  it("is read back for every country and every ISO region", () => {
    const world = new Gazetteer();
    const places = [
      ...[...new Set(COUNTRY_KEYS.values())].map((country) => ({ city: null, region: null, country })),
      ...[...REGIONS.values()].map(({ code, country }) => ({ city: null, region: code, country })),
    ];
    for (const place of places) world.add(place);
    const misread = places.filter((place) => {
      const reading = world.resolve(locationText(place), () => 1);
      return reading.names.join() !== placeName(place) || !reading.places.includes(world.add(place));
    });
    expect(misread).toEqual([]);
  });

  it("is read back as exactly its place among namesakes, whatever their listings", async () => {
    const names =
      "Georgia|Berlin|Ontario|New York|Washington|Ohio|Mexico|OR|In|Salem|Kansas|Kansas City|St. Mary|Wye and Usk";
    const name = fc.option(fc.constantFrom(...names.split("|")), { freq: 4 });
    const country = fc.constantFrom("US", "CA", "DE", "GE", "MX", null);
    const listing = fc.tuple(fc.record({ city: name, region: name, country }), fc.nat(50));
    const isSameCity = (area: Partial<Place>, place: Place) => {
      const city = findCity({ city: null, region: null, country: null, ...area });
      return city !== undefined && city.number === findCity(place)?.number;
    };
    const holds = (area: Partial<Place>, place: Place) =>
      isSameCity(area, place) ||
      ((!area.city || placeKey(area.city) === placeKey(place.city)) &&
        (area.region ? area.region === place.region && area.country === place.country : true) &&
        (!area.country || area.country === place.country));

    const property = fc.property(fc.array(listing, { minLength: 1, maxLength: 40, size: "max" }), (listings) => {
      const world = new Gazetteer();
      const listed = new Map(listings.map(([given, count]) => [world.add(readPlace(given).place), count]));
      const numbers = [...listed.keys()];
      for (const place of numbers.map((number) => world.place(number))) {
        for (const area of [place, { ...place, city: null }, { country: place.country }].filter(placeName)) {
          const text = locationText(area);
          expect({ text, ...world.resolve(text, (number) => listed.get(number) ?? 0) }).toMatchObject({
            text,
            names: [placeName(area)],
            places: numbers.filter((number) => holds(area, world.place(number))),
            unknown: [],
          });
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
