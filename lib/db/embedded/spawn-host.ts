import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, readFileSync, statfsSync } from "node:fs";
import { join, resolve } from "node:path";
import { EidError } from "@/lib/errors";
import { packagePath } from "@/lib/paths";
import { diskFull } from "../disk-full";
import { recordHolder, runFolder, tryFolderLock } from "../folder-lock";

/** Recovery may need a new segment of the write-ahead log, which is this large. */
const LEAST_FREE_BYTES = 16 * 2 ** 20;

function logPath(dataDir: string): string {
  return join(runFolder(dataDir), "host.log");
}

/** Starts a host for the folder, unless one is running, starting or stopping there. */
export function spawnHostIfAbsent(dataDir: string): ChildProcess | undefined {
  const lock = tryFolderLock(dataDir, "host");
  if (lock === undefined) return undefined;
  let log: number | undefined;
  try {
    log = openSync(logPath(dataDir), "a", 0o600);
    // Detached, so that Ctrl-C on this process does not stop a database that others share. The host inherits the lock,
    // which leaves no moment for a second one to start. It watches its input to learn that this process has gone.
    const host = spawn(process.execPath, [packagePath("build/database-host.js"), resolve(dataDir)], {
      detached: true,
      stdio: ["pipe", "ignore", log, lock],
    });
    // A failure to spawn also shows in `exitCode`.
    host.on("error", () => {}).unref();
    if (host.pid) recordHolder(lock, host.pid);
    return host;
  } finally {
    if (log !== undefined) closeSync(log);
    closeSync(lock);
  }
}

export function hasEnded(host: ChildProcess): boolean {
  return host.exitCode !== null || host.signalCode !== null;
}

export function startFailure(dataDir: string, host: ChildProcess): EidError {
  // On a full disk the host may have had no room for its last words either.
  const { bavail, bsize } = statfsSync(dataDir);
  if (bavail * bsize < LEAST_FREE_BYTES) return diskFull();
  const lastWords = readFileSync(logPath(dataDir), "utf8").split(`[${host.pid}] `).slice(1).at(-1)?.split("\n")[0];
  return new EidError(
    "database_unusable",
    `The embedded database in ${dataDir} could not start (${lastWords ?? host.signalCode ?? `status ${host.exitCode}`}). ` +
      "Check the folder's permissions and the free disk space and memory; if its files are damaged, restore a backup " +
      `into a new folder. Its log is ${logPath(dataDir)}.`,
  );
}
