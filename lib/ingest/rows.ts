import { CsvError, type Options, parse } from "csv-parse/sync";
import { LIMITS, pastLimit } from "./limits";

export interface Row {
  /** Where it starts, counting from 1. */
  line: number;
  /** The lines that it takes up. */
  lines: string[];
  cells: string[];
  /** Why it has no cells. */
  problem?: string;
}

const BROKEN_QUOTE =
  'A quote (") opens a cell and is not closed properly. Close it, or write it twice ("") inside quotes.';

function parseCells(text: string, options: Options): string[] | CsvError {
  try {
    return parse(text, { ...options, record_delimiter: "\n" })[0] ?? [];
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

function isOpen(parsed: string[] | CsvError): boolean {
  return parsed instanceof CsvError && parsed.code === "CSV_QUOTE_NOT_CLOSED";
}

/** Reads the row that starts at the first line; `lineAt` gives that line and those after it. */
async function readRow(
  first: string,
  lineAt: (offset: number) => Promise<string | undefined>,
  delimiter: string,
): Promise<Omit<Row, "line">> {
  const refuse = (problem: string): Omit<Row, "line"> => ({ lines: [first], cells: [], problem });
  if (first.length > LIMITS.row) return refuse(pastLimit("The row", LIMITS.row));

  const lines = [first];
  let parsed = parseCells(first, { delimiter, trim: true });
  // A stray quote, as in `12" pipe`, is text. Only within one line: across lines it would swallow rows.
  if (parsed instanceof CsvError && !isOpen(parsed)) {
    parsed = parseCells(first, { delimiter, ltrim: true, relax_quotes: true });
  }
  for (let length = first.length; isOpen(parsed); ) {
    const next = await lineAt(lines.length);
    if (next === undefined) break;
    length += next.length + 1;
    if (length > LIMITS.row)
      return refuse(`${pastLimit("The row", LIMITS.row)} Look for a quote (") that is not closed.`);
    lines.push(next);
    if (next.replaceAll('""', "").includes('"')) parsed = parseCells(lines.join("\n"), { delimiter, trim: true });
  }
  return parsed instanceof CsvError ? refuse(BROKEN_QUOTE) : { lines, cells: parsed };
}

/**
 * The rows that are not empty. The parser gets one row at a time, so that a broken quote costs its own line
 * and reading goes on with the next.
 */
export async function* readRows(source: AsyncGenerator<string>, delimiter: string): AsyncGenerator<Row> {
  const ahead: string[] = [];
  async function lineAt(offset: number): Promise<string | undefined> {
    if (offset === ahead.length) {
      const next = await source.next();
      if (!next.done) ahead.push(next.value);
    }
    return ahead[offset];
  }

  try {
    let line = 1;
    for (let first = await lineAt(0); first !== undefined; first = await lineAt(0)) {
      const row = { line, ...(await readRow(first, lineAt, delimiter)) };
      if (row.problem || row.cells.some((cell) => cell.trim())) yield row;
      ahead.splice(0, row.lines.length);
      line += row.lines.length;
    }
  } finally {
    await source.return(undefined);
  }
}
