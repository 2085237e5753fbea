import type { ListingIndex } from "@/lib/search/listing-index";
import { ROOT } from "./branches";

/** How many of some listings are filed at or under a code. At the root that is all of them, filed or not. */
export type CountAt = (code: string) => number;

const NO_PARENT = -1;

/** Climbs from each filing, and stops at the first node that has already counted the listing. */
export function rollUp(index: ListingIndex, listings: Int32Array): CountAt {
  const positionOf = (code = ROOT): number => index.filedAt(code)?.node ?? NO_PARENT;
  const parents = Int32Array.from(index.engine.parts.catalog.sic.nodes, ({ parent }) => positionOf(parent));
  const counts = new Int32Array(parents.length);
  const lastCounted = new Int32Array(parents.length).fill(-1);
  const [starts, nodes, total] = [index.filingStarts.items, index.filingNodes.items, listings.length];
  for (let at = 0; at < total; at++) {
    const listing = listings[at] ?? 0;
    for (let filing = starts[listing] ?? 0, end = starts[listing + 1] ?? 0; filing < end; filing++) {
      let node = nodes[filing] ?? NO_PARENT;
      while (node !== NO_PARENT && lastCounted[node] !== listing) {
        lastCounted[node] = listing;
        counts[node] = (counts[node] ?? 0) + 1;
        node = parents[node] ?? NO_PARENT;
      }
    }
  }
  return (code) => (code === ROOT ? total : (counts[positionOf(code)] ?? 0));
}
