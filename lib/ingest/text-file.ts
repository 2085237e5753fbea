import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import chardet from "chardet";
import iconv, { type Encoding } from "iconv-lite";
import { EidError } from "@/lib/errors";

export interface TextFile {
  path: string;
  /** In bytes. */
  size: number;
  encoding: Encoding;
}

const OTHER_FORMATS = new Set([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers", ".json", ".jsonl", ".ndjson"]);

export function notCsv(path: string): EidError {
  return new EidError(
    "invalid_file",
    `${path} is not a CSV or TSV text file. Open it in a spreadsheet program, save it as "CSV UTF-8" ` +
      "(File > Save As), and import that file.",
  );
}

/** The first stretch that says anything about the encoding, however late it comes. */
async function firstNonAscii(path: string): Promise<Buffer | undefined> {
  for await (const chunk of createReadStream(path)) if (!isAscii(chunk)) return chunk;
  return undefined;
}

export async function openTextFile(path: string): Promise<TextFile> {
  if (OTHER_FORMATS.has(extname(path).toLowerCase())) throw notCsv(path);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error("it is a folder, a pipe or a device");
    const sample = await firstNonAscii(path);
    // As in browsers, Latin-1 means Windows-1252: curly quotes and the euro sign may come after the sample.
    const encoding = sample ? (chardet.detect(sample) ?? "").replace(/^ISO-8859-1$/, "windows-1252") : "UTF-8";
    if (iconv.encodingExists(encoding)) return { path, size: stats.size, encoding };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message.replace(/^E[A-Z]+: |, \w+ '.*$/g, "") : cause;
    throw new EidError("invalid_file", `Cannot read ${path}: ${reason}. Give the path of a readable file.`, { cause });
  }
  throw notCsv(path);
}

async function* decode({ path, encoding }: TextFile, onRead?: (bytes: number) => void): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  const bytes = createReadStream(path);
  for await (const chunk of bytes) {
    onRead?.(bytes.bytesRead);
    yield decoder.write(chunk);
  }
  yield decoder.end() ?? "";
}

/** The file's lines, without their ends. */
export async function* readLines(file: TextFile, onRead?: (bytes: number) => void): AsyncGenerator<string> {
  const input = Readable.from(decode(file, onRead), { highWaterMark: 1 });
  try {
    yield* createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  } finally {
    input.destroy();
  }
}
