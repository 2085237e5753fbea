import type { Product } from "@/lib/directory/profile";
import { cellText, oneLine } from "@/lib/ingest/cell-text";
import type { ProductFields } from "./requests";

const line = (text: string | null | undefined): string => oneLine(cellText(text ?? ""));

/** A product left wholly blank is no product. `problems` is by field, such as `products.2.name`. */
export function readProducts(given: ProductFields[]): { products: Product[]; problems: Record<string, string> } {
  const problems: Record<string, string> = {};
  const products = given.flatMap((fields, position): Product[] => {
    const attributes = Object.entries(fields.attributes ?? {})
      .map(([name, value]) => [line(name), line(value)])
      .filter(([, value]) => value);
    const name = line(fields.name);
    const description = cellText(fields.description ?? "") || null;
    const goodsCode = line(fields.goodsCode) || null;
    if (!name && !description && !goodsCode && attributes.length === 0) return [];
    if (!name) problems[`products.${position}.name`] = "Give the product a name.";
    if (goodsCode && !/^\d\d(?:[. ]?\d\d){0,4}$/.test(goodsCode)) {
      problems[`products.${position}.goodsCode`] = "A goods code has 2 to 10 digits, such as 4415.20.";
    }
    if (attributes.some(([name]) => !name)) problems[`products.${position}.attributes`] = "Give each attribute a name.";
    return [{ name, description, goodsCode, attributes: Object.fromEntries(attributes), role: fields.role ?? "sold" }];
  });
  return { products, problems };
}
