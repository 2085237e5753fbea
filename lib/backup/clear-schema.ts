import pg from "pg";
import { IS_NO_EXTENSIONS, nameList, type Table } from "@/lib/db/dump/tables";
import { HISTORY_TABLE } from "@/lib/db/migration-history";
import { EidError } from "@/lib/errors";

const DEADLOCK = "40P01";
const HAS_DEPENDENTS = "2BP01";
const LOCK_ATTEMPTS = 5;

/** What migrations make that does not go with a table. */
const LIST_DROPS = `
  WITH here AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
  SELECT 1, format('DROP FUNCTION %s', oid::regprocedure) AS statement FROM pg_proc o
  WHERE pronamespace IN (TABLE here) AND oid = ANY($1) AND ${IS_NO_EXTENSIONS}
  UNION ALL
  SELECT 2, format('DROP TYPE %s', oid::regtype) FROM pg_type o
  WHERE typnamespace IN (TABLE here) AND typtype = 'e' AND ${IS_NO_EXTENSIONS}
  ORDER BY 1`;

const LIST_TRIGGER_FUNCTIONS = "SELECT DISTINCT tgfoid FROM pg_trigger WHERE NOT tgisinternal";

/** Others take the same tables in other orders, so Postgres may break a deadlock at this statement's cost. */
export async function lockTables(
  client: pg.ClientBase,
  tables: Table[],
  mode: "EXCLUSIVE" | "ACCESS EXCLUSIVE",
): Promise<void> {
  await client.query("SAVEPOINT locking");
  for (let attempt = 1; ; attempt++) {
    try {
      await client.query(`LOCK directory_state, ${nameList(tables)} IN ${mode} MODE; RELEASE locking`);
      return;
    } catch (error) {
      if ((error as pg.DatabaseError).code !== DEADLOCK || attempt === LOCK_ATTEMPTS) throw error;
      await client.query("ROLLBACK TO locking");
    }
  }
}

/** Drops all that the migrations made. Nothing cascades: a view of the operator's stops the restore, and is not lost. */
export async function clearSchema(client: pg.ClientBase, tables: Table[]): Promise<void> {
  await lockTables(client, tables, "ACCESS EXCLUSIVE");
  const functions = (await client.query({ text: LIST_TRIGGER_FUNCTIONS, rowMode: "array" })).rows.flat();
  try {
    await client.query(`DROP TABLE ${HISTORY_TABLE}, ${nameList(tables)}`);
    for (const { statement } of (await client.query(LIST_DROPS, [functions])).rows) await client.query(statement);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && error.code === HAS_DEPENDENTS)) throw error;
    throw new EidError(
      "database_unusable",
      `Nothing was restored, because ${error.detail?.split("\n")[0]}. Drop that first, or restore into an empty database.`,
    );
  }
}
