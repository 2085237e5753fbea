import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, expect, it, vi } from "vitest";
import { temporaryStore } from "@/test/stores";
import { importCommand } from "./import";

const store = await temporaryStore("embedded");
afterAll(() => store.remove());
vi.stubEnv("EID_DATA_DIR", store.settings.dataDir);
vi.stubEnv("DATABASE_URL", "");
const log = vi.spyOn(console, "log").mockImplementation(() => {});

const input = join(store.settings.dataDir, "companies.csv");
const report = join(store.settings.dataDir, "problems.csv");

it("prints a summary, and writes a report in which no cell can run as a formula", async () => {
  await writeFile(input, "name,sic,employees,Fax\nAcme,3593,5,\n,3593,5,\n=1+2,3593,many,\n");
  await importCommand(input, { refused: report });
  expect(log.mock.lastCall?.[0]).toMatch(
    /"Fax".*2 created, 0 updated, 0 unchanged, 1 refused.*2 by a given SIC code.*line 3: The row has no company name/s,
  );
  expect(parse(await readFile(report), { bom: true, columns: true })).toMatchObject([
    { line: "3", kind: "refused" },
    { line: "4", kind: "flagged", name: "'=1+2", reason: expect.stringContaining("many") },
  ]);
});

it("fails, with every reason, when no row could be imported", async () => {
  await writeFile(input, `name,city\n${",Dayton\n".repeat(30)}`);
  await expect(importCommand(input)).rejects.toThrow(/No company was imported/);
  expect(log.mock.lastCall?.[0]).toContain("line 31: The row has no company name.");
});

it("writes no report over the file to import, and says when it cannot write one", async () => {
  await writeFile(input, "name\nAcme");
  await expect(importCommand(input, { refused: input })).rejects.toThrow(/would overwrite/);
  await expect(importCommand(input, { refused: join(report, "no", "where.csv") })).rejects.toThrow(/Cannot write/);
  expect(await readFile(input, "utf8")).toBe("name\nAcme");
});
