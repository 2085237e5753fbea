import { COUNTRY_KEYS } from "./countries";
import { CITY_NAMES } from "./other-names";
import type { Place } from "./place";
import { placeKey } from "./place-key";
import { findRegion, REGIONS, type Region, regionsNamed } from "./regions";

export type AreaKind = "country" | "region" | "city";

/** Something that a location text can name. */
export interface Area {
  kind: AreaKind;
  place: Place;
  /** A country, or a US or Canadian region: its name outranks any town's, whatever their listings. */
  isMajor: boolean;
  /** The regions and the country around it, innermost first. */
  within: Area[];
  /** The numbers of the places inside it, ascending. */
  members: number[];
}

/** Countries whose region codes are understood without the country. */
const CODES_STAND_ALONE = ["US", "CA", "AU"];

const cityKeys = new Map(
  CITY_NAMES.flatMap(([country, names]) => names.map((name) => [`${country}:${placeKey(name)}`, names.map(placeKey)])),
);

/** The areas around a set of places, by name. Countries and ISO regions are known whether they hold a place or not. */
export class Areas {
  readonly places: Place[] = [];
  /** The keys worth offering for a misspelling: of countries, major regions and whatever holds a place. */
  readonly spellings = new Set(COUNTRY_KEYS.keys());
  /** No name has a longer key. */
  longestKey = 80;
  private readonly byId = new Map<string, Area>();
  /** Cities, and the regions that ISO does not have. */
  private readonly byName = new Map<string, Area[]>();
  private readonly numbers = new Map<string, number>();

  constructor() {
    for (const { country, name } of REGIONS.values()) {
      if (CODES_STAND_ALONE.includes(country)) this.spellings.add(placeKey(name));
    }
  }

  /** The number of a place; a new one is entered in every area around it. */
  intern(given: Place): number {
    const { country } = given;
    const iso = given.region ? findRegion(country, given.region) : undefined;
    const regionKey = placeKey(given.region);
    const cityKey = placeKey(given.city);
    const names = cityKeys.get(`${country}:${cityKey}`) ?? [cityKey];
    const id = `${country}-${iso?.code ?? `"${regionKey}`} ${names[0]}`;
    const known = this.numbers.get(id);
    if (known !== undefined) return known;

    const place = {
      city: cityKey ? given.city : null,
      region: iso?.code ?? (regionKey ? given.region : null),
      country,
    };
    const number = this.places.push(place) - 1;
    this.numbers.set(id, number);
    const around = this.around(place, iso);
    for (const area of around) area.members.push(number);
    for (const name of iso ? [iso.name, ...iso.otherNames] : []) this.spellings.add(placeKey(name));
    if (cityKey) this.addCity({ kind: "city", place, isMajor: false, within: around, members: [number] }, names);
    return number;
  }

  /** Every area that a key can stand for on its own. */
  named(key: string): Area[] {
    const country = COUNTRY_KEYS.get(key);
    const coded = CODES_STAND_ALONE.flatMap((each) => REGIONS.get(`${each}-${key.toUpperCase()}`) ?? []);
    return [
      ...(country ? [this.country(country)] : []),
      ...[...coded, ...regionsNamed(key)].map((region) => this.region(region)),
      ...(this.byName.get(key) ?? []),
    ];
  }

  private around({ region, country }: Place, iso: Region | undefined): Area[] {
    const outer = country ? [this.country(country)] : [];
    if (!region) return outer;
    const area = iso ? this.region(iso) : this.textRegion({ city: null, region, country }, outer);
    return [area, ...area.within];
  }

  /** A city given without its region or country may be any of its namesakes, so it stands for them all. */
  private addCity(city: Area, names: string[]): void {
    for (const other of this.byName.get(names[0] ?? "") ?? []) {
      if (other.kind !== "city") continue;
      if (covers(other, city)) other.members.push(this.places.length - 1);
      if (covers(city, other)) city.members = [...new Set([...other.members, ...city.members])].sort((a, b) => a - b);
    }
    for (const name of names) this.addName(name, city);
  }

  private addName(key: string, area: Area): void {
    this.byName.set(key, [...(this.byName.get(key) ?? []), area]);
    this.spellings.add(key);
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
    const key = placeKey(place.region);
    return this.once(`${place.country}"${key}`, () => {
      const area: Area = { kind: "region", place, isMajor: false, within, members: [] };
      this.addName(key, area);
      return area;
    });
  }

  private once(id: string, make: () => Area): Area {
    const area = this.byId.get(id) ?? make();
    this.byId.set(id, area);
    return area;
  }
}

function covers(wider: Area, city: Area): boolean {
  return wider.within.every((area) => city.within.includes(area));
}
