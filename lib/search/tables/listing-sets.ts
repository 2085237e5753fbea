import { gather } from "@/lib/matching/words/gather";
import type { IntList } from "@/lib/matching/words/int-list";
import { scratch } from "@/lib/matching/words/scratch";

/** Listing numbers in rising order. A set is never changed. */
export type Listings = Int32Array;

export const NO_ROW = -1;
const UNTESTED = 0;
/** With more listings than this for each code, testing every code is quicker than finding out which occur. */
const LISTINGS_A_CODE = 10;

const kept = scratch(Int32Array);

/** The listings' values in a column, until the next call. */
export function valuesOf(column: IntList, listings: Listings): Int32Array {
  return listings.length === column.length ? column.view() : gather(column.items, listings);
}

// These loops write each listing and then step over it or not, because a branch that cannot be predicted costs more.

function keepPassing(listings: Listings, codes: Int32Array, verdicts: Uint8Array): Listings {
  const found = kept(listings.length);
  let count = 0;
  for (let at = 0; at < listings.length; at++) {
    found[count] = listings[at] ?? 0;
    count += (verdicts[codes[at] ?? 0] ?? 0) >> 1;
  }
  return found.slice(0, count);
}

/** Keeps the listings whose code in a column passes. Each code below `size` is tested at most once. */
export function keepCoded(
  column: IntList,
  size: number,
  test: (code: number) => boolean,
): (listings: Listings) => Listings {
  /** 1 for a code that fails, 2 for one that passes. */
  const verdicts = new Uint8Array(size);
  const decide = (code: number): void => {
    if (verdicts[code] === UNTESTED) verdicts[code] = test(code) ? 2 : 1;
  };
  return (listings) => {
    const codes = valuesOf(column, listings);
    if (size * LISTINGS_A_CODE < codes.length) for (let code = 0; code < size; code++) decide(code);
    else for (let at = 0; at < codes.length; at++) decide(codes[at] ?? 0);
    return keepPassing(listings, codes, verdicts);
  };
}

/** Both ends are included. */
export function keepBetween(column: IntList, min: number, max: number, listings: Listings): Listings {
  const [values, found] = [valuesOf(column, listings), kept(listings.length)];
  let count = 0;
  for (let at = 0; at < listings.length; at++) {
    const value = values[at] ?? 0;
    found[count] = listings[at] ?? 0;
    count += Number(value >= min) & Number(value <= max);
  }
  return found.slice(0, count);
}

/** For each of the listings, its position among `others`, or `NO_ROW`. */
export function rowsAmong(others: Listings, listings: Listings): Int32Array {
  const rows = new Int32Array(listings.length);
  for (let at = 0, row = 0; at < listings.length; at++) {
    const listing = listings[at] ?? 0;
    while (row < others.length && (others[row] ?? 0) < listing) row++;
    rows[at] = row < others.length && others[row] === listing ? row : NO_ROW;
  }
  return rows;
}

/** A listing's position among some, or `NO_ROW`. */
export function rowAmong(listings: Listings, listing: number): number {
  let [low, high] = [0, listings.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((listings[middle] ?? 0) < listing) low = middle + 1;
    else high = middle;
  }
  return listings[low] === listing ? low : NO_ROW;
}

export function keepRows(listings: Listings, isKept: (row: number) => boolean): Listings {
  const found = kept(listings.length);
  let count = 0;
  for (let row = 0; row < listings.length; row++) if (isKept(row)) found[count++] = listings[row] ?? 0;
  return found.slice(0, count);
}
