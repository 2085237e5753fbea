import { placeName } from "@/lib/geography/address";
import type { Filing } from "@/lib/matching/filing";
import { FILING_ORIGINS, type ListingIndex } from "@/lib/search/listing-index";
import { searchFieldsSchema } from "@/lib/search/query";
import { selector } from "@/lib/search/selection";
import { tally } from "@/lib/search/tables/tally";
import type { Breakdowns, PlaceShare } from "./answers";
import { ROOT } from "./branches";
import { locationQuotient } from "./census";
import { untilChanged } from "./until-changed";

/** The firmest first. */
const ORIGIN_LABELS: Record<Filing["origin"], string> = {
  given: "Given by the listing",
  admin: "Chosen by staff",
  crosswalk: "Inferred from a NAICS code",
  classifier: "Inferred from its words",
};

/** Enough for every state and province, and the larger countries. */
const MOST_PLACES = 100;

/** A company counts once, by the firmest of its filings under the node. */
function byOrigin(index: ListingIndex, code: string, listings: Int32Array): Breakdowns["origin"] {
  const { sic } = index.engine.parts.catalog;
  const under = new Set(code === ROOT ? sic.nodes : sic.subtree(code));
  const isUnder = Uint8Array.from(sic.nodes, (node) => Number(under.has(node)));
  const ranks = FILING_ORIGINS.map((origin) => Object.keys(ORIGIN_LABELS).indexOf(origin));
  const labels = [...Object.values(ORIGIN_LABELS), "Not filed"];
  const counts = new Int32Array(labels.length);
  const [starts, nodes, origins] = [index.filingStarts.items, index.filingNodes.items, index.filingOrigins.items];
  for (let at = 0; at < listings.length; at++) {
    const listing = listings[at] ?? 0;
    let firmest = ranks.length;
    for (let filing = starts[listing] ?? 0, end = starts[listing + 1] ?? 0; filing < end; filing++) {
      if (isUnder[nodes[filing] ?? 0]) firmest = Math.min(firmest, ranks[origins[filing] ?? 0] ?? firmest);
    }
    counts[firmest] = (counts[firmest] ?? 0) + 1;
  }
  return labels.map((label, rank) => ({ label, count: counts[rank] ?? 0 })).filter(({ count }) => count > 0);
}

/** States, provinces and countries; or cities, where the place asked for leaves only one of those. */
function byPlace(index: ListingIndex, listings: Int32Array, anywhere: Int32Array): PlaceShare[] {
  const inScope = tally(index.placeOf, listings, index.places.size);
  const inDirectory = listings === anywhere ? inScope : tally(index.placeOf, anywhere, index.places.size);
  const groups = listings === anywhere || index.areas.ranked(inScope).length > 1 ? index.areas : index.cities;
  const shares = new Map<string, PlaceShare>();
  for (const group of groups.ranked(inScope).slice(0, MOST_PLACES)) {
    const { location, places } = groups.readBack(group, index.listingsIn);
    const sum = (countIn: (place: number) => number | undefined): number =>
      places.reduce((total, place) => total + (countIn(place) ?? 0), 0);
    const [count, whole] = [sum((place) => inScope[place]), sum((place) => inDirectory[place])];
    // Two spellings of one city read back as the same places, and so share a row.
    const key = `${places[0]} ${places.length}`;
    if (count === 0 || shares.has(key)) continue;
    shares.set(key, {
      label: placeName(groups.places[group] ?? {}).split(", ")[0] ?? location,
      count,
      location: count === whole ? location : null,
      concentration: locationQuotient(whole, sum(index.listingsIn), anywhere.length, index.size),
    });
  }
  return [...shares.values()].sort((a, b) => b.count - a.count);
}

const breakdownsByKey = untilChanged((index, key) => {
  const [sic, location]: [string, string] = JSON.parse(key);
  const select = selector(index);
  const anywhere = select(searchFieldsSchema.parse({ sic })).listings;
  const listings = location ? select(searchFieldsSchema.parse({ sic, location })).listings : anywhere;
  return { place: byPlace(index, listings, anywhere), origin: byOrigin(index, sic, listings) };
});

/** A node's companies by place, and by how they came to be filed there. Their sizes are a facet of the search. */
export function breakdownsOf(index: ListingIndex, code: string, location: string): Omit<Breakdowns, "size"> {
  return breakdownsByKey(index, JSON.stringify([code, location]));
}
