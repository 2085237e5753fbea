import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type Database, openDatabase } from "@/lib/db/database";
import { companyBySlug } from "@/lib/directory/read-companies";
import { readState } from "@/lib/directory/state";
import type { FileCompany } from "@/lib/matching/filing";
import { loadEngine } from "@/lib/service/load-engine";
import { STORE_KINDS, type TemporaryStore, temporaryStore } from "@/test/stores";
import { type ImportOptions, importFile } from "./import-file";

describe.each(STORE_KINDS)("an import into %s", (kind) => {
  let store: TemporaryStore;
  let database: Database;
  let fileCompany: FileCompany;
  beforeAll(async () => {
    store = await temporaryStore(kind);
    database = await openDatabase(store.settings);
    ({ fileCompany } = await loadEngine(database.prisma));
  });
  afterAll(async () => {
    await database.close();
    await store.remove();
  });

  async function run(lines: string[], onProgress?: ImportOptions["onProgress"]) {
    const path = join(store.settings.dataDir, "companies.csv");
    await writeFile(path, lines.join("\n"));
    return importFile(database.prisma, path, { fileCompany, onProgress });
  }

  it("files each company, accounts for each row, and changes nothing the second time", async () => {
    const lines = [
      "name,city,region,sic,naics,products",
      '"ACME CO., LTD.",Dayton,Ohio,3593,,',
      "Qwzx,Dayton,OH,0000,,",
      "Acme Co Ltd,Dayton,OH,,,",
      "Beta,Akron,OH,,327320,",
      "Gamma,Akron,OH,,,Wooden pallets; Skids",
    ];
    const first = await run(lines);
    expect(first).toMatchObject({
      created: 4,
      refused: 1,
      flagged: 1,
      filed: { given: 1, crosswalk: 1, classifier: 1, none: 1 },
      placed: 4,
      problems: [
        { line: 3, kind: "flagged", reason: expect.stringContaining("SIC 0000") },
        { line: 4, kind: "refused", reason: expect.stringContaining("line 2") },
      ],
    });
    expect(await companyBySlug(database.prisma, "qwzx-dayton")).toMatchObject({ sicCodes: ["0000"] });

    const state = await readState(database.prisma);
    expect(await run(lines)).toEqual({ ...first, created: 0, unchanged: 4 });
    expect(await readState(database.prisma)).toEqual(state);
  });

  it("adds phone numbers from a second file and leaves the codes alone", async () => {
    await run(["name,city,sic", "Delta Bakery,Dayton,3593;0000"]);
    expect(await run(["Company,Town,Tel", "Delta Bakery,Dayton,+1 555 0100"])).toMatchObject({
      updated: 1,
      flagged: 0,
    });
    expect(await companyBySlug(database.prisma, "delta-bakery-dayton")).toMatchObject({
      phone: "+1 555 0100",
      industries: [{ code: "3593", origin: "given" }],
    });
  });

  it("finds a duplicate many batches later, and reports progress to the end", async () => {
    const rows = Array.from({ length: 750 }, (_, number) => `Plant ${number},2448,${"Pallets. ".repeat(20)}`);
    const shares: number[] = [];
    const summary = await run(["name,sic,description", ...rows, "PLANT 0,,"], (done, total) =>
      shares.push(done / total),
    );
    expect(summary).toMatchObject({ created: 750, problems: [{ line: 752, kind: "refused" }] });
    expect(shares[0]).toBeLessThan(1);
    expect(shares.at(-1)).toBe(1);
  });
});
