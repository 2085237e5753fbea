import { words } from "@/lib/text/tokens";
import { cellText, oneLine } from "./cell-text";

/** Each column, with the other headers that mean it, the surest first. Beside "Company", "Name" is a person's. */
const HEADERS = {
  name:
    "company name, business name, legal name, organization name, organisation name, supplier name, vendor name, " +
    "firm name, company, business, organization, organisation, supplier, vendor, firm, name, trade name, facility name",
  former_names: "former name, previous names, previous name, formerly, formerly known as, other names",
  street: "street address, address, address line, addr, physical address, full address",
  city: "town, city town, town city, locality, municipality, city state zip, city state, location",
  region: "state, province, state province, province state, state region, state code, province code, prov, st",
  postal_code: "zip, zip code, post code, postal, zip postal code, postal zip code, zip postal",
  country: "country code, country name, country region",
  website: "web, url, website url, website address, web address, home page, web page, domain, www",
  email: "email address, contact email",
  phone: "phone number, phone no, telephone, telephone number, tel, contact phone",
  sic: "sic code, sic codes, primary sic, primary sic code, secondary sic, secondary sic code",
  naics: "naics code, naics codes, primary naics, primary naics code, secondary naics, secondary naics code",
  products: "product, products services, products and services, product list, products sold, main products, services",
  wanted_products: "products wanted, wanted, buys",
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
]);

export interface Header {
  labels: string[];
  /** Where each column's cells are in a row. */
  positions: Map<Column, number[]>;
  /** Headers that name no column, or one that another header took. */
  ignored: string[];
}

const keyOf = (label: string): string => words(label).join("");

const MEANINGS = new Map(
  (Object.keys(HEADERS) as Column[]).flatMap((column) =>
    // A later entry replaces an earlier one, so a column that lists its own name gives it that rank.
    [column, ...HEADERS[column].split(", ")].map((label, rank) => [keyOf(label), { column, rank }] as const),
  ),
);

function meaningOf(label: string): { column: Column; rank: number } | undefined {
  const key = keyOf(label.replace(/\((s|required|optional)\)/gi, "")).replace(/(?<=\D)\d{1,4}$/, "");
  return MEANINGS.get(key) ?? MEANINGS.get(key.replace(/^(company|business)/, ""));
}

export function readHeader(cells: string[]): Header {
  const labels = cells.map((cell) => oneLine(cellText(cell)));
  const known = labels.flatMap((label, position) => {
    const meaning = meaningOf(label);
    return meaning ? [{ ...meaning, position }] : [];
  });
  const positions = new Map<Column, number[]>();
  for (const column of new Set(known.map((meaning) => meaning.column))) {
    const rivals = known.filter((meaning) => meaning.column === column);
    const chosen = REPEATABLE.has(column) ? rivals : rivals.sort((a, b) => a.rank - b.rank).slice(0, 1);
    positions.set(
      column,
      chosen.map(({ position }) => position),
    );
  }
  const used = new Set([...positions.values()].flat());
  return { labels, positions, ignored: labels.filter((label, position) => label && !used.has(position)) };
}
