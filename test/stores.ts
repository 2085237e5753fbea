import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { waitForLock } from "fs-native-extensions";
import pg from "pg";
import { type Database, openDatabase } from "@/lib/db/database";
import { packagePath } from "@/lib/paths";
import type { StoreSettings } from "@/lib/settings";
import manifest from "@/package.json" with { type: "json" };

export type StoreKind = Database["kind"];

export interface TemporaryStore {
  settings: StoreSettings;
  /** Close the store's databases first. */
  remove(): Promise<void>;
}

/** `tsx test/postgres-server.ts COMMAND` sets this. Its user must be allowed to create databases and roles. */
const SERVER_URL = process.env.EID_TEST_POSTGRES_URL;

export const STORE_KINDS: StoreKind[] = SERVER_URL ? ["embedded", "server"] : ["embedded"];

export async function runOnServer(sql: string, url = SERVER_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** Postgres's initdb takes seconds in WebAssembly, so it runs once for each version of PGlite and is copied. */
async function blankCluster() {
  const cache = packagePath("node_modules/.cache/eid");
  const cluster = join(cache, `pglite-${manifest.dependencies["@electric-sql/pglite"]}`);
  await mkdir(cache, { recursive: true });
  const lock = await open(`${cluster}.lock`, "w");
  try {
    await waitForLock(lock.fd);
    if (!existsSync(cluster)) await (await import("@/lib/db/host/open-pglite")).createDatabase(cluster);
  } finally {
    await lock.close();
  }
  return cluster;
}

/** A database without tables, in a temporary folder or on the server. For a true first start, use a subfolder. */
export async function temporaryStore(kind: StoreKind): Promise<TemporaryStore> {
  const dataDir = await mkdtemp(join(tmpdir(), "eid-test-"));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  if (kind === "embedded") {
    await cp(await blankCluster(), join(dataDir, "postgres"), { recursive: true });
    return { settings: { dataDir }, remove: removeFolder };
  }

  if (!SERVER_URL) throw new Error("EID_TEST_POSTGRES_URL is not set.");
  const name = `eid_test_${randomUUID().replaceAll("-", "")}`;
  await runOnServer(`CREATE DATABASE ${name}`);
  const url = new URL(SERVER_URL);
  url.pathname = name;
  return {
    settings: { dataDir, databaseUrl: url.href },
    async remove() {
      await runOnServer(`DROP DATABASE ${name} WITH (FORCE)`);
      await removeFolder();
    },
  };
}

export interface TemporaryDatabase extends Database {
  settings: StoreSettings;
}

/** An open, migrated database for a suite's tests. Closing it removes its store. */
export async function temporaryDatabase(kind: StoreKind): Promise<TemporaryDatabase> {
  const { settings, remove } = await temporaryStore(kind);
  const database = await openDatabase(settings);
  return { ...database, settings, close: () => database.close().finally(remove) };
}
