import type { Query } from "@/lib/matching/query/query-reader";
import { type Relevance, relevanceOf } from "./industry-relevance";
import type { ListingIndex } from "./listing-index";
import { Scores } from "./scores";
import { matchText, type TextMatch } from "./text-match";

/** What the words of the industry or the product field lead to. */
export interface FieldMatch {
  query: Query;
  relevance: Relevance;
  /** The listings filed under the relevant nodes. */
  filed: Scores;
  text: TextMatch;
}

export function matchField(index: ListingIndex, typed: string): FieldMatch {
  const query = index.engine.parts.queries.read(typed, index.passages);
  const relevance = relevanceOf(index.engine, query);
  const filed = new Scores(index.span);
  for (const [code, { score }] of relevance.nodes) {
    const { listings, weights } = index.filedAt(code) ?? {};
    for (let at = 0; listings && weights && at < listings.length; at++) {
      const listing = listings.at(at);
      if (index.ids.at(listing) !== 0) filed.raise(listing, (score * weights.at(at)) / 1000);
    }
  }
  return { query, relevance, filed, text: matchText(index, query, filed, "sold") };
}

/** Where a company is filed says nothing of what it buys, so only the products that it marks as wanted count. */
export function matchWanted(index: ListingIndex, typed: string): FieldMatch {
  const query = index.engine.parts.queries.read(typed, index.passages);
  const filed = new Scores(index.span);
  return { query, relevance: { matched: [], nodes: new Map() }, filed, text: matchText(index, query, filed, "wanted") };
}

/** As a product: the upper half of the scale is for listings that name it, the lower for those that may supply it. */
export function productScore({ filed, text }: FieldMatch, listing: number): number {
  const isOwnName = text.ownName.has(listing);
  if (isOwnName && !text.isGeneric) return 1;
  const named = text.named.of(listing);
  if (named > 0) return 0.5 + 0.49 * (0.72 * named + 0.28 * filed.of(listing));
  if (isOwnName) return 0.5;
  return 0.49 * (0.8 * filed.of(listing) + (filed.of(listing) > 0 ? 0.2 : 0.35) * text.partial.of(listing));
}

/** As an industry: where a listing is filed decides, and its own words settle near ties. */
export function industryScore({ filed, text }: FieldMatch, listing: number): number {
  if (text.ownName.has(listing)) return text.isGeneric ? Math.max(0.3, 0.99 * filed.of(listing)) : 1;
  return 0.99 * filed.of(listing) * (0.85 + 0.15 * Math.max(text.named.of(listing), text.partial.of(listing) / 2));
}
