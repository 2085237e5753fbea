import { placeName } from "@/lib/geography/address";
import { locationText } from "@/lib/geography/location-text";
import type { ListingIndex } from "@/lib/search/listing-index";
import { searchFieldsSchema } from "@/lib/search/query";
import { selector } from "@/lib/search/selection";

export interface DivisionCoverage {
  code: string;
  title: string;
  companies: number;
  /** Its four-digit industries, and how many of them have a company. */
  industries: number;
  covered: number;
}

export interface AreaCoverage {
  name: string;
  /** The text that searches for it. */
  location: string;
  companies: number;
}

export interface Coverage {
  companies: number;
  unfiled: number;
  unplaced: number;
  divisions: DivisionCoverage[];
  /** States and provinces in North America, and countries elsewhere. The one with most companies first. */
  areas: AreaCoverage[];
}

function listingsUnder(index: ListingIndex, sic = ""): Int32Array {
  return selector(index)(searchFieldsSchema.parse({ sic })).listings;
}

function divisionsOf(index: ListingIndex): DivisionCoverage[] {
  const { sic } = index.engine.parts.catalog;
  const isCovered = ({ code }: { code: string }): boolean =>
    index
      .filedAt(code)
      ?.listings.view()
      .some((listing) => index.ids.items[listing]) ?? false;
  return sic.nodes
    .filter(({ level }) => level === "division")
    .map(({ code, title }) => {
      const industries = sic.industriesUnder(code);
      const companies = listingsUnder(index, code).length;
      return { code, title, companies, industries: industries.length, covered: industries.filter(isCovered).length };
    });
}

/** Of the listings that a search can find. */
export function coverageOf(index: ListingIndex): Coverage {
  const listings = listingsUnder(index);
  const areaOfPlace = index.areas.byPlace();
  const [starts, places] = [index.filingStarts.items, index.placeOf.items];
  const counts = new Map<number | undefined, number>();
  let unfiled = 0;
  for (const listing of listings) {
    if (starts[listing] === starts[listing + 1]) unfiled++;
    const area = areaOfPlace[places[listing] ?? -1];
    counts.set(area, (counts.get(area) ?? 0) + 1);
  }
  const areas = index.areas.places
    .map((place, area) => ({
      name: placeName(place),
      location: locationText(place),
      companies: counts.get(area) ?? 0,
    }))
    .filter(({ companies }) => companies > 0)
    .sort((a, b) => b.companies - a.companies);
  const unplaced = areas.reduce((rest, { companies }) => rest - companies, listings.length);
  return { companies: listings.length, unfiled, unplaced, divisions: divisionsOf(index), areas };
}
