import { z } from "zod";
import type { Product } from "@/lib/directory/profile";
import { cellText, oneLine } from "./cell-text";
import { ATTRIBUTE_PREFIX, type Column, keyOf } from "./columns";
import { splitList } from "./lists";
import { itemText, type RowReader } from "./row-reader";

const record = z.record(z.string(), z.unknown());

const MEMBERS = {
  name: /^(product|item)?(name|title)?$/,
  description: /^(product|item)?desc(ription)?$/,
  goodsCode: /^(goods|hs|hts)(code)?$/,
  role: /^role$/,
  attributes: /^attributes$/,
};

function named(name: string, role: Product["role"]): Product {
  return { name, description: null, goodsCode: null, attributes: {}, role };
}

function textOf(value: unknown): string {
  return oneLine([value].flat().map(itemText).filter(Boolean).join(", "));
}

/** A spreadsheet drops the zero from chapters 01 to 09. */
function readGoodsCode(text: string): string | undefined {
  const code = text.replace(/^(?=\d(?:\.?\d\d)+$)/, "0");
  return /^\d\d(?:[. ]?\d\d){0,4}$/.test(code) ? code : undefined;
}

/** A product given as a JSON object. Any member that is not a field of a product is an attribute. */
function readObject(given: Record<string, unknown>, role: Product["role"], row: RowReader): Product | null {
  const others = new Map(Object.entries(given));
  function take(member: keyof typeof MEMBERS): unknown {
    const key = [...others.keys()].find((each) => MEMBERS[member].test(keyOf(each))) ?? "";
    const value = others.get(key);
    others.delete(key);
    return value;
  }
  const name = textOf(take("name"));
  if (!name) return row.leaveOut("products", JSON.stringify(given), "has no name");
  const description = itemText(take("description")) || null;
  const code = textOf(take("goodsCode"));
  const goodsCode = code ? (readGoodsCode(code) ?? row.leaveOut("goods_code", code, "is not a goods code")) : null;
  const isWanted = textOf(take("role")) === "wanted";
  const listed = record.safeParse(given.attributes).success ? Object.entries(record.parse(take("attributes"))) : [];
  const pairs = [...listed, ...others].map(([label, value]) => [oneLine(cellText(label)), textOf(value)]);
  const attributes = Object.fromEntries(pairs.filter(([label, value]) => label && value));
  return { name, description, goodsCode, attributes, role: isWanted ? "wanted" : role };
}

function listedIn(row: RowReader, column: Column, role: Product["role"]): Product[] {
  const seen = new Set<string>();
  return row.contents(column).flatMap(({ content }) => {
    if (typeof content === "string") {
      return splitList(content).flatMap((name) => (!seen.has(name) && seen.add(name) ? named(name, role) : []));
    }
    return content.flatMap((item) => {
      const object = record.safeParse(item).data;
      if (object) return readObject(object, role, row) ?? [];
      const name = textOf(item);
      return name ? named(name, role) : [];
    });
  });
}

/** In a file with one row a product, the row's other cells describe that product. */
function withRowDetails(products: Product[], row: RowReader): Product[] {
  const description = row.text("product_description");
  const goodsCode = row.value("goods_code", readGoodsCode, "a goods code such as 4415.20");
  const pairs = row
    .contents("product_attribute")
    .map(({ label, content }) => [label.replace(ATTRIBUTE_PREFIX, ""), textOf(content)]);
  const detail = description ?? goodsCode ?? pairs[0]?.join(" ");
  if (!detail) return products;
  const [first] = products;
  if (first && products.length === 1) {
    return [{ ...first, description, goodsCode, attributes: Object.fromEntries(pairs) }];
  }
  // With no other name, the description is all that there is to call the product.
  if (!first && description) {
    return [{ ...named(oneLine(description), "sold"), goodsCode, attributes: Object.fromEntries(pairs) }];
  }
  row.leaveOut("product_description", detail, `describes one product where the row has ${products.length}`);
  return products;
}

/** The lists of names say which products there are, so that they can be edited; `product_data` adds the details. */
function withData(products: Product[], data: Product[]): Product[] {
  const lastFirst = new Map<string, Product[]>();
  for (const product of data.toReversed()) {
    const key = `${product.role} ${product.name}`;
    lastFirst.getOrInsert(key, []).push(product);
  }
  return products.map((product) => lastFirst.get(`${product.role} ${product.name}`)?.pop() ?? product);
}

export function readProducts(row: RowReader): Product[] {
  const name = row.line("product_name");
  // Beside the name of the row's one product, a list of products is the company's.
  const own = name ? withRowDetails([named(name, "sold")], row) : [];
  const listed = listedIn(row, "products", "sold").filter((product) => product.name !== name);
  const sold = name ? [...own, ...listed] : withRowDetails(listed, row);
  return withData([...sold, ...listedIn(row, "wanted_products", "wanted")], listedIn(row, "product_data", "sold"));
}
