import pg from "pg";
import { withDatabase } from "@/lib/db/connection";
import { writeBackupFile } from "@/lib/db/dump/backup-file";
import { dump } from "@/lib/db/dump/dump";
import { type Header, type OnProgress, TRANSFER_SETTINGS } from "@/lib/db/dump/format";
import { newBackupPath } from "@/lib/db/dump/kept-backups";
import { listTables, nameList, type Table } from "@/lib/db/dump/tables";
import { applyMigration, BEGIN_MIGRATING, readMigrations } from "@/lib/db/migrate";
import { type HistoryRow, type Migration, readHistory } from "@/lib/db/migration-history";
import { EidError } from "@/lib/errors";
import type { StoreSettings } from "@/lib/settings";
import { clearSchema, lockTables } from "./clear-schema";
import { handOver, NOTHING_REMEMBERED, readRemembered } from "./handover";
import { holdingsOf } from "./holdings";
import { loadRows } from "./load-rows";
import { openBackup } from "./read-backup";
import { withWholeEnums } from "./whole-enums";

export interface RestoreOptions {
  /** Allows a directory that has data to be replaced. */
  replace?: boolean;
  onProgress?(stage: "saving" | "restoring", done: number, total: number): void;
}

export interface Restored {
  header: Header;
  /** The backup of what was there before. */
  replaced?: string;
  /** Tables and columns in the backup that are not EID's. */
  leftOut: string[];
}

function migrationsOf(path: string, header: Header, known: Migration[]): Migration[] {
  return header.migrations.map(({ name, checksum }) => {
    const migration = known.find((each) => each.name === name);
    if (migration?.checksum === checksum) return migration;
    const problem = migration
      ? `was written by an EID whose migration ${name} differs from this one's. Restore it with the EID that wrote it.`
      : `was written by a newer version of EID (this one does not know migration ${JSON.stringify(name)}). Upgrade EID to restore it.`;
    throw new EidError("invalid_file", `${path} ${problem}`);
  });
}

async function refuseIfHasData(client: pg.ClientBase): Promise<void> {
  const holdings = await holdingsOf(client);
  if (holdings.length === 0) return;
  throw new EidError(
    "conflict",
    `This directory has ${new Intl.ListFormat("en").format(holdings)}, so nothing was restored. ` +
      "Add --replace to back them up and replace them, or restore into another folder or database.",
  );
}

async function saveFirst(
  client: pg.ClientBase,
  dataDir: string,
  history: HistoryRow[],
  onProgress: OnProgress,
): Promise<string> {
  const path = await newBackupPath(dataDir, "before-restore");
  await writeBackupFile(path, (await dump(client, history, onProgress)).text);
  return path;
}

/** SQLSTATE classes 22 and 23: a value or a row that the schema does not allow. */
function explainRefusedRows(error: unknown, path: string): unknown {
  if (!(error instanceof pg.DatabaseError && /^2[23]/.test(error.code ?? ""))) return error;
  const message = `${path} holds rows that the database refuses (${error.message}), so nothing was restored. Use another backup.`;
  return new EidError("invalid_file", message, { cause: error });
}

/** For a directory of this very version, whose every table the migrations should have made again. */
function refuseToLose(before: Table[], after: Table[]): void {
  const lost = before.find(({ name }) => !after.some((table) => table.name === name));
  if (!lost) return;
  throw new EidError(
    "database_unusable",
    `Nothing was restored, because table ${lost.name} is not EID's and would be lost. Move it to another schema first.`,
  );
}

/**
 * Replaces all that is stored with a backup, in one transaction: the schema is made as it was when the backup was
 * written, filled, and then migrated. What is replaced may be of any version of EID.
 */
export async function restore(settings: StoreSettings, path: string, options: RestoreOptions = {}): Promise<Restored> {
  const backup = await openBackup(path);
  const known = withWholeEnums(readMigrations());
  const early = migrationsOf(path, backup.header, known);
  const late = known.filter((migration) => !early.includes(migration));

  return withDatabase(settings, async (client, schema) => {
    await client.query(`${BEGIN_MIGRATING}; ${TRANSFER_SETTINGS}`);
    const history = await readHistory(client, schema, known);
    const oldTables = await listTables(client);
    let old = NOTHING_REMEMBERED;
    let replaced: string | undefined;
    if (history.length > 0) {
      // From here nobody writes, so the backup of what is replaced misses nothing.
      await lockTables(client, oldTables, "EXCLUSIVE");
      if (!options.replace) await refuseIfHasData(client);
      replaced = await saveFirst(client, settings.dataDir, history, (...at) => options.onProgress?.("saving", ...at));
      old = await readRemembered(client, oldTables);
      await clearSchema(client, oldTables, known);
    }

    for (const migration of early) await applyMigration(client, schema, migration);
    const leftOut = await loadRows(client, backup, (...at) => options.onProgress?.("restoring", ...at)).catch(
      (error) => {
        throw explainRefusedRows(error, path);
      },
    );
    for (const migration of late) await applyMigration(client, schema, migration);
    const tables = await listTables(client);
    if (history.length === known.length) refuseToLose(oldTables, tables);
    await handOver(client, old);
    await client.query(`ANALYZE ${nameList(tables)}; COMMIT`);
    return { header: backup.header, replaced, leftOut };
  });
}
