import { randomBytes } from "node:crypto";
import { cp } from "node:fs/promises";
import { expect, it } from "vitest";
import { saveCompanies } from "@/lib/directory/save";
import { enqueue } from "@/lib/jobs/queue";
import { runToEnd } from "@/lib/jobs/run";
import { firm, writer } from "@/test/company-store";
import { EVENTUALLY, openForTest, storeForTest } from "@/test/db/fixtures";
import { CAN_MOUNT, smallDisk } from "@/test/small-disk";
import { explainDatabaseError } from "./database";

const FULL = { code: "disk_full", status: 507, message: expect.stringMatching(/^The disk is full\. Make room/) };

it.runIf(CAN_MOUNT)(
  "names a full disk, loses nothing, and goes on once there is room",
  { timeout: 180_000 },
  async () => {
    const disk = await smallDisk(120);
    const settings = { dataDir: `${disk.folder}/data` };
    await cp((await storeForTest("embedded")).dataDir, settings.dataDir, { recursive: true });
    const database = await openForTest(settings);
    const { prisma } = database;
    // Random, so that Postgres cannot compress it.
    const save = (name: string) =>
      saveCompanies(prisma, [firm(name, { description: randomBytes(9000).toString("hex") })], writer);
    await save("Before");

    // A table that cannot grow fails one statement.
    const job = await runToEnd({ database, settings }, await enqueue(prisma, { kind: "saving" }), async () => {
      await disk.fill();
      await save("In a job").finally(disk.makeRoom);
    });
    expect(job).toMatchObject({ state: "failed", error: FULL.message });
    await save("Between");

    // A write-ahead log that cannot grow ends the host, and keeps another from starting.
    await disk.fill();
    await prisma.$executeRaw`SELECT pg_switch_wal()`;
    await expect(prisma.directoryState.updateMany({ data: { revision: { increment: 1 } } })).rejects.toThrow();
    await expect.poll(() => save("Refused").catch(explainDatabaseError), EVENTUALLY).toMatchObject(FULL);

    await disk.makeRoom();
    await save("After");
    const companies = await prisma.company.findMany({ orderBy: { id: "asc" } });
    expect(companies.map(({ name }) => name)).toEqual(["Before", "Between", "After"]);
  },
);
