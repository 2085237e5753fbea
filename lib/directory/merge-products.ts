import { foldPhrase } from "@/lib/text/tokens";
import { differingFields, isBlank, pick } from "./content";
import { MOST_PRODUCTS, type Product } from "./profile";

const DETAILS = ["description", "goodsCode", "attributes"] as const;

/** The labels of the products that an import has given for a company: all, if it created the company. */
export type Named = Set<string> | "all";

const keys = new WeakMap<Product, string>();

/** Remembered, as a company with a row for each product has its whole list searched for each. */
function keyOf(product: Product): string {
  let key = keys.get(product);
  if (key === undefined) {
    key = `${product.role} ${foldPhrase(product.name)}`;
    keys.set(product, key);
  }
  return key;
}

function labelOf(product: Product, namesakesBefore: number): string {
  return `${keyOf(product)} #${namesakesBefore}`;
}

/** A label for each product, which tells two of one name apart and outlasts additions to the list. */
function labelsOf(products: readonly Product[]): Set<string> {
  const counts = new Map<string, number>();
  return new Set(
    products.map((product) => {
      const count = counts.get(keyOf(product)) ?? 0;
      counts.set(keyOf(product), count + 1);
      return labelOf(product, count);
    }),
  );
}

/** Sold products before wanted ones, so that the order does not depend on which list came last. */
export function inRoleOrder(products: readonly Product[]): Product[] {
  return products.toSorted((a, b) => Number(a.role === "wanted") - Number(b.role === "wanted"));
}

function statedDetails(product: Product): (typeof DETAILS)[number][] {
  return DETAILS.filter((detail) => !isBlank(product[detail]));
}

function overlay(under: Product, over: Product): Product {
  return { ...under, ...pick(over, statedDetails(over)) };
}

/**
 * Adds products to a list. `named` labels those that this import has given so far, and gains these. One of those is
 * never overwritten: a bolt in another size is another product. Any other of the name takes the given details.
 */
export function addProducts(stored: readonly Product[], given: readonly Product[], named: Named): Product[] {
  const products = [...stored];
  for (const product of given) {
    const key = keyOf(product);
    const details = statedDetails(product);
    const namesakes = products.filter((each) => keyOf(each) === key);
    const match =
      namesakes.find((each) => differingFields(each, product, details).length === 0) ??
      namesakes.find((each) => differingFields(each, product, details).every((detail) => isBlank(each[detail]))) ??
      namesakes.find((each, at) => named !== "all" && !named.has(labelOf(each, at)));
    if (match) products[products.indexOf(match)] = overlay(match, product);
    else if (products.length < MOST_PRODUCTS) products.push(product);
    else continue;
    if (named !== "all" && details.length > 0)
      named.add(labelOf(product, match ? namesakes.indexOf(match) : namesakes.length));
  }
  return inRoleOrder(products);
}

/** A given list replaces the stored one of its role, but a product that stays keeps the details that it had. */
export function replaceProducts(stored: readonly Product[], given: readonly Product[], named: Named): Product[] {
  const earlier = new Map([...labelsOf(stored)].map((label, at) => [label, stored[at]]));
  const labels = [...labelsOf(given)];
  const listed = given.map((product, at) => {
    const label = labels[at] ?? "";
    if (named !== "all" && statedDetails(product).length > 0) named.add(label);
    return { ...overlay(earlier.get(label) ?? product, product), name: product.name };
  });
  const roles = new Set(given.map(({ role }) => role));
  return inRoleOrder([...listed, ...stored.filter(({ role }) => !roles.has(role))]);
}

/** Whether a row may be one of several that make up the stored list. */
export function isPartOf(stored: readonly Product[], given: readonly Product[]): boolean {
  const held = new Set(stored.map(keyOf));
  return given.length === 1 || given.every((product) => held.has(keyOf(product)));
}
