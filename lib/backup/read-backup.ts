import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { FORMAT, type Header, headerSchema, tableLine } from "@/lib/db/dump/format";
import { EidError, isEidError } from "@/lib/errors";

/** Some rows of one table, each still the JSON text that the file has. */
export interface Batch {
  table: Header["tables"][number];
  rows: string[];
}

export interface Backup {
  header: Header;
  /** Throws, at the latest after the last batch, unless the file is whole. */
  batches(): AsyncGenerator<Batch>;
}

const CHUNK_BYTES = 1024 * 1024;
/** Far above any row that EID stores. It keeps a file that is no backup from filling the memory. */
const LONGEST_LINE = 128 * 1024 * 1024;

function notABackup(path: string): EidError {
  return new EidError("invalid_file", `${path} is not a backup. Give a file that "eid backup" wrote, still gzipped.`);
}

function damaged(path: string, cause?: unknown): EidError {
  const message = `${path} is cut short or damaged, so nothing was restored. Copy it again, or use another backup.`;
  return new EidError("invalid_file", message, { cause });
}

function explainReadError(error: unknown, path: string): unknown {
  if (isEidError(error)) return error;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall) return new EidError("invalid_file", `Cannot read ${path} (${code}). Check its name and permissions.`);
  return message === "incorrect header check" ? notABackup(path) : damaged(path, error);
}

async function* readLines(path: string): AsyncGenerator<string[]> {
  // A failure of either stream comes out of the loop below.
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const chunks: AsyncIterable<string> = pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}).setEncoding(
    "utf8",
  );
  let rest = "";
  try {
    for await (const chunk of chunks) {
      const lines = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      if (rest.length > LONGEST_LINE) throw notABackup(path);
      if (lines.length > 0) yield lines;
    }
  } catch (error) {
    throw explainReadError(error, path);
  }
  if (rest) throw damaged(path);
}

async function readHeader(path: string): Promise<Header> {
  for await (const [line = ""] of readLines(path)) {
    const version = new RegExp(`^\\{"format":"${FORMAT.format}","version":(\\d+),`).exec(line)?.[1];
    if (!version) break;
    if (Number(version) > FORMAT.version) {
      throw new EidError("invalid_file", `${path} was written by a newer version of EID. Upgrade EID to restore it.`);
    }
    try {
      return headerSchema.parse(JSON.parse(line));
    } catch (error) {
      throw damaged(path, error);
    }
  }
  throw notABackup(path);
}

async function* readBatches(path: string, header: Header): AsyncGenerator<Batch> {
  const coming = [...header.tables];
  let table: Batch["table"] | undefined;
  // The header is passed over as if it were a row of no table.
  let rowsLeft = 1;
  for await (const lines of readLines(path)) {
    for (let at = 0; at < lines.length;) {
      if (rowsLeft === 0) {
        table = coming.shift();
        if (!table || lines[at++] !== tableLine(table.name)) throw damaged(path);
        rowsLeft = table.rows;
      }
      const rows = lines.slice(at, at + rowsLeft);
      at += rows.length;
      rowsLeft -= rows.length;
      if (table && rows.length > 0) yield { table, rows };
    }
  }
  if (rowsLeft > 0 || coming.length > 0) throw damaged(path);
}

/** Reads the whole file once, so that a damaged one is refused before anything is done with it. */
export async function openBackup(path: string): Promise<Backup> {
  const header = await readHeader(path);
  for await (const _ of readBatches(path, header));
  return { header, batches: () => readBatches(path, header) };
}
