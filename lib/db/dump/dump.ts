import pg from "pg";
import type { HistoryRow } from "../migration-history";
import { countRows, FORMAT, type Header, type OnProgress, TRANSFER_SETTINGS, tableLine } from "./format";
import { listTables, nameList, type Table } from "./tables";

export interface Dump {
  header: Header;
  text: AsyncIterable<string>;
}

interface MeasuredTable extends Table {
  rows: number;
  longestRow: number;
}

const BATCH_BYTES = 8 * 1024 * 1024;
const BATCH_ROWS = 5000;

/** What visitors did, with the key that hides who they are. A backup would keep it past the week that is promised. */
const SAVED_EMPTY = ["usage_key", "usage_event", "usage_vote"];

const LIST_SEQUENCES = `
  SELECT sequencename, last_value::text FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL`;

/** Neither measure unpacks a stored value. */
async function measure(client: pg.ClientBase, table: Table): Promise<MeasuredTable> {
  if (SAVED_EMPTY.includes(table.name)) return { ...table, rows: 0, longestRow: 1 };
  const sizes = table.columns.map(({ name, type }) => {
    const sizeOf = type === "text" || type === "bytea" ? "octet_length" : "pg_column_size";
    return `coalesce(${sizeOf}(${pg.escapeIdentifier(name)}), 0)`;
  });
  const { rows } = await client.query(
    `SELECT count(*)::float8 AS rows, coalesce(max(${["1::float8", ...sizes].join(" + ")}), 1) AS "longestRow"
     FROM ${nameList([table])}`,
  );
  return { ...table, ...rows[0] };
}

async function* readRows(client: pg.ClientBase, table: MeasuredTable): AsyncGenerator<string[]> {
  const cells = table.columns.map(({ name }) => `${pg.escapeIdentifier(name)}::text`);
  const batch = Math.min(BATCH_ROWS, Math.ceil(BATCH_BYTES / table.longestRow));
  await client.query(
    `DECLARE dump NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${cells}]::text[])::text FROM ${nameList([table])}`,
  );
  for (let read = 0; read < table.rows; read += batch) {
    yield (await client.query<[string]>({ text: `FETCH ${batch} FROM dump`, rowMode: "array" })).rows.flat();
  }
  await client.query("CLOSE dump");
}

/** The client must be in a transaction that sees no other's writes, and stay in it until the text has been read. */
export async function dump(client: pg.ClientBase, history: HistoryRow[], onProgress?: OnProgress): Promise<Dump> {
  await client.query(TRANSFER_SETTINGS);
  const tables: MeasuredTable[] = [];
  for (const table of await listTables(client)) tables.push(await measure(client, table));
  const header: Header = {
    ...FORMAT,
    madeAt: new Date().toISOString(),
    migrations: history.map(({ name, checksum }) => ({ name, checksum })),
    tables: tables.map(({ name, columns, rows }) => ({ name, columns: columns.map((column) => column.name), rows })),
    sequences: Object.fromEntries((await client.query({ text: LIST_SEQUENCES, rowMode: "array" })).rows),
  };

  async function* text(): AsyncGenerator<string> {
    let done = 0;
    yield `${JSON.stringify(header)}\n`;
    for (const table of tables) {
      yield `${tableLine(table.name)}\n`;
      for await (const rows of readRows(client, table)) {
        yield `${rows.join("\n")}\n`;
        done += rows.length;
        await onProgress?.(done, countRows(header));
      }
    }
  }
  return { header, text: text() };
}
