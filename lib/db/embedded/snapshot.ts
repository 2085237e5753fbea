import { constants, rmSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type pg from "pg";
import { withDatabase } from "../connection";
import { runFolder, withFolderLock } from "../folder-lock";

/** File times are as coarse as this on some disks, so a file that was written so lately may change and keep its time. */
const CLOCK_TICK_MS = 2000;
/** The second pass catches up with what was written during the long first one. */
const PASSES_WHILE_WRITING = 2;

/** For each path copied, the time of change that the copy is known to match. */
type Copied = Map<string, number | undefined>;

async function copyChanged(from: string, to: string, copied: Copied, isWriting: boolean): Promise<void> {
  const names = await readdir(from, { recursive: true });
  const present = new Set(names);
  for (const name of [...copied.keys()].filter((each) => !present.has(each))) {
    await rm(join(to, name), { recursive: true, force: true });
    copied.delete(name);
  }
  // Times are read all at once, because the last pass holds up every query.
  const now = Date.now();
  const vanished = (error: NodeJS.ErrnoException): undefined => {
    if (!isWriting || error.code !== "ENOENT") throw error;
  };
  const files = await Promise.all(names.map((name) => stat(join(from, name)).catch(vanished)));
  for (const [at, name] of names.entries()) {
    const file = files[at];
    if (!file || copied.get(name) === file.ctimeMs) continue;
    if (file.isDirectory()) await mkdir(join(to, name), { recursive: true });
    else await copyFile(join(from, name), join(to, name), constants.COPYFILE_FICLONE).catch(vanished);
    copied.set(name, now - file.ctimeMs > CLOCK_TICK_MS ? file.ctimeMs : undefined);
  }
}

/**
 * Copies the files while the database works, then once more those that changed meanwhile. An open transaction keeps the
 * one backend, so nothing is written during that last pass, and the copy is what a crash at that moment would leave.
 */
async function copyDatabase(client: pg.ClientBase, from: string, to: string): Promise<void> {
  const copied: Copied = new Map();
  await mkdir(to);
  for (let pass = 0; pass < PASSES_WHILE_WRITING; pass++) await copyChanged(from, to, copied, true);
  await client.query("BEGIN");
  await copyChanged(from, to, copied, false);
  // Fails if the host has died or given up on this client, when others may have written.
  await client.query("COMMIT");
}

/** Does the work on a private copy of the embedded database, where a long transaction holds up nobody. */
export function withSnapshot<T>(
  dataDir: string,
  work: (client: pg.ClientBase, schema: string) => Promise<T>,
): Promise<T> {
  return withFolderLock(dataDir, "snapshot", async () => {
    const copies = join(runFolder(dataDir), "snapshots");
    const clear = (): void => rmSync(copies, { recursive: true, force: true, maxRetries: 3 });
    // A process that was killed leaves its copy behind.
    clear();
    process.once("exit", clear);
    try {
      await mkdir(copies);
      const copy = await mkdtemp(join(copies, "copy-"));
      await withDatabase({ dataDir }, (client) =>
        copyDatabase(client, join(dataDir, "postgres"), join(copy, "postgres")),
      );
      return await withDatabase({ dataDir: copy }, work);
    } finally {
      process.off("exit", clear);
      clear();
    }
  });
}
