import { z } from "zod";

// A backup is gzipped JSON Lines: the header; for each table a line that names it, then a line for each row, which is an
// array of the columns in Postgres's text form. The header counts the rows, and gzip's checksum covers all of it.

export const FORMAT = { format: "eid-backup", version: 1 } as const;
export const EXTENSION = ".jsonl.gz";

export const headerSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int() })),
  /** The last value of each sequence that has been used. */
  sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)),
});

export type Header = z.infer<typeof headerSchema>;

export type OnProgress = (done: number, total: number) => unknown;

export function tableLine(name: string): string {
  return JSON.stringify({ table: name });
}

export function countRows({ tables }: Header): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}

/** For the transaction in hand: text forms that read back exactly on any server, and no time limits. */
export const TRANSFER_SETTINGS = [
  "DateStyle = ISO",
  "IntervalStyle = postgres",
  "extra_float_digits = 3",
  "bytea_output = hex",
  "statement_timeout = 0",
  "idle_in_transaction_session_timeout = 0",
]
  .map((setting) => `SET LOCAL ${setting}`)
  .join("; ");
