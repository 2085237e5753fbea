import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { backUp } from "./back-up";
import { explainDiskError, UNFINISHED } from "./backup-file";
import { EXTENSION } from "./format";

/** Why EID makes a backup unasked, and how many of each it keeps. What a restore replaced is never deleted. */
export const RETENTION = { daily: 7, "before-migration": 3, "before-restore": Number.POSITIVE_INFINITY };

export type Occasion = keyof typeof RETENTION;

export interface KeptBackup {
  name: string;
  occasion: Occasion;
  /** ISO 8601. */
  madeAt: string;
  bytes: number;
}

const NAME = /^([a-z-]+)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.jsonl\.gz$/;
/** An unfinished file that nothing has written to for so long was left by a process that was killed. */
const ABANDONED_MS = 60 * 60_000;

export function backupsFolder(dataDir: string): string {
  return join(dataDir, "backups");
}

/** A file name that sorts by time and is legal on every system. */
export function backupName(prefix: string): string {
  return `${prefix}-${new Date().toISOString().replaceAll(":", "-")}${EXTENSION}`;
}

export async function newBackupPath(dataDir: string, occasion: Occasion): Promise<string> {
  const folder = backupsFolder(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error) => {
    throw explainDiskError(error, folder);
  });
  return join(folder, backupName(occasion));
}

/** The newest first. A file of another name is the operator's own, and is neither listed nor deleted. */
export async function listKeptBackups(dataDir: string): Promise<KeptBackup[]> {
  const folder = backupsFolder(dataDir);
  const backups: KeptBackup[] = [];
  const isFolder = existsSync(`${folder}/.`);
  for (const name of isFolder ? await readdir(folder) : []) {
    const [, occasion = "", ...time] = NAME.exec(name) ?? [];
    if (!Object.hasOwn(RETENTION, occasion)) continue;
    const { size } = await stat(join(folder, name));
    backups.push({ name, occasion: occasion as Occasion, madeAt: time.join(":"), bytes: size });
  }
  return backups.sort((a, b) => b.madeAt.localeCompare(a.madeAt));
}

async function prune(dataDir: string, occasion: Occasion): Promise<void> {
  const folder = backupsFolder(dataDir);
  const alike = (await listKeptBackups(dataDir)).filter((backup) => backup.occasion === occasion);
  for (const { name } of alike.slice(RETENTION[occasion])) await rm(join(folder, name));
  for (const name of (await readdir(folder)).filter((each) => each.endsWith(UNFINISHED))) {
    const path = join(folder, name);
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path);
  }
}

/** Backs the embedded database up into its data folder. Older backups go only once the new one is whole. */
export async function keepBackup(dataDir: string, occasion: Occasion): Promise<void> {
  await backUp({ dataDir }, await newBackupPath(dataDir, occasion));
  await prune(dataDir, occasion);
}
