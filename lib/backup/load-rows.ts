import pg from "pg";
import { countRows, type OnProgress } from "@/lib/db/dump/format";
import { listTables, nameList, type Table } from "@/lib/db/dump/tables";
import type { Backup, Batch } from "./read-backup";

/**
 * What is quicker to make once the rows are in, as pairs of statements. Without foreign keys the tables may also come in
 * any order, and without triggers the rows stay as they were.
 */
const LIST_DEFERRED = `
  WITH own AS (SELECT oid FROM pg_class WHERE oid = ANY($1::regclass[]))
  SELECT 1 AS stage, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS before,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS after
  FROM pg_constraint WHERE contype = 'f' AND conrelid IN (TABLE own)
  UNION ALL
  SELECT 2, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid) FROM pg_index
  WHERE indrelid IN (TABLE own) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE contype <> 'f')
  UNION ALL
  SELECT 3, format('ALTER TABLE %s DISABLE TRIGGER USER', oid::regclass),
    format('ALTER TABLE %s ENABLE TRIGGER USER', oid::regclass) FROM own
  ORDER BY 1`;

const SET_SEQUENCES = `
  SELECT setval(quote_ident(key), value::bigint) FROM json_each_text($1) WHERE to_regclass(quote_ident(key)) IS NOT NULL`;

function insertion(target: Table, source: Batch["table"]): string {
  const columns = target.columns.filter(({ name }) => source.columns.includes(name));
  const cells = columns.map(({ name, type }) => `(cells ->> ${source.columns.indexOf(name)})::${type}`);
  return `INSERT INTO ${nameList([target])} (${nameList(columns)}) OVERRIDING SYSTEM VALUE
    SELECT ${cells} FROM jsonb_array_elements($1) AS cells`;
}

/**
 * Fills tables that the backup's own migrations have just made. Returns the tables and columns of the backup that those
 * did not make, which an operator had added and which are left out.
 */
export async function loadRows(client: pg.ClientBase, backup: Backup, onProgress?: OnProgress): Promise<string[]> {
  const { header } = backup;
  const tables = await listTables(client);
  const targetOf = (source: Batch["table"]): Table | undefined => tables.find(({ name }) => name === source.name);
  const { rows: deferred } = await client.query<{ before: string; after: string }>(LIST_DEFERRED, [
    tables.map(({ name }) => pg.escapeIdentifier(name)),
  ]);
  // A migration may have put in a first row.
  await client.query([...deferred.map(({ before }) => before), `TRUNCATE ${nameList(tables)}`].join("; "));

  let done = 0;
  for await (const { table, rows } of backup.batches()) {
    const target = targetOf(table);
    if (target) await client.query(insertion(target, table), [`[${rows}]`]);
    done += rows.length;
    onProgress?.(done, countRows(header));
  }

  for (const { after } of deferred.toReversed()) await client.query(after);
  await client.query(SET_SEQUENCES, [header.sequences]);

  return header.tables.flatMap((source) => {
    const made = targetOf(source)?.columns.map(({ name }) => name);
    if (!made) return source.name;
    return source.columns.filter((name) => !made.includes(name)).map((name) => `${source.name}.${name}`);
  });
}
