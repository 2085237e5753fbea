import type { SicNode } from "@/lib/catalog/sic-tree";
import { EidError } from "@/lib/errors";
import type { PlaceReading } from "@/lib/geography/gazetteer";
import { IntList } from "@/lib/matching/words/int-list";
import type { ListingIndex } from "./listing-index";

/** A filter that was not asked for is left out. */
export interface Filters {
  /** `inside` has a 1 for each place number that passes. */
  place?: { reading: PlaceReading; inside: Uint8Array };
  /** `inside` has a 1 for each listing that is filed at or below one of the nodes. */
  sic?: { nodes: SicNode[]; inside: Uint8Array };
}

export function placeFilter(index: ListingIndex, location: string): Filters["place"] {
  if (!location) return undefined;
  const reading = index.places.resolve(location, index.listingsIn);
  const inside = new Uint8Array(index.places.size);
  for (const place of reading.places) inside[place] = 1;
  return { reading, inside };
}

export function sicFilter(index: ListingIndex, codes: string): Filters["sic"] {
  const { sic } = index.engine.parts.catalog;
  const nodes = [...new Set(codes.split(/[\s,;]+/).filter((code) => code && !/^sic$/i.test(code)))].map((code) => {
    const node = sic.nearest(code);
    if (node && (node.code.length >= code.length || code.slice(node.code.length).replaceAll("0", "") === ""))
      return node;
    const rule = `must list SIC codes, such as 35, 359 or 3593; "${code.slice(0, 20)}" is none`;
    throw new EidError("invalid_request", `"sic" ${rule}.`, { fields: { sic: rule } });
  });
  if (nodes.length === 0) return undefined;
  const inside = new Uint8Array(index.span);
  for (const code of new Set(nodes.flatMap((node) => sic.subtree(node.code)).map((node) => node.code))) {
    for (const listing of index.filedAt(code)?.listings.view() ?? []) inside[listing] = 1;
  }
  return { nodes, inside };
}

/** Step 4 of Jiang 1998, B.4.3. */
export function passing(index: ListingIndex, listings: IntList, { place, sic }: Filters): Int32Array {
  if (!place && !sic) return listings.view();
  const kept = new IntList();
  for (const listing of listings.view()) {
    if ((!place || place.inside[index.placeOf.at(listing)]) && (!sic || sic.inside[listing])) kept.push(listing);
  }
  return kept.view();
}
