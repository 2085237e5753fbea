import { JSONParser } from "@streamparser/json";
import { EidError, isEidError } from "@/lib/errors";
import { FILE_LIMITS, tooLong, tooMany } from "./limits";
import { isFilled, lengthOf, type Row } from "./row";

const DEEPEST = 4;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** A list stays JSON, which a cell of any file may hold. */
function cellOf(value: unknown): string {
  return isObject(value) ? JSON.stringify(value) : `${value ?? ""}`;
}

/** Makes rows of records. Each new key, such as `address.city`, is added to `keys` and is the next column. */
function rowMaker(name: string, keys: string[]): (record: unknown, line: number) => Row {
  const positions = new Map(keys.map((key, position) => [key, position]));
  const addKey = (key: string): number => keys.push(key) - 1;
  function fill(cells: string[], record: object, path: string, depth: number): string[] {
    for (const [member, value] of Object.entries(record)) {
      const key = path + member;
      if (isObject(value) && !Array.isArray(value) && depth < DEEPEST) {
        fill(cells, value, `${key}.`, depth + 1);
        continue;
      }
      const position = positions.getOrInsertComputed(key, addKey);
      if (position >= FILE_LIMITS.columns) throw tooMany(name, "columns");
      while (cells.length < position) cells.push("");
      cells[position] = cellOf(value);
    }
    return cells;
  }
  return (record, line) => {
    if (Array.isArray(record)) return { line, cells: record.map(cellOf) };
    if (isObject(record)) return { line, cells: fill([], record, "", 1) };
    const problem = record === null ? undefined : 'The record is not an object such as {"name": "Acme"}.';
    return { line, cells: [cellOf(record)], problem };
  };
}

function notJson(name: string, where: string, cause: unknown): unknown {
  if (isEidError(cause) || !(cause instanceof Error)) return cause;
  const fault = cause.message.startsWith("Unexpected")
    ? cause.message.replace(/ (at (chunk )?position|in state).*/s, "").replace(/\p{Cc}/gu, " ")
    : "It ends too early";
  const cure = "Look there for a missing or extra comma, quote or bracket.";
  return new EidError("invalid_file", `${name} is not valid JSON ${where}. ${fault.slice(0, 80)}. ${cure}`, { cause });
}

/** Where the start of a document has lists of records: `$` for the whole of it, or such as `$.data.companies`. */
export function listsIn(start: string): string[] {
  const lists = new Set<string>();
  const parser = new JSONParser({ paths: ["$.*", "$.*.*", "$.*.*.*"], separator: "" });
  parser.onValue = ({ value, key, stack }): void => {
    const path = stack.slice(1).map((level) => level.key);
    if (typeof key !== "number" || !isObject(value) || path.some((step) => typeof step !== "string")) return;
    lists.add(["$", ...path.map((step) => (/^[^.]+$/.test(`${step}`) ? step : "*"))].join("."));
  };
  // A fault is reported when the records are read.
  parser.onError = (): void => {};
  parser.write(start);
  return [...lists];
}

/** The records of the list at `list`. Without one, each value of the document is a record. */
export async function* readJson(
  name: string,
  texts: AsyncIterable<string>,
  list: string | undefined,
  keys: string[],
): AsyncGenerator<Row[]> {
  const toRow = rowMaker(name, keys);
  const rows: Row[] = [];
  let count = 0;
  let stretch = 0;
  const parser = new JSONParser({ paths: [list ? `${list}.*` : "$"], keepStack: false, separator: "" });
  parser.onValue = ({ value }): void => {
    stretch = 0;
    const row = toRow(value, ++count);
    if (lengthOf(row) > FILE_LIMITS.stretch) throw tooLong(name, `Record ${count}`);
    rows.push(row);
  };
  function parse(step: () => void): void {
    try {
      step();
    } catch (error) {
      throw notJson(name, count > 0 ? `after record ${count}` : "before the end of its first record", error);
    }
  }
  for await (const text of texts) {
    stretch += text.length;
    parse(() => parser.write(text));
    if (stretch > FILE_LIMITS.stretch) throw tooLong(name, `Record ${count + 1}`);
    yield rows.splice(0).filter(isFilled);
  }
  parse(() => parser.end());
}

export async function* readJsonLines(
  name: string,
  source: AsyncIterable<string[]>,
  keys: string[],
): AsyncGenerator<Row[]> {
  const toRow = rowMaker(name, keys);
  let line = 0;
  function readLine(text: string): Row {
    line++;
    try {
      return toRow(text.trim() ? JSON.parse(text.trim()) : null, line);
    } catch (error) {
      if (isEidError(error)) throw error;
      return { line, cells: [text], problem: "The line is not valid JSON. Each line must hold one whole record." };
    }
  }
  for await (const lines of source) yield lines.map(readLine).filter(isFilled);
}
