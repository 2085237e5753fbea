import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { type Database, openDatabase } from "@/lib/db/database";
import { editCompany } from "@/lib/directory/edit";
import { mergeCompanies } from "@/lib/directory/merge-companies";
import { blankProfile, type Company } from "@/lib/directory/profile";
import { companiesById, companyBySlug } from "@/lib/directory/read-companies";
import { saveCompanies, type Writer } from "@/lib/directory/save";
import { readState } from "@/lib/directory/state";
import { searchQuerySchema } from "@/lib/search/query";
import { loadEngine } from "@/lib/service/load-engine";
import { openDirectory } from "@/lib/service/open-directory";
import { STORE_KINDS, type TemporaryStore, temporaryStore } from "@/test/stores";
import { exportCommand } from "./export";
import { type ImportCommandOptions, importCommand } from "./import";
import { listCommand, undoCommand } from "./import-history";

const log = vi.spyOn(console, "log").mockImplementation(() => {});
const printed = (): string => log.mock.lastCall?.[0];

function use({ settings }: TemporaryStore) {
  vi.stubEnv("EID_DATA_DIR", settings.dataDir);
  vi.stubEnv("DATABASE_URL", settings.databaseUrl ?? "");
}

describe.each(STORE_KINDS)("an import into %s", { timeout: 180_000 }, (kind) => {
  let store: TemporaryStore;
  let database: Database;
  let writer: Writer;
  beforeAll(async () => {
    store = await temporaryStore(kind);
    database = await openDatabase(store.settings);
    writer = { actor: "admin", fileCompany: (await loadEngine(database.prisma)).fileCompany };
    await saveCompanies(database.prisma, [blankProfile("Make Believe")], { ...writer, isSample: true });
    use(store);
  });
  afterAll(async () => {
    await database.close();
    await store.remove();
  });

  const path = (name: string) => join(store.settings.dataDir, name);
  const rowsIn = async (name: string) => parse(await readFile(path(name)), { bom: true, columns: true });
  const company = async (slug: string) => (await companyBySlug(database.prisma, slug)) as Company;

  async function run(lines: string[], options?: ImportCommandOptions) {
    await writeFile(path("in.csv"), lines.join("\n"));
    await importCommand(path("in.csv"), options);
    return printed();
  }

  it("accounts for each row, in a dry run as in earnest, and changes nothing the second time", async () => {
    const lines = [
      "name,city,region,sic,naics,products,Fax",
      '"ACME CO., LTD.",Dayton,Ohio,3593,,,',
      "=Qwzx,Dayton,OH,0000,,,",
      "Acme Co Ltd,Dayton,OH,,,,",
      "Beta Mills,Akron,OH,,327320,,",
      ",Akron,OH,,,,",
      "Gamma,Akron,OH,,,Wooden pallets; Skids,",
    ];
    const summary =
      /"Fax".*4 created, 0 updated, 0 unchanged, 1 duplicate, 1 refused.*1 by NAICS.*line 6: The row has no/s;
    const before = await readState(database.prisma);
    expect(await run(lines, { dryRun: true })).toMatch(summary);
    expect([await readState(database.prisma), await database.prisma.import.count()]).toEqual([before, 0]);

    expect(await run(lines, { report: path("report.csv") })).toMatch(summary);
    expect(await rowsIn("report.csv")).toMatchObject([
      { line: "2", status: "created", reason: "A new company.", page: "/companies/acme-co-ltd-dayton" },
      { line: "3", status: "created", flagged: "yes", name: "'=Qwzx", reason: expect.stringContaining("SIC 0000") },
      { line: "4", status: "duplicate" },
      { line: "5", status: "created" },
      { line: "6", status: "refused", page: "" },
      { line: "7", status: "created" },
    ]);
    const after = await readState(database.prisma);
    expect(await run(lines)).toContain("0 created, 0 updated, 4 unchanged, 1 duplicate");
    expect([await readState(database.prisma), await database.prisma.importChunk.count()]).toEqual([after, 0]);
  });

  it("gives refused rows that can be mended and imported, with the mapping built in", async () => {
    const lines = ["Wer;Wo;Phone;Tel", "Eta;Kent;;", ";Lima;12345;+1 555 0100"];
    await run(lines, { map: ["Wer=name", "Wo=city", "Tel=phone"], refused: path("refused.csv") });
    const refused = await readFile(path("refused.csv"), "utf8");
    expect(refused).toContain("line 3: The row has no company name.");
    expect(await run([refused.replace(",,Lima", ",Theta,Lima")])).toContain("1 created");
    expect(await company("theta-lima")).toMatchObject({ phone: "+1 555 0100" });
  });

  it("gathers a company's products from rows many batches apart, and stores no row for each", async () => {
    const plants = Array.from({ length: 2100 }, (_, n) => `Plant ${n},2448,Skids,`);
    const lines = ["name,sic,Product name,Price", "Iota,2448,Pallets,$9", ...plants, "IOTA,,Crates,$20"];
    expect(await run(lines, { dryRun: true })).toContain("2,101 created, 0 updated, 0 unchanged, 1 duplicate");
    const undo = (await run(lines)).match(/--undo (\d+)/)?.[1] ?? "";
    expect((await company("iota")).products).toMatchObject([
      { name: "Pallets", attributes: { Price: "$9" } },
      { name: "Crates", attributes: { Price: "$20" } },
    ]);
    expect(await database.prisma.importBatch.count({ where: { importId: Number(undo) } })).toBeLessThan(10);
    const again = await run(lines);
    expect(again).toContain("0 created, 0 updated, 2,101 unchanged");

    await undoCommand(undo);
    expect(printed()).toContain("2,101 kept");
    await undoCommand(again.match(/--undo (\d+)/)?.[1] ?? "");
    expect([printed(), await company("iota")]).toEqual([expect.stringContaining("2,101 removed"), undefined]);
    await expect(undoCommand(undo)).rejects.toThrow(/has been undone/);
    await listCommand();
    expect(printed()).toMatch(new RegExp(`^${undo} .* in.csv {2}Undone`, "m"));
  });

  it("restores what it had changed when it is undone", async () => {
    await run(["name,city,sic,phone", "Delta Bakery,Dayton,2051,555 0100"]);
    const summary = await run(["Company,Town,Tel", "Delta Bakery,Dayton,555 0199"]);
    expect(await company("delta-bakery-dayton")).toMatchObject({ phone: "555 0199", sicCodes: ["2051"] });
    await undoCommand(summary.match(/--undo (\d+)/)?.[1] ?? "");
    expect(await company("delta-bakery-dayton")).toMatchObject({ phone: "555 0100" });
  });

  it("leaves the companies that a later file lists when it is undone, until that is undone too", async () => {
    const numberOf = (summary: string) => summary.match(/--undo (\d+)/)?.[1] ?? "";
    const listed = async () => (await Promise.all(["rho", "tau", "phi"].map(company))).map((each) => each?.name);
    const earlier = numberOf(await run(["name,sic", "Rho,2051", "Tau,2051", "Phi,2051"]));
    const later = numberOf(await run(["name,sic", "Rho,2051", "Tau,2052"]));
    await undoCommand(earlier);
    expect(await listed()).toEqual(["Rho", "Tau", undefined]);
    await undoCommand(later);
    expect(await listed()).toEqual([undefined, undefined, undefined]);
  });

  it("leaves no value of two imports that are undone, the earlier first", async () => {
    const imported = async (phone: string, description: string) =>
      (await run(["name,sic,phone,description", `Psi,2051,${phone},${description}`])).match(/--undo (\d+)/)?.[1] ?? "";
    await imported("555 0100", "Bread");
    for (const id of [await imported("555 0101", "Cakes"), await imported("555 0102", "Cakes")]) await undoCommand(id);
    expect(await company("psi")).toMatchObject({ phone: "555 0100", description: "Bread" });
  });

  it("keeps a code that is no industry, and files the company as near as it can", async () => {
    await run(["name,sic,naics", "Kappa,6770,", "Lambda,2800,", "Mu,,333315"]);
    expect(await company("lambda")).toMatchObject({ sicCodes: ["2800"], industries: [{ code: "28" }] });
    expect(await company("kappa")).toMatchObject({
      sicCodes: ["6770"],
      industries: [{ code: expect.stringMatching(/^67/) }],
    });
    expect(await company("mu")).toMatchObject({
      naicsCodes: ["333315"],
      industries: expect.arrayContaining([expect.anything()]),
    });
  });

  it("knows a company by its website, but keeps two plants on one domain apart", async () => {
    const rows = [
      "Nu Tools,Kent,OH,nu.example",
      "Nu Tools Inc,Kent,OH,https://www.nu.example/",
      "Nu Tools,Waco,TX,nu.example",
    ];
    expect(await run(["name,city,state,website", ...rows])).toContain("2 created, 0 updated, 0 unchanged, 1 duplicate");
  });

  it("leaves an admin's correction, and says so", async () => {
    await run(["name,sic", "Xi,3593"]);
    const { id, ...profile } = await company("xi");
    await editCompany(
      database.prisma,
      { id, profile: { ...profile, sicCodes: ["3594"] }, industries: ["3594"] },
      writer,
    );
    expect(await run(["name,sic", "Xi,3593"])).toContain("correction was kept: sic codes");
    expect(await company("xi")).toMatchObject({ sicCodes: ["3594"], industries: [{ code: "3594", origin: "admin" }] });
  });

  it("leads to one company after a merger, and counts one with two codes once", async () => {
    await run(["name,city,sic", "Omicron,Kent,3561;3563"]);
    const [keep, drop] = [await company("acme-co-ltd-dayton"), await company("beta-mills-akron")];
    await mergeCompanies(database.prisma, { keepId: keep.id, dropId: drop.id }, writer);
    expect(await run(["name,city,region", "Beta Mills,Akron,OH"])).toContain("0 created");
    const directory = await openDirectory(store.settings);
    const search = (query: object) => directory.service.search(searchQuerySchema.parse(query));
    const [byName, byCode] = [await search({ product: "Beta Mills" }), await search({ sic: "356" })];
    await directory.database.close();
    expect(byName.results[0]?.name).toBe(keep.name);
    expect(byCode.total).toBe(1);
    await exportCommand(path("all.csv"));
    expect((await readFile(path("all.csv"), "utf8")).match(/^Omicron/gm)).toHaveLength(1);
  });

  it("of an export changes nothing, and gives an empty directory the same companies", async () => {
    async function companiesIn({ prisma }: Database) {
      const where = { status: "published", isSample: false } as const;
      const ids = (await prisma.company.findMany({ where, orderBy: { slug: "asc" } })).map(({ id }) => id);
      return (await companiesById(prisma, ids)).map((each) => ({ ...each, id: 0, confirmedAt: null }));
    }
    await run(["name,Product name,Price", "Pi,Pallets,$9", "Pi,Crates,=1+1"]);
    const [state, companies] = [await readState(database.prisma), await companiesIn(database)];
    for (const name of ["all.csv", "all.XLSX", "all.json"]) {
      await exportCommand(path(name));
      await importCommand(path(name));
      expect(printed()).toContain(`0 created, 0 updated, ${companies.length} unchanged, 0 refused`);
    }
    expect(await readState(database.prisma)).toEqual(state);
    expect(await readFile(path("all.json"), "utf8")).not.toContain("Make Believe");

    const empty = await temporaryStore(kind);
    const other = await openDatabase(empty.settings);
    try {
      use(empty);
      await importCommand(path("all.XLSX"));
      expect(await companiesIn(other)).toEqual(companies);
    } finally {
      use(store);
      await other.close();
      await empty.remove();
    }
  });

  it("publishes nothing of a file whose last line is past a limit", async () => {
    await expect(run(["name", "Chi", "x".repeat(1_100_000)])).rejects.toThrow(/Line 3/);
    expect(await company("chi")).toBeUndefined();
  });

  it("fails, with the reasons, when no row could be imported", async () => {
    await expect(run(["name,city", ",Dayton"])).rejects.toThrow(/No company was imported/);
    expect(printed()).toContain("line 2: The row has no company name.");
  });

  it("writes no report over the file to import, and says when it cannot write one", async () => {
    await expect(run(["name", "Acme"], { refused: path("in.csv") })).rejects.toThrow(/would overwrite/);
    await expect(run(["name", "Acme"], { report: path("no/where.csv") })).rejects.toThrow(/Cannot write/);
    await expect(exportCommand(path("all.xls"))).rejects.toThrow(/End it in .csv/);
  });
});
