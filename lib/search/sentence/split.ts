import type { ListingIndex } from "../listing-index";
import type { SearchFields } from "../query";

export function splitSentence(_index: ListingIndex, q: string): Partial<SearchFields> {
  return q.trim() ? { product: q.trim() } : {};
}
