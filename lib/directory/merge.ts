import { type Content, differingFields, isBlank, pick, STATED_FIELDS, withWholeRange } from "./content";
import { addProducts, isPartOf, type Named, replaceProducts } from "./merge-products";
import type { Profile } from "./profile";

const LISTS = ["formerNames", "sicCodes", "naicsCodes", "businessTypes", "certifications"] as const;

function union<T>(first: readonly T[], second: readonly T[]): T[] {
  return [...first, ...second.filter((item) => !first.includes(item))];
}

function statedValues(profile: Profile): Partial<Profile> {
  const stated = STATED_FIELDS.filter((field) => !isBlank(profile[field]));
  return pick(profile, withWholeRange(stated));
}

/** The stored content with every value that `given` states. A blank leaves the stored value alone. */
export function updated(stored: Content, given: Profile, named: Named = new Set()): Content {
  const content = { ...stored, ...statedValues(given), formerNames: union(stored.formerNames, given.formerNames) };
  // The rest of a gathered list may be in rows still to come.
  const isPartial = (list: (typeof LISTS)[number]): boolean =>
    stored.isGathered && union<string>(stored[list], given[list]).length === stored[list].length;
  const combine = stored.isGathered && isPartOf(stored.products, given.products) ? addProducts : replaceProducts;
  return {
    ...content,
    ...pick(stored, LISTS.filter(isPartial)),
    products: combine(stored.products, given.products, named),
  };
}

/** The stored content with its blanks filled and its lists lengthened. */
export function gathered(stored: Content, given: Profile, named: Named): Content {
  const content: Content = {
    ...stored,
    ...statedValues(given),
    ...statedValues(stored),
    ...Object.fromEntries(LISTS.map((list) => [list, union<string>(stored[list], given[list])])),
    products: addProducts(stored.products, given.products, named),
  };
  content.isGathered ||= differingFields(stored, content, [...LISTS, "products"]).length > 0;
  return content;
}

/** What one company gains from another that is merged into it. Half of another address would be a wrong one. */
export function absorbed(kept: Content, dropped: Profile): Content {
  const address = kept.street || kept.city ? (["street", "city", "region", "postalCode", "country"] as const) : [];
  return { ...gathered(kept, dropped, "all"), ...pick(kept, address) };
}

/** Takes back what `content` would change of a person's corrections, and says which those were. */
export function keepingCorrections(stored: Content, content: Content): { content: Content; kept: string[] } {
  if (stored.correctedFields.length === 0) return { content, kept: [] };
  const corrected = STATED_FIELDS.filter((field) => stored.correctedFields.includes(field));
  const kept = differingFields(stored, content, corrected);
  return { content: { ...content, ...pick(stored, kept) }, kept };
}
