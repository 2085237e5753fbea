import { placeName } from "@/lib/geography/address";
import { locationText } from "@/lib/geography/location-text";
import { censusOf } from "@/lib/navigator/census";
import type { ListingIndex } from "@/lib/search/listing-index";
import { tally } from "@/lib/search/tables/tally";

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

function divisionsOf(index: ListingIndex): DivisionCoverage[] {
  const { sic } = index.engine.parts.catalog;
  const { countAt } = censusOf(index, "");
  return sic.nodes
    .filter(({ level }) => level === "division")
    .map(({ code, title }) => {
      const industries = sic.industriesUnder(code);
      const covered = industries.filter((industry) => countAt(industry.code) > 0).length;
      return { code, title, companies: countAt(code), industries: industries.length, covered };
    });
}

/** Of the listings that a search can find. */
export function coverageOf(index: ListingIndex): Coverage {
  const { nodeSets, placeOf, places } = index;
  const listings = index.everything();
  const unfiled = nodeSets.counter((nodes) => nodes.length === 0)(listings);
  const counts = index.areas.sums(tally(placeOf, listings, places.size));
  const areas = index.areas.places
    .map((place, area) => ({
      name: placeName(place),
      location: locationText(place),
      companies: counts[area] ?? 0,
    }))
    .filter(({ companies }) => companies > 0)
    .sort((a, b) => b.companies - a.companies);
  const unplaced = areas.reduce((rest, { companies }) => rest - companies, listings.length);
  return { companies: listings.length, unfiled, unplaced, divisions: divisionsOf(index), areas };
}
