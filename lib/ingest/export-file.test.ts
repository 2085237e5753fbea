import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { blankProfile, type Company, type Profile } from "@/lib/directory/profile";
import { bufferSource } from "@/lib/files/source";
import { sheetCells } from "@/test/workbooks";
import { readCompanies } from "./entries";
import { writeExport, writeWhole } from "./export-file";

const context = { origin: "https://eid.example", sic: loadCatalog().sic };
const product = (name: string, role: "sold" | "wanted") => ({
  name,
  role,
  description: null,
  goodsCode: null,
  attributes: {},
});

const FULL: Profile = {
  ...blankProfile('Müller, "Söhne" & 株式会社'),
  formerNames: ["Müller Bros", "M, Inc."],
  street: "1 Main St, Unit 2",
  city: "Bedford",
  region: "MA",
  postalCode: "01730",
  country: "US",
  website: "https://mueller.example/?a=1&b=2",
  email: "sales@mueller.example",
  phone: "+1 781 555 0100",
  sicCodes: ["0111", "3593"],
  naicsCodes: ["333995"],
  products: [product('12" pipe, steel', "sold"), product("-40 °C seals", "sold"), product("Steel bar", "wanted")],
  description: "First line.\n- A point\nLast; =1+1",
  advertisement: "@home <b>now</b>",
  businessTypes: ["manufacturer", "service"],
  certifications: ["ISO 9001", "HACCP"],
  employeesMin: 10,
  employeesMax: 19,
  annualSales: 1_500_000,
  assets: 0,
  currency: "EUR",
  yearFounded: 1962,
  source: "A register",
};
const FORMULAS = [
  "=1+1",
  "+A1",
  "-A1",
  "@SUM(A1)",
  '=HYPERLINK("https://a.example","A")',
  "＝1+1",
  "a;=1+1",
  "a\n=1+1",
  '="01730"',
  "'=1",
  "N/A",
  "[1]",
  "#REF!",
  "_x000D_ 😀",
];
const PROFILES: Profile[] = [
  FULL,
  { ...blankProfile("Large"), employeesMin: 1000, country: "NA" },
  { ...blankProfile("Small"), employeesMax: 9 },
  { ...blankProfile("Exact"), employeesMin: 75, employeesMax: 75 },
  { ...blankProfile("None"), formerNames: ["A; B"], certifications: ["C, D"], products: [product("- E; =F", "sold")] },
  ...FORMULAS.map((description, index) => ({ ...blankProfile(`=Firm ${index}`), description })),
];
const COMPANIES = PROFILES.map(
  (profile, id): Company => ({
    ...profile,
    id,
    slug: `c-${id}`,
    industries: [],
    status: "published",
    isSample: id === 1,
    confirmedAt: null,
  }),
);

async function readBack(bytes: Uint8Array) {
  const entries = [];
  for await (const entry of readCompanies(bufferSource("export", Buffer.from(bytes)), context.sic)) entries.push(entry);
  return entries;
}

describe.each(["csv", "xlsx", "json", "jsonl"] as const)("a whole export as %s", (format) => {
  const write = (companies: Company[]) =>
    buffer(writeWhole(format, [companies.slice(0, 2), companies.slice(2)], context));
  const [first] = COMPANIES as [Company];

  it("is read back to the same profiles, with no flag", async () => {
    expect(await readBack(await write(COMPANIES))).toEqual(
      PROFILES.map((profile, id) => ({
        line: expect.any(Number),
        profile: { ...profile, slug: `c-${id}` },
        flags: [],
      })),
    );
  });

  it("keeps an admin's filings, and the details of more products than a row holds", async () => {
    const products = Array.from({ length: 900 }, (_, n) => ({
      ...product(`Bolt ${n}`, n < 800 ? "sold" : "wanted"),
      description: "Zinc; =1\nplated",
      goodsCode: "7318.15",
      attributes: { name: `M${n}`, "Unit price": "-5%" },
    }));
    const industries = [{ code: "0111", origin: "admin" as const, confidence: 1 }];
    const entries = await readBack(await write([{ ...first, products, industries }]));
    expect(entries[0]).toMatchObject({ profile: { industries: ["0111"] } });
    expect(entries.flatMap((entry) => ("profile" in entry ? entry.profile.products : []))).toEqual(products);
  });
});

describe("a buyer's CSV export", () => {
  it("is read back by an import to the same profiles, but for the samples", async () => {
    expect(await readBack(await writeExport("csv", COMPANIES, context))).toMatchObject(
      PROFILES.map((profile, id) =>
        id === 1 ? { refusal: expect.stringContaining("sample") } : { profile, flags: [] },
      ),
    );
  });

  it("begins no cell with a formula's sign, whichever delimiter a spreadsheet assumes", async () => {
    const csv = Buffer.from(await writeExport("csv", COMPANIES, context));
    const cells = [...parse(csv, { bom: true }).flat(), ...csv.toString().split(/[;\t\n]/)];
    expect(cells.filter((cell) => /^[ "]*[=+\-@＝]/.test(cell))).toEqual([]);
  });

  it("marks the samples", async () => {
    const csv = Buffer.from(await writeExport("csv", COMPANIES, context));
    const rows = parse<Record<string, string>>(csv, { bom: true, columns: true });
    expect(rows.filter(({ sample }) => sample)).toMatchObject([
      { name: "Large", listing_page: "https://eid.example/companies/c-1" },
    ]);
  });
});

describe("an Excel export", () => {
  it("holds every text as it is, and no formula", async () => {
    const bytes = await writeExport("xlsx", COMPANIES, context);
    const [header = [], ...rows] = await sheetCells(bytes);
    const column = (name: string) => rows.map((row) => row[header.indexOf(name)]?.replace("\u200b", "") || null);
    expect(column("name")).toEqual(PROFILES.map(({ name }) => name));
    expect(column("description")).toEqual(PROFILES.map(({ description }) => description));
    expect([column("postal_code")[0], column("annual_sales")[0]]).toEqual(["01730", "1500000"]);
    const sheet = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"] ?? new Uint8Array());
    expect(sheet).toContain("<v>1500000</v>");
    expect(sheet).not.toMatch(/<f[ >]/);
  });
});
