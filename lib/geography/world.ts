import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import { packagePath } from "@/lib/paths";
import type { Point } from "./distance";
import type { Place } from "./place";
import { firstFrom, type Group, type PlaceTables, type Points, textAt, UNITS_PER_DEGREE } from "./tables";

/** A city or town of the world, whether or not it has a listing. */
export interface City {
  number: number;
  place: Place;
  centre: Point;
  population: number;
  /** Large, or a capital: understood without its region or country. */
  isProminent: boolean;
}

export interface ZipCode {
  code: string;
  centre: Point;
  city: City;
}

/** Sorts after every character of a key. */
const LAST = "\uffff";
/** Among the many foreign names of large cities, almost any short beginning has a match. */
const SHORTEST_ALIAS_PREFIX = 6;

let loaded: PlaceTables | undefined;

function tables(): PlaceTables {
  loaded ??= deserialize(readFileSync(packagePath("build/places.bin"))) as PlaceTables;
  return loaded;
}

function pointAt({ latitude, longitude }: Points, at: number): Point {
  return { latitude: (latitude[at] ?? 0) / UNITS_PER_DEGREE, longitude: (longitude[at] ?? 0) / UNITS_PER_DEGREE };
}

function areaOf(city: number): string {
  const { cities, areas } = tables();
  return areas[cities.area[city] ?? 0] ?? "";
}

function cityAt(number: number): City {
  const { cities } = tables();
  const area = areaOf(number);
  return {
    number,
    place: { city: textAt(cities.names, number), region: area.slice(3) || null, country: area.slice(0, 2) },
    centre: pointAt(cities, number),
    population: cities.population[number] ?? 0,
    isProminent: cities.isProminent[number] === 1,
  };
}

/** The cities that have a name with this key, the most populous first. `liesIn` is asked about `US-OH` or `SG`. */
export function citiesNamed(key: string, liesIn: (area: string) => boolean = () => true): City[] {
  const { keys, city } = tables().names;
  const cities: City[] = [];
  for (let at = firstFrom(keys, key); at < city.length && textAt(keys, at) === key; at++) {
    const number = city[at] ?? 0;
    if (liesIn(areaOf(number))) cities.push(cityAt(number));
  }
  return cities;
}

/** The most populous cities with a name whose key begins this way. */
export function citiesBeginning(prefix: string, limit: number): City[] {
  const { keys, city, isAlias } = tables().names;
  const best: number[] = [];
  for (let at = firstFrom(keys, prefix), end = firstFrom(keys, prefix + LAST); at < end; at++) {
    const number = city[at] ?? 0;
    if (number > (best[limit - 1] ?? number) || best.includes(number)) continue;
    if (isAlias[at] && prefix.length < SHORTEST_ALIAS_PREFIX) continue;
    best.push(number);
    best.sort((a, b) => a - b).splice(limit);
  }
  return best.map(cityAt);
}

export function prominentKeys(): readonly string[] {
  return tables().prominentKeys;
}

export function groups(): readonly Group[] {
  return tables().groups;
}

export function zipCodesBeginning(digits: string, limit: number): ZipCode[] {
  const { zipCodes } = tables();
  const first = firstFrom(zipCodes.codes, digits);
  const count = Math.min(limit, firstFrom(zipCodes.codes, digits + LAST) - first);
  return Array.from({ length: count }, (_, at) => ({
    code: textAt(zipCodes.codes, first + at),
    centre: pointAt(zipCodes, first + at),
    city: cityAt(zipCodes.city[first + at] ?? 0),
  }));
}

/** Reads `60601`, `60601-1234` and `606011234`. */
export function findZipCode(text: string): ZipCode | undefined {
  return /^\d{5}([- ]?\d{4})?$/.test(text) ? zipCodesBeginning(text.slice(0, 5), 1)[0] : undefined;
}
