import type { Point } from "./distance";
import { findCity } from "./locate";
import type { Place } from "./place";
import { placeKey } from "./place-key";
import { findRegion } from "./regions";

/** A listing's place. Without coordinates it lies at the centre of its city, if that is known. */
export interface ListedPlace extends Place {
  latitude?: number | null;
  longitude?: number | null;
}

/** The distinct places of the listings. Every listing passes through here at each start, so it does little. */
export class PlaceList {
  readonly places: Place[] = [];
  readonly points: (Point | undefined)[] = [];
  /** By city, because comparing a few fields costs less than joining them into a key for each listing. */
  private readonly asWritten = new Map<string | null, (ListedPlace & { number: number })[]>();
  /** The places that may be one: by latitude or, where there is none, by the city's key. */
  private readonly alike = new Map<number | string, number[]>();

  /** The number of a place, counted from 0. The ways of writing one place share a number. */
  add({ city, region, country, latitude = null, longitude = null }: ListedPlace): number {
    const namesakes = this.asWritten.get(city) ?? [];
    for (const known of namesakes) {
      const isSameArea = known.region === region && known.country === country;
      if (isSameArea && known.latitude === latitude && known.longitude === longitude) return known.number;
    }
    const place = tidy({ city, region, country });
    const point = latitude === null || longitude === null ? findCity(place)?.centre : { latitude, longitude };
    const number = this.intern(place, point);
    namesakes.push({ city, region, country, latitude, longitude, number });
    this.asWritten.set(city, namesakes);
    return number;
  }

  private intern(place: Place, point: Point | undefined): number {
    const likeness = point?.latitude ?? placeKey(place.city);
    const alike = this.alike.get(likeness) ?? [];
    const known = alike.find(
      (number) => this.points[number]?.longitude === point?.longitude && isSame(place, this.places[number], point),
    );
    if (known !== undefined) return known;
    this.alike.set(likeness, [...alike, this.places.length]);
    this.points.push(point);
    return this.places.push(place) - 1;
  }
}

function tidy({ city, region, country }: Place): Place {
  const named = (text: string | null): string | null => (text && /[\p{L}\p{N}]/u.test(text) ? text : null);
  return { city: named(city), region: (region && findRegion(country, region)?.code) || named(region), country };
}

function isSame(a: Place, b: Place | undefined, point: Point | undefined): boolean {
  if (a.country !== b?.country || (a.region !== b.region && placeKey(a.region) !== placeKey(b.region))) return false;
  if (placeKey(a.city) === placeKey(b.city)) return true;
  const city = findCity(a, point);
  return city !== undefined && city.number === findCity(b, point)?.number;
}
