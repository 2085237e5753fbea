import { FILING_ORIGINS, type ListingIndex } from "@/lib/search/listing-index";
import type { Ground } from "../association";

/** So many of a node's latest filings are read, however many it has. */
const SAMPLE = 3000;
const FEWEST_COMPANIES = 3;
const STRONGEST = 0.7;
/** Added to the companies read, so that three of three count for less than thirty of thirty. */
const DOUBT = 10;

/** Codes that EID inferred together would only echo its own guesses. */
const IS_STATED = FILING_ORIGINS.map((origin) => origin === "given" || origin === "admin");

/** The nodes that companies filed at or under `code` also state. */
export function heldTogetherGrounds(index: ListingIndex, code: string): Ground[] {
  const { sic } = index.engine.parts.catalog;
  const subtree = sic.subtree(code);
  const holders = new Map<number, number>();
  const read = new Set<number>();
  let isWhole = true;
  for (const node of subtree) {
    const filed = index.filedAt(node.code);
    if (!filed) continue;
    const latest = filed.listings.view().subarray(-Math.ceil(SAMPLE / subtree.length));
    isWhole &&= latest.length === filed.listings.length;
    for (const listing of latest) {
      if (index.ids.at(listing) === 0 || read.has(listing)) continue;
      const stated: number[] = [];
      for (let filing = index.filingStarts.at(listing); filing < index.filingStarts.at(listing + 1); filing++) {
        if (IS_STATED[index.filingOrigins.at(filing)]) stated.push(index.filingNodes.at(filing));
      }
      if (!stated.includes(filed.node)) continue;
      read.add(listing);
      for (const other of stated) holders.set(other, (holders.get(other) ?? 0) + 1);
    }
  }
  return [...holders]
    .filter(([, count]) => count >= FEWEST_COMPANIES)
    .map(([node, count]) => {
      const other = sic.nodes[node]?.code ?? "";
      return {
        code: other,
        kind: "held-together",
        strength: STRONGEST * Math.sqrt(count / (read.size + DOUBT)),
        reason: `${isWhole ? "" : "At least "}${count} companies here are also in SIC ${other}`,
      };
    });
}
