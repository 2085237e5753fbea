import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import * as fc from "fast-check";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { packagePath } from "@/lib/paths";
import type { StoreSettings } from "@/lib/settings";
import { EVENTUALLY, hostPid, openForTest, storeForTest } from "@/test/db/fixtures";
import { LACKS_POSTGRES, temporaryPostgres } from "@/test/temporary-postgres";

const WRITER = packagePath("node_modules/.cache/eid/writer-process.mjs");
const DELAYS_MS = await fc.sample(fc.noBias(fc.nat(60)), { seed: 8, numRuns: 50 });
const TIMEOUT = 600_000;

// Bundled once, because compiling it in every round would take longer than all the rest.
beforeAll(async () => {
  await build({
    entryPoints: [packagePath("test/db/writer-process.ts")],
    outfile: WRITER,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["@prisma/*", "@electric-sql/*", "fs-native-extensions", "pg"],
    alias: { "@": packagePath(".") },
    define: { "import.meta.url": JSON.stringify(pathToFileURL(packagePath("lib/paths.ts"))) },
  });
});

/** Kills a writer in mid-work fifty times, in some rounds just after its database. */
async function expectNothingLost(settings: StoreSettings, killDatabase: (round: number) => unknown) {
  const { prisma } = await openForTest(settings);
  const acknowledged: string[] = [];
  for (const [round, delay] of DELAYS_MS.entries()) {
    const writer = spawn(process.execPath, [WRITER, JSON.stringify(settings), `${round}`]);
    onTestFinished(() => void writer.kill("SIGKILL"));
    const [errors, closed] = [text(writer.stderr), once(writer, "close")];
    const lines = createInterface(writer.stdout).on("line", (line) => acknowledged.push(line));
    expect(await Promise.race([once(lines, "line"), errors])).toEqual([`${round}x0`]);
    await setTimeout(delay);
    await killDatabase(round);
    writer.kill("SIGKILL");
    await closed;
    await expect.poll(() => prisma.company.count(), EVENTUALLY).toBeGreaterThanOrEqual(2 * acknowledged.length);
  }

  const saves = await prisma.$queryRaw<{ source: string; rows: number[] }[]>`
    SELECT source, ARRAY[count(*), count(product.company_id), count(change.company_id)]::int[] AS rows
    FROM company LEFT JOIN product ON product.company_id = company.id
      LEFT JOIN company_change change ON change.company_id = company.id
    GROUP BY source`;
  expect(saves.map(({ source }) => source)).toEqual(expect.arrayContaining(acknowledged));
  expect(saves.filter(({ rows }) => `${rows}` !== "2,2,2")).toEqual([]);
}

it("keeps every acknowledged save, and no half of one, in the embedded database", { timeout: TIMEOUT }, async () => {
  const settings = await storeForTest("embedded");
  await expectNothingLost(settings, (round) => round % 5 === 4 && process.kill(hostPid(settings), "SIGKILL"));
});

it.skipIf(LACKS_POSTGRES)("does the same on a Postgres server", { timeout: TIMEOUT }, async () => {
  const server = await temporaryPostgres();
  onTestFinished(server.remove);
  await expectNothingLost(
    { dataDir: "unused", databaseUrl: server.url },
    (round) => round % 10 === 9 && server.stop("immediate").then(server.start),
  );
});
