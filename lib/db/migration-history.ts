import pg from "pg";
import { EidError } from "@/lib/errors";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export interface HistoryRow {
  name: string;
  checksum: string;
  finished: boolean;
}

export const HISTORY_TABLE = "_prisma_migrations";
/** Another program's first migration may share our name for it; it will not also have this table. */
const SIGNATURE_TABLE = "directory_state";

/** Leaves out what extensions own: hosted servers put PostGIS's tables and the like in every new database. */
const LIST_TABLES = `
  SELECT relname AS name FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE nspname = $1 AND relkind IN ('r', 'p', 'v', 'm', 'f')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
  ORDER BY 1`;

async function historyRows(client: pg.ClientBase, schema: string): Promise<HistoryRow[]> {
  const { rows } = await client.query<HistoryRow>(`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM ${pg.escapeIdentifier(schema)}.${HISTORY_TABLE} WHERE rolled_back_at IS NULL ORDER BY 1`);
  return rows;
}

function objectionTo(row: HistoryRow, migration: Migration | undefined): string | undefined {
  if (!migration) {
    return (
      `The database was migrated by a newer version of EID (this one does not know migration ${row.name}). ` +
      "Upgrade EID, or restore a backup made by this version."
    );
  }
  if (migration.checksum !== row.checksum) {
    return (
      `Migration ${row.name} has changed since it was applied to this database. ` +
      `Put back the original prisma/migrations/${row.name}/migration.sql, or reinstall EID.`
    );
  }
  if (!row.finished) {
    return `Migration ${row.name} was begun by Prisma and never finished. Settle it with "prisma migrate resolve".`;
  }
  return undefined;
}

function isIn(history: HistoryRow[], migration: Migration): boolean {
  return history.some((row) => row.name === migration.name);
}

/** The migrations that any version of EID has applied to the schema. Refuses another program's schema. */
export async function readHistory(client: pg.ClientBase, schema: string, known: Migration[]): Promise<HistoryRow[]> {
  const tables = (await client.query<{ name: string }>(LIST_TABLES, [schema])).rows.map((row) => row.name);
  const history = tables.includes(HISTORY_TABLE) ? await historyRows(client, schema) : [];
  const isUnused = history.length === 0 && tables.every((table) => table === HISTORY_TABLE);
  if (!isUnused && !(tables.includes(SIGNATURE_TABLE) && known.some((migration) => isIn(history, migration)))) {
    throw new EidError(
      "database_unusable",
      `Schema "${schema}" holds another program's tables (${tables.slice(0, 5).join(", ")}), so EID has left it alone. ` +
        "Point DATABASE_URL at an empty database, or name an unused schema in it, as in ?schema=eid.",
    );
  }
  return history;
}

/** The migrations that the schema lacks. Refuses a schema that these migrations did not make. */
export async function pendingMigrations(
  client: pg.ClientBase,
  schema: string,
  known: Migration[],
): Promise<Migration[]> {
  const history = await readHistory(client, schema, known);
  for (const row of history) {
    const objection = objectionTo(
      row,
      known.find((migration) => migration.name === row.name),
    );
    if (objection) throw new EidError("database_unusable", objection);
  }
  return known.filter((migration) => !isIn(history, migration));
}
