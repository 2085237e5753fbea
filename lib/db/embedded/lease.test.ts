import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { EVENTUALLY, hostPid, isHostRunning, openForTest, startClient, storeForTest } from "@/test/db/fixtures";
import { explainDatabaseError, openDatabase } from "../database";
import { leaseHost } from "./lease";

const RAISE = { where: { id: 1 }, data: { revision: { increment: 1 } } };

it("spawns one host at once for clients that start together, and ends it with the last of them", async () => {
  const settings = await storeForTest("embedded");
  const opening = Promise.all([openForTest(settings), openForTest(settings)]);
  const pid = hostPid(settings);
  const [starter, joiner] = await opening;
  expect(statSync(join(settings.dataDir, "run")).mode & 0o777).toBe(0o700);

  await joiner.prisma.directoryState.update(RAISE);
  await joiner.close();
  expect(await starter.prisma.directoryState.findFirst()).toMatchObject({ revision: 1 });
  expect(hostPid(settings)).toBe(pid);

  await starter.close();
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  expect(existsSync(join(settings.dataDir, "postgres/postmaster.pid"))).toBe(false);
});

it("outlives the process that started it, and ends when its last client is killed", async () => {
  const settings = await storeForTest("embedded");
  const starter = startClient(settings, "checkOwnAnswers");
  await starter.ready;
  const pid = hostPid(settings);
  const joiner = startClient(settings, "checkOwnAnswers");
  await joiner.ready;
  await starter.kill();
  const database = await openForTest(settings);
  await database.close();
  expect(hostPid(settings)).toBe(pid);

  await joiner.kill();
  await expect.poll(() => isHostRunning(settings), EVENTUALLY).toBe(false);
});

it("ends a host whose starter died before leasing it", async () => {
  const settings = await storeForTest("embedded");
  await startClient(settings, "beginOpening").exited;
  expect(hostPid(settings)).toBeGreaterThan(0);
  await expect.poll(() => isHostRunning(settings), EVENTUALLY).toBe(false);
});

it("admits a client that arrives while the host is stopping", async () => {
  const settings = await storeForTest("embedded");
  const leaving = await leaseHost(settings.dataDir);
  const pid = hostPid(settings);
  // Held still, the host finds the last lease's end and the new request waiting together.
  process.kill(pid, "SIGSTOP");
  const released = leaving.release();
  await new Promise(setImmediate);
  const opening = openForTest(settings);
  process.kill(pid, "SIGCONT");
  await released;
  expect(await (await opening).prisma.directoryState.count()).toBe(1);
});

it("keeps every acknowledged commit when the host is killed, and starts another for the live client", async () => {
  const settings = await storeForTest("embedded");
  const { prisma } = await openForTest(settings);
  const pid = hostPid(settings);
  for (let count = 0; count < 50; count++) await prisma.directoryState.update(RAISE);

  const error = await prisma
    .$transaction(async (transaction) => {
      await transaction.directoryState.update(RAISE);
      process.kill(pid, "SIGKILL");
      await transaction.directoryState.update(RAISE);
    })
    .catch((thrown) => thrown);

  expect(explainDatabaseError(error)).toMatchObject({ code: "database_unreachable" });
  await expect.poll(() => prisma.directoryState.findFirst(), EVENTUALLY).toMatchObject({ revision: 50 });
  expect(hostPid(settings)).not.toBe(pid);
});

it("opens a new folder, too deep for a socket's address, whose first start was killed midway", async () => {
  const settings = { dataDir: join((await storeForTest("embedded")).dataDir, "dossier é ".repeat(12), "data") };
  const killed = openDatabase(settings).catch((error) => error);
  const draft = join(settings.dataDir, "postgres.new");
  await expect.poll(() => readdirSync(draft).length, { ...EVENTUALLY, interval: 5 }).toBeGreaterThan(0);
  process.kill(hostPid(settings), "SIGKILL");
  expect((await killed).message).toContain("could not start (SIGKILL)");

  expect(await (await openForTest(settings)).prisma.directoryState.count()).toBe(1);
  expect(readdirSync(settings.dataDir).sort()).toEqual(["postgres", "run"]);
}, 120_000);

it("names a host that holds the folder and does not answer", async () => {
  const settings = await storeForTest("embedded");
  const lease = await leaseHost(settings.dataDir);
  const pid = hostPid(settings);
  process.kill(pid, "SIGSTOP");
  const error = await leaseHost(settings.dataDir, 200).catch((thrown) => thrown);
  process.kill(pid, "SIGCONT");
  await lease.release();
  expect(error).toMatchObject({
    code: "folder_locked",
    message: expect.stringContaining(`process ${pid}, which does not`),
  });
  await expect.poll(() => isHostRunning(settings), EVENTUALLY).toBe(false);
});

it("gives Postgres's reason when a damaged database cannot start, also to a client that was running", async () => {
  const settings = await storeForTest("embedded");
  const { prisma } = await openForTest(settings);
  process.kill(hostPid(settings), "SIGTERM");
  await expect.poll(() => isHostRunning(settings), EVENTUALLY).toBe(false);
  writeFileSync(join(settings.dataDir, "postgres/PG_VERSION"), "9\n");

  const refusal = {
    code: "database_unusable",
    message: expect.stringMatching(/^The embedded.*files are incompatible/),
  };
  await expect(openDatabase(settings)).rejects.toMatchObject(refusal);
  expect(await prisma.directoryState.count().catch(explainDatabaseError)).toMatchObject(refusal);
});
