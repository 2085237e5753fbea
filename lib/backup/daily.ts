import type pg from "pg";
import { withDatabase } from "@/lib/db/connection";
import { keepBackup, listKeptBackups } from "@/lib/db/dump/kept-backups";
import { holdingsOf } from "./holdings";

/** Half an hour short of a day, so that an hourly look keeps to the same hour. */
const DUE_AFTER_MS = 23.5 * 60 * 60_000;

/** Postgres's own counts of rows written, which a crash resets and a restore moves to new tables. The queue is left out. */
const READ_WRITES = `
  SELECT pg_postmaster_start_time() || md5(string_agg(concat_ws(' ', relid, n_tup_ins, n_tup_upd, n_tup_del), ',' ORDER BY relid)) AS mark
  FROM pg_stat_user_tables WHERE relname <> 'job'`;

async function markOf(client: pg.ClientBase): Promise<string | undefined> {
  if ((await holdingsOf(client)).length === 0) return undefined;
  await client.query("SELECT pg_stat_force_next_flush()");
  return (await client.query(READ_WRITES)).rows[0].mark;
}

/**
 * Backs up the embedded database if it has data, and its last daily backup is a day old and out of date. Takes and
 * returns a mark of the state that was last backed up.
 */
export async function backUpIfDue(dataDir: string, lastMark: string | undefined): Promise<string | undefined> {
  const last = (await listKeptBackups(dataDir)).find(({ occasion }) => occasion === "daily");
  if (last && Math.abs(Date.now() - Date.parse(last.madeAt)) < DUE_AFTER_MS) return lastMark;
  const mark = await withDatabase({ dataDir }, markOf);
  if (mark && !(last && mark === lastMark)) await keepBackup(dataDir, "daily");
  return mark;
}
