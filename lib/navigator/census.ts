import type { ListingIndex } from "@/lib/search/listing-index";
import { searchFieldsSchema } from "@/lib/search/query";
import { selector } from "@/lib/search/selection";
import type { Neighbour, PlaceScope, Presence } from "./answers";
import { ROOT, titleOf } from "./branches";
import { type CountAt, rollUp } from "./roll-up";
import { untilChanged } from "./until-changed";

/** The companies of one place, or of the whole directory, by SIC node. */
export interface Census {
  place: PlaceScope | null;
  countAt: CountAt;
  neighbour(code: string): Neighbour;
  presence(code: string): Presence;
}

/**
 * The location quotient: an industry's share of a place's companies, over its share of all companies. With 30 of
 * Ohio's 1,000 companies and 150 of the directory's 10,000, it is 3% / 1.5% = 2. None where either share is undefined.
 */
export function locationQuotient(here: number, allHere: number, anywhere: number, all: number): number | null {
  return allHere > 0 && anywhere > 0 ? Number((here / allHere / (anywhere / all)).toFixed(2)) : null;
}

/** The empty location is the whole directory. */
export const censusOf: (index: ListingIndex, location: string) => Census = untilChanged((index, location) => {
  const { listings, place } = selector(index)(searchFieldsSchema.parse({ location }));
  const countAt = rollUp(index, listings);
  const anywhere = place && censusOf(index, "").countAt;
  const reading = place?.reading;
  return {
    place: reading
      ? {
          name: reading.names.join(" or ") || null,
          notes: [...reading.unknown.map((name) => `The directory knows no place called “${name}”.`), ...reading.notes],
          alternatives: reading.alternatives,
        }
      : null,
    countAt,
    neighbour: (code) => ({ code, title: titleOf(index.engine.parts.catalog.sic, code), companyCount: countAt(code) }),
    presence: (code) => ({
      companyCount: countAt(code),
      concentration: anywhere ? locationQuotient(countAt(code), countAt(ROOT), anywhere(code), anywhere(ROOT)) : null,
    }),
  };
});
