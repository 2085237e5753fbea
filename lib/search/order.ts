import quickselect from "quickselect";
import { distanceKm } from "@/lib/geography/distance";
import type { ListingIndex } from "./listing-index";
import type { SearchQuery } from "./query";
import type { Selection } from "./selection";

type Order = (a: number, b: number) => number;

const SCORE_STEPS = 10_000;
/** Farther than any two places are apart. */
const UNKNOWN_DISTANCE = 1e6;

/** From 0 to 1, in steps, so that scores which look equal are equal. */
export function scoreOf({ scores, requirements }: Selection, listing: number): number {
  const score = requirements ? requirements.rescore(listing, scores.of(listing)) : scores.of(listing);
  return (SCORE_STEPS - Math.floor((1 - score) * SCORE_STEPS)) / SCORE_STEPS;
}

/** Kilometres from the place asked for to a place of the gazetteer, when both are known. */
export function distanceTo(index: ListingIndex, { place: filter }: Selection, place: number): number | undefined {
  const centre = filter?.reading.centre;
  const point = centre && index.places.coordinates(place);
  return centre && point ? distanceKm(centre, point) : undefined;
}

function byDistance(index: ListingIndex, selection: Selection): Order {
  const distances = new Float64Array(index.places.size).fill(-1);
  const distanceOf = (listing: number): number => {
    const place = index.placeOf.at(listing);
    if (distances[place] === -1) distances[place] = distanceTo(index, selection, place) ?? UNKNOWN_DISTANCE;
    return distances[place] ?? UNKNOWN_DISTANCE;
  };
  return (a, b) => distanceOf(a) - distanceOf(b);
}

function byName(index: ListingIndex): Order {
  const keys = index.nameKeys();
  return (a, b) => {
    const [first = "", second = ""] = [keys[a], keys[b]];
    return first > second ? 1 : first === second ? 0 : -1;
  };
}

/** Ties go by relevance and then by id, so that every process pages alike. */
function orderOf(index: ListingIndex, selection: Selection, sort: SearchQuery["sort"]): Order {
  const { ids, particulars } = index;
  const byRelevance: Order = (a, b) => scoreOf(selection, b) - scoreOf(selection, a) || ids.at(a) - ids.at(b);
  if (sort === "relevance") return byRelevance;
  const bySize: Order = (a, b) => particulars.headcounts.at(b) - particulars.headcounts.at(a);
  const first = sort === "size" ? bySize : sort === "name" ? byName(index) : byDistance(index, selection);
  return (a, b) => first(a, b) || byRelevance(a, b);
}

/** One page of the listings, in order. Most are turned away by one comparison with the last that is still in reach. */
export function pageOf(index: ListingIndex, selection: Selection, { sort, offset, limit }: SearchQuery): number[] {
  const { listings } = selection;
  const end = Math.min(offset + limit, listings.length);
  if (offset >= end) return [];
  const order = orderOf(index, selection, sort);
  const leading: number[] = [];
  let last: number | undefined;
  const trim = (): void => {
    quickselect(leading, end - 1, 0, leading.length - 1, order);
    leading.length = end;
    last = leading[end - 1];
  };
  for (let at = 0; at < listings.length; at++) {
    const listing = listings[at] ?? 0;
    if ((last === undefined || order(listing, last) < 0) && leading.push(listing) > 4 * end) trim();
  }
  trim();
  quickselect(leading, offset, 0, end - 1, order);
  return leading.slice(offset).sort(order);
}
