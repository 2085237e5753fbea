import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { openForTest } from "@/test/db/fixtures";
import { STORE_KINDS, type TemporaryStore, temporaryStore } from "@/test/stores";
import { openDatabase } from "./database";
import { embeddedEndpoint } from "./embedded/endpoint";
import type { Endpoint } from "./endpoint";
import { migrate } from "./migrate";
import { serverEndpoint } from "./server-endpoint";

describe.each(STORE_KINDS)("migrating the %s database", (kind) => {
  let store: TemporaryStore;
  let endpoint: Endpoint;
  let pool: pg.Pool;

  beforeAll(async () => {
    store = await temporaryStore(kind);
    const { dataDir, databaseUrl } = store.settings;
    endpoint = databaseUrl ? serverEndpoint(databaseUrl) : embeddedEndpoint(dataDir);
    pool = new pg.Pool(endpoint.poolConfig).on("error", () => {});
  });
  beforeEach(() => pool.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public"));
  afterAll(async () => {
    await pool.end();
    await endpoint.release?.();
    await store.remove();
  });

  const column = async (text: string) => (await pool.query({ text, rowMode: "array" })).rows.flat();
  const tables = () => column("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  const migrateOnce = async () => (await openDatabase(store.settings)).close();
  const expectRefusal = (text: string) =>
    expect(migrateOnce()).rejects.toMatchObject({ code: "database_unusable", message: expect.stringContaining(text) });

  it("applies each migration once when several clients start together", async () => {
    await Promise.all([1, 2, 3, 4].map(() => openForTest(store.settings)));
    expect(await column("SELECT count(*)::int FROM _prisma_migrations WHERE migration_name = '0001_initial'")).toEqual([
      1,
    ]);
  });

  it("applies later migrations in order, and keeps nothing of one that fails", async () => {
    const folder = join(store.settings.dataDir, "migrations");
    const write = (name: string, sql: string) => {
      mkdirSync(join(folder, name), { recursive: true });
      writeFileSync(join(folder, name, "migration.sql"), sql);
    };
    write("1", "CREATE TABLE directory_state ()");
    write("2", "ALTER TABLE directory_state ADD n int");
    write("3", "CREATE TABLE third (); SELECT 1 / 0");
    await expect(migrate(pool, "public", folder)).rejects.toThrow("division by zero");
    expect(await tables()).toEqual(["_prisma_migrations", "directory_state"]);

    write("3", "CREATE TABLE third ()");
    await migrate(pool, "public", folder);
    expect(await column("SELECT migration_name FROM _prisma_migrations ORDER BY finished_at")).toEqual(["1", "2", "3"]);
  });

  it("leaves another program's schema untouched", async () => {
    await pool.query("CREATE TABLE invoice ()");
    await expectRefusal("another program's tables (invoice)");
    expect(await tables()).toEqual(["invoice"]);
  });

  it("is not misled by another Prisma program whose first migration has the same name", async () => {
    await pool.query(`
      CREATE TABLE company ();
      CREATE TABLE _prisma_migrations AS
        SELECT '0001_initial' migration_name, 'theirs' checksum, now() finished_at, NULL rolled_back_at`);
    await expectRefusal("another program's tables");
  });

  it.each([
    [
      "newer version of EID",
      "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '9999_next', now())",
    ],
    ["0001_initial has changed", "UPDATE _prisma_migrations SET checksum = 'other'"],
    ["never finished", "UPDATE _prisma_migrations SET finished_at = NULL"],
  ])('refuses a history that calls for "%s"', async (message, sql) => {
    await migrateOnce();
    await pool.query(sql);
    await expectRefusal(message);
  });
});
