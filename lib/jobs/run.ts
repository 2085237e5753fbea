import { setTimeout } from "node:timers/promises";
import type { Database } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import { isEidError } from "@/lib/errors";
import type { StoreSettings } from "@/lib/settings";
import { claim, finish, keepRenewing, type Lease, renew } from "./lease";
import { type JobView, readJob } from "./queue";

export interface JobContext {
  database: Database;
  settings: StoreSettings;
}

export interface RunningJob extends JobContext, Pick<Lease, "id" | "payload"> {
  /**
   * Records progress, and throws when the job was cancelled or has gone to another runner. Called with a transaction,
   * it makes sure that only the job's present runner can commit it.
   */
  report(done: number, total: number, tx?: Prisma.TransactionClient): Promise<void>;
}

/** May be cut off at any moment and called again. What it returns is kept, as JSON, as the job's result. */
export type JobHandler = (job: RunningJob) => Promise<unknown>;

export type OnProgress = (done: number, total: number) => void;

class LeaseLost extends Error {}

const WAIT_MS = 300;

/** Runs a claimed job to its end. An outage of the database is thrown, and leaves the job to be resumed. */
export async function runLeased(
  context: JobContext,
  lease: Lease,
  handler: JobHandler,
  onProgress?: OnProgress,
): Promise<void> {
  const { prisma } = context.database;
  const report: RunningJob["report"] = async (done, total, tx = prisma) => {
    if (!(await renew(tx, lease, { done, total }))) throw new LeaseLost();
    onProgress?.(done, total);
  };
  try {
    await finish(prisma, lease, {
      result: await handler({ ...context, id: lease.id, payload: lease.payload, report }),
    });
  } catch (error) {
    if (error instanceof LeaseLost) return;
    const fault = explainDatabaseError(error);
    // An outage passes by itself, but a full disk waits for someone who has read of it.
    if (fault && fault.code !== "disk_full") throw error;
    const known = isEidError(error) ? error : fault;
    if (!known) console.error(error);
    await finish(prisma, lease, { error: known?.message ?? "It failed. The log has the cause." });
  }
}

/** For a command: runs a job in this process or, while another process has it, waits for that. Gives its last state. */
export async function runToEnd(
  context: JobContext,
  id: number,
  handler: JobHandler,
  onProgress?: OnProgress,
): Promise<JobView> {
  const { prisma } = context.database;
  for (;;) {
    const lease = await claim(prisma, { id });
    if (lease) await runLeased(context, lease, handler, onProgress).finally(keepRenewing(prisma, lease));
    const job = await readJob(prisma, id);
    if (!job) throw new Error(`There is no job ${id}.`);
    if (job.state !== "queued" && job.state !== "running") return job;
    onProgress?.(job.done, job.total);
    await setTimeout(WAIT_MS);
  }
}
