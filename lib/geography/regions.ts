import { iso31662 } from "iso-3166";
import { REGION_NAMES } from "./other-names";
import { placeKey } from "./place-key";

/** An ISO 3166-2 subdivision. */
export interface Region {
  country: string;
  /** Without the country: `OH`. */
  code: string;
  name: string;
  /** The code of the region that it lies in: Lombardy for the province of Milan. */
  parent: string | undefined;
  otherNames: string[];
}

/** Countries whose region codes are understood without the country. */
export const CODES_STAND_ALONE = ["US", "CA", "AU"];

/** ISO's notes, and its words for "province" or "city", which nobody writes in an English address. */
const FORMALITIES = /,\s.*| \(.*| (Sheng|Shi|län)$|-(do|\w+si|teukbyeoljachido)$/;

function shownName(country: string, isoName: string): string {
  const name = isoName.replace(FORMALITIES, "");
  // ISO marks long vowels in these; English usage does not.
  return country === "IN" || country === "JP" ? name.normalize("NFD").replace(/\p{M}/gu, "") : name;
}

export const REGIONS: ReadonlyMap<string, Region> = new Map(
  iso31662.map(({ code, name: isoName, parent }) => {
    const country = code.slice(0, 2);
    const [name = shownName(country, isoName), ...others] = REGION_NAMES.get(code) ?? [];
    const otherNames = name === isoName ? others : [...others, isoName];
    return [code, { country, code: code.slice(3), name, parent: parent.slice(3) || undefined, otherNames }];
  }),
);

let byName: Map<string, Region[]> | undefined;

/** The regions that a name stands for, worldwide. `Hsinchu (HSZ)` tells namesakes apart. Built on first use. */
export function regionsNamed(key: string): readonly Region[] {
  if (!byName) {
    byName = new Map();
    for (const region of REGIONS.values()) {
      const own = placeKey(region.name);
      for (const name of new Set([own, ...region.otherNames.map(placeKey)])) {
        const namesakes = byName.get(name) ?? [];
        const rival = namesakes.find(({ country }) => country === region.country);
        byName.set(name, [...namesakes, region]);
        if (!rival) continue;
        for (const each of [rival, region]) byName.set(placeKey(`${each.name} ${each.code}`), [each]);
      }
    }
  }
  return byName.get(key) ?? [];
}

/** A country's region by its code (`OH`, `US-OH`, `N.Y.`) or name; of two namesakes, the one that holds the other. */
export function findRegion(country: string | null | undefined, text: string): Region | undefined {
  const code = text.toUpperCase().replace(/[.\s]/g, "");
  const coded = REGIONS.get(code.startsWith(`${country}-`) ? code : `${country}-${code}`);
  if (coded) return coded;
  for (const name of [text, text.replace(/^(state|province) of | (state|province|prefecture)$/i, "")]) {
    const named = regionsNamed(placeKey(name)).filter((region) => region.country === country);
    if (named.length > 0) return named.find((region) => !region.parent) ?? named[0];
  }
  return undefined;
}

/** A state, province or territory of the US or Canada: these are written without their country. */
export function findNorthAmericanRegion(text: string): Region | undefined {
  return findRegion("US", text) ?? findRegion("CA", text);
}

/** The English name of a region; text that is no known code comes back as it is. */
export function regionName(country: string | null, region: string): string {
  return REGIONS.get(`${country}-${region}`)?.name ?? region;
}
