import { type Listings, NO_ROW, rowAmong } from "./tables/listing-sets";

/** A positive score for each of some listings. */
export interface Scores {
  listings: Listings;
  /** None when all have the full score. */
  values?: Float32Array;
}

/** The listings to which `scoreAt`, given each one's position, gives a positive score. */
export function scored(candidates: Listings, scoreAt: (row: number) => number): Scores {
  const [listings, values] = [new Int32Array(candidates.length), new Float32Array(candidates.length)];
  let count = 0;
  for (let row = 0; row < candidates.length; row++) {
    const score = scoreAt(row);
    listings[count] = candidates[row] ?? 0;
    values[count] = score;
    if (score > 0) count++;
  }
  return { listings: listings.subarray(0, count), values: values.subarray(0, count) };
}

export function scoreIn({ listings, values }: Scores, listing: number): number {
  const row = rowAmong(listings, listing);
  return row === NO_ROW ? 0 : (values?.[row] ?? 1);
}
