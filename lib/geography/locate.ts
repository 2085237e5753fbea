import { distanceKm, type Point } from "./distance";
import type { Place } from "./place";
import { placeKey } from "./place-key";
import { CODES_STAND_ALONE, findRegion, REGIONS } from "./regions";
import { type City, citiesNamed, findZipCode } from "./world";

/** Addresses give these as states of the US; GeoNames has them as countries. */
const TERRITORIES = new Set(["AS", "GU", "MP", "PR", "VI"]);
/** With nothing else to go by, a city must be this many times as large as its namesakes. */
const DOMINANCE = 5;

/** `IT-MI` and then `IT-25`: GeoNames knows only the outermost regions. */
function regionsAround(country: string | null, text: string | null): string[] {
  const codes: string[] = [];
  let region = text ? findRegion(country, text) : undefined;
  for (; region; region = REGIONS.get(`${country}-${region.parent}`)) codes.push(`${country}-${region.code}`);
  return codes;
}

/** A large city is trusted over its region where GeoNames and ISO may divide the country differently. */
function outsideRegion(key: string, country: string | null, hasRegion: boolean): City[] {
  if (hasRegion && CODES_STAND_ALONE.includes(country ?? "")) return [];
  const cities = citiesNamed(key, (area) => area.startsWith(country ?? ""));
  return cities.filter(({ place, isProminent }) => !hasRegion || !place.region || isProminent);
}

/** The city that an address names. `near` settles namesakes; without it, one that is in doubt is not guessed. */
export function findCity({ city, region, country }: Place, near?: Point): City | undefined {
  const key = placeKey(city);
  if (!key) return undefined;
  if (country === "US" && region && TERRITORIES.has(region)) return findCity({ city, region: null, country: region });
  const regions = regionsAround(country, region);
  const inRegion = regions.length > 0 ? citiesNamed(key, (area) => regions.includes(area)) : [];
  const cities = inRegion.length > 0 ? inRegion : outsideRegion(key, country, regions.length > 0);
  const [largest, second] = cities;
  if (!largest || !second) return largest;
  if (near) return cities.reduce((a, b) => (distanceKm(b.centre, near) < distanceKm(a.centre, near) ? b : a));
  return inRegion.length > 0 || largest.population > DOMINANCE * second.population ? largest : undefined;
}

type Address = Place & { postalCode: string | null };

/** A list names the same towns again and again. */
const located = new Map<string, Point | undefined>();
const MOST_REMEMBERED = 50_000;

function centreOf(address: Address): Point | undefined {
  const zipCode = address.country === "US" && address.postalCode ? findZipCode(address.postalCode) : undefined;
  return (findCity(address, zipCode?.centre) ?? zipCode)?.centre;
}

/** Where an address is: the centre of its city, or else of its US ZIP code. */
export function locate(address: Address): Point | undefined {
  const { city, region, country, postalCode } = address;
  const key = `${city ?? ""}\0${region ?? ""}\0${country}\0${country === "US" ? postalCode : ""}`;
  if (!located.has(key)) {
    if (located.size >= MOST_REMEMBERED) located.clear();
    located.set(key, centreOf(address));
  }
  return located.get(key);
}
