import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { blankProfile, type Company, type Profile } from "@/lib/directory/profile";
import { readEntries } from "./entries";
import { writeExport } from "./export-file";
import { openCompanyFile } from "./import-file";
import { readLines } from "./text-file";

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
];
const PROFILES: Profile[] = [
  FULL,
  { ...blankProfile("Large"), employeesMin: 1000, country: "NA" },
  { ...blankProfile("Small"), employeesMax: 9 },
  { ...blankProfile("Exact"), employeesMin: 75, employeesMax: 75 },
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

describe("a CSV export", () => {
  it("is read back by an import to the same profiles, with no flag", async () => {
    const folder = await mkdtemp(join(tmpdir(), "eid-export-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, "export.csv"), await writeExport("csv", COMPANIES, context));
    const file = await openCompanyFile(join(folder, "export.csv"));
    const entries = [];
    for await (const entry of readEntries(readLines(file), file, context.sic)) entries.push(entry);
    expect(entries).toEqual(PROFILES.map((profile) => ({ line: expect.any(Number), profile, flags: [] })));
    expect(file.header.ignored).toEqual(["sample", "filed_under", "product_details", "listing_page"]);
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
    const [header = [], ...rows] = await readSheet(Buffer.from(bytes));
    const column = (name: string) => rows.map((row) => row[header.indexOf(name)]);
    expect(column("name")).toEqual(PROFILES.map(({ name }) => name));
    expect(column("description")).toEqual(PROFILES.map(({ description }) => description));
    expect([column("postal_code")[0], column("annual_sales")[0]]).toEqual(["01730", 1_500_000]);
    const sheet = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"] ?? new Uint8Array());
    expect(sheet).toContain("<c ");
    expect(sheet).not.toMatch(/<f[ >]/);
  });
});
