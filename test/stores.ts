import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import type { Database } from "@/lib/db/database";
import type { StoreSettings } from "@/lib/settings";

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

/** An empty data folder, and for a server an empty database on it too. */
export async function temporaryStore(kind: StoreKind): Promise<TemporaryStore> {
  const dataDir = await mkdtemp(join(tmpdir(), "eid-test-"));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  if (kind === "embedded") return { settings: { dataDir }, remove: removeFolder };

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
