import fs from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { crash } from "./log";
import { CHECKPOINT_AFTER_MB } from "./maintenance";

const SETTINGS = [
  // The default method calls fdatasync, which Emscripten answers without doing anything.
  "wal_sync_method=fsync",
  // A checkpoint keeps this much of the old log for reuse, and deletes the rest.
  `max_wal_size=${2 * CHECKPOINT_AFTER_MB}MB`,
  // Ordinary errors go to the client alone: in the log they would quote users' data.
  "log_min_messages=fatal",
  "log_line_prefix=",
];

/** PGlite's own parameters include -F, which turns syncing off. */
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...SETTINGS.flatMap((setting) => ["-c", setting]),
];

interface EmscriptenNodeFs {
  stream_ops: { fsync?(stream: { nfd: number }): void };
  /** Turns Node's errors into the error numbers that Postgres expects. */
  tryFSOperation(operation: () => void): void;
}

/** Emscripten's file system has no fsync. This adds it, for files and folders, before crash recovery can need it. */
class SyncingFileSystem extends NodeFS {
  override init(...[pglite, options]: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const addSync = (module: { NODEFS: unknown }): void => {
      const files = module.NODEFS as EmscriptenNodeFs;
      files.stream_ops.fsync = (stream) => files.tryFSOperation(() => fs.fsyncSync(stream.nfd));
    };
    return super.init(pglite, { ...options, preRun: [...(options.preRun ?? []), addSync] });
  }
}

async function syncPath(path: string): Promise<void> {
  const file = await open(path);
  await file.sync().finally(() => file.close());
}

/** Builds the database under another name, so that a start that is killed midway leaves no half of one. */
export async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const name of ["", ...fs.readdirSync(draft, { recursive: true, encoding: "utf8" })]) {
    await syncPath(join(draft, name));
  }
  fs.renameSync(draft, folder);
  await syncPath(dirname(folder));
}

/** PGlite would carry on after Postgres has given up, with its memory in an unknown state. */
function watchLog(line: string): boolean {
  if (/^(FATAL|PANIC):/.test(line)) crash(line);
  return false;
}

/** Opens the database in `dataDir`, creating it if need be. The caller must hold the folder's host lock. */
export async function openPglite(dataDir: string): Promise<PGlite> {
  const folder = join(dataDir, "postgres");
  if (!fs.existsSync(join(folder, "PG_VERSION"))) await createDatabase(folder);
  return PGlite.create({ fs: new SyncingFileSystem(folder), startParams: START_PARAMS, onStderr: watchLog });
}
