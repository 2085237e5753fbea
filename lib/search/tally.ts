import type { IntList } from "@/lib/matching/words/int-list";

/** For each value below `size`, how many of the listings have it in the column. */
export function tally(column: IntList, listings: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  const values = column.items;
  for (let at = 0; at < listings.length; at++) {
    const value = values[listings[at] ?? 0] ?? 0;
    counts[value] = (counts[value] ?? 0) + 1;
  }
  return counts;
}
