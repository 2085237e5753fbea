import type { IntList } from "@/lib/matching/words/int-list";
import { type Listings, valuesOf } from "./listing-sets";

/** For as long as a set lives, which for that of all listings is until one of them changes. */
const known = new WeakMap<Listings, Map<IntList, Int32Array>>();

function count(values: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? 0;
    counts[value] = (counts[value] ?? 0) + 1;
  }
  return counts;
}

/** For each value below `size`, how many of the listings have it in the column. Do not change what it gives. */
export function tally(column: IntList, listings: Listings, size: number): Int32Array {
  const tallies = known.getOrInsertComputed(listings, () => new Map());
  return tallies.getOrInsertComputed(column, () => count(valuesOf(column, listings), size));
}

/** How many of the listings have a value that passes. */
export function countPassing(
  column: IntList,
  listings: Listings,
  size: number,
  test: (value: number) => boolean,
): number {
  return tally(column, listings, size).reduce((sum, count, value) => (count > 0 && test(value) ? sum + count : sum), 0);
}
