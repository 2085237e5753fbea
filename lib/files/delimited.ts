import { CsvError, type Options, parse } from "csv-parse/sync";
import { FILE_LIMITS, pastLimit, ROW_LIMIT, tooMany } from "./limits";
import { isFilled, type Row } from "./row";

type Lines = Required<Pick<Row, "lines">> & Omit<Row, "line">;

const BROKEN_QUOTE =
  'A quote (") opens a cell and is not closed properly. Close it, or write it twice ("") inside quotes.';

/**
 * The cells of a row that is quoted by the book, `open` when it ends inside quotes, and nothing for any other.
 * The parser takes ten times as long, most of it to start.
 */
export function splitTidy(text: string, delimiter: string): string[] | "open" | undefined {
  const cells: string[] = [];
  for (let start = 0; ;) {
    let end: number;
    if (text[start] === '"') {
      end = text.indexOf('"', start + 1);
      while (end >= 0 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
      if (end < 0) return "open";
      cells.push(text.slice(start + 1, end++).replaceAll('""', '"'));
      if (end < text.length && text[end] !== delimiter) return undefined;
    } else {
      end = text.indexOf(delimiter, start);
      if (end < 0) end = text.length;
      const cell = text.slice(start, end);
      if (cell.includes('"') || cell.includes("\n")) return undefined;
      cells.push(cell.trim());
    }
    if (end === text.length) return cells;
    start = end + 1;
  }
}

function parseCells(text: string, options: Options): string[] | "open" | undefined {
  try {
    return parse(text, { ...options, record_delimiter: "\n" })[0] ?? [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return error.code === "CSV_QUOTE_NOT_CLOSED" ? "open" : undefined;
  }
}

function split(text: string, delimiter: string): string[] | "open" | undefined {
  return splitTidy(text, delimiter) ?? parseCells(text, { delimiter, trim: true });
}

/** The row that starts at `ahead[start]`, or nothing when it may go on in lines that are still to come. */
function readRow(ahead: string[], start: number, delimiter: string, isLast: boolean): Lines | undefined {
  const first = ahead[start] ?? "";
  const refuse = (problem: string): Lines => ({ lines: [first], cells: first.split(delimiter), problem });
  if (first.length > ROW_LIMIT) return refuse(pastLimit("The row", ROW_LIMIT));

  const lines = [first];
  // A stray quote, as in `12" pipe`, is text. Only within one line: across lines it would swallow rows.
  let cells = split(first, delimiter) ?? parseCells(first, { delimiter, ltrim: true, relax_quotes: true });
  for (let length = first.length; cells === "open";) {
    const next = ahead[start + lines.length];
    if (next === undefined) return isLast ? refuse(BROKEN_QUOTE) : undefined;
    length += next.length + 1;
    if (length > ROW_LIMIT) {
      return refuse(`${pastLimit("The row", ROW_LIMIT)} Look for a quote (") that is not closed.`);
    }
    lines.push(next);
    if (next.replaceAll('""', "").includes('"')) cells = split(lines.join("\n"), delimiter);
  }
  return cells ? { lines, cells } : refuse(BROKEN_QUOTE);
}

/** Rows are parsed one at a time, so that a broken quote costs its own line and reading goes on with the next. */
export async function* readDelimited(
  name: string,
  source: AsyncIterable<string[]>,
  delimiter: string,
): AsyncGenerator<Row[]> {
  let ahead: string[] = [];
  let line = 1;
  let empty = 0;
  function takeRows(isLast: boolean): Row[] {
    const rows: Row[] = [];
    let taken = 0;
    while (taken < ahead.length) {
      const row = readRow(ahead, taken, delimiter, isLast);
      if (!row) break;
      rows.push({ line: line + taken, cells: row.cells, lines: row.lines, problem: row.problem });
      taken += row.lines.length;
    }
    ahead = ahead.slice(taken);
    line += taken;
    const filled = rows.filter(isFilled);
    empty += rows.length - filled.length;
    if (empty > FILE_LIMITS.rows) throw tooMany(name, "rows");
    return filled;
  }

  for await (const lines of source) {
    ahead = ahead.concat(lines);
    yield takeRows(false);
  }
  yield takeRows(true);
}
