import { COUNTRY_KEYS } from "@/lib/geography/countries";
import { distanceKm, type Point } from "@/lib/geography/distance";
import { CITY_NAMES } from "@/lib/geography/other-names";
import { placeKey } from "@/lib/geography/place-key";
import { regionsNamed } from "@/lib/geography/regions";
import { type PlaceTables, type Points, type Texts, UNITS_PER_DEGREE } from "@/lib/geography/tables";
import { readCities, readZipCodes, type SourceCity, type SourceZipCode } from "./geonames";
import { compileGroups } from "./place-groups";

const PROMINENT_POPULATION = 100_000;
/** A ZIP code further than this from a city of its town's name belongs to a namesake. */
const SAME_TOWN_KM = 80;
/** A name in Latin letters. GeoNames writes airport codes in capitals and machine transliterations in lower case. */
const ALIAS = /^\p{Lu}(?=.*\p{Ll})[\p{Script=Latin} .'’-]{4,30}$/u;

/** Each key to the numbers of its cities, and for each whether the name is an alias. */
class Names extends Map<string, Map<number, boolean>> {
  enter(key: string, city: number, isAlias: boolean): void {
    const cities = this.get(key) ?? new Map<number, boolean>();
    if (key && !cities.has(city)) this.set(key, cities.set(city, isAlias));
  }

  cities(key: string): number[] {
    return [...(this.get(key)?.keys() ?? [])];
  }
}

function isProminent(city: SourceCity): boolean {
  return city.population >= PROMINENT_POPULATION || city.isCapital;
}

function enterOwnNames(cities: SourceCity[], names: Names): void {
  for (const [number, { name, asciiName }] of cities.entries()) {
    names.enter(placeKey(name), number, false);
    // Biel/Bienne has two names, and the `-si` of Ansan-si means "city".
    for (const part of name.replace(/-(si|shi)$/, "").split("/")) names.enter(placeKey(part), number, false);
    if (asciiName !== name) names.enter(placeKey(asciiName), number, true);
  }
  for (const [country, spellings] of CITY_NAMES) {
    const keys = spellings.map(placeKey);
    const numbers = keys.flatMap((key) => names.cities(key)).filter((number) => cities[number]?.country === country);
    if (numbers.length === 0) throw new Error(`GeoNames has no ${spellings.join(" or ")} in ${country}.`);
    for (const key of keys) names.enter(key, Math.min(...numbers), false);
  }
}

/** GeoNames lists former names and nicknames too, so an alias gives way to whatever else has the name. */
function enterAliases(cities: SourceCity[], names: Names): void {
  for (const [number, city] of cities.entries()) {
    if (!isProminent(city)) continue;
    for (const alias of city.otherNames.split(",").filter((name) => ALIAS.test(name))) {
      const key = placeKey(alias);
      const rivals = names.cities(key).flatMap((other) => cities[other] ?? []);
      const isTaken = rivals.some((rival) => rival.country === city.country || rival.population * 20 > city.population);
      const isArea = COUNTRY_KEYS.has(key) || regionsNamed(key).some(({ country }) => country === "US");
      if (!isTaken && !isArea) names.enter(key, number, true);
    }
  }
}

/** The city that a ZIP code serves. A postal town that is too small for the list of cities is added to it. */
function townOf(zipCode: SourceZipCode, cities: SourceCity[], names: Names): number {
  const key = placeKey(zipCode.town);
  const known = names.cities(key).find((number) => {
    const city = cities[number];
    return city?.area === zipCode.area && distanceKm(city, zipCode) < SAME_TOWN_KM;
  });
  if (known !== undefined) return known;
  names.enter(key, cities.length, false);
  const town = { name: zipCode.town, asciiName: "", otherNames: "", country: "US", population: 0, isCapital: false };
  return cities.push({ ...zipCode, ...town }) - 1;
}

function texts(list: string[]): Texts {
  const starts = new Int32Array(list.length + 1);
  for (const [at, text] of list.entries()) starts[at + 1] = (starts[at] ?? 0) + text.length;
  return { joined: list.join(""), starts };
}

function points(list: Point[]): Points {
  return {
    latitude: Int32Array.from(list, ({ latitude }) => Math.round(latitude * UNITS_PER_DEGREE)),
    longitude: Int32Array.from(list, ({ longitude }) => Math.round(longitude * UNITS_PER_DEGREE)),
  };
}

export function compilePlaces(): PlaceTables {
  const cities = readCities().sort((a, b) => b.population - a.population);
  const names = new Names();
  enterOwnNames(cities, names);
  const zipCodes = readZipCodes();
  const towns = Int32Array.from(zipCodes, (zipCode) => townOf(zipCode, cities, names));
  enterAliases(cities, names);

  const areas = new Map([...new Set(cities.map(({ area }) => area))].map((area, at) => [area, at]));
  const entries = [...names.keys()]
    .sort()
    .flatMap((key) =>
      [...(names.get(key) ?? [])].sort(([a], [b]) => a - b).map(([city, isAlias]) => ({ key, city, isAlias })),
    );
  const prominent = Uint8Array.from(cities, (city) => Number(isProminent(city)));
  return {
    cities: {
      ...points(cities),
      names: texts(cities.map(({ name }) => name)),
      area: Uint16Array.from(cities, ({ area }) => areas.get(area) ?? 0),
      population: Int32Array.from(cities, ({ population }) => population),
      isProminent: prominent,
    },
    areas: [...areas.keys()],
    names: {
      keys: texts(entries.map(({ key }) => key)),
      city: Int32Array.from(entries, ({ city }) => city),
      isAlias: Uint8Array.from(entries, ({ isAlias }) => Number(isAlias)),
    },
    zipCodes: { ...points(zipCodes), codes: texts(zipCodes.map(({ code }) => code)), city: towns },
    groups: compileGroups(),
    prominentKeys: [
      ...new Set(entries.filter(({ city, isAlias }) => prominent[city] && !isAlias).map(({ key }) => key)),
    ],
  };
}
