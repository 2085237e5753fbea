import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { withDatabase } from "@/lib/db/connection";
import { type Database, openDatabase } from "@/lib/db/database";
import { backUp } from "@/lib/db/dump/back-up";
import { backupsFolder, listKeptBackups } from "@/lib/db/dump/kept-backups";
import { listTables } from "@/lib/db/dump/tables";
import { applyMigration, readMigrations } from "@/lib/db/migrate";
import { blankProfile } from "@/lib/directory/profile";
import { saveCompanies } from "@/lib/directory/save";
import { claim, renew } from "@/lib/jobs/lease";
import { enqueue } from "@/lib/jobs/queue";
import { LiveIndex } from "@/lib/search/live-index";
import { loadEngine } from "@/lib/service/load-engine";
import type { StoreSettings } from "@/lib/settings";
import { openForTest, storeForTest } from "@/test/db/fixtures";
import { product } from "@/test/listings";
import { STORE_KINDS, type TemporaryStore, temporaryStore } from "@/test/stores";
import { backUpIfDue } from "./daily";
import { restore } from "./restore";

const AWKWARD = `Côté "quoted", \\N {braces} 100%\n\ttab \u2028 🏭 '); --`;

const sql = (settings: StoreSettings, text: string) =>
  withDatabase(settings, async (client) => (await client.query({ text, rowMode: "array" })).rows?.flat());
const names = (settings: StoreSettings) => sql(settings, "SELECT name FROM company ORDER BY 1");

/** Every row but those of the counters and the queue, which a restore moves on. */
const contents = (settings: StoreSettings) =>
  withDatabase(settings, async (client) => {
    const rows = {};
    for (const { name } of await listTables(client)) {
      if (name === "directory_state" || name === "job") continue;
      rows[name] = (await client.query(`SELECT t::text FROM "${name}" t`)).rows.map(({ t }) => t).sort();
    }
    return rows;
  });

const structure = (settings: StoreSettings) =>
  sql(
    settings,
    `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' UNION ALL
     SELECT enumtypid::regtype || ' ' || enumsortorder || ' ' || enumlabel FROM pg_enum UNION ALL
     SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace ORDER BY 1`,
  );

async function save({ prisma }: Database, companies: string[], isSample = false) {
  const profiles = companies.map((name) => ({
    ...blankProfile(name),
    description: AWKWARD,
    formerNames: [AWKWARD.replace(/\s+/g, " "), "NULL"],
    annualSales: Number.MAX_SAFE_INTEGER,
    sicCodes: ["2448"],
    products: [product("wooden pallets", { attributes: { note: AWKWARD } })],
  }));
  const { fileCompany } = await loadEngine(prisma);
  return saveCompanies(prisma, profiles, { actor: "test", fileCompany, isSample });
}

/** Leaves the store as the first release had it, with one company. */
const makeOld = (settings: StoreSettings) =>
  withDatabase(settings, async (client, schema) => {
    await applyMigration(client, schema, readMigrations()[0]);
    await client.query(
      "INSERT INTO company (slug, identity, name, status) VALUES ('old', 'old', 'Old Mill', 'published')",
    );
  });

describe.each(STORE_KINDS)("backing up and restoring the %s database", (kind) => {
  let store: TemporaryStore;
  let settings: StoreSettings;
  let database: Database;
  let good: string;
  let original: unknown;
  const pathOf = (name: string) => join(settings.dataDir, name);
  const rewritten = (change: (text: string) => string) => gzipSync(change(gunzipSync(readFileSync(good)).toString()));

  beforeAll(async () => {
    store = await temporaryStore(kind);
    settings = store.settings;
    database = await openDatabase(settings);
    await save(database, ["Acme", "Beta"]);
    await enqueue(database.prisma, { kind: "import" });
    await claim(database.prisma, { exceptKinds: [] });
    good = pathOf("good");
    await backUp(settings, good);
    original = await contents(settings);
  });
  beforeEach(async () => {
    await restore(settings, good, { replace: true });
  });
  afterAll(async () => {
    await database.close();
    await store.remove();
  });

  it.each(STORE_KINDS)("moves every row, index and sequence to a new %s database", async (other) => {
    const target = await storeForTest(other);
    expect(await restore(target, good)).toMatchObject({ replaced: undefined, leftOut: [] });
    const moved = await openForTest(target);
    expect(await contents(target)).toEqual(original);
    const fresh = await storeForTest(other);
    await openForTest(fresh);
    expect(await structure(target)).toEqual(await structure(fresh));
    const [{ id }] = await save(moved, ["Gamma"]);
    expect(id).toBeGreaterThan(2);
  });

  it("keeps nothing of what visitors did", async () => {
    await sql(
      settings,
      `INSERT INTO usage_key VALUES (1, 'the key of the week');
       INSERT INTO usage_event VALUES (1, 7, 'industry', '2448', now());
       INSERT INTO usage_vote VALUES (1, 'industry', '2421', '2448', 7)`,
    );
    const path = pathOf("with-usage");
    await backUp(settings, path);
    expect(gunzipSync(readFileSync(path)).toString()).not.toContain("the key of the week");
    await restore(settings, path, { replace: true });
    expect(await contents(settings)).toMatchObject({ usage_key: [], usage_event: [], usage_vote: [] });
  });

  it.runIf(kind === "server")("restores into a schema of its own, and leaves another program's alone", async () => {
    const target = await storeForTest(kind);
    await sql(target, "CREATE TABLE invoice (n int)");
    await expect(restore(target, good, { replace: true })).rejects.toThrow("another program's tables");
    const own = {
      ...target,
      databaseUrl: `${target.databaseUrl}${target.databaseUrl.includes("?") ? "&" : "?"}schema=Our%20EID`,
    };
    await restore(own, good);
    await restore(own, good, { replace: true });
    expect(await contents(own)).toEqual(original);
  });

  it("writes a file for its owner alone, and none over another unasked", async () => {
    expect(statSync(good).mode & 0o777).toBe(0o600);
    writeFileSync(pathOf("taken"), "precious");
    await expect(backUp(settings, pathOf("taken"))).rejects.toThrow("--force");
    expect(readFileSync(pathOf("taken"), "utf8")).toBe("precious");
    await expect(backUp(settings, pathOf("absent/file"))).rejects.toMatchObject({ code: "folder_unusable" });
    expect(readdirSync(settings.dataDir).filter((name) => name.endsWith(".partial"))).toEqual([]);
  });

  it("holds one moment's state while others write, and lets them write as it reads", async () => {
    const pair = (n: number) =>
      database.prisma.$transaction(async (tx) => {
        await tx.lesson.create({ data: { key: `${n}`, code: "2448", kind: "term", text: "" } });
        await tx.referencePack.create({ data: { name: `${n}`, checksum: "" } });
      });
    let written = 0;
    await pair(written);
    let isDone = false;
    const writing = (async () => {
      while (!isDone) await pair(++written);
    })();
    // The backup waits for this, so it would never end if it kept writers out.
    const onProgress = () => pair(++written);
    await backUp(settings, pathOf("busy"), { onProgress }).finally(() => {
      isDone = true;
    });
    await writing;
    await restore(settings, pathOf("busy"), { replace: true });
    const held = await database.prisma.lesson.count();
    expect(held).toBeGreaterThan(0);
    expect(await database.prisma.referencePack.count()).toBe(held);
    expect(written).toBeGreaterThan(held + 1);
  });

  it("refuses a directory that has data, and on being told to replace it keeps a backup that brings it back", async () => {
    await save(database, ["Gamma"]);
    await expect(restore(settings, good)).rejects.toThrow("has companies");
    expect(await names(settings)).toEqual(["Acme", "Beta", "Gamma"]);
    const { replaced } = await restore(settings, good, { replace: true });
    expect(await contents(settings)).toEqual(original);
    await restore(settings, replaced, { replace: true });
    expect(await names(settings)).toEqual(["Acme", "Beta", "Gamma"]);
  });

  it("takes sample listings for no data", async () => {
    await sql(settings, "UPDATE company SET is_sample = true");
    await restore(settings, good);
    expect(await contents(settings)).toEqual(original);
  });

  it("shows the restored data in a running index, though the revisions are the same", async () => {
    await sql(settings, "DELETE FROM company WHERE name = 'Beta'");
    const restoredState = gunzipSync(readFileSync(good))
      .toString()
      .match(/"directory_state"}\n\["1","(\d+)","(\d+)"/);
    await sql(
      settings,
      `UPDATE directory_state SET revision = ${restoredState[1]}, catalog_revision = ${restoredState[2]}`,
    );
    const live = await LiveIndex.open(database.prisma, loadEngine);
    expect(live.index.size).toBe(1);
    await restore(settings, good, { replace: true });
    await live.catchUp();
    expect(live.index.size).toBe(2);
  });

  it("resumes the backup's jobs, fences off the old runners, and keeps the recurring jobs", async () => {
    const { prisma } = database;
    await sql(settings, "UPDATE job SET due_at = now() - interval '1 s'");
    const old = await claim(prisma, { exceptKinds: [] });
    await enqueue(prisma, { kind: "tidy", key: "tidy", delaySeconds: 99, repeatSeconds: 99 });
    await restore(settings, good, { replace: true });
    await sql(settings, "UPDATE job SET due_at = now() - interval '1 s' WHERE kind = 'import'");
    expect(await claim(prisma, { exceptKinds: [] })).toMatchObject({ id: old.id });
    expect(await renew(prisma, old)).toBe(false);
    expect(await prisma.job.count({ where: { key: "tidy", repeatSeconds: 99 } })).toBe(1);
  });

  it("refuses a file that is damaged, newer or no backup, before anything changes", async () => {
    const bytes = readFileSync(good);
    const flipped = Buffer.from(bytes);
    flipped[bytes.length - 6] ^= 1;
    const kept = await listKeptBackups(settings.dataDir);
    for (const [content, message] of [
      [bytes.subarray(0, bytes.length / 2), "cut short or damaged"],
      [bytes.subarray(0, -1), "cut short or damaged"],
      [flipped, "cut short or damaged"],
      [rewritten((text) => text.replace(/\n\["2",.*/, "")), "cut short or damaged"],
      [rewritten((text) => text.replace(/[^\n]+\n$/, "")), "cut short or damaged"],
      [rewritten((text) => text.replace('"version":1', '"version":2')), "newer version"],
      [rewritten((text) => text.replace("0002_jobs", "9999_next")), "newer version"],
      [rewritten((text) => text.replace('"checksum":"', '"checksum":"0')), "differs"],
      ["name,city\nAcme,Boston\n", "is not a backup"],
      [gzipSync("name,city\n"), "is not a backup"],
    ]) {
      writeFileSync(pathOf("bad"), content);
      await expect(restore(settings, pathOf("bad"), { replace: true })).rejects.toThrow(message);
    }
    await expect(restore(settings, pathOf("absent"))).rejects.toThrow("Cannot read");
    expect(await listKeptBackups(settings.dataDir)).toEqual(kept);
  });

  it("changes nothing when it fails midway", async () => {
    await save(database, ["Gamma"]);
    const before = await contents(settings);
    writeFileSync(
      pathOf("orphan"),
      rewritten((text) => text.replace('{"table":"product"}\n["1"', '{"table":"product"}\n["99"')),
    );
    await expect(restore(settings, pathOf("orphan"), { replace: true })).rejects.toMatchObject({
      code: "invalid_file",
      message: expect.stringContaining("foreign key"),
    });
    expect(await contents(settings)).toEqual(before);
  });

  it("loses no table or view that is not EID's", async () => {
    await sql(settings, "CREATE TABLE invoice (n int)");
    await expect(restore(settings, good, { replace: true })).rejects.toThrow("table invoice is not EID's");
    await sql(settings, "DROP TABLE invoice; CREATE VIEW report AS SELECT name FROM company");
    await expect(restore(settings, good, { replace: true })).rejects.toThrow("view report depends on");
    await sql(settings, "DROP VIEW report");
  });

  it("replaces a database that a newer version has migrated", async () => {
    await sql(
      settings,
      `CREATE TABLE later (n int);
       INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '9999_next', now())`,
    );
    await restore(settings, good, { replace: true });
    await openForTest(settings);
    expect(await contents(settings)).toEqual(original);
  });

  it("restores a backup of an older schema, and migrates it", async () => {
    const old = await storeForTest(kind);
    await makeOld(old);
    await backUp(old, pathOf("old"));
    await restore(settings, pathOf("old"), { replace: true });
    expect(await names(settings)).toEqual(["Old Mill"]);
    expect(await sql(settings, "SELECT migration_name FROM _prisma_migrations ORDER BY 1")).toEqual(
      readMigrations().map(({ name }) => name),
    );
  });
});

describe("the embedded database's own backups", () => {
  it("makes one before a migration, however many processes start, and none of a new database", async () => {
    const [old, fresh] = [await storeForTest("embedded"), await storeForTest("embedded")];
    await makeOld(old);
    await Promise.all([old, old, fresh, fresh].map(openForTest));
    expect(existsSync(backupsFolder(fresh.dataDir))).toBe(false);
    const kept = await listKeptBackups(old.dataDir);
    expect(kept).toMatchObject([{ occasion: "before-migration" }]);
    const { header } = await restore(fresh, join(backupsFolder(old.dataDir), kept[0].name));
    expect(header.migrations).toHaveLength(1);
    expect(await names(fresh)).toEqual(["Old Mill"]);
  });

  it("makes one a day when there is data and it has changed, and keeps seven", async () => {
    const settings = await storeForTest("embedded");
    const { dataDir } = settings;
    const database = await openForTest(settings);
    const years = async () => (await listKeptBackups(dataDir)).map(({ madeAt }) => madeAt.slice(0, 4));
    await save(database, ["Sample"], true);
    await backUpIfDue(dataDir, undefined);
    expect(await years()).toEqual([]);

    await save(database, ["Acme"]);
    const folder = backupsFolder(dataDir);
    mkdirSync(folder);
    writeFileSync(join(folder, "mine.jsonl.gz"), "");
    for (let year = 2001; year <= 2008; year++)
      writeFileSync(join(folder, `daily-${year}-01-01T00-00-00.000Z.jsonl.gz`), "");
    const mark = await backUpIfDue(dataDir, undefined);
    await backUpIfDue(dataDir, undefined);
    expect((await years()).slice(1)).toEqual(["2008", "2007", "2006", "2005", "2004", "2003"]);
    expect(existsSync(join(folder, "mine.jsonl.gz"))).toBe(true);

    const [{ name }] = await listKeptBackups(dataDir);
    renameSync(join(folder, name), join(folder, "daily-2009-01-01T00-00-00.000Z.jsonl.gz"));
    await enqueue(database.prisma, { kind: "noise" });
    await backUpIfDue(dataDir, mark);
    expect((await years())[0]).toBe("2009");
    await sql(settings, "UPDATE product SET name = 'crates'");
    await backUpIfDue(dataDir, mark);
    expect((await years())[1]).toBe("2009");
  });
});
