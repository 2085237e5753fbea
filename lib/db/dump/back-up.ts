import { existsSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { EidError } from "@/lib/errors";
import type { StoreSettings } from "@/lib/settings";
import { withDatabase } from "../connection";
import { withSnapshot } from "../embedded/snapshot";
import { readMigrations } from "../migrate";
import { readHistory } from "../migration-history";
import { checkDestination, explainDiskError, writeBackupFile } from "./backup-file";
import { dump } from "./dump";
import type { Header, OnProgress } from "./format";
import { listTables, nameList } from "./tables";

export interface BackupOptions {
  overwrite?: boolean;
  onProgress?: OnProgress;
}

function nothingStored({ dataDir, databaseUrl }: StoreSettings): EidError {
  const place = databaseUrl ? "the database of DATABASE_URL" : dataDir;
  return new EidError(
    "not_found",
    `There is no directory in ${place} to back up. Check EID_DATA_DIR and DATABASE_URL.`,
  );
}

/** Writes all that is stored, as it stands at one moment, while others go on reading and writing. Migrates nothing. */
export async function backUp(settings: StoreSettings, path: string, options: BackupOptions = {}): Promise<Header> {
  const { dataDir, databaseUrl } = settings;
  checkDestination(path, options.overwrite);

  async function write(client: pg.ClientBase, schema: string): Promise<Header> {
    const known = readMigrations();
    if ((await readHistory(client, schema, known)).length === 0) throw nothingStored(settings);
    // Locked before the snapshot is taken: a table that a restore had replaced since would look empty in it.
    const tables = nameList(await listTables(client));
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; LOCK ${tables} IN ACCESS SHARE MODE`);
    const { header, text } = await dump(client, await readHistory(client, schema, known), options.onProgress);
    await writeBackupFile(path, text, options.overwrite);
    await client.query("COMMIT");
    return header;
  }

  if (databaseUrl) return withDatabase(settings, write);
  if (!existsSync(join(dataDir, "postgres"))) throw nothingStored(settings);
  return withSnapshot(dataDir, write).catch((error) => {
    throw explainDiskError(error, `${dataDir}, which needs room for a copy of the database`);
  });
}
