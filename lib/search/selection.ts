import { boundedMemo } from "@/lib/text/bounded-memo";
import { constraintFilters } from "./constraints/constraints";
import { type FieldMatch, matchField } from "./field-match";
import {
  type Filter,
  narrower,
  operatorFilters,
  type PlaceFilter,
  placeFilter,
  type SicFilter,
  sicFilter,
} from "./filters";
import type { ListingIndex } from "./listing-index";
import { type Ranking, rankListings, rankPurchasers } from "./pipeline";
import type { SearchFields, SearchQuery } from "./query";
import { Requirements } from "./requirements";
import { splitSentence } from "./sentence/split";
import type { Role } from "./statements";
import { readWording, type Wording } from "./wording";

/** What the words of a search lead to, before any filter. */
interface Matching extends Ranking {
  role: Role;
  wordings: { industry: Wording; product: Wording };
  industry?: FieldMatch;
  product?: FieldMatch;
  requirements?: Requirements;
  /** The matches that pass the filters. */
  narrow(filters: readonly Filter[]): Int32Array;
}

/** The listings that answer to a search, and how they were chosen. */
export interface Selection extends Matching {
  fields: SearchFields;
  place?: PlaceFilter;
  sic?: SicFilter;
  filters: Filter[];
  listings: Int32Array;
}

export type Select = (fields: SearchFields) => Selection;

/** More than the neighbours of any one search. */
const MOST_TEXTS = 1000;

/** The fields of a query, with its sentence filling those that are not given. */
export function fieldsOf(index: ListingIndex, { q, sort, limit, offset, ...given }: SearchQuery): SearchFields {
  if (!q) return given;
  const filled = Object.entries(splitSentence(index, q)).filter(
    ([field, text]) => text && !given[field as keyof SearchFields],
  );
  return { ...given, ...Object.fromEntries(filled) };
}

/** Runs a search and its neighbours, reading and ranking the same words once. */
export function selector(index: ListingIndex): Select {
  const sold = boundedMemo(MOST_TEXTS, (words) => matchField(index, words, "sold"));
  const wanted = boundedMemo(MOST_TEXTS, (words) => matchField(index, words, "wanted"));
  const placeOf = boundedMemo(MOST_TEXTS, (location) => placeFilter(index, location));
  const matchings = new Map<string, Matching>();

  const match = (fields: SearchFields): Matching => {
    const role = fields.find === "purchasers" ? "wanted" : "sold";
    const wordings = {
      industry: readWording(index, "industry", fields.industry),
      product: readWording(index, "product", fields.product),
    };
    const industry = wordings.industry.words ? sold(wordings.industry.words) : undefined;
    const product = wordings.product.words ? { sold, wanted }[role](wordings.product.words) : undefined;
    const ranking = (role === "wanted" ? rankPurchasers : rankListings)(index, industry, product);
    const requirements =
      wordings.product.requirements.length > 0
        ? new Requirements(index, wordings.product, product, role, ranking.scores)
        : undefined;
    return {
      ...ranking,
      scores: requirements?.scores ?? ranking.scores,
      role,
      wordings,
      industry,
      product,
      requirements,
      narrow: narrower(ranking.scores.listings),
    };
  };

  return (fields) => {
    const [place, sic] = [placeOf(fields.location), sicFilter(index, fields.sic)];
    const constraints = constraintFilters(index.particulars, fields);
    const key = JSON.stringify([fields.industry, fields.product, fields.find]);
    const matching = matchings.getOrInsertComputed(key, () => match(fields));
    const filters = [
      ...operatorFilters(index, matching.wordings.industry, "sold"),
      ...operatorFilters(index, matching.wordings.product, matching.role),
      ...[place, sic].filter((filter) => filter !== undefined),
      ...constraints,
      ...(matching.requirements?.filters() ?? []),
    ];
    return { ...matching, fields, place, sic, filters, listings: matching.narrow(filters) };
  };
}

/** The listings that the search would give if some of its filters were lifted. */
export function lifting(selection: Selection, isLifted: (filter: Filter) => boolean): Int32Array {
  return selection.narrow(selection.filters.filter((filter) => !isLifted(filter)));
}
