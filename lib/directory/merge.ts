import { ProductRole } from "@/lib/db/generated/enums";
import { foldPhrase } from "@/lib/text/tokens";
import type { Product, Profile } from "./profile";

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === "object" && Object.keys(value).length === 0);
}

function overlay<T extends object>(stored: T, given: T): T {
  return { ...stored, ...Object.fromEntries(Object.entries(given).filter(([, value]) => !isBlank(value))) };
}

/** A given list replaces the stored one of its role, but a product that stays keeps the details that it had. */
function mergeProducts(stored: Product[], given: Product[]): Product[] {
  const keyOf = (product: Product): string => `${product.role} ${foldPhrase(product.name)}`;
  const earlier = new Map(stored.map((product) => [keyOf(product), product]));
  const kept = Object.values(ProductRole).filter((role) => !given.some((product) => product.role === role));
  const listed = given.map((product) => overlay(earlier.get(keyOf(product)) ?? product, product));
  const merged = [...listed, ...stored.filter((product) => kept.includes(product.role))];
  return inRoleOrder(merged);
}

/** Sold products before wanted ones, so that the order does not depend on which list came last. */
export function inRoleOrder(products: Product[]): Product[] {
  return Object.values(ProductRole).flatMap((role) => products.filter((product) => product.role === role));
}

/** The stored profile with every value that `given` states. A blank leaves the stored value alone. */
export function mergeProfile(stored: Profile, given: Profile): Profile {
  // The two ends of a range go together: "1000+" must not keep the upper end of an earlier "50-99".
  const { employeesMin, employeesMax } = (given.employeesMin ?? given.employeesMax) === null ? stored : given;
  const products = mergeProducts(stored.products, given.products);
  return { ...overlay(stored, given), employeesMin, employeesMax, products };
}
