import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Company, Product } from "@/lib/directory/profile";
import type { Column } from "./columns";

export interface ExportContext {
  /** Begins each profile's address. */
  origin: string;
  sic: SicTree;
}

export type Cell = string | number | null;

const list = (items: string[]): string => items.join("; ");

function namesOf({ products }: Company, role: Product["role"]): string {
  return list(products.filter((product) => product.role === role).map(({ name }) => name));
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

/** Every column that an import reads, and four for the reader alone, which an import names and passes over. */
export const EXPORT_COLUMNS: Record<
  Column | "sample" | "filed_under" | "product_details" | "listing_page",
  (company: Company, context: ExportContext) => Cell
> = {
  name: ({ name }) => name,
  sample: ({ isSample }) => (isSample ? "fictional sample" : null),
  street: ({ street }) => street,
  city: ({ city }) => city,
  region: ({ region }) => region,
  postal_code: ({ postalCode }) => postalCode,
  country: ({ country }) => country,
  website: ({ website }) => website,
  email: ({ email }) => email,
  phone: ({ phone }) => phone,
  filed_under: ({ industries }, { sic }) => list(industries.map(({ code }) => `${sic.title(code)} (${code})`)),
  products: (company) => namesOf(company, "sold"),
  wanted_products: (company) => namesOf(company, "wanted"),
  product_details: ({ products }) => products.flatMap(detailsOf).join("\n"),
  description: ({ description }) => description,
  advertisement: ({ advertisement }) => advertisement,
  business_types: ({ businessTypes }) => list(businessTypes),
  certifications: ({ certifications }) => list(certifications),
  employees: headcountOf,
  annual_sales: ({ annualSales }) => annualSales,
  assets: ({ assets }) => assets,
  currency: ({ currency }) => currency,
  year_founded: ({ yearFounded }) => yearFounded,
  sic: ({ sicCodes }) => list(sicCodes),
  naics: ({ naicsCodes }) => list(naicsCodes),
  former_names: ({ formerNames }) => list(formerNames),
  source: ({ source }) => source,
  listing_page: ({ slug }, { origin }) => `${origin}/companies/${slug}`,
};
