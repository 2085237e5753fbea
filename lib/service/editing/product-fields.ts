import type { Product } from "@/lib/directory/profile";
import { readProducts } from "@/lib/ingest/read-products";
import { FormRow } from "./form-row";
import type { ProductFields } from "./requests";

/** A product left wholly blank is no product. `problems` is by field, such as `products.2.name`. */
export function readProductFields(given: ProductFields[]): { products: Product[]; problems: Record<string, string> } {
  const problems: Record<string, string> = {};
  const products = given.flatMap((fields, position) => {
    const { name, description, goodsCode, attributes = {} } = fields;
    if (![name, description, goodsCode, ...Object.values(attributes)].some((text) => text?.trim())) return [];
    const row = new FormRow([["products", JSON.stringify([fields])]]);
    const read = readProducts(row);
    const hasNameless = Object.entries(attributes).some(([heading, value]) => value.trim() && !heading.trim());
    const faults = {
      name: read.length === 0 && "Give the product a name.",
      goodsCode: row.faults.get("goods_code"),
      attributes: hasNameless && "Give each attribute a name.",
    };
    for (const [part, fault] of Object.entries(faults)) if (fault) problems[`products.${position}.${part}`] = fault;
    return read;
  });
  return { products, problems };
}
