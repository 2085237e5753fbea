import type { Area } from "./area";
import { COUNTRY_KEYS } from "./countries";
import type { Point } from "./distance";
import { findCity } from "./locate";
import type { Place } from "./place";
import { placeKey } from "./place-key";
import { CODES_STAND_ALONE, REGIONS, type Region, regionsNamed } from "./regions";
import type { City } from "./world";

/** The areas around a set of places, by name. Countries and ISO regions are known whether they hold a place or not. */
export class Areas {
  /** By place. */
  readonly points: (Point | undefined)[] = [];
  /** The cities and regions that hold a place, by key. */
  readonly listed = new Map<string, Area[]>();
  readonly keysByInitial = new Map<string, string[]>();
  /** No name has a longer key. */
  longestKey = 80;
  private readonly byId = new Map<string, Area>();
  private readonly byCity = new Map<number, Area[]>();
  /** For a city: the namesakes that stand for it too. */
  private readonly coveredBy = new Map<Area, Area[]>();
  /** For a city: its places, without those of the namesakes that it stands for. */
  private readonly ownPlaces = new Map<Area, number[]>();

  /** Enters the next place in every area around it. */
  enter(place: Place, point: Point | undefined): void {
    const number = this.points.push(point) - 1;
    const within = this.around(place);
    for (const area of within) if (area.members.push(number) === 1) this.addRegion(area);
    if (!place.city) return;
    const city = findCity(place, point);
    const keys = [...new Set([placeKey(city?.place.city ?? place.city), placeKey(place.city)])];
    const areaId = `${place.country}-${placeKey(place.region)} ${keys[0]}`;
    const area = this.once(areaId, () =>
      this.addCity({ kind: "city", place, isMajor: false, within, members: [], city, centre: point }, keys),
    );
    this.ownPlaces.getOrInsert(area, []).push(number);
    for (const each of [area, ...(this.coveredBy.get(area) ?? [])]) each.members.push(number);
  }

  /** The countries and ISO regions that a key stands for. */
  named(key: string): Area[] {
    const country = COUNTRY_KEYS.get(key);
    const coded = CODES_STAND_ALONE.flatMap((each) => REGIONS.get(`${each}-${key.toUpperCase()}`) ?? []);
    return [
      ...(country ? [this.country(country)] : []),
      ...[...coded, ...regionsNamed(key)].map((region) => this.region(region)),
    ];
  }

  /** The ways in which the listings give a city. */
  listedAs(city: City): Area[] {
    return this.byCity.get(city.number) ?? [];
  }

  /** A country (`US`) or a region (`US-OH`). */
  coded(code: string): Area {
    const region = REGIONS.get(code);
    return region ? this.region(region) : this.country(code);
  }

  /** The regions and the country of a place, innermost first. */
  around({ region, country }: Place): Area[] {
    const outer = country ? [this.country(country)] : [];
    if (!region) return outer;
    const iso = REGIONS.get(`${country}-${region}`);
    const area = iso ? this.region(iso) : this.textRegion({ city: null, region, country }, outer);
    return [area, ...area.within];
  }

  private addRegion(area: Area): void {
    const { region, country } = area.place;
    const iso = REGIONS.get(`${country}-${region}`);
    const names = iso ? [iso.name, ...iso.otherNames] : [region];
    if (region) for (const key of new Set(names.map(placeKey))) this.addName(key, area);
  }

  /** A city given without its region or country may be any of its namesakes, so it stands for them all. */
  private addCity(area: Area, keys: string[]): Area {
    const namesakes = new Set(keys.flatMap((key) => this.listed.get(key) ?? []));
    for (const other of namesakes) {
      if (other.kind !== "city") continue;
      if (covers(other, area)) this.coveredBy.getOrInsert(area, []).push(other);
      if (!covers(area, other)) continue;
      this.coveredBy.getOrInsert(other, []).push(area);
      area.members.push(...(this.ownPlaces.get(other) ?? []));
    }
    for (const key of keys) this.addName(key, area);
    if (area.city) this.byCity.getOrInsert(area.city.number, []).push(area);
    return area;
  }

  private addName(key: string, area: Area): void {
    if (!this.listed.has(key)) this.keysByInitial.getOrInsert(key.charAt(0), []).push(key);
    this.listed.getOrInsert(key, []).push(area);
    this.longestKey = Math.max(this.longestKey, key.length);
  }

  private country(country: string): Area {
    const place = { city: null, region: null, country };
    return this.once(country, () => ({ kind: "country", place, isMajor: true, within: [], members: [] }));
  }

  private region({ country, code, parent }: Region): Area {
    return this.once(`${country}-${code}`, () => {
      const above = REGIONS.get(`${country}-${parent}`);
      const outer = above ? this.region(above) : this.country(country);
      const place = { city: null, region: code, country };
      const isMajor = country === "US" || country === "CA";
      return { kind: "region", place, isMajor, within: [outer, ...outer.within], members: [] };
    });
  }

  private textRegion(place: Place, within: Area[]): Area {
    const id = `${place.country}"${placeKey(place.region)}`;
    return this.once(id, () => ({ kind: "region", place, isMajor: false, within, members: [] }));
  }

  private once(id: string, make: () => Area): Area {
    return this.byId.getOrInsertComputed(id, make);
  }
}

/** `Toronto, Ontario` also stands for a listing that gives only `Toronto, Canada`. */
function covers(wider: Area, city: Area): boolean {
  if (wider.city && wider.city.number === city.city?.number) return true;
  return wider.within.every((area) => city.within.includes(area));
}
