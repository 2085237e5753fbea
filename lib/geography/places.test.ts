import { describe, expect, it } from "vitest";
import { readSampleData } from "@/lib/samples/sample-data";
import { distanceKm } from "./distance";
import { Gazetteer } from "./gazetteer";
import { locate } from "./locate";
import { groups } from "./world";

const LISTINGS = `Chicago/IL/US Evanston/IL/US Milwaukee/WI/US Detroit/MI/US Dayton/OH/US Boston/MA/US Portland/ME/US
  Portland/OR/US Savannah/GA/US Atlanta/GA/US Fresno/CA/US Ontario/CA/US ST._LOUIS/MO/US New_York/NY/US Cologne/MN/US
  Halifax/NS/CA Toronto/ON/CA Toronto//CA Monterrey/NLE/MX Tbilisi//GE Köln/NW/DE Bonn/NW/DE München/BY/DE Gent/VOV/BE
  Oslo//NO Helsinki//FI Leeds/ENG/GB Bombay/MH/IN Hanoi//VN Labasa//FJ Suva//FJ Nuku'alofa//TO Apia//WS`;

const gazetteer = new Gazetteer();
for (const row of LISTINGS.split(/\s+/)) {
  const [city, region, country] = row.replaceAll("_", " ").split("/");
  gazetteer.add({ city, region: region || null, country });
}
const resolve = (text: string) => gazetteer.resolve(text, () => 1);
const cities = (text: string) =>
  resolve(text)
    .places.map((number) => gazetteer.place(number).city)
    .join(", ");
const complete = (typed: string) => gazetteer.complete(typed, () => 50, 5);

describe("a location text", () => {
  it.each([
    ["New England", "Boston, Portland"],
    ["Midwest", "Chicago, Evanston, Milwaukee, Detroit, Dayton, ST. LOUIS, Cologne"],
    ["the Maritimes", "Halifax"],
    ["Southeast Asia|South-East Asia|ASEAN", "Hanoi"],
    ["EU|European Union", "Köln, Bonn, München, Gent, Helsinki"],
    ["Benelux", "Gent"],
    ["Scandinavia", "Oslo"],
    ["Nordics", "Oslo, Helsinki"],
    ["Köln|Cologne|Koln|Koeln|Keulen", "Köln"],
    ["Munich|Muenchen|Munich, Bavaria", "München"],
    ["Mumbai|Bombay", "Bombay"],
    ["St. Louis|Saint Louis", "ST. LOUIS"],
    ["Toronto, Ontario|Toronto", "Toronto, Toronto"],
    ["UK", "Leeds"],
    ["Savannah, Georgia", "Savannah"],
    ["Ohio or Michigan", "Detroit, Dayton"],
    ["60601|60601-1234", "Chicago"],
    ["within 100 miles of Chicago|Chicago, 100 mi|a 100-mile radius of Chicago", "Chicago, Evanston, Milwaukee"],
    ["within 100 km of Chicago|near 60601|close to Chicago, IL", "Chicago, Evanston"],
    ["50 km around Köln", "Köln, Bonn"],
    ["near Chicago or Cologne", "Chicago, Evanston, Köln, Bonn"],
    ["near Chicago or Ohio|Ohio or Chicago within 20 miles", "Chicago, Evanston, Dayton"],
    ["near Cologne; Chicago", "Chicago, Köln, Bonn"],
    ["Benelux, New England or 60601", "Chicago, Boston, Portland, Gent"],
    ["near New York", "New York"],
  ])("%s finds %s", (texts, found) => {
    for (const text of texts.split("|")) expect([text, cities(text), resolve(text).unknown]).toEqual([text, found, []]);
  });

  it("prefers a whole name to a shorter one followed by `city`", () => {
    const west = new Gazetteer();
    west.add({ city: "Carson", region: "CA", country: "US" });
    expect(west.resolve("Carson City", () => 100).names).toEqual(["Carson City, Nevada, United States"]);
  });

  it("takes North America for the US, Canada and Mexico", () => {
    expect(cities("North America")).toBe(cities("U.S.A. or Canada or Mexico"));
    expect(cities("North America")).toContain("Monterrey");
  });

  it("knows every group by each of its names", () => {
    for (const { names } of groups()) for (const name of names) expect(resolve(name).names).toEqual([names[0]]);
  });

  it.each(["ME", "OR"])("takes Portland, %s for that city only", (state) => {
    expect(resolve(`Portland, ${state}`).places.map((number) => gazetteer.place(number).region)).toEqual([state]);
  });

  it.each([
    ["Georgia", "Georgia, United States", "Tbilisi"],
    ["CA", "Canada", "Fresno, Ontario"],
    ["Cologne", "Köln, North Rhine-Westphalia, Germany", "Cologne"],
  ])("names the likelier reading of %s, with the other one step away", (text, name, other) => {
    const { names, alternatives } = resolve(text);
    expect([names, cities(alternatives[0].location)]).toEqual([[name], other]);
  });

  it.each(["Paris", "Bozeman, Montana", "Portland, Texas"])("knows %s, which has no listing", (text) => {
    expect(resolve(text)).toMatchObject({ names: [expect.any(String)], places: [], unknown: [] });
  });

  it.each(["Atlantis", "99999", "near me", "within 50 miles"])("says that %s is unknown", (text) => {
    expect(resolve(text)).toMatchObject({ names: [], places: [], unknown: [text] });
  });
});

describe("a radius", () => {
  it("has a centre to measure distances from", () => {
    const { names, centre, radiusKm, places } = resolve("within 100 miles of Chicago");
    expect(names).toEqual(["within 100 miles of Chicago, Illinois, United States"]);
    expect(radiusKm).toBeCloseTo(160.9, 1);
    expect(places.map((number) => Math.round(distanceKm(centre, gazetteer.coordinates(number))))).toEqual([0, 22, 134]);
  });

  it("reaches across the 180th meridian", () => {
    expect(cities("within 800 km of Suva")).toBe("Labasa, Suva, Nuku'alofa");
    expect(cities("within 1,000 km of Apia")).toBe("Labasa, Nuku'alofa, Apia");
  });

  it("says what it assumed", () => {
    expect(resolve("near 60601").notes).toEqual(["No distance was given, so 50 miles is assumed."]);
    expect(resolve("near Ohio").notes[0]).toContain("only Ohio, United States itself");
  });

  it("stays in the other readings and the near names", () => {
    expect(resolve("near Portland").alternatives[0].location).toBe("within 50 miles of Portland, Maine, United States");
    expect(resolve("9 km from Chicgo").alternatives[0].location).toBe(
      "within 9 km of Chicago, Illinois, United States",
    );
  });

  it("is not needed for a lone city or ZIP code to have a centre", () => {
    const hasCentre = (text: string) => resolve(text).centre !== undefined;
    expect(["Dayton", "60601", "Paris", "Ohio", "Dayton or Paris"].filter(hasCentre)).toEqual([
      "Dayton",
      "60601",
      "Paris",
    ]);
  });
});

describe("complete", () => {
  it.each([
    ["chi", "Chicago, Illinois, United States"],
    ["new e", "New England"],
    ["eu", "European Union"],
    ["colog", "Köln, North Rhine-Westphalia, Germany"],
    ["st l", "St. Louis, Missouri, United States"],
    ["Portland, M", "Portland, Maine, United States"],
    ["bozem", "Bozeman, Montana, United States"],
    ["6060", "60601"],
    ["Trinidad and To", "Trinidad & Tobago"],
    ["Ohio or Mich", "Ohio or Michigan, United States"],
    ["within 20 km of Day", "within 20 km of Dayton, Ohio, United States"],
  ])("completes %s as %s", (typed, text) => {
    expect(complete(typed)[0].text).toBe(text);
  });

  it("says where each place is", () => {
    expect(complete("dayt")[0]).toMatchObject({ label: "Dayton", detail: "Ohio, United States" });
    expect(complete("benel")[0]).toMatchObject({ label: "Benelux", detail: "Belgium, Netherlands, Luxembourg" });
  });

  it("offers only texts that are understood, and nothing for a blank or for nonsense", () => {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    const offered = letters.flatMap((first) => [..."aeiou"].flatMap((second) => complete(first + second)));
    expect(offered.filter(({ text }) => resolve(text).names.length !== 1)).toEqual([]);
    expect([...complete(" "), ...complete("qwzx")]).toEqual([]);
  });
});

describe("locate", () => {
  const at = (city, region, country, postalCode = null) => locate({ city, region, country, postalCode });

  it("takes the city, or else the ZIP code", () => {
    expect(at("CHICAGO", "IL", "US", "60601")).toEqual({ latitude: 41.85, longitude: -87.65 });
    expect(at("Chicgo", "IL", "US", "60601-1234")).toEqual(resolve("60601").centre);
    expect(at("San Juan", "PR", "US")?.latitude).toBeCloseTo(18.47, 1);
  });

  it("does not guess", () => {
    expect(at("Springfield", null, "US")).toBeUndefined();
    expect(at("Chicago", "OH", "US")).toBeUndefined();
    expect(at(null, null, "DE", "60601")).toBeUndefined();
  });

  it("settles namesakes by the ZIP code", () => {
    expect(at("Springfield", null, "US", "45501")).toEqual(at("Springfield", "OH", "US"));
  });

  it("finds every city of the samples", () => {
    const missed = Object.entries(readSampleData().cities).flatMap(([code, [, names]]) => {
      const [country, region = null] = code.split("-");
      return names.filter((name) => !at(name.replace(/ \d+$/, ""), region, country));
    });
    expect(missed).toEqual([]);
  });
});
