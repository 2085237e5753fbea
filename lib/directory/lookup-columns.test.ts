import { cp } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { openDatabase } from "@/lib/db/database";
import { embeddedEndpoint } from "@/lib/db/embedded/endpoint";
import { migrate } from "@/lib/db/migrate";
import { packagePath } from "@/lib/paths";
import { firm, writer } from "@/test/company-store";
import { temporaryStore } from "@/test/stores";
import { readEditable } from "./edit";
import { listCompanies } from "./list-companies";
import { saveCompanies } from "./save";

it("opens a company stored under the first migration whole, and finds its duplicates", async () => {
  const store = await temporaryStore("embedded");
  const folder = join(store.settings.dataDir, "migrations");
  await cp(packagePath("prisma/migrations/0001_initial"), join(folder, "0001_initial"), { recursive: true });
  const endpoint = embeddedEndpoint(store.settings.dataDir);
  const pool = new pg.Pool(endpoint.poolConfig);
  await migrate(pool, endpoint.schema, folder);
  await pool.query(`
    INSERT INTO company (slug, identity, name, street, city, region, country, status)
    VALUES ('acme-dayton', '9d0b1f', 'Acme', '1 Main St', 'Dayton', 'OH', 'US', 'published');
    INSERT INTO product (company_id, position, name) VALUES (1, 0, 'Pumps');
    INSERT INTO company_industry VALUES (1, 0, '3561', 'admin', 1);
    INSERT INTO company_change (revision, company_id, kind, actor) VALUES (1, 1, 'created', 'import');
    UPDATE directory_state SET revision = 1, has_real_listings = true`);
  await pool.end();

  const { prisma, close } = await openDatabase(store.settings);
  onTestFinished(async () => {
    await close();
    await endpoint.release?.();
    await store.remove();
  });
  const whole = { products: [{ name: "Pumps" }], industries: [{ code: "3561" }], correctedFields: [] };
  expect(await readEditable(prisma, 1)).toMatchObject({ ...whole, version: 1 });
  expect(await saveCompanies(prisma, [firm("Acme Inc", { street: "1 Main Street" })], writer)).toMatchObject([
    { id: 1, outcome: "updated" },
  ]);
  expect((await listCompanies(prisma, { text: "acme", limit: 9 })).companies).toHaveLength(1);
});
