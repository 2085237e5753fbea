import quickselect from "quickselect";
import { distanceKm } from "@/lib/geography/distance";
import { scratch } from "@/lib/matching/words/scratch";
import type { ListingIndex } from "./listing-index";
import type { SearchQuery } from "./query";
import { scoreIn } from "./scores";
import type { Selection } from "./selection";
import { type Listings, rowAmong } from "./tables/listing-sets";

type Order = (a: number, b: number) => number;

const SCORE_STEPS = 10_000;
/** Farther than any two places are apart. */
const UNKNOWN_DISTANCE = 1e6;

/** Looking one listing up costs as much as passing over so many. */
const LATECOMER_COST = 30;
/** So many bytes of a name fit a number exactly. */
const NAME_BYTES = 6;

const [relevanceScratch, keyScratch] = [scratch(Float64Array), scratch(Float64Array)];

function stepsBelowFull(score: number): number {
  return Math.floor((1 - score) * SCORE_STEPS);
}

/** From 0 to 1, in steps, so that scores which look equal are equal. */
export function scoreOf({ scores }: Selection, listing: number): number {
  return (SCORE_STEPS - stepsBelowFull(scoreIn(scores, listing))) / SCORE_STEPS;
}

/** Kilometres from the place asked for to a place of the gazetteer, when both are known. */
export function distanceTo(index: ListingIndex, { place: filter }: Selection, place: number): number | undefined {
  const centre = filter?.reading.centre;
  const point = centre && index.places.coordinates(place);
  return centre && point ? distanceKm(centre, point) : undefined;
}

/** By row of the results, the best lowest. */
function relevanceKeys({ listings, scores: { listings: matched, values } }: Selection): Float64Array {
  const keys = relevanceScratch(listings.length);
  if (!values) return keys.fill(0, 0, listings.length);
  for (let row = 0, match = 0; row < listings.length; row++) {
    while (matched[match] !== listings[row]) match++;
    keys[row] = stepsBelowFull(values[match] ?? 0);
  }
  return keys;
}

/** By listing: a number that is the lower the earlier it comes, or equal where it cannot tell. */
function sortKey(index: ListingIndex, selection: Selection, sort: SearchQuery["sort"]): (listing: number) => number {
  if (sort === "size") return (listing) => -index.particulars.headcounts.at(listing);
  if (sort === "name") {
    const { texts } = index.nameOpenings;
    const { bytes } = texts;
    return (listing) => {
      const [start, end] = [texts.startOf(listing) + 1, texts.startOf(listing + 1)];
      let key = 0;
      for (let at = start; at < start + NAME_BYTES; at++) key = key * 256 + (at < end ? (bytes[at] ?? 0) : 0);
      return key;
    };
  }
  const distances = new Float64Array(index.places.size).fill(-1);
  return (listing) => {
    const place = index.placeOf.at(listing);
    if (distances[place] === -1) distances[place] = distanceTo(index, selection, place) ?? UNKNOWN_DISTANCE;
    return distances[place] ?? UNKNOWN_DISTANCE;
  };
}

/** The order of the results' rows, and for each row a key that the order never contradicts. */
function orderOf(index: ListingIndex, selection: Selection, sort: SearchQuery["sort"]): [Order, Float64Array] {
  const { listings } = selection;
  const relevance = relevanceKeys(selection);
  const { ids, latecomers } = index;
  // Ties go by id, so that every process pages alike.
  const byId: Order = (a, b) => (latecomers.length === 0 ? a - b : ids.at(listings[a] ?? 0) - ids.at(listings[b] ?? 0));
  const byRelevance: Order = (a, b) => (relevance[a] ?? 0) - (relevance[b] ?? 0) || byId(a, b);
  if (sort === "relevance") return [byRelevance, relevance];
  const [keys, keyOf] = [keyScratch(listings.length), sortKey(index, selection, sort)];
  for (let row = 0; row < listings.length; row++) keys[row] = keyOf(listings[row] ?? 0);
  const byName: Order = (a, b) =>
    sort === "name" ? index.nameOpenings.texts.compare(listings[a] ?? 0, listings[b] ?? 0) : 0;
  return [(a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || byName(a, b) || byRelevance(a, b), keys];
}

/** Some of the listings, among them the `count` with the lowest ids: as many as came in order, and every latecomer. */
function withLowestIds({ latecomers }: ListingIndex, listings: Listings, count: number): Listings {
  const late = latecomers.view();
  if (count + LATECOMER_COST * late.length >= listings.length) return listings;
  const first = listings.subarray(0, count + late.length);
  const others = late.filter((listing) => rowAmong(listings, listing) >= first.length);
  const both = new Int32Array(first.length + others.length);
  both.set(first);
  both.set(others, first.length);
  return both;
}

/** One page of the listings, in order. Most are turned away by one comparison with the last that is still in reach. */
export function pageOf(index: ListingIndex, selection: Selection, { sort, offset, limit }: SearchQuery): number[] {
  const end = Math.min(offset + limit, selection.listings.length);
  if (offset >= end) return [];
  const isById = sort === "relevance" && !selection.scores.values;
  const listings = isById ? withLowestIds(index, selection.listings, end) : selection.listings;
  const [order, keys] = orderOf(index, { ...selection, listings }, sort);
  const leading: number[] = [];
  const trim = (): number => {
    quickselect(leading, end - 1, 0, leading.length - 1, order);
    leading.length = end;
    return leading[end - 1] ?? 0;
  };
  for (let row = 0, last = 0, reach = Number.POSITIVE_INFINITY; row < listings.length; row++) {
    const key = keys[row] ?? 0;
    if (key > reach || (key === reach && order(row, last) > 0) || leading.push(row) <= 3 * end) continue;
    last = trim();
    reach = keys[last] ?? 0;
  }
  trim();
  quickselect(leading, offset, 0, end - 1, order);
  return leading
    .slice(offset)
    .sort(order)
    .map((row) => listings[row] ?? 0);
}
