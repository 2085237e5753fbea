import type { Encoding } from "iconv-lite";
import { EidError } from "@/lib/errors";
import { readDelimited } from "./delimited";
import { listsIn, readJson, readJsonLines } from "./json";
import { FILE_LIMITS, tooLarge } from "./limits";
import type { Row } from "./row";
import type { Source } from "./source";
import { encodingOf, readLines, readText } from "./text";
import { readSheet } from "./xlsx/read-sheet";
import { openWorkbook } from "./xlsx/workbook";

/** One way to read rows from a file. A `sheet` of JSON is the path of a list. */
export type Dialect =
  | { format: "csv"; encoding: Encoding; delimiter: string; sheet?: undefined }
  | { format: "xlsx"; sheet: string }
  | { format: "json" | "jsonl"; encoding: Encoding; sheet?: string };

const DELIMITERS = [",", ";", "\t", "|"];
const SIGNATURES = { zip: "504b0304", legacyExcel: "d0cf11e0" };
const SAVE_AS =
  'Open it in a spreadsheet program, choose File > Save As, pick "Excel Workbook (.xlsx)" or "CSV UTF-8", and import that file.';
/** A list of a company's own, in a document that is one company. */
const OWN_LIST = /product|industr|contact|address|certific/i;

function unreadable({ name }: Source): EidError {
  const kind = /\.xls$/i.test(name) ? "is a legacy Excel file (.xls)" : "is not a CSV, TSV, XLSX or JSON file";
  return new EidError("invalid_file", `${name} ${kind}. ${SAVE_AS}`);
}

async function startOf(texts: AsyncIterable<string>, length: number): Promise<string> {
  let start = "";
  for await (const text of texts) {
    start += text;
    if (start.length >= length) break;
  }
  return start;
}

function jsonDialects({ name }: Source, encoding: Encoding, start: string): Dialect[] {
  const isLineEach = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(start);
  if (isLineEach || (/\.(jsonl|ndjson)$/i.test(name) && /^\s*\{.*\}/.test(start))) {
    return [{ format: "jsonl", encoding }];
  }
  const lists = /^\s*\[/.test(start) ? ["$"] : listsIn(start).filter((list) => !OWN_LIST.test(list));
  return (lists.length > 0 ? lists : [undefined]).map((sheet) => ({ format: "json", encoding, sheet }));
}

/** The ways in which a file might be read. Its content decides, since programs often give the wrong extension. */
export async function dialectsOf(source: Source): Promise<Dialect[]> {
  if (source.size > FILE_LIMITS.bytes) throw tooLarge(source.name);
  let signature = "";
  if (source.size >= 4) for await (const piece of source.read(0, 4)) signature += piece.toString("hex");
  if (signature === SIGNATURES.legacyExcel) {
    const kind = "is a legacy Excel file (.xls), or is protected by a password";
    throw new EidError("invalid_file", `${source.name} ${kind}. ${SAVE_AS}`);
  }
  if (signature === SIGNATURES.zip) {
    const workbook = await openWorkbook(source);
    if (!workbook) throw unreadable(source);
    return [...workbook.sheets.keys()].map((sheet) => ({ format: "xlsx", sheet }));
  }
  const encoding = await encodingOf(source);
  if (!encoding) throw unreadable(source);
  const start = await startOf(readText(source, encoding), FILE_LIMITS.stretch);
  if (/^.{0,200}\0|^%PDF|^\s*<[?!a-z]/i.test(start)) throw unreadable(source);
  if (/^\s*(\{\s*["'}]|\[\s*[[\]{"])/.test(start) || /\.(jsonl?|ndjson)$/i.test(source.name)) {
    return jsonDialects(source, encoding, start);
  }
  return DELIMITERS.map((delimiter) => ({ format: "csv", encoding, delimiter }));
}

/** JSON has no header row: the keys of its records are added to `keys` as they come, and name the columns. */
export function readRows(source: Source, dialect: Dialect, keys: string[]): AsyncGenerator<Row[]> {
  switch (dialect.format) {
    case "csv":
      return readDelimited(source.name, readLines(source, dialect.encoding), dialect.delimiter);
    case "xlsx":
      return readSheet(source, dialect.sheet);
    case "json":
      return readJson(source.name, readText(source, dialect.encoding), dialect.sheet, keys);
    case "jsonl":
      return readJsonLines(source.name, readLines(source, dialect.encoding), keys);
  }
}
