import { type Job, Prisma } from "@/lib/db/generated/client";

type Db = Prisma.TransactionClient;

/** The right to run a job. It lapses unless it is renewed, which is how a killed runner's job gets resumed. */
export type Lease = Pick<Job, "id" | "kind" | "payload" | "attempt">;

export type Ending = { result?: unknown; error?: never } | { result?: never; error: string };

const LEASE_SECONDS = 10;
const RENEW_MS = 2000;
const MOST_CRASHES = 3;
const LEASE_END = Prisma.sql`clock_timestamp() + make_interval(secs => ${LEASE_SECONDS})`;

function held({ id, attempt }: Lease): Prisma.Sql {
  return Prisma.sql`id = ${id} AND attempt = ${attempt} AND state = 'running'`;
}

/** Takes the job that has been due longest, of those that `among` allows. */
export async function claim(db: Db, among: { id: number } | { exceptKinds: string[] }): Promise<Lease | undefined> {
  const allowed = "id" in among ? Prisma.sql`id = ${among.id}` : Prisma.sql`kind <> ALL(${among.exceptKinds}::text[])`;
  const [lease] = await db.$queryRaw<Lease[]>`
    UPDATE job SET state = 'running', attempt = attempt + 1, due_at = ${LEASE_END}
    WHERE id = (
      SELECT id FROM job WHERE state IN ('queued', 'running') AND due_at <= clock_timestamp() AND ${allowed}
      ORDER BY due_at, id LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, kind, payload, attempt`;
  return lease;
}

/** Renews a lease and records any progress. False when the job was cancelled or has gone to another runner. */
export async function renew(db: Db, lease: Lease, progress?: Pick<Job, "done" | "total">): Promise<boolean> {
  const count = await db.$executeRaw`
    UPDATE job SET due_at = ${LEASE_END},
      done = coalesce(${progress?.done ?? null}::float8, done), total = coalesce(${progress?.total ?? null}::float8, total)
    WHERE ${held(lease)}`;
  return count > 0;
}

/** Renews a lease until the returned function is called. An outage of the database does not count as losing it. */
export function keepRenewing(db: Db, lease: Lease, onLost?: () => void): () => void {
  const timer = setInterval(async () => {
    if (!(await renew(db, lease).catch(() => true))) onLost?.();
  }, RENEW_MS);
  return () => clearInterval(timer);
}

export async function finish(db: Db, lease: Lease, { result, error }: Ending): Promise<void> {
  // A message may quote a file, and Postgres stores no NUL.
  const message = error?.replaceAll("\0", "") ?? null;
  await db.$executeRaw`
    UPDATE job SET result = ${JSON.stringify(result ?? null)}::jsonb, error = ${message}, crashes = 0,
      finished_at = now(), due_at = now() + make_interval(secs => coalesce(repeat_seconds, 0)),
      state = (CASE WHEN repeat_seconds IS NULL THEN ${error === undefined ? "done" : "failed"} ELSE 'queued' END)::job_state,
      key = CASE WHEN repeat_seconds IS NOT NULL THEN key END
    WHERE ${held(lease)}`;
}

/** Lets the next runner resume the job at once. */
export async function release(db: Db, lease: Lease): Promise<void> {
  await db.$executeRaw`UPDATE job SET state = 'queued', due_at = date_trunc('milliseconds', now()) WHERE ${held(lease)}`;
}

/** For a runner that has ended: a job that it left unfinished is tried again, unless it keeps ending its runners. */
export async function recoverFromCrash(db: Db, lease: Lease): Promise<void> {
  const [job] = await db.$queryRaw<Pick<Job, "crashes">[]>`
    UPDATE job SET crashes = crashes + 1 WHERE ${held(lease)} RETURNING crashes`;
  if (!job) return;
  if (job.crashes < MOST_CRASHES) return release(db, lease);
  const error = `Its process ended ${MOST_CRASHES} times without finishing. The server's log may have the cause; check the free memory.`;
  await finish(db, lease, { error });
}
