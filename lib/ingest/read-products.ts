import type { Product } from "@/lib/directory/profile";
import { boundedMemo } from "@/lib/text/bounded-memo";
import { cellText, oneLine } from "./cell-text";
import { ATTRIBUTE_PREFIX, type Column, keyOf } from "./columns";
import { splitList } from "./lists";
import { itemText, type RowReader } from "./row-reader";

const MEMBERS = {
  name: /^(product|item)?(name|title)?$/,
  description: /^(product|item)?desc(ription)?$/,
  goodsCode: /^(goods|hs|hts)(code)?$/,
  role: /^role$/,
  attributes: /^attributes$/,
};
type Member = keyof typeof MEMBERS;

/** Every product of a file has the same few keys. */
const memberOf = boundedMemo(
  1000,
  (key) => (Object.keys(MEMBERS) as Member[]).find((member) => MEMBERS[member].test(keyOf(key))) ?? null,
);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function named(name: string, role: Product["role"]): Product {
  return { name, description: null, goodsCode: null, attributes: {}, role };
}

function textOf(value: unknown): string {
  return oneLine(Array.isArray(value) ? value.map(itemText).filter(Boolean).join(", ") : itemText(value));
}

/** A spreadsheet drops the zero from chapters 01 to 09. */
function readGoodsCode(text: string): string | undefined {
  const code = text.replace(/^(?=\d(?:\.?\d\d)+$)/, "0");
  return /^\d\d(?:[. ]?\d\d){0,4}$/.test(code) ? code : undefined;
}

/** A product given as a JSON object. Any member that is not a field of a product is an attribute. */
function readObject(given: Record<string, unknown>, role: Product["role"], row: RowReader): Product | null {
  const members: Partial<Record<Member, unknown>> = {};
  const others: [string, unknown][] = [];
  for (const [key, value] of Object.entries(given)) {
    const member = memberOf(key);
    if (member && !(member in members) && (member !== "attributes" || isRecord(value))) members[member] = value;
    else others.push([key, value]);
  }
  const name = textOf(members.name);
  if (!name) return row.leaveOut("products", JSON.stringify(given), "has no name");
  const description = itemText(members.description) || null;
  const code = textOf(members.goodsCode);
  const goodsCode = code ? (readGoodsCode(code) ?? row.leaveOut("goods_code", code, "is not a goods code")) : null;
  const listed = Object.entries(members.attributes ?? {}).concat(others);
  const pairs = listed.map(([label, value]) => [oneLine(cellText(label)), textOf(value)]);
  const attributes = pairs.length > 0 ? Object.fromEntries(pairs.filter(([label, value]) => label && value)) : {};
  return { name, description, goodsCode, attributes, role: textOf(members.role) === "wanted" ? "wanted" : role };
}

function listedIn(row: RowReader, column: Column, role: Product["role"]): Product[] {
  const seen = new Set<string>();
  return row.contents(column).flatMap(({ content }) => {
    if (typeof content === "string") {
      return splitList(content).flatMap((name) => (!seen.has(name) && seen.add(name) ? named(name, role) : []));
    }
    return content.flatMap((item) => {
      if (isRecord(item)) return readObject(item, role, row) ?? [];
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
  if (data.length === 0) return products;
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
