import { EidError } from "@/lib/errors";
import { type Dialect, dialectsOf, readRows } from "@/lib/files/dialect";
import { FILE_LIMITS, tooLarge, tooMany } from "@/lib/files/limits";
import { lengthOf, type Row } from "@/lib/files/row";
import type { Source } from "@/lib/files/source";
import { cellText, oneLine, quoted } from "./cell-text";
import { LIMITS } from "./limits";

/** Where a file has its table, and all that is needed to read it again. It is stored as JSON. */
export interface Table {
  dialect: Dialect;
  /** 0 when the keys of JSON records name the columns. */
  headerLine: number;
  labels: string[];
  /** The sheets that have rows, this one among them. */
  sheets: string[];
  /** Below the header, and not empty. */
  rowCount: number;
  firstRows: Row[];
}

export interface TableOptions {
  /** How much a row looks like the header that is sought. */
  score(labels: string[]): number;
  sheet?: string;
  /** In bytes of the file. */
  onProgress?(done: number, total: number): unknown;
}

type Heading = Pick<Table, "dialect" | "headerLine" | "labels">;

const ROWS_SEARCHED = 30;
const ROWS_KEPT = 50;

function labelsOf(cells: string[]): string[] {
  return cells.slice(0, FILE_LIMITS.columns + 1).map((cell) => oneLine(cellText(cell.slice(0, LIMITS.name))));
}

async function possibleHeadings(source: Source, dialect: Dialect): Promise<Heading[]> {
  const keys: string[] = [];
  let first: Row[] = [];
  for await (const rows of readRows(source, dialect, keys)) {
    first = first.concat(rows).slice(0, ROWS_SEARCHED);
    if (first.length === ROWS_SEARCHED) break;
  }
  if (keys.length > 0) return [{ dialect, headerLine: 0, labels: labelsOf(keys) }];
  return first.map((row) => ({ dialect, headerLine: row.line, labels: row.problem ? [] : labelsOf(row.cells) }));
}

/** Finds the header together with the delimiter or the sheet. Where no header is known, the first widest row is it. */
async function findHeading(source: Source, options: TableOptions): Promise<Heading & Pick<Table, "sheets">> {
  const headings: Heading[] = [];
  for (const dialect of await dialectsOf(source)) headings.push(...(await possibleHeadings(source, dialect)));
  const sheets = [...new Set(headings.flatMap(({ dialect }) => dialect.sheet ?? []))];
  const [best] = headings
    .filter(({ dialect }) => options.sheet === undefined || dialect.sheet === options.sheet)
    .map((heading) => ({ heading, score: options.score(heading.labels), width: heading.labels.filter(Boolean).length }))
    .sort((a, b) => b.score - a.score || (a.score === 0 ? b.width - a.width : 0));
  if (best) return { ...best.heading, sheets };
  const fault =
    options.sheet === undefined
      ? "is empty. It needs a header row and a row for each company."
      : `has no sheet ${quoted(options.sheet)}. Its sheets with rows are: ${sheets.map(quoted).join(", ") || "none"}.`;
  throw new EidError("invalid_file", `${source.name} ${fault}`);
}

/** The rows below the header. */
export async function* readTable(
  source: Source,
  { dialect, headerLine }: Heading,
  keys: string[] = [],
): AsyncGenerator<Row[]> {
  for await (const rows of readRows(source, dialect, keys)) yield rows.filter(({ line }) => line > headerLine);
}

/** Reads the whole file, so that one which is damaged or past a limit is refused before any of it is used. */
export async function findTable(source: Source, options: TableOptions): Promise<Table> {
  let position = 0;
  const watched: Source = {
    ...source,
    async *read(start = 0, end): AsyncGenerator<Buffer> {
      position = start;
      for await (const piece of source.read(start, end)) {
        position += piece.length;
        yield piece;
      }
    },
  };
  const heading = await findHeading(watched, options);
  if (heading.labels.length > FILE_LIMITS.columns) throw tooMany(source.name, "columns");
  const keys: string[] = [];
  const firstRows: Row[] = [];
  let rowCount = 0;
  // A workbook can name one long text in every cell, so its size does not bound this.
  let characters = 0;
  for await (const rows of readTable(watched, heading, keys)) {
    for (const row of rows) {
      const length = lengthOf(row);
      characters += length;
      if (firstRows.length < ROWS_KEPT && length <= LIMITS.row) firstRows.push(row);
    }
    rowCount += rows.length;
    if (rowCount > FILE_LIMITS.rows) throw tooMany(source.name, "rows");
    if (characters > FILE_LIMITS.bytes) throw tooLarge(source.name);
    await options.onProgress?.(position, source.size);
  }
  return { ...heading, labels: heading.headerLine === 0 ? labelsOf(keys) : heading.labels, rowCount, firstRows };
}

/** What a row's number counts. */
export function unitOf({ dialect }: Table): "line" | "row" | "record" {
  return ({ csv: "line", jsonl: "line", xlsx: "row", json: "record" } as const)[dialect.format];
}

/** How the file is read, such as `UTF-8 text, with its header on line 1`. */
export function describeTable(table: Table): string {
  const { dialect, headerLine } = table;
  const header = headerLine > 0 ? `, with its header on ${unitOf(table)} ${headerLine}` : "";
  if (dialect.format === "xlsx") return `a workbook, from the sheet ${quoted(dialect.sheet)}${header}`;
  const list = dialect.sheet && dialect.sheet !== "$" ? `, from the list ${quoted(dialect.sheet)}` : "";
  return `${dialect.encoding} ${{ csv: "text", json: "JSON", jsonl: "JSON Lines" }[dialect.format]}${list}${header}`;
}
