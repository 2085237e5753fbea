import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { inspect } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { EVENTUALLY, openForTest, storeForTest } from "@/test/db/fixtures";
import { runOnServer, STORE_KINDS } from "@/test/stores";
import { openDatabase } from "./database";
import { explainServerError } from "./server-errors";

const PASSWORD = "s3cret-word";

async function expectRefusal(url: string | URL, code: string, text: string) {
  const error = await openDatabase({ dataDir: "", databaseUrl: String(url) }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.stringContaining(text) });
  expect(inspect(error, { depth: 9 })).not.toContain(PASSWORD);
}

async function silentServer() {
  const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `postgresql://eid:${PASSWORD}@127.0.0.1:${port}/eid` };
}

it("names a server that is not running", async () => {
  const { server, port, url } = await silentServer();
  await once(server.close(), "close");
  await expectRefusal(url, "database_unreachable", `Cannot reach the Postgres server at 127.0.0.1:${port}`);
});

it("gives up on a server that does not answer", async () => {
  const { url } = await silentServer();
  await expectRefusal(`${url}?connect_timeout=0.2`, "database_unreachable", "did not answer in time");
});

it("rejects a malformed URL without quoting it", () =>
  expectRefusal(`postgresql://eid:${PASSWORD}#@127.0.0.1/eid`, "invalid_setting", "percent-encoded"));

it("names a host that is unknown", () => {
  const error = Object.assign(new Error("getaddrinfo ENOTFOUND db.invalid"), { code: "ENOTFOUND" });
  expect(explainServerError(error, { host: "db.invalid", port: 5432 }, "public").message).toContain(
    '"db.invalid" is unknown',
  );
});

describe.runIf(STORE_KINDS.includes("server"))("on a Postgres server", () => {
  const newDatabase = async () => new URL((await storeForTest("server")).databaseUrl ?? "");
  const open = (url: URL) => openForTest({ dataDir: "", databaseUrl: url.href });

  it("names a wrong password, a missing one and a missing database", async () => {
    const url = await newDatabase();
    await expectRefusal(new URL("/no_such", url), "database_unusable", 'has no database "no_such"');
    url.password = PASSWORD;
    await expectRefusal(url, "database_unusable", "refused the password");
    url.password = "";
    await expectRefusal(url, "database_unusable", "wants a password");
  });

  it("names a missing right to create tables, and needs no right beyond the schema", async () => {
    const role = `eid_test_${process.pid}`;
    await runOnServer(`CREATE ROLE ${role} LOGIN PASSWORD '${PASSWORD}'`);
    onTestFinished(async () => void (await runOnServer(`DROP ROLE ${role}`)));
    const owner = await newDatabase();
    await runOnServer("REVOKE ALL ON SCHEMA public FROM PUBLIC", owner.href);
    const url = Object.assign(new URL(owner), { username: role, password: PASSWORD });
    await expectRefusal(url, "database_unusable", "lacks the right to create");

    await runOnServer(`GRANT USAGE, CREATE ON SCHEMA public TO ${role}`, owner.href);
    expect(await (await open(url)).prisma.directoryState.count()).toBe(1);
  });

  it("keeps to the schema in the URL, in raw SQL too, beside another program", async () => {
    const url = await newDatabase();
    await runOnServer("CREATE TABLE company AS SELECT 'theirs' AS name", url.href);
    url.searchParams.set("schema", "Our directory");
    const { prisma } = await open(url);
    await prisma.company.create({ data: { slug: "a", identity: "a", name: "ours", businessTypes: ["service"] } });
    expect(await prisma.$queryRaw`SELECT name FROM company`).toEqual([{ name: "ours" }]);
  });

  it("does not take an extension's tables for another program's", async () => {
    const url = await newDatabase();
    await runOnServer("CREATE EXTENSION pg_buffercache", url.href);
    expect(await (await open(url)).prisma.directoryState.count()).toBe(1);
  });

  it("stores the right instant whatever the server's time zone", async () => {
    const url = await newDatabase();
    await runOnServer(`ALTER DATABASE ${url.pathname.slice(1)} SET timezone = 'Asia/Tokyo'`);
    const { prisma } = await open(url);
    await prisma.company.create({ data: { slug: "a", identity: "a", name: "A", confirmedAt: new Date(0) } });
    expect(await prisma.$queryRaw`SELECT extract(epoch FROM confirmed_at)::int AS s FROM company`).toEqual([{ s: 0 }]);
  });

  it("carries on when the server ends its idle connections", async () => {
    const url = await newDatabase();
    const { prisma } = await open(url);
    await prisma.directoryState.count();
    await runOnServer(
      `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${url.pathname.slice(1)}'`,
    );
    await expect.poll(() => prisma.directoryState.count(), EVENTUALLY).toBe(1);
  });
});
