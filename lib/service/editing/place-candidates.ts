import { placeName } from "@/lib/geography/address";
import { nearSpellings } from "@/lib/geography/near-spellings";
import type { Place } from "@/lib/geography/place";
import { placeKey } from "@/lib/geography/place-key";
import { type City, citiesNamed, prominentKeys } from "@/lib/geography/world";

const MOST_CANDIDATES = 4;

export interface PlaceCandidate {
  name: string;
  place: Place;
}

/** The towns that an address which could not be placed may mean: of its name or nearly, the nearest to home first. */
export function placeCandidates({ city, region, country }: Place): PlaceCandidate[] {
  const key = placeKey(city);
  if (!key) return [];
  const agreement = ({ place }: City): number => (place.country === country ? (place.region === region ? 2 : 1) : 0);
  const cities = [key, ...nearSpellings(key, prominentKeys())]
    .flatMap((spelling) => citiesNamed(spelling))
    .sort((a, b) => agreement(b) - agreement(a));
  const byName = new Map(cities.map(({ place }) => [placeName(place), place]));
  return [...byName].slice(0, MOST_CANDIDATES).map(([name, place]) => ({ name, place }));
}
