import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { packagePath } from "@/lib/paths";
import { type Migration, pendingMigrations } from "./migration-history";

/** The key that Prisma's own engine locks, so `prisma migrate deploy` takes turns with EID too. */
const MIGRATION_LOCK = 72707369;

const HISTORY_COLUMNS = `
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0`;

const RECORD_MIGRATION = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, clock_timestamp(), 1)`;

/** Begins a transaction that no migration runs beside, and that reads what stands once the lock is won. */
export const BEGIN_MIGRATING = `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`;

export function readMigrations(folder = packagePath("prisma/migrations")): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

export async function applyMigration(client: pg.ClientBase, schema: string, migration: Migration): Promise<void> {
  // CREATE SCHEMA IF NOT EXISTS would demand the right to create schemas even when this one exists.
  const existing = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema]);
  if (existing.rowCount === 0) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await client.query(
    `CREATE TABLE IF NOT EXISTS ${pg.escapeIdentifier(schema)}._prisma_migrations (${HISTORY_COLUMNS})`,
  );
  await client.query(migration.sql);
  await client.query(RECORD_MIGRATION, [randomUUID(), migration.checksum, migration.name]);
}

/** Applies what is missing, one transaction a migration, and records it as Prisma's engine would. */
export async function migrate(pool: pg.Pool, schema: string, folder?: string): Promise<void> {
  const migrations = readMigrations(folder);
  const client = await pool.connect();
  try {
    let pending: Migration[];
    do {
      await client.query(BEGIN_MIGRATING);
      pending = await pendingMigrations(client, schema, migrations);
      if (pending[0]) await applyMigration(client, schema, pending[0]);
      await client.query("COMMIT");
    } while (pending.length > 1);
  } finally {
    // Closing the connection rolls back a migration that failed.
    client.release(true);
  }
}
