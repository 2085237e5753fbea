import { placeName } from "./address";
import { type Area, distinct } from "./area";
import type { Areas } from "./areas";
import { COUNTRY_KEYS } from "./countries";
import { placeKey } from "./place-key";
import { CODES_STAND_ALONE, REGIONS } from "./regions";
import type { Group } from "./tables";
import { type City, citiesNamed, findZipCode, groups, prominentKeys, type ZipCode } from "./world";

/** `Ohio, Illinois` means two states, though Illinois has a village of that name; `Wyoming, Michigan` is a city. */
const RIVALS_A_STATE = 10_000;

let groupsByKey: Map<string, Group> | undefined;
let largeAreaKeys: string[] | undefined;

function groupKeys(): Map<string, Group> {
  groupsByKey ??= new Map(groups().flatMap((group) => group.names.map((name) => [placeKey(name), group])));
  return groupsByKey;
}

/** The keys of the groups, the countries, and the regions that are written without their country. */
export function largeAreas(): readonly string[] {
  largeAreaKeys ??= [
    ...groupKeys().keys(),
    ...COUNTRY_KEYS.keys(),
    ...[...REGIONS.values()]
      .filter(({ country }) => CODES_STAND_ALONE.includes(country))
      .map(({ name }) => placeKey(name)),
  ];
  return largeAreaKeys;
}

/** Every area in the world by name, with the listed places that lie in it. Its areas are made for one reading. */
export class Atlas {
  constructor(readonly areas: Areas) {}

  named(key: string): Area[] {
    const zipCode = findZipCode(key);
    if (zipCode) return [this.zipCode(zipCode)];
    const own = [...this.largeNamed(key), ...(this.areas.listed.get(key) ?? [])];
    const smallest = own.some(({ isMajor }) => isMajor) ? RIVALS_A_STATE : 0;
    const cities = citiesNamed(key).filter(({ population }) => population >= smallest);
    return distinct([...own, ...cities.flatMap((city) => this.city(city))], (area) => area);
  }

  /** The groups, countries and ISO regions that a key stands for. */
  largeNamed(key: string): Area[] {
    const group = groupKeys().get(key);
    return [...(group ? [this.group(group)] : []), ...this.areas.named(key)];
  }

  /** The keys worth offering for a misspelling. */
  spellings(): string[] {
    return [...largeAreas(), ...this.areas.listed.keys(), ...prominentKeys()];
  }

  /** A city as the listings give it, and as the world's list does if none of them has its region. */
  city(city: City): Area[] {
    const { place, centre } = city;
    const listed = this.areas.listedAs(city);
    const within = this.areas.around(place);
    if (listed.some((area) => within.every((outer) => area.within.includes(outer)))) return listed;
    const members = [...new Set(listed.flatMap((area) => area.members))];
    return [...listed, { kind: "city", place, isMajor: false, within, members, city, centre }];
  }

  /** Listings are placed by town, so a ZIP code holds its whole town, and any place that the code itself located. */
  zipCode({ code, centre, city }: ZipCode): Area {
    const { place } = city;
    const within = this.areas.around(place);
    const located = (within[0]?.members ?? []).filter((number) => {
      const point = this.areas.points[number];
      return point?.latitude === centre.latitude && point.longitude === centre.longitude;
    });
    return {
      kind: "zipCode",
      place,
      isMajor: false,
      within,
      members: [...new Set([...this.areas.listedAs(city).flatMap((area) => area.members), ...located])],
      title: { name: `${code} (${placeName(place)})`, text: code },
      centre,
      note: `Companies are placed by town, so ${code} stands for all of ${place.city}.`,
    };
  }

  private group({ names: [name = ""], parts: codes }: Group): Area {
    const parts = codes.map((code) => this.areas.coded(code));
    const countries = new Set(parts.map((part) => part.within.at(-1) ?? part));
    const [first] = parts;
    return {
      kind: "group",
      place: { city: null, region: null, country: null },
      isMajor: true,
      within: first?.kind === "region" ? [...countries] : [],
      members: ([] as number[]).concat(...parts.map((part) => part.members)),
      title: { name, text: name },
      parts,
    };
  }
}
