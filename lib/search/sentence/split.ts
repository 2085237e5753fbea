import type { ListingIndex } from "../listing-index";
import type { SearchFields } from "../query";
import { takeCertifications } from "./certifications";
import { Draft } from "./draft";
import { takeNamedIndustries, takeWorkplaces } from "./industries";
import { takePlaces } from "./places";
import { takeRanges } from "./ranges";
import { takeLeadIn, takeRoles } from "./roles";
import { Vocabulary } from "./vocabulary";

/**
 * Splits one box into the search's fields. Each reader takes only what it is sure of, the surest first, and whatever
 * is left is the product, as typed. Fields that the sentence does not fill are absent.
 */
export function splitSentence(index: ListingIndex, q: string): Partial<SearchFields> {
  const draft = new Draft(q);
  if (!draft.typed) return {};
  const plain = { product: q.trim() };
  const vocabulary = new Vocabulary(index);
  const isOneName =
    vocabulary.isHeading(draft.typed) ||
    (vocabulary.isCompanyName(draft.typed) && !vocabulary.isKnownAsPlace(draft.typed));
  if (isOneName) return plain;

  takeLeadIn(draft);
  takeRanges(draft);
  takeCertifications(draft);
  takeNamedIndustries(draft);
  takePlaces(draft, index, vocabulary);
  takeRoles(draft, vocabulary);
  takeWorkplaces(draft);
  if (!draft.isSplit) return plain;
  const product = draft.rest();
  if (product) return { product, ...draft.fields };
  // With nothing else said, the words that would fall away are the search.
  return Object.keys(draft.fields).length > 0 ? draft.fields : plain;
}
