import type { Job, Prisma } from "@/lib/db/generated/client";

/** The client, or a transaction that the change should be part of. */
type Db = Prisma.TransactionClient;

export type JobView = Pick<Job, "id" | "kind" | "state" | "done" | "total" | "result" | "error">;

export interface NewJob {
  kind: string;
  payload?: Prisma.InputJsonObject;
  /** While a job with this key is unfinished, that one is meant and no other is added. */
  key?: string;
  delaySeconds?: number;
  repeatSeconds?: number;
}

/** Adds a job, and gives its id. All times are the database's, so that the clocks of several machines cannot differ. */
export async function enqueue(db: Db, job: NewJob): Promise<number> {
  const { kind, payload = {}, key = null, delaySeconds = 0, repeatSeconds = null } = job;
  const [{ id }] = await db.$queryRaw<[{ id: number }]>`
    INSERT INTO job (kind, payload, key, due_at, repeat_seconds)
    VALUES (${kind}, ${JSON.stringify(payload)}::jsonb, ${key},
      date_trunc('milliseconds', now()) + make_interval(secs => ${delaySeconds}), ${repeatSeconds})
    ON CONFLICT (key) DO UPDATE SET repeat_seconds = coalesce(excluded.repeat_seconds, job.repeat_seconds)
    RETURNING id`;
  return id;
}

export function readJob(db: Db, id: number): Promise<JobView | null> {
  return db.job.findUnique({
    where: { id },
    select: { id: true, kind: true, state: true, done: true, total: true, result: true, error: true },
  });
}

/** Whether the job was unfinished. Once this returns, no transaction that reports the job's progress can commit. */
export async function cancelJob(db: Db, id: number): Promise<boolean> {
  const { count } = await db.job.updateMany({
    where: { id, state: { in: ["queued", "running"] } },
    data: { state: "cancelled", key: null, finishedAt: new Date() },
  });
  return count > 0;
}
