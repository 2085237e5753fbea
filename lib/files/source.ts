import { createReadStream } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { EidError } from "@/lib/errors";

/** A file's bytes, wherever they are kept. They can be read in any order and many times. */
export interface Source {
  /** What messages call it. */
  name: string;
  size: number;
  /** From `start` up to but not including `end`, in pieces of at most `PIECE_BYTES`. */
  read(start?: number, end?: number): AsyncIterable<Buffer>;
}

export const PIECE_BYTES = 65_536;

export async function fileSource(path: string): Promise<Source> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error("it is a folder, a pipe or a device");
    await access(path, constants.R_OK);
    return {
      name: path,
      size: stats.size,
      read: (start, end) => createReadStream(path, { start, end: end && end - 1, highWaterMark: PIECE_BYTES }),
    };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message.replace(/^E[A-Z]+: |, \w+ '.*$/g, "") : cause;
    throw new EidError("invalid_file", `Cannot read ${path}: ${reason}. Give the path of a readable file.`, { cause });
  }
}

export function bufferSource(name: string, bytes: Buffer): Source {
  return {
    name,
    size: bytes.length,
    async *read(start = 0, end = bytes.length): AsyncGenerator<Buffer> {
      for (let at = start; at < end; at += PIECE_BYTES) yield bytes.subarray(at, Math.min(at + PIECE_BYTES, end));
    },
  };
}
