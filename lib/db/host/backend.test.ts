import { once } from "node:events";
import fs from "node:fs";
import { createServer, type Server } from "node:net";
import { join } from "node:path";
import pg from "pg";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { type TemporaryStore, temporaryStore } from "@/test/stores";
import { SharedBackend } from "./backend";
import { openPglite } from "./open-pglite";

let store: TemporaryStore;
let backend: SharedBackend;
let server: Server;

async function connect() {
  const client = new pg.Client({ host: store.settings.dataDir, port: 1, user: "postgres", ssl: false });
  await client.on("error", () => {}).connect();
  onTestFinished(() => client.end());
  return client;
}

/** The inode of each file that is synced from now on. */
function watchSyncs() {
  const synced: number[] = [];
  const { fsyncSync } = fs;
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  return (path: string) => {
    const { ino } = fs.statSync(join(store.settings.dataDir, "postgres", path));
    return synced.filter((inode) => inode === ino).length;
  };
}

beforeAll(async () => {
  store = await temporaryStore("embedded");
  const pglite = await openPglite(store.settings.dataDir);
  await pglite.exec("CREATE TABLE note (n int)");
  backend = new SharedBackend(pglite, 500);
  server = createServer((socket) => backend.serve(socket)).listen(join(store.settings.dataDir, ".s.PGSQL.1"));
  await once(server, "listening");
});
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  server.close();
  await backend.close();
  await store.remove();
});

it("syncs the log for every commit, and tables and folders at a checkpoint", async () => {
  const client = await connect();
  const syncsOf = watchSyncs();
  for (let n = 0; n < 20; n++) await client.query("INSERT INTO note VALUES ($1)", [n]);
  const { rows } = await client.query(
    "SELECT pg_walfile_name(pg_current_wal_lsn()) wal, pg_relation_filepath('note') note",
  );
  expect(syncsOf(`pg_wal/${rows[0].wal}`)).toBeGreaterThanOrEqual(20);

  await client.query("CHECKPOINT");
  expect(syncsOf(rows[0].note)).toBeGreaterThan(0);
  expect(syncsOf("pg_xact")).toBeGreaterThan(0);
});

it("keeps one connection in step through thousands of errors", async () => {
  const client = await connect();
  for (let n = 0; n < 1000; n++) {
    await expect(client.query("SELEC $1", [n])).rejects.toThrow("syntax error");
    await expect(client.query("SELECT 1 / 0")).rejects.toThrow("division by zero");
    expect((await client.query("SELECT $1::int n", [n])).rows).toEqual([{ n }]);
  }
});

it("keeps others out of a transaction that has failed and is not yet rolled back", async () => {
  const [failing, other] = [await connect(), await connect()];
  await expect(failing.query("BEGIN; SELECT 1 / 0")).rejects.toThrow("division by zero");
  const waiting = other.query("SELECT 1 n");
  await failing.query("ROLLBACK");
  expect((await waiting).rows).toEqual([{ n: 1 }]);
});

it("drops a client that falls silent inside a transaction", async () => {
  const [silent, other] = [await connect(), await connect()];
  await silent.query("BEGIN; INSERT INTO note VALUES (-1)");
  expect((await other.query("SELECT FROM note WHERE n = -1")).rowCount).toBe(0);
  await expect(silent.query("COMMIT")).rejects.toThrow();
});
