import { type Query, readingsOf } from "@/lib/matching/query/query-reader";
import { Candidates, type Standings } from "./candidates";
import { type Relevance, relevanceOf } from "./industry-relevance";
import type { ListingIndex } from "./listing-index";
import { addHolders, addListings, listingsNamed, type Reading, readingOf } from "./listing-words";
import type { Role } from "./statements";
import { BitSet } from "./tables/bit-set";
import { matchText, type OfferMatches } from "./text-match";

/** What the words of the industry or the product field lead to. */
export interface FieldMatch {
  query: Query;
  relevance: Relevance;
  readings: Reading[];
  standings: Standings;
  /** How many listings are filed under the relevant nodes. */
  filedCount: number;
  offers: OfferMatches;
  /** Listings whose name is the field's text. */
  ownName: Set<number>;
  /** Whether that text is also the plain name of a product, which a company's name then does not outrank. */
  isGeneric: boolean;
}

function scoreFilings(index: ListingIndex, { nodes }: Relevance, candidates: Candidates): void {
  const { filed } = candidates.standings;
  for (const [code, { score }] of nodes) {
    const { listings, weights } = index.filedAt(code) ?? {};
    for (let at = 0; listings && weights && at < listings.length; at++) {
      const listing = listings.at(at);
      if (!candidates.members.has(listing)) continue;
      const row = candidates.members.rankOf(listing);
      filed[row] = Math.max(filed[row] ?? 0, (score * weights.at(at)) / 1000);
    }
  }
}

/** Where a company is filed says nothing of what it buys, so for `wanted` only the products so marked count. */
export function matchField(index: ListingIndex, typed: string, role: Role): FieldMatch {
  const { queries, evidence, terms } = index.engine.parts;
  const query = queries.read(typed, index.texts.passages.words);
  const relevance: Relevance = role === "sold" ? relevanceOf(index.engine, query) : { matched: [], nodes: new Map() };
  const readings = query.codes.length > 0 ? [] : readingsOf(query).map((phrase) => readingOf(index, phrase));
  const ownName = new Set(role === "sold" ? listingsNamed(index, typed) : []);

  const chosen = new BitSet(index.span);
  for (const code of relevance.nodes.keys())
    addListings(index, index.filedAt(code)?.listings.view() ?? new Int32Array(), chosen);
  const filedCount = chosen.size;
  for (const listing of ownName) chosen.add(listing);
  const essential = readings.flatMap((reading) => [...reading.essential].flatMap(({ matches }) => matches));
  for (const { postings } of new Set(essential)) addHolders(index, postings, role, chosen);

  const candidates = new Candidates(index, chosen);
  scoreFilings(index, relevance, candidates);
  const offers = matchText(index, candidates, { typed, readings, role, hasIndustry: filedCount > 0 });
  const isGeneric = ownName.size > 0 && evidence.index.passages.find(terms.read(typed)).length > 0;
  return { query, relevance, readings, standings: candidates.standings, filedCount, offers, ownName, isGeneric };
}

function isOwnName({ ownName, standings }: FieldMatch, row: number): boolean {
  return ownName.size > 0 && ownName.has(standings.listings[row] ?? 0);
}

/** As a product: the upper half of the scale is for listings that name it, the lower for those that may supply it. */
export function productScore(field: FieldMatch, row: number): number {
  const { standings } = field;
  const isCalledSo = isOwnName(field, row);
  if (isCalledSo && !field.isGeneric) return 1;
  const named = standings.named[row] ?? 0;
  const filed = standings.filed[row] ?? 0;
  if (named > 0) return 0.5 + 0.49 * (0.72 * named + 0.28 * filed);
  if (isCalledSo) return 0.5;
  return 0.49 * (0.8 * filed + (filed > 0 ? 0.2 : 0.35) * (standings.partial[row] ?? 0));
}

/** As an industry: where a listing is filed decides, and its own words settle near ties. */
export function industryScore(field: FieldMatch, row: number): number {
  const { standings } = field;
  const filed = standings.filed[row] ?? 0;
  if (isOwnName(field, row)) return field.isGeneric ? Math.max(0.3, 0.99 * filed) : 1;
  return 0.99 * filed * (0.85 + 0.15 * Math.max(standings.named[row] ?? 0, (standings.partial[row] ?? 0) / 2));
}
