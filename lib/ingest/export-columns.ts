import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Company, Product } from "@/lib/directory/profile";
import { LITERAL_MARK } from "@/lib/files/write-csv";
import type { Cell } from "@/lib/files/xlsx/write-sheet";
import type { Column } from "./columns";
import { SHORT_ITEMS, splitList } from "./lists";
import { isMisread } from "./row-reader";

export interface ExportContext {
  sic: SicTree;
  /** Begins each profile's address. */
  origin?: string;
}

/** A list stays one until it is written: JSON has lists, and a table does not. */
export type Value = Cell | (string | Product)[];

export type ExportColumns = Record<string, (company: Company, context: ExportContext) => Value>;

/** An import refuses a row that has this. */
export const SAMPLE_MARK = "fictional sample";

/** Text that an import gives back as it is. */
function literal(text: string | null): string | null {
  return text && isMisread(text) ? LITERAL_MARK + text : text;
}

/** Joined by semicolons where an import splits that into the same items, and otherwise JSON. */
export function listCell(items: (string | Product)[], column: string): string {
  const text = items.join("; ");
  const again = splitList(text, column === "certifications" ? SHORT_ITEMS : undefined);
  const isSame = again.length === items.length && again.every((item, at) => item === items[at]) && !isMisread(text);
  return isSame ? text : JSON.stringify(items);
}

function namesOf({ products }: Company, role: Product["role"]): string[] {
  return products.filter((product) => product.role === role).map(({ name }) => name);
}

/** With "to", because a spreadsheet takes `10-19` for a date. */
function headcountOf({ employeesMin: min, employeesMax: max }: Company): Cell {
  if (max === null) return min === null ? null : `${min}+`;
  if (min === null) return `up to ${max}`;
  return min === max ? min : `${min} to ${max}`;
}

function detailsOf({ name, description, attributes }: Product): string[] {
  const details = [description, ...Object.entries(attributes).map((pair) => pair.join(" "))].filter(Boolean);
  return details.length > 0 ? [`${name}: ${details.join(", ")}`] : [];
}

/** `filed_under` is for the reader alone: an import works it out again. */
const PROFILE_COLUMNS = {
  street: ({ street }) => literal(street),
  city: ({ city }) => literal(city),
  region: ({ region }) => literal(region),
  postal_code: ({ postalCode }) => literal(postalCode),
  country: ({ country }) => country,
  website: ({ website }) => website,
  email: ({ email }) => email,
  phone: ({ phone }) => literal(phone),
  filed_under: ({ industries }, { sic }) => industries.map(({ code }) => `${sic.title(code)} (${code})`).join("; "),
  products: (company) => namesOf(company, "sold"),
  wanted_products: (company) => namesOf(company, "wanted"),
  description: ({ description }) => literal(description),
  advertisement: ({ advertisement }) => literal(advertisement),
  business_types: ({ businessTypes }) => businessTypes,
  certifications: ({ certifications }) => certifications,
  employees: headcountOf,
  annual_sales: ({ annualSales }) => annualSales,
  assets: ({ assets }) => assets,
  currency: ({ currency }) => currency,
  year_founded: ({ yearFounded }) => yearFounded,
  sic: ({ sicCodes }) => sicCodes,
  naics: ({ naicsCodes }) => naicsCodes,
  former_names: ({ formerNames }) => formerNames,
  source: ({ source }) => literal(source),
} satisfies ExportColumns & Partial<Record<Column, ExportColumns[string]>>;

/** What a buyer downloads. */
export const BUYER_COLUMNS: ExportColumns = {
  name: ({ name }) => literal(name),
  sample: ({ isSample }) => (isSample ? SAMPLE_MARK : null),
  ...PROFILE_COLUMNS,
  product_details: ({ products }) => products.flatMap(detailsOf).join("\n"),
  listing_page: ({ slug }, { origin = "" }) => `${origin}/companies/${slug}`,
};

/** All that an import needs to make the same company again. */
export const WHOLE_COLUMNS: ExportColumns = {
  name: ({ name }) => literal(name),
  ...PROFILE_COLUMNS,
  product_data: ({ products }) => products.filter((product) => product.goodsCode || detailsOf(product).length > 0),
  admin_sic: ({ industries }) => industries.filter(({ origin }) => origin === "admin").map(({ code }) => code),
  eid_slug: ({ slug }) => slug,
  latitude: ({ latitude }) => latitude,
  longitude: ({ longitude }) => longitude,
  last_confirmed: ({ confirmedAt }) => confirmedAt,
};
