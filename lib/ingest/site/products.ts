import type { Product } from "@/lib/directory/profile";
import { foldPhrase } from "@/lib/text/tokens";
import { cellText, oneLine } from "../cell-text";
import type { SitePage } from "./crawl";
import { topicOf } from "./links";
import { contentOf, type Element, type Page, textOf } from "./page";
import { partsOf, reach, type Thing, textsOf } from "./things";

const MOST_PRODUCTS = 100;
const MOST_ATTRIBUTES = 20;
const LONGEST_NAME = 200;
const LONGEST_DESCRIPTION = 1000;

const OFFERING = /^(Product|ProductModel|ProductGroup|IndividualProduct|Service)$/;
const TO_OFFERINGS = [
  "mainEntity",
  "publisher",
  "makesOffer",
  "hasOfferCatalog",
  "itemListElement",
  "item",
  "itemOffered",
];
const MEASURES = ["material", "color", "size", "weight", "width", "height", "depth"];
/** UN/CEFACT's common codes, which schema.org's `unitCode` takes. */
const UNITS = new Map(
  Object.entries({
    KGM: "kg",
    GRM: "g",
    LBR: "lb",
    TNE: "t",
    MTR: "m",
    CMT: "cm",
    MMT: "mm",
    INH: "in",
    FOT: "ft",
    LTR: "l",
  }),
);

/** Headings and list items that sell or steer, and name nothing. */
const NO_PRODUCT =
  /^(our |all |featured |related |more )?(products?|services?|solutions|capabilities|catalog(ue)?|categories|overview|features|benefits|specifications?|description|details|applications|downloads?|resources|reviews|testimonials|home|faqs?|gallery|news)( (and|&) \w+)?$|^(why|how|what|who|we|get|request|contact|call|learn|read|view|see|shop|buy|add|sign|subscribe|follow|download|ready|need|about|back)\b|\b(you|your|us)\b|[?!:.@]$|: |^\W*[\d.,]+\W*$/i;

function productOf(name: string, description = "", attributes: [string, string][] = []): Product {
  const line = (text: string): string => cellText(oneLine(text).slice(0, LONGEST_NAME));
  return {
    name: line(name),
    description: cellText(description.slice(0, LONGEST_DESCRIPTION)) || null,
    goodsCode: null,
    attributes: Object.fromEntries(
      attributes.slice(0, MOST_ATTRIBUTES).map(([key, value]) => [line(key), line(value)]),
    ),
    role: "sold",
  };
}

function amountOf(quantity: Thing): string {
  const [unit = ""] = textsOf(quantity, "unitText", "unitCode");
  const [value] = textsOf(quantity, "value");
  return value ? `${value} ${UNITS.get(unit) ?? unit}` : "";
}

function attributesOf(thing: Thing): [string, string][] {
  const measures = MEASURES.map((name): [string, string] => {
    const [quantity] = partsOf(thing, name);
    return [name, (quantity && amountOf(quantity)) || textsOf(thing, name).join(", ")];
  });
  const others = partsOf(thing, "additionalProperty")
    .slice(0, MOST_ATTRIBUTES)
    .map((each): [string, string] => [textsOf(each, "name")[0] ?? "", amountOf(each)]);
  return [...measures, ...others].filter(([name, value]) => name && value);
}

function markedUp(things: Thing[]): Product[] {
  return reach(things, TO_OFFERINGS)
    .filter(({ types }) => types.some((type) => OFFERING.test(type)))
    .slice(0, 2 * MOST_PRODUCTS)
    .map((thing) =>
      productOf(textsOf(thing, "name", "serviceType")[0] ?? "", textsOf(thing, "description")[0], attributesOf(thing)),
    );
}

/** Headings, each with the paragraph that follows it; on a page that has none, list items. */
function listed(page: Page): Product[] {
  const named = (elements: Element[]): Product[] =>
    elements.slice(0, 2 * MOST_PRODUCTS).flatMap((element) => {
      const name = textOf(element);
      if (name.length < 3 || name.length > 80 || name.split(" ").length > 8 || NO_PRODUCT.test(name)) return [];
      const [paragraph] = page.$(element).next("p");
      return productOf(name, paragraph && textOf(paragraph));
    });
  // Below a product index, a page's main heading names what it is about, and the lesser ones only its sections.
  const isIndex = topicOf(page.url.pathname.replace(/\/$/, "").replace(/.*\//, "")) === "products";
  const choices = isIndex ? ["h2, h3, h4", "li:not(:has(li))", "h1"] : ["h1", "h2, h3, h4", "li:not(:has(li))"];
  return choices.map((selector) => named(contentOf(page, selector))).find((found) => found.length > 0) ?? [];
}

/** The products of the site's markup or, when it marks up none, those that its product pages list. */
export function productsOf(pages: SitePage[], things: Thing[]): Product[] {
  const stated = markedUp(things).filter(({ name }) => name);
  const found = stated.length > 0 ? stated : pages.filter(({ topic }) => topic === "products").flatMap(listed);
  const byName = new Map<string, Product>();
  for (const product of found) {
    const key = foldPhrase(product.name);
    if (key && !byName.get(key)?.description) byName.set(key, product);
  }
  return [...byName.values()].slice(0, MOST_PRODUCTS);
}
