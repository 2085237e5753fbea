import type { Attribute } from "@/lib/attributes/attribute";
import { entryAttributes, textAttributes } from "@/lib/attributes/product";
import type { Listing } from "@/lib/directory/listings";
import type { Product } from "@/lib/directory/profile";
import type { Engine } from "@/lib/matching/engine";
import { PASSAGE_LENGTH } from "@/lib/matching/words/passage-index";
import type { TermReader } from "@/lib/matching/words/term-reader";
import { nameTerms } from "./names";

export const STATEMENT_KINDS = ["name", "product", "product detail", "goods heading", "description"] as const;

/** The side of a company's trade that a statement speaks of. */
export type Role = Product["role"];

/** One thing that a listing says: a name, a product, one of its details, a sentence. */
export interface Statement {
  kind: (typeof STATEMENT_KINDS)[number];
  text: string;
  /** For one of a product's attributes, of which `text` is the value. */
  heading?: string;
  /** None for a name or a sentence. */
  product?: Product;
}

/** What a listing says that it does not offer. */
const EXCEPTION = /\b(?:except|excluding|other than|without)(?: +[\p{L}-]+){1,2}/giu;

/** An entry about these is judged as a requirement, but has no words to match: `Lead time: 2 weeks` offers no lead. */
const TERMS_OF_SALE = new Set<Attribute["name"]>([
  "delivery",
  "packing",
  "payment",
  "price",
  "quantity",
  "shipping cost",
  "shipping terms",
  "validity",
]);

/** Always in the same order: its names, each product followed by its details, then what it says of itself. */
export function statementsOf(
  engine: Engine,
  listing: Pick<Listing, "name" | "formerNames" | "products" | "description" | "advertisement">,
): Statement[] {
  const statements: Statement[] = [];
  const add = (kind: Statement["kind"], text: string, product?: Product, heading?: string): void => {
    statements.push({ kind, text, product, heading });
  };
  for (const name of [listing.name, ...listing.formerNames]) add("name", name);
  for (const product of listing.products) {
    const { name, description, attributes, goodsCode } = product;
    add("product", name, product);
    if (description) add("product detail", description, product);
    for (const heading in attributes) add("product detail", attributes[heading] ?? "", product, heading);
    if (goodsCode) add("goods heading", engine.goodsTitle(goodsCode) ?? "", product);
  }
  for (const text of [listing.description, listing.advertisement]) {
    for (const sentence of text?.split(/(?<=[.!?;])\s+|\n/) ?? []) if (sentence) add("description", sentence);
  }
  return statements;
}

export function wordingOf({ heading, text }: Statement): string {
  return heading === undefined ? text : `${heading} ${text}`;
}

/**
 * A statement's terms as passages, within each of which words count as standing together. There is at least one.
 * Those of a long text overlap, so that no phrase is lost at a cut.
 */
export function passagesOf(reader: TermReader, statement: Statement, attributes: readonly Attribute[]): string[][] {
  const isTermOfSale = attributes.length > 0 && attributes.every(({ name }) => TERMS_OF_SALE.has(name));
  if (statement.heading !== undefined && isTermOfSale) return [[]];
  if (statement.kind === "name") return [nameTerms(reader, statement.text).slice(0, PASSAGE_LENGTH)];
  const terms = reader.read(wordingOf(statement).replace(EXCEPTION, ","));
  if (terms.length <= PASSAGE_LENGTH) return [terms];
  const step = PASSAGE_LENGTH - 4;
  const count = Math.ceil((terms.length - 4) / step);
  return Array.from({ length: count }, (_, at) => terms.slice(at * step, at * step + PASSAGE_LENGTH));
}

export function attributesOf({ kind, heading, text }: Statement): Attribute[] {
  if (kind === "name" || kind === "goods heading") return [];
  return heading === undefined ? textAttributes(text) : entryAttributes(heading, text);
}
