import { Prisma } from "@/lib/db/generated/client";
import type { Transaction } from "./lock";

/** A column that is `undefined` is not sent, and becomes null. */
export type Row = Record<string, unknown>;

/** Rows travel as one JSON parameter, so that a statement's cost does not grow with thousands of placeholders. */
function recordset(table: string, rows: Row[]): Prisma.Sql {
  return Prisma.sql`json_populate_recordset(NULL::${Prisma.raw(table)}, ${JSON.stringify(rows)}::json)`;
}

/** The first row's keys name the columns. */
export async function insertRows(tx: Transaction, table: string, rows: Row[], onConflict = ""): Promise<void> {
  if (!rows[0]) return;
  const columns = Prisma.raw(Object.keys(rows[0]).join(", "));
  await tx.$executeRaw`INSERT INTO ${Prisma.raw(table)} (${columns})
    SELECT ${columns} FROM ${recordset(table, rows)} ${Prisma.raw(onConflict)}`;
}

/** By `id`. The first row's keys name the columns. */
export async function updateRows(tx: Transaction, table: string, rows: Row[]): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]).filter((column) => column !== "id");
  // The list of ids keeps the planner on the primary key, where the join alone may be planned as a scan.
  await tx.$executeRaw`UPDATE ${Prisma.raw(table)} stored
    SET ${Prisma.raw(columns.map((column) => `${column} = given.${column}`).join(", "))}
    FROM ${recordset(table, rows)} given
    WHERE stored.id = given.id AND stored.id = ANY(${rows.map(({ id }) => id)}::int[])`;
}
