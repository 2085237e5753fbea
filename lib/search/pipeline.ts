import type { Fallback } from "./answer";
import { type FieldMatch, industryScore, productScore } from "./field-match";
import type { ListingIndex } from "./listing-index";
import { Scores } from "./scores";

/** With fewer companies than this in the industry, the product ranks them but removes none. */
const FEW_COMPANIES = 10;
const PRODUCT_SHARE = 0.65;

export interface Ranking {
  scores: Scores;
  fallback: Fallback | null;
}

function suppliersOf({ filed, text }: FieldMatch): Int32Array[] {
  return [
    filed.listings.view(),
    text.named.listings.view(),
    text.partial.listings.view(),
    Int32Array.from(text.ownName),
  ];
}

function scored(index: ListingIndex, groups: Int32Array[], scoreOf: (listing: number) => number): Scores {
  const scores = new Scores(index.span);
  for (const group of groups) {
    for (let at = 0; at < group.length; at++) scores.raise(group[at] ?? 0, scoreOf(group[at] ?? 0));
  }
  return scores;
}

/** Steps 1 to 3 of Jiang 1998, B.4.3: the listings that answer to the industry and the product, with their scores. */
export function rankListings(
  index: ListingIndex,
  industry: FieldMatch | undefined,
  product: FieldMatch | undefined,
): Ranking {
  if (!industry) {
    if (product)
      return {
        scores: scored(index, suppliersOf(product), (listing) => productScore(product, listing)),
        fallback: null,
      };
    return { scores: index.everything(), fallback: null };
  }
  const hasCompanies = industry.filed.count > 0;
  const byIndustry = (listing: number): number => (hasCompanies ? industryScore : productScore)(industry, listing);
  const byBoth = (listing: number): number =>
    product
      ? PRODUCT_SHARE * productScore(product, listing) + (1 - PRODUCT_SHARE) * byIndustry(listing)
      : byIndustry(listing);
  if (!hasCompanies) {
    const fallback = industry.relevance.matched.length === 0 ? "no_heading" : "no_companies";
    return { scores: scored(index, suppliersOf(product ?? industry), byBoth), fallback };
  }
  const filed = [industry.filed.listings.view(), Int32Array.from(industry.text.ownName)];
  if (!product || industry.filed.count < FEW_COMPANIES)
    return { scores: scored(index, filed, byBoth), fallback: product ? "few_companies" : null };
  return {
    scores: scored(index, filed, (listing) => (productScore(product, listing) > 0 ? byBoth(listing) : 0)),
    fallback: null,
  };
}

/** The search turned round: the listings that want the product, or want anything, within the industry. */
export function rankPurchasers(
  index: ListingIndex,
  industry: FieldMatch | undefined,
  product: FieldMatch | undefined,
): Ranking {
  const inIndustry = industry && rankListings(index, industry, undefined).scores;
  const scoreOf = (listing: number): number => {
    const byProduct = product ? productScore(product, listing) : 1;
    const byIndustry = inIndustry ? inIndustry.of(listing) : byProduct;
    const isWanted = index.ids.at(listing) !== 0 && byProduct > 0 && byIndustry > 0;
    return isWanted ? PRODUCT_SHARE * byProduct + (1 - PRODUCT_SHARE) * byIndustry : 0;
  };
  return { scores: scored(index, [index.purchasers.view()], scoreOf), fallback: null };
}
