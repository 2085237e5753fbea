import type { ListingIndex } from "@/lib/search/listing-index";
import { tally } from "@/lib/search/tables/tally";
import { ROOT } from "./branches";

/** How many of some listings are filed at or under a code. At the root that is all of them, filed or not. */
export type CountAt = (code: string) => number;

const NO_PARENT = -1;

/** Listings filed alike climb together from each of their nodes, and stop at the first that has counted them. */
export function rollUp(index: ListingIndex, listings: Int32Array): CountAt {
  const positionOf = (code = ROOT): number => index.filedAt(code)?.node ?? NO_PARENT;
  const parents = Int32Array.from(index.engine.parts.catalog.sic.nodes, ({ parent }) => positionOf(parent));
  const counts = new Int32Array(parents.length);
  const lastCounted = new Int32Array(parents.length).fill(-1);
  const bySet = tally(index.nodeSets.codes, listings, index.nodeSets.size);
  bySet.forEach((count, set) => {
    for (let node of count > 0 ? index.nodeSets.value(set) : []) {
      while (node !== NO_PARENT && lastCounted[node] !== set) {
        lastCounted[node] = set;
        counts[node] = (counts[node] ?? 0) + count;
        node = parents[node] ?? NO_PARENT;
      }
    }
  });
  const total = listings.length;
  return (code) => (code === ROOT ? total : (counts[positionOf(code)] ?? 0));
}
