import { words } from "@/lib/text/tokens";
import { cellText, oneLine } from "./cell-text";

/** Each column, with the other headers that mean it, the surest first. Beside "Company", "Name" is a person's. */
const HEADERS = {
  name:
    "company name, business name, legal name, organization name, organisation name, supplier name, vendor name, " +
    "firm name, company, business, organization, organisation, supplier, vendor, firm, name, trade name, facility name",
  former_names: "former name, previous names, previous name, formerly, formerly known as, other names",
  street: "street address, address, address line, addr, physical address, full address",
  city: "town, city town, town city, locality, municipality, city state zip, city state, location, address locality",
  region:
    "state, province, state province, province state, state region, state code, province code, prov, st, address region",
  postal_code: "zip, zip code, post code, postal, zip postal code, postal zip code, zip postal",
  country: "country code, country name, country region, address country",
  website: "web, url, website url, website address, web address, home page, web page, domain, www",
  email: "email address, contact email",
  phone: "phone number, phone no, telephone, telephone number, tel, contact phone",
  sic: "sic code, sic codes, primary sic, primary sic code, secondary sic, secondary sic code",
  naics: "naics code, naics codes, primary naics, primary naics code, secondary naics, secondary naics code",
  products: "product, products services, products and services, product list, products sold, main products, services",
  wanted_products: "products wanted, wanted, buys",
  product_name: "item, item name, product title, article",
  product_description: "item description, product desc",
  goods_code: "hs code, hs, hts code, tariff code, harmonized code, commodity code",
  product_attribute:
    "price, unit price, moq, minimum order, minimum order quantity, min order, material, color, colour, grade, " +
    "purity, packing, packaging, weight, dimensions, lead time, brand, sku, part number, model, origin, " +
    "country of origin, incoterms, payment terms, unit",
  product_data: "products json",
  description: "about, about us, profile, summary, overview, desc",
  advertisement: "advert, ad, ad text",
  business_types: "business type, type of business",
  certifications: "certification, certificates, certs",
  employees:
    "no of employees, number of employees, num employees, of employees, no employees, employee count, " +
    "employee range, total employees, headcount, staff, size",
  annual_sales: "sales, annual revenue, revenue, turnover, annual turnover, sales volume",
  assets: "total assets",
  currency: "currency code",
  year_founded: "founded, founded in, founded year, founding year, year established, established, year started",
  source: "data source",
  admin_sic: "confirmed sic",
  eid_slug: "eid listing",
  sample: "is sample",
} as const;

export type Column = keyof typeof HEADERS;

/** Columns that may come several times (`SIC 1`, `SIC 2`); their cells are joined. */
const REPEATABLE: ReadonlySet<Column> = new Set([
  "former_names",
  "street",
  "sic",
  "naics",
  "products",
  "wanted_products",
  "business_types",
  "certifications",
  "product_attribute",
]);

/** The column that each position of a row is read as; null for one that is not imported. */
export type Mapping = (Column | null)[];

export interface Header {
  labels: string[];
  /** Where each column's cells are in a row. */
  positions: Map<Column, number[]>;
  /** Headers that name no column, or one that another header took. */
  ignored: string[];
}

export const COLUMNS = Object.keys(HEADERS) as Column[];

/** Any header that starts so is a product's attribute of the name that follows. */
export const ATTRIBUTE_PREFIX = /^(product[ _])?attributes?[:.] ?(?=\S)/i;
/** The objects of a JSON record whose members are the company's own. */
const GROUPS =
  /^(?:(?:company|business|organi[sz]ation|properties|fields|attributes|data)\.)?(\w*(?:address|location|contact)\w*\.)?/i;

export const keyOf = (label: string): string => words(label).join("");

const MEANINGS = new Map(
  COLUMNS.flatMap((column) =>
    // A later entry replaces an earlier one, so a column that lists its own name gives it that rank.
    [column, ...HEADERS[column].split(", ")].map((label, rank) => [keyOf(label), { column, rank }] as const),
  ),
);

function meaningOf(label: string): { column: Column; rank: number } | undefined {
  const [groups = "", addressOrContact] = GROUPS.exec(label) ?? [];
  const bare = label.slice(groups.length).replace(/\((s|required|optional)\)/gi, "");
  const key = keyOf(bare).replace(/(?<=\D)\d{1,4}$/, "");
  // `Product Name 1` and `Product Name 2` are a list.
  if (key === "productname" && /\d/.test(bare)) return { column: "products", rank: 0 };
  const meaning = MEANINGS.get(key) ?? MEANINGS.get(key.replace(/^(company|business)/, ""));
  if (addressOrContact && meaning?.column === "name") return undefined;
  return meaning ?? (ATTRIBUTE_PREFIX.test(label) ? { column: "product_attribute", rank: 0 } : undefined);
}

export function isRepeatable(column: Column): boolean {
  return REPEATABLE.has(column);
}

/** What the headers mean, taken by themselves. */
export function mappingOf(labels: string[]): Mapping {
  const meanings = labels.map(meaningOf);
  // With one row a product, a bare `Size` is the product's.
  if (meanings.some((meaning) => meaning?.column === "product_name") && labels.map(keyOf).includes("size"))
    meanings[labels.map(keyOf).indexOf("size")] = { column: "product_attribute", rank: 0 };
  const hasProducts = meanings.some((meaning) => meaning?.column === "products" || meaning?.column === "product_name");
  return meanings.map((meaning, position) => {
    if (!meaning || (meaning.column === "product_attribute" && !hasProducts)) return null;
    const isOutranked = meanings.some(
      (rival, at) => rival?.column === meaning.column && (rival.rank - meaning.rank || at - position) < 0,
    );
    return isOutranked && !isRepeatable(meaning.column) ? null : meaning.column;
  });
}

export function headerOf(labels: string[], mapping: Mapping): Header {
  const positions = new Map<Column, number[]>();
  for (const [position, column] of mapping.entries()) {
    if (column) positions.getOrInsert(column, []).push(position);
  }
  return { labels, positions, ignored: labels.filter((label, position) => label && !mapping[position]) };
}

export function readHeader(cells: string[]): Header {
  const labels = cells.map((cell) => oneLine(cellText(cell)));
  return headerOf(labels, mappingOf(labels));
}
