import { createWriteStream, existsSync, rmSync, statSync } from "node:fs";
import { access, constants, realpath, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { EidError } from "@/lib/errors";

function cannotWrite(path: string, cause: NodeJS.ErrnoException): never {
  if (!/^(open|write|rename|access|fsync)$/.test(cause.syscall ?? "")) throw cause;
  const message = `Cannot write ${path} (${cause.code}). Name a file in a folder that you can write to, with free space.`;
  throw new EidError("invalid_file", message, { cause });
}

/** So that a wrong path shows before long work and not after it. */
export async function checkOutput(path: string): Promise<void> {
  const isThere = existsSync(path);
  if (isThere && statSync(path).isDirectory()) {
    throw new EidError("invalid_file", `Cannot write ${path}: it is a folder. Name a file.`);
  }
  await access(isThere ? path : `${dirname(path)}/`, constants.W_OK).catch((cause) => cannotWrite(path, cause));
}

/** An earlier file of the name stays until the new one is whole, and passes on its permissions. */
export async function writeOutput(path: string, bytes: AsyncIterable<Buffer>): Promise<void> {
  const earlier = statSync(path, { throwIfNoEntry: false });
  const fail = (cause: NodeJS.ErrnoException): never => cannotWrite(path, cause);
  if (earlier && !earlier.isFile()) return pipeline(bytes, createWriteStream(path)).catch(fail);
  const target = earlier ? await realpath(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  const interrupt = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupt);
  try {
    await pipeline(bytes, createWriteStream(partial, { mode: earlier?.mode, flush: true })).catch(fail);
    await rename(partial, target).catch(fail);
  } finally {
    process.off("SIGINT", interrupt);
    rmSync(partial, { force: true });
  }
}
