import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { claim, finish, recoverFromCrash, release, renew } from "./lease";
import { cancelJob, enqueue, readJob } from "./queue";
import { type JobContext, type JobHandler, runLeased, runToEnd } from "./run";

describe.each(STORE_KINDS)("jobs in the %s database", (kind) => {
  let database: TemporaryDatabase;
  let prisma: PrismaClient;
  let context: JobContext;

  beforeAll(async () => {
    database = await temporaryDatabase(kind);
    prisma = database.prisma;
    context = { database, settings: database.settings };
  });
  beforeEach(async () => {
    await prisma.job.deleteMany();
    await prisma.lesson.deleteMany();
  });
  afterAll(() => database.close());

  const claimAny = () => claim(prisma, { exceptKinds: [] });
  const letPass = (seconds: number) =>
    prisma.$executeRaw`UPDATE job SET due_at = due_at - make_interval(secs => ${seconds})`;
  async function started(job = {}) {
    await enqueue(prisma, { kind: "work", ...job });
    return claimAny();
  }
  const run = async (handler: JobHandler) => runToEnd(context, await enqueue(prisma, { kind: "work" }), handler);

  it("hands out due jobs in order, with their payloads, except those of kinds in hand", async () => {
    await enqueue(prisma, { kind: "later", delaySeconds: 600 });
    for (const name of ["a", "b", "c"]) await enqueue(prisma, { kind: name, payload: { name } });
    expect(await claim(prisma, { exceptKinds: ["a"] })).toMatchObject({ kind: "b", payload: { name: "b" } });
    expect([await claimAny(), await claimAny(), await claimAny()].map((lease) => lease?.kind)).toEqual([
      "a",
      "c",
      undefined,
    ]);
  });

  it("never gives two claimers one job", async () => {
    const ids = [];
    for (let n = 0; n < 40; n++) ids.push(await enqueue(prisma, { kind: "work" }));
    const claimed: number[] = [];
    const claimer = async () => {
      for (let lease = await claimAny(); lease; lease = await claimAny()) claimed.push(lease.id);
    };
    await Promise.all(Array.from({ length: 8 }, claimer));
    expect(claimed.sort((a, b) => a - b)).toEqual(ids);
  });

  it("has one unfinished job for a key, and takes another once that has ended", async () => {
    const add = () => enqueue(prisma, { kind: "work", key: "once" });
    const [first, ...others] = await Promise.all([add(), add(), add()]);
    expect(others).toEqual([first, first]);
    await finish(prisma, await claimAny(), {});
    const second = await add();
    await cancelJob(prisma, second);
    expect(new Set([first, second, await add()]).size).toBe(3);
  });

  it("keeps a lease that is renewed, and passes on one that lapses, after which its holder can do nothing", async () => {
    const first = await started();
    await letPass(3600);
    await renew(prisma, first);
    expect(await claimAny()).toBeUndefined();
    await letPass(3600);
    const second = await claimAny();
    expect(second.id).toBe(first.id);
    expect(await renew(prisma, first, { done: 9, total: 9 })).toBe(false);
    await finish(prisma, first, { error: "stale" });
    await release(prisma, first);
    await recoverFromCrash(prisma, first);
    expect(await readJob(prisma, first.id)).toMatchObject({ state: "running", done: 0, error: null });
    expect(await renew(prisma, second)).toBe(true);
  });

  it.each([
    ["cancelled", (id: number) => cancelJob(prisma, id)],
    ["running", () => letPass(3600).then(claimAny)],
  ])("rolls back the transaction of a runner that has lost its job, and leaves the job %s", async (state, takeAway) => {
    const lease = await started();
    await runLeased(context, lease, async (job) => {
      for (const key of ["kept", "lost"]) {
        await prisma.$transaction(async (tx) => {
          await tx.lesson.create({ data: { key, code: "2448", kind: "term", text: "" } });
          await job.report(1, 2, tx);
        });
        await takeAway(job.id);
      }
    });
    expect(await prisma.lesson.findMany({ select: { key: true } })).toEqual([{ key: "kept" }]);
    expect(await readJob(prisma, lease.id)).toMatchObject({ state, done: 1, total: 2 });
  });

  it("does not start a cancelled job, or cancel a finished one", async () => {
    expect(await cancelJob(prisma, await enqueue(prisma, { kind: "work" }))).toBe(true);
    expect(await claimAny()).toBeUndefined();
    const { id } = await run(async () => {});
    expect(await cancelJob(prisma, id)).toBe(false);
  });

  it("resumes a job whose runner crashed, but not for ever", async () => {
    let lease = await started();
    const { id } = lease;
    let runs = 0;
    for (; lease && runs < 10; lease = await claimAny(), runs++) await recoverFromCrash(prisma, lease);
    expect(runs).toBe(3);
    expect(await readJob(prisma, id)).toMatchObject({ state: "failed", error: expect.stringContaining("3 times") });
  });

  it("queues a recurring job again after its interval, even when it failed, and a restart does not move it", async () => {
    const job = { kind: "daily", key: "daily", repeatSeconds: 600 };
    const lease = await started(job);
    await renew(prisma, lease, { done: 5, total: 5 });
    await finish(prisma, lease, { error: "The disk is full." });
    expect(await enqueue(prisma, job)).toBe(lease.id);
    expect(await claimAny()).toBeUndefined();
    expect(await readJob(prisma, lease.id)).toMatchObject({ state: "queued", error: "The disk is full." });
    await letPass(601);
    await finish(prisma, await claimAny(), { result: 7 });
    expect(await readJob(prisma, lease.id)).toMatchObject({ state: "queued", error: null, result: 7 });
  });

  it("keeps a job recurring when its key is asked for without an interval", async () => {
    const lease = await started({ key: "daily", repeatSeconds: 600 });
    await enqueue(prisma, { kind: "work", key: "daily" });
    await finish(prisma, lease, {});
    expect(await readJob(prisma, lease.id)).toMatchObject({ state: "queued" });
  });

  it("keeps a result, and of a failure only what is fit to show", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    expect(await run(async () => ({ rows: 3 }))).toMatchObject({ state: "done", result: { rows: 3 } });
    const refusal = new EidError("invalid_file", "Mend the \0 file.");
    expect(await run(() => Promise.reject(refusal))).toMatchObject({ state: "failed", error: "Mend the  file." });
    const fault = new Error("secret");
    expect(await run(() => Promise.reject(fault))).toMatchObject({ error: "It failed. The log has the cause." });
    expect(logged.mock.calls).toEqual([[fault]]);
    logged.mockRestore();
  });

  it("lets a command wait for a job that another process has, and show its progress", async () => {
    const lease = await started();
    await renew(prisma, lease, { done: 1, total: 4 });
    const handler = vi.fn();
    const shown = vi.fn(() => void finish(prisma, lease, { result: "theirs" }));
    expect(await runToEnd(context, lease.id, handler, shown)).toMatchObject({ state: "done", result: "theirs" });
    expect(shown).toHaveBeenCalledWith(1, 4);
    expect(handler).not.toHaveBeenCalled();
  });
});
