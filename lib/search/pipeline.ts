import type { Fallback } from "./answer";
import { type FieldMatch, industryScore, productScore } from "./field-match";
import type { ListingIndex } from "./listing-index";
import { type Scores, scored } from "./scores";
import { type Listings, NO_ROW, rowsAmong } from "./tables/listing-sets";

/** With fewer companies than this in the industry, the product ranks them but removes none. */
const FEW_COMPANIES = 10;
const PRODUCT_SHARE = 0.65;

export interface Ranking {
  scores: Scores;
  fallback: Fallback | null;
}

/** A field's score for each of some listings, by their position. */
function along(listings: Listings, field: FieldMatch, score: typeof productScore): (row: number) => number {
  if (listings === field.standings.listings) return (row) => score(field, row);
  const rows = rowsAmong(field.standings.listings, listings);
  return (row) => (rows[row] === NO_ROW ? 0 : score(field, rows[row] ?? 0));
}

function blend(byProduct: number, byIndustry: number): number {
  return PRODUCT_SHARE * byProduct + (1 - PRODUCT_SHARE) * byIndustry;
}

function asProduct(field: FieldMatch): Scores {
  return scored(field.standings.listings, (row) => productScore(field, row));
}

/** Steps 1 to 3 of Jiang 1998, B.4.3: the listings that answer to the industry and the product, with their scores. */
export function rankListings(
  index: ListingIndex,
  industry: FieldMatch | undefined,
  product: FieldMatch | undefined,
): Ranking {
  if (!industry) return { scores: product ? asProduct(product) : { listings: index.everything() }, fallback: null };
  if (industry.filedCount === 0) {
    const fallback = industry.relevance.matched.length === 0 ? "no_heading" : "no_companies";
    if (!product) return { scores: asProduct(industry), fallback };
    const { listings, values } = asProduct(product);
    const byIndustry = along(listings, industry, productScore);
    return { scores: scored(listings, (row) => blend(values?.[row] ?? 0, byIndustry(row))), fallback };
  }
  const filed = scored(industry.standings.listings, (row) => industryScore(industry, row));
  if (!product) return { scores: filed, fallback: null };
  const areFew = industry.filedCount < FEW_COMPANIES;
  const byProduct = along(filed.listings, product, productScore);
  const scores = scored(filed.listings, (row) => {
    const score = byProduct(row);
    return areFew || score > 0 ? blend(score, filed.values?.[row] ?? 0) : 0;
  });
  return { scores, fallback: areFew ? "few_companies" : null };
}

/** The search turned round: the listings that want the product, or want anything, within the industry. */
export function rankPurchasers(
  index: ListingIndex,
  industry: FieldMatch | undefined,
  product: FieldMatch | undefined,
): Ranking {
  const { purchasers, ids } = index;
  const wanting = product
    ? asProduct(product)
    : scored(purchasers.view(), (row) => Number(ids.at(purchasers.at(row)) !== 0));
  if (!industry) return { scores: wanting, fallback: null };
  const inIndustry = rankListings(index, industry, undefined).scores;
  const rows = rowsAmong(inIndustry.listings, wanting.listings);
  const scoreAt = (row: number): number =>
    rows[row] === NO_ROW ? 0 : blend(wanting.values?.[row] ?? 0, inIndustry.values?.[rows[row] ?? 0] ?? 0);
  return { scores: scored(wanting.listings, scoreAt), fallback: null };
}
