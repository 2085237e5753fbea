import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { EVENTUALLY, openForTest, storeForTest } from "@/test/db/fixtures";

it("analyses a table that grows and vacuums one that is rewritten, but leaves a tiny one without statistics", async () => {
  const { prisma } = await openForTest(await storeForTest("embedded"));
  const statistics = (table: string) => prisma.$queryRaw`
    SELECT reltuples::int AS rows, vacuum_count::int AS vacuums
    FROM pg_stat_user_tables JOIN pg_class ON oid = relid WHERE relid = ${table}::regclass`;

  await prisma.$executeRaw`INSERT INTO company (slug, identity, name) SELECT n, n, n FROM generate_series(1, 3000) n`;
  await expect.poll(() => statistics("company"), EVENTUALLY).toEqual([{ rows: 3000, vacuums: 0 }]);
  await prisma.company.updateMany({ data: { city: "Lyon" } });
  await expect.poll(() => statistics("company"), EVENTUALLY).toEqual([{ rows: 3000, vacuums: 1 }]);
  expect(await statistics("directory_state")).toEqual([{ rows: -1, vacuums: 0 }]);
});

it("cuts the write-ahead log back after a burst of writes", async () => {
  const settings = await storeForTest("embedded");
  const { prisma } = await openForTest(settings);
  await prisma.$executeRaw`
    SELECT pg_logical_emit_message(true, 'filler', repeat('x', 1024 * 1024)) FROM generate_series(1, 200)`;
  const segments = () => readdirSync(join(settings.dataDir, "postgres/pg_wal")).filter((name) => name.length === 24);
  await expect.poll(() => segments().length * 16, EVENTUALLY).toBeLessThanOrEqual(144);
});
