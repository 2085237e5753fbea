import type pg from "pg";
import type { Table } from "@/lib/db/dump/tables";

/** What running processes may remember of the data that a restore replaces. */
export interface Remembered {
  revision: number;
  catalogRevision: number;
  lastJob: number;
  lastAttempt: number;
  /** A server queues these only as it starts. */
  recurringJobs: unknown[];
}

export const NOTHING_REMEMBERED: Remembered = {
  revision: 0,
  catalogRevision: 0,
  lastJob: 0,
  lastAttempt: 0,
  recurringJobs: [],
};

const READ_COUNTERS = `SELECT revision, catalog_revision AS "catalogRevision" FROM directory_state`;
const READ_JOBS = `
  SELECT coalesce(max(id), 0) AS "lastJob", coalesce(max(attempt), 0) AS "lastAttempt",
    coalesce(json_agg(job) FILTER (WHERE repeat_seconds IS NOT NULL AND key IS NOT NULL), '[]') AS "recurringJobs"
  FROM job`;

export async function readRemembered(client: pg.ClientBase, tables: Table[]): Promise<Remembered> {
  const [counters] = (await client.query(READ_COUNTERS)).rows;
  const [jobs] = tables.some(({ name }) => name === "job") ? (await client.query(READ_JOBS)).rows : [];
  return { ...NOTHING_REMEMBERED, ...counters, ...jobs };
}

/**
 * Moves the counters past both their old and their restored values. Every server then sees that all has changed, and no
 * runner of an old job can hold a lease on a restored or a later one. Restored jobs resume as after a crash.
 */
export async function handOver(client: pg.ClientBase, old: Remembered): Promise<void> {
  await client.query(
    "UPDATE directory_state SET revision = greatest(revision, $1) + 1, catalog_revision = greatest(catalog_revision, $2) + 1",
    [old.revision, old.catalogRevision],
  );
  await client.query(
    `UPDATE job SET attempt = greatest(attempt, $1), state = 'queued' WHERE state IN ('queued', 'running')`,
    [old.lastAttempt],
  );
  await client.query("SELECT setval('job_id_seq', greatest(nextval('job_id_seq'), $1))", [old.lastJob]);
  await client.query(
    `INSERT INTO job (kind, payload, key, due_at, repeat_seconds)
     SELECT kind, payload, key, due_at, repeat_seconds FROM json_populate_recordset(NULL::job, $1)
     ON CONFLICT (key) DO NOTHING`,
    [JSON.stringify(old.recurringJobs)],
  );
}
