import type { Attribute } from "@/lib/attributes/attribute";
import { productAttributes } from "@/lib/attributes/product";
import type { Listing } from "@/lib/directory/listings";
import type { Product } from "@/lib/directory/profile";
import type { Engine } from "@/lib/matching/engine";
import { PASSAGE_LENGTH } from "@/lib/matching/words/passage-index";
import { PAUSE, type TermReader } from "@/lib/matching/words/term-reader";
import { words } from "@/lib/text/tokens";

export const PASSAGE_KINDS = ["name", "product", "product description", "goods heading", "description"] as const;

/** What a requirement is judged on: a product, or a sentence of a description, which is then its `name`. */
export interface Offer extends Pick<Product, "name" | "description" | "attributes" | "role"> {
  isSentence: boolean;
  /** Its attributes, read when a search first needs them. */
  specifications?: Attribute[];
}

export function specificationsOf(offer: Offer): Attribute[] {
  offer.specifications ??= productAttributes(offer);
  return offer.specifications;
}

/** A stretch of a listing's text, within which words count as standing together. */
export interface Passage {
  kind: (typeof PASSAGE_KINDS)[number];
  /** What to quote when it matches. */
  quote: string;
  terms: string[];
  /** None for a name. */
  offer?: Offer;
}

const NO_ATTRIBUTES = Object.freeze({});

const LEGAL_FORMS = new Set(
  "inc incorporated llc llp lp ltd limited corp corporation co company plc gmbh ag sa bv pty".split(" "),
);

/** A name's terms without pauses or a closing legal form, so that `Acme Co., Ltd.` is `acme`. */
export function nameTerms(reader: TermReader, name: string): string[] {
  const terms = reader.read(name).filter((term) => term !== PAUSE);
  while (terms.length > 1 && LEGAL_FORMS.has(terms.at(-1) ?? "")) terms.pop();
  return terms;
}

/** Equal for two spellings of one name: `A.B.C. Supply & Co.` and `abc supply`. Unlike its terms, it keeps every word. */
export function nameKey(name: string): string {
  const all = words(name).filter((word) => word !== "and" && word !== "the");
  while (all.length > 1 && LEGAL_FORMS.has(all.at(-1) ?? "")) all.pop();
  return all.join("");
}

/** What a listing says that it does not offer. */
const EXCEPTION = /\b(?:except|excluding|other than|without)(?: +[\p{L}-]+){1,2}/giu;

/** Long text is cut into passages that overlap, so that no phrase is lost at a cut. */
function windows(terms: string[]): string[][] {
  if (terms.length <= PASSAGE_LENGTH) return [terms];
  const step = PASSAGE_LENGTH - 4;
  const count = Math.ceil((terms.length - 4) / step);
  return Array.from({ length: count }, (_, at) => terms.slice(at * step, at * step + PASSAGE_LENGTH));
}

/** A listing's passages, always in the same order: its names, its products, then what it says of itself. */
export function passagesOf(
  engine: Engine,
  listing: Pick<Listing, "name" | "formerNames" | "products" | "description" | "advertisement">,
): Passage[] {
  const reader = engine.parts.terms;
  const passages: Passage[] = [];
  const add = (kind: Passage["kind"], offer: Offer, quote: string, text: string = quote): void => {
    for (const terms of windows(reader.read(text.replace(EXCEPTION, ","))))
      if (terms.length > 0) passages.push({ kind, quote, terms, offer });
  };
  for (const name of [listing.name, ...listing.formerNames])
    passages.push({ kind: "name", quote: name, terms: nameTerms(reader, name) });
  for (const { name, description, goodsCode, attributes, role } of listing.products) {
    const stated = Object.entries(attributes).map((entry) => entry.join(" "));
    const offer = {
      name,
      description,
      attributes: stated.length > 0 ? attributes : NO_ATTRIBUTES,
      role,
      isSentence: false,
    };
    add("product", offer, name);
    if (description) add("product description", offer, `${name}: ${description}`);
    if (stated.length > 0) add("product description", offer, `${name}: ${stated.join("; ")}`);
    const heading = goodsCode && engine.goodsTitle(goodsCode);
    if (heading) add("goods heading", offer, name, heading);
  }
  for (const text of [listing.description, listing.advertisement]) {
    for (const name of text?.split(/(?<=[.!?;])\s+|\n/) ?? [])
      add("description", { name, description: null, attributes: NO_ATTRIBUTES, role: "sold", isSentence: true }, name);
  }
  return passages;
}
