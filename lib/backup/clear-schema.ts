import pg from "pg";
import { IS_NO_EXTENSIONS, nameList, type Table } from "@/lib/db/dump/tables";
import { HISTORY_TABLE, type Migration } from "@/lib/db/migration-history";
import { EidError } from "@/lib/errors";

const DEADLOCK = "40P01";
const HAS_DEPENDENTS = "2BP01";
const LOCK_ATTEMPTS = 5;

/** What does not go with a table. A sequence or a function is EID's if the text of its migrations, $1, makes one so named. */
const LIST_DROPS = `
  WITH here AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
  SELECT 1, format('DROP SEQUENCE %s', oid::regclass) AS statement FROM pg_class
  WHERE relnamespace IN (TABLE here) AND relkind = 'S' AND $1 ~* ('SEQUENCE "?' || relname || '\\M')
  UNION ALL
  SELECT 2, format('DROP FUNCTION %s', oid::regprocedure) FROM pg_proc
  WHERE pronamespace IN (TABLE here) AND $1 ~* ('FUNCTION "?' || proname || '\\M')
  UNION ALL
  SELECT 3, format('DROP TYPE %s', oid::regtype) FROM pg_type o
  WHERE typnamespace IN (TABLE here) AND typtype = 'e' AND ${IS_NO_EXTENSIONS}
  ORDER BY 1`;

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
export async function clearSchema(client: pg.ClientBase, tables: Table[], known: Migration[]): Promise<void> {
  await lockTables(client, tables, "ACCESS EXCLUSIVE");
  const sql = known.map((migration) => migration.sql).join("\n");
  try {
    await client.query(`DROP TABLE ${HISTORY_TABLE}, ${nameList(tables)}`);
    for (const { statement } of (await client.query(LIST_DROPS, [sql])).rows) await client.query(statement);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && error.code === HAS_DEPENDENTS)) throw error;
    throw new EidError(
      "database_unusable",
      `Nothing was restored, because ${error.detail?.split("\n")[0]}. Drop that first, or restore into an empty database.`,
    );
  }
}
