import { ProductRole } from "@/lib/db/generated/enums";
import { foldPhrase } from "@/lib/text/tokens";
import { type Content, differingFields, isBlank, pick, STATED_FIELDS } from "./content";
import type { Product, Profile } from "./profile";

const LISTS = ["formerNames", "sicCodes", "naicsCodes", "businessTypes", "certifications"] as const;

const productKeys = new WeakMap<Product, string>();

/** Remembered, as a company with a row for each product has its whole list searched for each. */
export function productKey(product: Product): string {
  const key = productKeys.get(product) ?? `${product.role} ${foldPhrase(product.name)}`;
  productKeys.set(product, key);
  return key;
}

/** Sold products before wanted ones, so that the order does not depend on which list came last. */
export function inRoleOrder(products: Product[]): Product[] {
  return Object.values(ProductRole).flatMap((role) => products.filter((product) => product.role === role));
}

function overlay<T extends object>(under: T, over: T): T {
  return { ...under, ...Object.fromEntries(Object.entries(over).filter(([, value]) => !isBlank(value))) };
}

function union<T>(first: readonly T[], second: readonly T[]): T[] {
  return [...first, ...second.filter((item) => !first.includes(item))];
}

function contradicts(a: Product, b: Product): boolean {
  const details = differingFields(a, b, ["description", "goodsCode", "attributes"]);
  return details.some((detail) => !isBlank(a[detail]) && !isBlank(b[detail]));
}

/**
 * Adds products to a list. `named` has the key of each product that earlier rows of this import gave. One of those is
 * never overwritten: a bolt in another size is another product. Any other takes the given details.
 */
function addProducts(stored: Product[], given: Product[], named: string[]): Product[] {
  const products = [...stored];
  for (const product of given) {
    const key = productKey(product);
    const namesakes = products.filter((each) => productKey(each) === key);
    const taken = namesakes.length > 0 ? named.filter((each) => each === key).length : 0;
    const repeated = namesakes.slice(0, taken).find((each) => !contradicts(each, product));
    const earlier = namesakes[taken];
    if (repeated) products[products.indexOf(repeated)] = overlay(product, repeated);
    else if (earlier) products[products.indexOf(earlier)] = overlay(earlier, product);
    else products.push(product);
    if (!repeated) named.push(key);
  }
  return inRoleOrder(products);
}

/** A given list replaces the stored one of its role, but a product that stays keeps the details that it had. */
function replaceProducts(stored: Product[], given: Product[]): Product[] {
  const earlier = new Map<string, Product[]>();
  for (const product of stored)
    earlier.set(productKey(product), [...(earlier.get(productKey(product)) ?? []), product]);
  const listed = given.map((product) => overlay(earlier.get(productKey(product))?.shift() ?? product, product));
  const roles = new Set(given.map(({ role }) => role));
  return inRoleOrder([...listed, ...stored.filter(({ role }) => !roles.has(role))]);
}

function isPartOf(stored: Product[], given: Product[]): boolean {
  const keys = new Set(stored.map(productKey));
  return given.length === 1 || given.every((product) => keys.has(productKey(product)));
}

function statedValues(profile: Profile): Partial<Profile> {
  const stated = STATED_FIELDS.filter((field) => !isBlank(profile[field]));
  // The two ends of a range go together: "1000+" must not keep the upper end of an earlier "50-99".
  if ((profile.employeesMin ?? profile.employeesMax) !== null) stated.push("employeesMin", "employeesMax");
  return pick(profile, stated);
}

/** The stored content with every value that `given` states. A blank leaves the stored value alone. */
export function updated(stored: Content, given: Profile): Content {
  const content = { ...stored, ...statedValues(given), formerNames: union(stored.formerNames, given.formerNames) };
  if (!stored.isGathered) return { ...content, products: replaceProducts(stored.products, given.products) };
  // The rest of each list may be in rows still to come.
  const partial = LISTS.filter((list) => union<string>(stored[list], given[list]).length === stored[list].length);
  const products = isPartOf(stored.products, given.products)
    ? addProducts(stored.products, given.products, [])
    : replaceProducts(stored.products, given.products);
  return { ...content, ...pick(stored, partial), products };
}

/** The stored content with its blanks filled and its lists lengthened. The products' keys are added to `named`. */
export function gathered(stored: Content, given: Profile, named: string[]): Content {
  const content: Content = {
    ...stored,
    ...statedValues(given),
    ...statedValues(stored),
    ...Object.fromEntries(LISTS.map((list) => [list, union<string>(stored[list], given[list])])),
    products: addProducts(stored.products, given.products, named),
  };
  content.isGathered ||= [...LISTS, "products" as const].some((list) => content[list].length > stored[list].length);
  return content;
}

/** What one company gains from another that is merged into it. Half of another address would be a wrong one. */
export function absorbed(kept: Content, dropped: Profile): Content {
  const address = kept.street || kept.city ? (["street", "city", "region", "postalCode", "country"] as const) : [];
  return { ...gathered(kept, dropped, kept.products.map(productKey)), ...pick(kept, address) };
}

/** Takes back what `content` would change of a person's corrections, and says which those were. */
export function keepingCorrections(stored: Content, content: Content): { content: Content; kept: string[] } {
  if (stored.correctedFields.length === 0) return { content, kept: [] };
  const corrected = STATED_FIELDS.filter((field) => stored.correctedFields.includes(field));
  const kept = differingFields(stored, content, corrected);
  return { content: { ...content, ...pick(stored, kept) }, kept };
}
