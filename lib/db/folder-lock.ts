import { chmodSync, closeSync, ftruncateSync, mkdirSync, openSync, readFileSync, writeSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";
import { EidError } from "@/lib/errors";

type LockName = "host" | "server" | "migration" | "snapshot" | "index";

const RETRY_MS = 50;

/** Holds the locks, the sockets and the database's log. Only its owner may enter: the sockets ask for no password. */
export function runFolder(dataDir: string): string {
  return resolve(dataDir, "run");
}

function lockPath(dataDir: string, name: LockName): string {
  return join(runFolder(dataDir), `${name}.lock`);
}

function openLockFile(dataDir: string, name: LockName): number {
  try {
    mkdirSync(runFolder(dataDir), { recursive: true, mode: 0o700 });
    chmodSync(runFolder(dataDir), 0o700);
    return openSync(lockPath(dataDir, name), "a", 0o600);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem =
      code === "ENOTDIR" || code === "EEXIST"
        ? "is not a folder. Move the file that is in its way"
        : `is not writable (${code}). Give this user the right to write there`;
    const message = `The data folder ${dataDir} ${problem}, or set EID_DATA_DIR to another folder.`;
    throw new EidError("folder_unusable", message, { cause: error });
  }
}

/**
 * Returns the locked file's descriptor, or nothing if the lock is taken. The system drops the lock when the last copy
 * of the descriptor closes, so a killed process cannot leave it stuck.
 */
export function tryFolderLock(dataDir: string, name: LockName): number | undefined {
  const lock = openLockFile(dataDir, name);
  if (tryLock(lock)) return lock;
  closeSync(lock);
  return undefined;
}

/** Waits for a lock, and holds it during the work. */
export async function withFolderLock<T>(dataDir: string, name: LockName, work: () => Promise<T>): Promise<T> {
  const lock = openLockFile(dataDir, name);
  try {
    while (!tryLock(lock)) await setTimeout(RETRY_MS);
    return await work();
  } finally {
    closeSync(lock);
  }
}

export function recordHolder(lock: number, pid: number): void {
  ftruncateSync(lock);
  writeSync(lock, String(pid));
}

/** The process id that was last recorded in a lock. */
export function lockHolder(dataDir: string, name: LockName): string {
  return readFileSync(lockPath(dataDir, name), "utf8") || "unknown";
}

/** Claims the folder for one `eid start`, until the returned function is called or the process ends. */
export function claimForServing(dataDir: string): () => void {
  let lock = tryFolderLock(dataDir, "server");
  if (lock === undefined) {
    throw new EidError(
      "folder_locked",
      `EID is already serving the data folder ${dataDir} (process ${lockHolder(dataDir, "server")}). ` +
        "Stop that process first, or set EID_DATA_DIR to another folder.",
    );
  }
  recordHolder(lock, process.pid);
  return () => {
    if (lock !== undefined) closeSync(lock);
    lock = undefined;
  };
}
