import { loadCatalog } from "@/lib/catalog/catalog";
import type { Database } from "@/lib/db/database";
import { lengthOf } from "@/lib/files/row";
import { type Entry, entryReader } from "../entries";
import { readTable } from "../table";
import type { CheckedImport } from "./record";
import { storedSource } from "./stored-file";

/** Searches on the embedded database wait for an open transaction, so its batches are small. */
const BATCH_ROWS = { embedded: 250, server: 2000 };
const BATCH_CHARACTERS = 2_000_000;

async function* readBatches(database: Database, record: CheckedImport, skipped: number): AsyncGenerator<Entry[]> {
  const readEntry = entryReader(record.table, record.mapping, loadCatalog().sic);
  let batch: Entry[] = [];
  let characters = 0;
  let count = 0;
  for await (const rows of readTable(storedSource(database.prisma, record), record.table)) {
    for (const row of rows) {
      if (count++ < skipped) continue;
      characters += lengthOf(row);
      if (batch.push(readEntry(row)) < BATCH_ROWS[database.kind] && characters < BATCH_CHARACTERS) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
  }
  if (batch.length > 0) yield batch;
}

/**
 * Hands over the rows after the first `skipped`, a batch at a time. Two are in hand at once, so that this process
 * works while the database does: `handle` must write nothing until `after`, the batch before, is done.
 */
export async function eachBatch(
  database: Database,
  record: CheckedImport,
  skipped: number,
  handle: (entries: Entry[], after: Promise<unknown>) => Promise<unknown>,
): Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  try {
    for await (const entries of readBatches(database, record, skipped)) {
      const before = last;
      last = handle(entries, before);
      // A failure is thrown where it is awaited, a batch later.
      last.catch(() => {});
      await before;
    }
  } finally {
    await last;
  }
}
