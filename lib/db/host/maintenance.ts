import type { PGlite } from "@electric-sql/pglite";

/** Bounds both the log's size on disk and the time that recovery from a crash takes. */
export const CHECKPOINT_AFTER_MB = 64;

const WAL_IS_DUE = `
  SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > ${CHECKPOINT_AFTER_MB} * 1024 * 1024`;

/**
 * Autovacuum's rule (a tenth of the rows changed, a fifth dead), with a higher floor: statistics that call a table
 * tiny lead to cached sequential scans, where no statistics lead to its indexes. A crash loses the counts of changes,
 * so a table that has doubled on disk is due too.
 */
const CHORES = `
  SELECT CASE WHEN needs_vacuum THEN 'VACUUM ANALYZE ' ELSE 'ANALYZE ' END || relid::regclass AS statement
  FROM pg_stat_user_tables JOIN pg_class ON oid = relid,
    LATERAL (SELECT n_dead_tup > 1000 + 0.2 * reltuples AS needs_vacuum) AS dead
  WHERE needs_vacuum OR n_mod_since_analyze > 1000 + 0.1 * reltuples
    OR pg_relation_size(relid) / 8192 > 100 + 2 * relpages`;

/** Does the work of Postgres's autovacuum and checkpointer, which are processes that PGlite does not have. */
export async function maintain(pglite: PGlite): Promise<void> {
  await pglite.exec("SELECT pg_stat_force_next_flush()");
  const chores = await pglite.query<{ statement: string }>(CHORES);
  for (const { statement } of chores.rows) await pglite.exec(statement);
  if ((await pglite.query(WAL_IS_DUE)).rows.length > 0) await pglite.exec("CHECKPOINT");
}
