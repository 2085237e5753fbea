import pg from "pg";
import { HISTORY_TABLE } from "../migration-history";

export interface Table {
  name: string;
  /** Without those that Postgres computes. */
  columns: { name: string; type: string }[];
}

/** A condition on a row of one of Postgres's catalogues, aliased `o`: no extension owns it. */
export const IS_NO_EXTENSIONS =
  "NOT EXISTS (SELECT FROM pg_depend WHERE classid = o.tableoid AND objid = o.oid AND deptype = 'e')";

const LIST_TABLES = `
  SELECT relname AS name, (
    SELECT coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum), '[]')
    FROM pg_attribute WHERE attrelid = o.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns
  FROM pg_class o JOIN pg_namespace n ON n.oid = relnamespace
  WHERE nspname = current_schema() AND relkind = 'r' AND relname <> '${HISTORY_TABLE}' AND ${IS_NO_EXTENSIONS}
  ORDER BY 1`;

/** Every table that holds data, from Postgres's own catalogue, so that a new one needs no mention here. */
export async function listTables(client: pg.ClientBase): Promise<Table[]> {
  return (await client.query<Table>(LIST_TABLES)).rows;
}

/** The names as a list for SQL. */
export function nameList(named: { name: string }[]): string {
  return named.map(({ name }) => pg.escapeIdentifier(name)).join(", ");
}
