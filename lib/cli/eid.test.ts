import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { claimForServing } from "@/lib/db/folder-lock";
import { packagePath } from "@/lib/paths";
import { scatteredProducts, timeless } from "@/test/crash-file";
import { EVENTUALLY, isHostRunning, openForTest, storeForTest } from "@/test/db/fixtures";
import { STORE_KINDS } from "@/test/stores";

// A copy of the package without pages, so that these tests are the same whether or not the checkout has them.
const root = await mkdtemp(join(tmpdir(), "eid-package-"));
afterAll(() => rm(root, { recursive: true, force: true }));
await cp(packagePath("build"), join(root, "build"), { recursive: true });
for (const name of ["node_modules", "data", "prisma", "package.json"]) {
  await symlink(packagePath(name), join(root, name));
}

function launch(args: string[], settings: Record<string, string> = {}) {
  const defaults = { EID_DATA_DIR: join(root, "unused"), DATABASE_URL: "", HOST: "127.0.0.1", PORT: "0" };
  const env = { ...process.env, ...defaults, ...settings };
  const child = spawn(process.execPath, [join(root, "build/eid.js"), ...args], { cwd: root, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, result: ended.then(([out, error, [status]]) => ({ out, error, status })) };
}

function eid(args: string[], settings?: Record<string, string>) {
  return launch(args, settings).result;
}

function failure(message: RegExp) {
  return { status: 1, out: "", error: expect.stringMatching(message) };
}

async function listenOnFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: String((server.address() as AddressInfo).port) };
}

it("has --help for every command", async () => {
  async function commandsUnder(path: string[]): Promise<string[]> {
    const { out, status } = await eid([...path, "--help"]);
    expect(status).toBe(0);
    expect(out).toContain(["Usage: eid", ...path].join(" "));
    const found = [];
    for (const [name] of out.split("Commands:")[1]?.matchAll(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? []) {
      found.push([...path, name].join(" "), ...(await commandsUnder([...path, name])));
    }
    return found;
  }
  expect(await commandsUnder([])).toEqual(
    expect.arrayContaining(["start", "import", "export", "search", "classify", "teach forget", "reference install"]),
  );
});

describe("with no server running", { timeout: 180_000 }, () => {
  it("finds a company that it has imported", async () => {
    const store = await storeForTest("embedded");
    const settings = { EID_DATA_DIR: store.dataDir };
    const rows = ["name,city,region,sic", "Acme,Dayton,OH,3593", "Lone Star,Waco,TX,3593", "Crumb,Akron,OH,2051"];
    await writeFile(join(root, "companies.csv"), rows.join("\n"));
    expect(await eid(["import", "companies.csv"], settings)).toMatchObject({
      status: 0,
      out: expect.stringContaining("3 created"),
    });
    const { out } = await eid(["search", "-i", "hydraulic cylinders", "-l", "Ohio", "--json"], settings);
    expect(JSON.parse(out).results).toMatchObject([{ name: "Acme" }]);
    expect(isHostRunning(store)).toBe(false);
  });

  it("classifies by what it was taught, until that is forgotten", async () => {
    const settings = { EID_DATA_DIR: (await storeForTest("embedded")).dataDir };
    await eid(["teach", "term", "2448", "zorbix", "decks"], settings);
    await eid(["teach", "correction", "3593", "fresh", "bread"], settings);
    expect((await eid(["classify", "zorbix", "decks"], settings)).out).toMatch(
      /^SIC 2448 .*%\n {2}NAICS 321920.*Matched: "zorbix decks".*Decision: /s,
    );
    expect(JSON.parse((await eid(["classify", "Fresh bread", "--json", "--limit", "1"], settings)).out)).toMatchObject({
      suggestions: [{ code: "3593", confidence: 1 }],
      decision: "accept",
    });
    await eid(["teach", "forget", "FRESH BREAD"], settings);
    expect((await eid(["teach", "list"], settings)).out).toMatch(/^term "zorbix decks": SIC 2448, .*\n$/);
    expect(await eid(["teach", "forget", "fresh bread"], settings)).toEqual(failure(/Nothing was taught/));
  });

  it("writes a file's rows back with their industries, and no formula", async () => {
    const settings = { EID_DATA_DIR: (await storeForTest("embedded")).dataDir };
    await writeFile(join(root, "lines.csv"), "Item;Cost;Note\nwood pallets;-12,50;=1+2\nN/A;1;\nbolts;2;a;b\n");
    const args = ["classify", "--file", "lines.csv", "--column", "item", "--output"];
    expect(await eid([...args, "out.csv"], settings)).toMatchObject({ status: 0, out: "" });
    expect(parse(await readFile(join(root, "out.csv")), { bom: true, columns: true, delimiter: ";" })).toMatchObject([
      { Item: "wood pallets", Cost: "-12,50", Note: "'=1+2", suggested_sic: "2448", suggested_naics: "321920" },
      { Item: "N/A", suggested_sic: "", decision: "none" },
      { Item: "bolts", Note: "a;b", suggested_sic: "", decision: "skipped" },
    ]);
    await symlink("lines.csv", join(root, "alias.csv"));
    expect(await eid([...args, "alias.csv"], settings)).toEqual(failure(/would overwrite lines.csv/));
    expect(await readFile(join(root, "lines.csv"), "utf8")).toMatch(/^Item;Cost;Note\nwood/);
  });
});

describe.each(STORE_KINDS)("an import into %s that is cut short", { timeout: 300_000 }, (kind) => {
  async function openStore() {
    const store = await storeForTest(kind);
    const database = await openForTest(store);
    return {
      prisma: database.prisma,
      settings: { EID_DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl ?? "" },
    };
  }

  async function finish(settings: Record<string, string>) {
    expect(await eid(["import", "products.csv", "--report", "report.csv"], settings)).toMatchObject({ status: 0 });
    await eid(["export", "all.json"], settings);
    return [timeless(await readFile(join(root, "all.json"), "utf8")), await readFile(join(root, "report.csv"), "utf8")];
  }

  it("ends, when it is run again, with the companies and the statuses of an unbroken run", async () => {
    const companies = kind === "server" ? 8000 : 1200;
    await writeFile(join(root, "products.csv"), scatteredProducts(companies));
    const unbroken = await finish((await openStore()).settings);
    expect(unbroken[0][0].products).toHaveLength(3);

    const { prisma, settings } = await openStore();
    const done = async () => (await prisma.job.aggregate({ _max: { done: true } }))._max.done ?? -1;
    const delays = await fc.sample(fc.noBias(fc.nat(150)), { seed: 9, numRuns: 4 });
    for (const [round, delay] of delays.entries()) {
      const before = await done();
      const { child, result } = launch(["import", "products.csv"], settings);
      await expect.poll(done, { timeout: 100_000, interval: 20 }).toBeGreaterThan(before);
      await setTimeout(delay);
      const isCtrlC = round === 2;
      child.kill(isCtrlC ? "SIGINT" : "SIGKILL");
      expect(await result).toMatchObject(isCtrlC ? failure(/Cancelled after .* --undo 1/) : { status: null });
      // As if the killed process's lease had run out.
      await prisma.job.updateMany({ data: { dueAt: new Date(0) } });
    }
    expect(await done()).toBeLessThan(3 * companies);
    expect(await finish(settings)).toEqual(unbroken);
    expect([await prisma.import.count(), await prisma.importChunk.count()]).toEqual([1, 0]);
  });
});

it.each([
  [["import"], /^eid: Give either a file/],
  [["import", "absent.csv"], /^eid: Cannot read absent.csv/],
  [["search", "--limit", "many"], /^eid: "limit" must be a whole number/],
  [["classify", "--file", "lines.csv"], /^eid: Give either a text .* --column/],
  [["clasify"], /unknown command.*Did you mean classify/s],
])("fails on %j, and says why", async (args, message) => {
  expect(await eid(args)).toEqual(failure(message));
});

describe("a start that cannot go on", () => {
  it("names a busy port, and starts no database", async () => {
    const store = await storeForTest("embedded");
    const { server, port } = await listenOnFreePort();
    onTestFinished(() => void server.close());
    expect(await eid(["start"], { EID_DATA_DIR: store.dataDir, PORT: port })).toEqual(
      failure(new RegExp(`Port ${port} .* is in use.*PORT=`)),
    );
    expect(isHostRunning(store)).toBe(false);
  });

  it("names the process that already serves the folder", async () => {
    const store = await storeForTest("embedded");
    onTestFinished(claimForServing(store.dataDir));
    expect(await eid(["start"], { EID_DATA_DIR: store.dataDir })).toEqual(
      failure(new RegExp(`already serving .*process ${process.pid}.*set EID_DATA_DIR`)),
    );
    expect(isHostRunning(store)).toBe(false);
  });

  it("names a database that cannot be reached, but not its password", async () => {
    const { server, port } = await listenOnFreePort();
    await once(server.close(), "close");
    const result = await eid(["start"], { DATABASE_URL: `postgresql://eid:sesame@127.0.0.1:${port}/eid` });
    expect(result).toEqual(failure(new RegExp(`Cannot reach .*127.0.0.1:${port}.*correct DATABASE_URL`)));
    expect(result.error).not.toContain("sesame");
  });

  it("says how to build the pages, and stops the database that it started", async () => {
    const store = await storeForTest("embedded");
    expect(await eid(["start"], { EID_DATA_DIR: store.dataDir })).toEqual(failure(/pages are not built.*npm start/));
    expect(isHostRunning(store)).toBe(false);
  });

  it("ends on a signal, and its database with it", async () => {
    const store = await storeForTest("embedded");
    const { child, result } = launch(["start"], { EID_DATA_DIR: store.dataDir });
    const host = () => readFile(join(store.dataDir, "run/host.lock"), "utf8");
    await expect.poll(host, EVENTUALLY).toMatch(/\d/);
    child.kill("SIGTERM");
    expect(await result).toEqual({ status: null, out: "", error: "" });
    await expect.poll(() => isHostRunning(store), EVENTUALLY).toBe(false);
  });
});
