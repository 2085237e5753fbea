import quickselect from "quickselect";
import type { Company } from "@/lib/directory/profile";
import { placeName } from "@/lib/geography/address";
import type { SearchAnswer, SearchResult } from "./answer";
import { industryFacet, placeFacet } from "./facets";
import { type FieldMatch, matchField } from "./field-match";
import { type Filters, passing, placeFilter, sicFilter } from "./filters";
import { interpret } from "./interpretation";
import type { ListingIndex } from "./listing-index";
import { type Ranking, rankListings } from "./pipeline";
import type { SearchFields, SearchQuery } from "./query";
import { reasonsFor } from "./reasons";
import { relax } from "./relaxations";

const PRODUCTS_SHOWN = 6;
const SUMMARY_LENGTH = 240;
const SCORE_STEPS = 10_000;
const ID_RANGE = 2 ** 31;

interface Selection extends Ranking {
  industry?: FieldMatch;
  product?: FieldMatch;
  filters: Filters;
  listings: Int32Array;
}

/** Runs a search and its neighbours, reading each field's words once. */
function selector(index: ListingIndex): (fields: SearchFields) => Selection {
  const matches = new Map<string, FieldMatch>();
  const matchOnce = (text: string): FieldMatch | undefined => {
    if (text && !matches.has(text)) matches.set(text, matchField(index, text));
    return matches.get(text);
  };
  return (fields) => {
    const filters = { place: placeFilter(index, fields.location), sic: sicFilter(index, fields.sic) };
    const [industry, product] = [matchOnce(fields.industry), matchOnce(fields.product)];
    const ranking = rankListings(index, industry, product);
    return { ...ranking, industry, product, filters, listings: passing(index, ranking.scores.listings, filters) };
  };
}

/** Best first, and equal scores by id, so that every process pages alike. */
function pageOf(
  index: ListingIndex,
  { listings, scores }: Selection,
  offset: number,
  limit: number,
): { id: number; score: number }[] {
  const end = Math.min(offset + limit, listings.length);
  if (offset >= end) return [];
  const keys = new Array<number>(listings.length);
  for (let at = 0; at < listings.length; at++) {
    const listing = listings[at] ?? 0;
    keys[at] = Math.floor((1 - scores.of(listing)) * SCORE_STEPS) * ID_RANGE + index.ids.at(listing);
  }
  quickselect(keys, end - 1);
  quickselect(keys, offset, 0, end - 1);
  return keys
    .slice(offset, end)
    .sort((a, b) => a - b)
    .map((key) => ({ id: key % ID_RANGE, score: (SCORE_STEPS - Math.floor(key / ID_RANGE)) / SCORE_STEPS }));
}

function resultOf(index: ListingIndex, company: Company, score: number, reasons: string[]): SearchResult {
  const { id, slug, name, city, region, country, description, isSample } = company;
  const { sic } = index.engine.parts.catalog;
  const isCut = description !== null && description.length > SUMMARY_LENGTH;
  return {
    id,
    slug,
    name,
    city,
    region,
    country,
    placeName: placeName(company),
    score,
    reasons,
    industries: company.industries.map((filing) => ({ ...filing, title: sic.title(filing.code) })),
    products: company.products
      .filter(({ role }) => role === "sold")
      .slice(0, PRODUCTS_SHOWN)
      .map((product) => product.name),
    summary: isCut ? `${description.slice(0, SUMMARY_LENGTH).replace(/\s+\S*$/, "")}…` : description,
    isSample,
  };
}

/** Answers a search from the index; only the page of results is read, through `readCompanies`. */
export async function search(
  index: ListingIndex,
  { limit, offset, ...fields }: SearchQuery,
  readCompanies: (ids: number[]) => Promise<Company[]>,
): Promise<SearchAnswer> {
  const select = selector(index);
  const count = (other: SearchFields): number => select(other).listings.length;
  const selection = select(fields);
  const { industry, product, filters, listings } = selection;
  const page = new Map(
    pageOf(index, selection, offset, limit).map(({ id, score }) => [id, { score, listing: index.numberOf(id) ?? 0 }]),
  );
  const reading = readCompanies([...page.keys()]);

  const alternatives = (filters.place?.reading.alternatives ?? []).map(({ label, location }) => ({
    label,
    fields: { location },
    count: count({ ...fields, location }),
  }));
  const facets = {
    industry: industryFacet(index, listings, filters, Boolean(industry ?? product)),
    place: placeFacet(index, listings, filters),
  };
  const relaxations = listings.length > 0 ? [] : relax(index, fields, { filters, field: industry ?? product, count });
  const asked = [product, industry].filter((field) => field !== undefined);
  const results = (await reading).flatMap((company) => {
    const hit = page.get(company.id);
    if (!hit || company.status !== "published") return [];
    const where = filters.place ? [`In ${placeName(company)}.`] : [];
    const reasons = reasonsFor(index, asked, hit.listing, company);
    return resultOf(index, company, hit.score, reasons.length > 0 ? reasons : where);
  });
  const interpretation = interpret(selection, filters, selection.fallback, alternatives);
  return { total: listings.length, results, facets, interpretation, relaxations };
}
