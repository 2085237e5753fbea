import { expect, type Page } from "@playwright/test";
import { stringify } from "csv-stringify/sync";
import { type Directory, startDirectory } from "./directory";
import { test as base, companyCount } from "./fixtures";

export const BAKERY_COUNT = 205;
const CONTACTS_PER_DAY = 210;
export const ACIDS = ["acadia-acids-portland", "berkshire-citrates-pittsfield", "casco-chemical-bath"] as const;
const bakerySlug = (number: number) => `rye-house-${number}-dayton`;
export const bakerySlugs = (length: number) => Array.from({ length }, (_, index) => bakerySlug(index + 1));

const COMPANIES = [
  {
    name: "Acadia Acids",
    street: "12 Wharf Street",
    city: "Portland",
    region: "ME",
    website: "https://acadia.example",
    email: "sales+acid@acadia.example",
    phone: "+1 207 555 0100",
    sic: "2869",
    products: "Citric acid, food grade, purity 99.8%, 25 kg bags; Sodium citrate",
    wanted_products: "Molasses",
    description: "=1+1 is no formula. Ask orders@acadia.example about citric acid.",
    advertisement: "Samples sent the same day.",
    business_types: "manufacturer",
    certifications: "ISO 9001; HACCP",
    employees: "50-99",
    annual_sales: "$12M",
    year_founded: "1962",
    source: "A trade register",
  },
  {
    name: "Berkshire Citrates",
    city: "Pittsfield",
    region: "MA",
    email: "hello@berkshire.example",
    sic: "2869",
    products: "Citric acid, 50 lb drums",
    employees: "10-19",
  },
  { name: "Casco Chemical", city: "Bath", region: "ME", phone: "207-555-0111", sic: "5169", products: "Citric acid" },
  ...Array.from({ length: BAKERY_COUNT }, (_, index) => ({
    name: `Rye House ${index + 1}`,
    city: "Dayton",
    region: "OH",
    email: `wholesale.orders.department@rye-house-${index + 1}.example`,
    sic: "2051",
    products: "Rye bread",
  })),
  ...["Alder", "Birch", "Cedar"].map((wood) => ({
    name: `${wood} Pallets`,
    email: `sales@${wood}.example`,
    sic: "2448",
  })),
];

export const COMPANY_COUNT = COMPANIES.length;
let visitors = 0;

/** Tests on firms with contact details. Each comes through a trusted proxy from an address, and an allowance, of its own. */
export const test = base.extend<object, { directory: Directory }>({
  directory: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const directory = await startDirectory({
        EID_TRUSTED_PROXIES: "127.0.0.1",
        EID_CONTACTS_PER_DAY: `${CONTACTS_PER_DAY}`,
      });
      try {
        await directory.importCsv(stringify(COMPANIES, { header: true }));
        await expect.poll(() => companyCount(directory), { timeout: 60_000 }).toBe(COMPANY_COUNT);
        await use(directory);
      } finally {
        await directory.stop();
      }
    },
    { scope: "worker", timeout: 180_000 },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  extraHTTPHeaders: ({}, use) => use({ "X-Forwarded-For": `192.0.2.${++visitors}` }),
});

export function comparedNames(page: Page) {
  return page.getByRole("region", { name: "Comparison" }).locator("thead").getByRole("link");
}
