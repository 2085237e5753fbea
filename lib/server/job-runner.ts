import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { PrismaClient } from "@/lib/db/generated/client";
import { claim, keepRenewing, type Lease, recoverFromCrash, release } from "@/lib/jobs/lease";
import { enqueue } from "@/lib/jobs/queue";
import { packagePath } from "@/lib/paths";
import { RECURRING_JOBS } from "@/lib/service/jobs";
import type { StoreSettings } from "@/lib/settings";

const POLL_MS = 500;
const MOST_WORKERS = 3;

function spawnWorker({ dataDir, databaseUrl = "" }: StoreSettings, lease: Lease): ChildProcess {
  // The worker watches its input to learn that this process has gone. It is not detached: Linux weighs priorities
  // only within a session.
  return spawn(process.execPath, [packagePath("build/job-worker.js"), `${lease.id}`, `${lease.attempt}`], {
    env: { ...process.env, EID_DATA_DIR: dataDir, DATABASE_URL: databaseUrl },
    stdio: ["pipe", "inherit", "inherit"],
  });
}

/**
 * Runs due jobs until the returned function is called: one of a kind at a time, each in a process of its own, so that
 * none can stall a search. This process renews the leases, and a job may therefore compute for long without a pause.
 */
export async function runJobs(prisma: PrismaClient, settings: StoreSettings): Promise<() => Promise<void>> {
  for (const job of RECURRING_JOBS) await enqueue(prisma, { ...job, key: job.kind });
  const workers = new Map<string, { worker: ChildProcess; ended: Promise<void> }>();
  const stopping = new AbortController();

  async function supervise(worker: ChildProcess, lease: Lease): Promise<void> {
    const stopRenewing = keepRenewing(prisma, lease, () => worker.kill());
    await once(worker, "exit").catch(console.error);
    stopRenewing();
    // Should the database be away, the lease lapses by itself.
    await (stopping.signal.aborted ? release : recoverFromCrash)(prisma, lease).catch(() => {});
    workers.delete(lease.kind);
  }

  async function poll(): Promise<void> {
    while (await setTimeout(POLL_MS, true, { signal: stopping.signal }).catch(() => false)) {
      if (workers.size === MOST_WORKERS) continue;
      // The index's follower reports an outage.
      const lease = await claim(prisma, { exceptKinds: [...workers.keys()] }).catch(() => undefined);
      if (!lease) continue;
      const worker = spawnWorker(settings, lease);
      workers.set(lease.kind, { worker, ended: supervise(worker, lease) });
    }
  }

  const polling = poll();
  return async () => {
    stopping.abort();
    await polling;
    for (const { worker } of workers.values()) worker.kill();
    await Promise.all([...workers.values()].map(({ ended }) => ended));
  };
}
