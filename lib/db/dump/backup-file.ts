import { randomUUID } from "node:crypto";
import { accessSync, constants, createWriteStream, existsSync, rmSync, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { EidError } from "@/lib/errors";

export const UNFINISHED = ".partial";

/** A backup holds password hashes and unpublished listings. */
const OWNER_ONLY = 0o600;
/** Twice as fast as gzip's default, for a file a fifth larger. */
const COMPRESSION = 3;

/** Refuses a path that the finished file could not be given, or must not be. */
export function checkDestination(path: string, overwrite = false): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    const present = statSync(path, { throwIfNoEntry: false });
    if (present && !present.isFile())
      throw new EidError("conflict", `${path} is not an ordinary file. Give another name.`);
    if (present && !overwrite) {
      throw new EidError("conflict", `${path} exists already. Give another name, or add --force to replace it.`);
    }
  } catch (error) {
    throw explainDiskError(error, path);
  }
}

/** Rewords a failure of the disk, and passes on any other. */
export function explainDiskError(error: unknown, place: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall || !/^E(NOSPC|DQUOT|FBIG|ACCES|PERM|ROFS|NOENT|NOTDIR|ISDIR|EXIST|NAMETOOLONG|IO)$/.test(code ?? "")) {
    return error;
  }
  const cure = /NOSPC|DQUOT|FBIG/.test(code ?? "")
    ? "Free some space on that disk."
    : "Check that the folder exists and that this user may write there.";
  return new EidError("folder_unusable", `The backup cannot be written to ${place} (${code}). ${cure}`, {
    cause: error,
  });
}

async function sync(path: string): Promise<void> {
  const file = await open(path);
  await file.sync().finally(() => file.close());
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeBackupFile(path: string, text: AsyncIterable<string>, overwrite = false): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}${UNFINISHED}`;
  const discard = (): void => {
    if (existsSync(draft)) rmSync(draft);
  };
  process.once("exit", discard);
  try {
    const file = createWriteStream(draft, { flags: "wx", mode: OWNER_ONLY });
    await pipeline(text, createGzip({ level: COMPRESSION, chunkSize: 256 * 1024 }), file);
    await sync(draft);
    checkDestination(path, overwrite);
    await rename(draft, path);
    await sync(dirname(path));
  } catch (error) {
    throw explainDiskError(error, path);
  } finally {
    process.off("exit", discard);
    discard();
  }
}
