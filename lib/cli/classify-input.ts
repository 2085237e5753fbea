import { EidError } from "@/lib/errors";
import type { Row } from "@/lib/files/row";
import { fileSource, type Source } from "@/lib/files/source";
import { quoted } from "@/lib/ingest/cell-text";
import { headerOf } from "@/lib/ingest/columns";
import { LIMITS, pastLimit } from "@/lib/ingest/limits";
import { RowReader } from "@/lib/ingest/row-reader";
import { findTable, readTable, type Table } from "@/lib/ingest/table";
import { words } from "@/lib/text/tokens";

/** A table of any kind, and the column of it to classify. */
export interface ColumnFile {
  source: Source;
  table: Table;
  position: number;
}

export interface TextRow {
  line: number;
  /** As many as the header has, and holding all that the row held. */
  cells: string[];
  /** Empty when the cell is, or holds a placeholder such as N/A. */
  text: string;
  /** Why the text cannot be trusted. */
  fault?: string;
}

const ONE_TEXT = headerOf([], ["description"]);

function keyOf(label: string): string {
  return words(label).join("") || label.trim();
}

/** Finds the column by its header, whatever its case, spaces and punctuation. */
export async function openColumn(path: string, column: string): Promise<ColumnFile> {
  const source = await fileSource(path);
  const isColumn = (label: string): boolean => keyOf(label) === keyOf(column);
  // The widest: a title above the header may name the column too.
  const table = await findTable(source, { score: (row) => (row.some(isColumn) ? row.filter(Boolean).length : 0) });
  const { labels, headerLine } = table;
  if (!labels.some(isColumn)) {
    const found = `${headerLine > 0 ? `Line ${headerLine}` : "It"} has ${labels.slice(0, 20).map(quoted).join(", ")}.`;
    throw new EidError("invalid_file", `${path} has no column ${quoted(column)}. ${found} Give --column a header.`);
  }
  if (labels.filter(isColumn).length > 1) {
    throw new EidError("invalid_file", `${path} has several columns headed ${quoted(column)}. Rename all but one.`);
  }
  return { source, table, position: labels.findIndex(isColumn) };
}

function readRow({ line, lines, cells: parsed, problem }: Row, { table, position }: ColumnFile): TextRow {
  const { labels, dialect } = table;
  const width = labels.length;
  // A list with one column has no delimiter, so its commas are text.
  const given = lines && (problem || (width === 1 && parsed.length > 1)) ? [lines.join("\n")] : parsed;
  const cells = labels.map((_, at) => given[at] ?? "");
  if (problem) return { line, cells, text: "", fault: problem };
  if (given.slice(width).some(Boolean)) {
    const delimiter = dialect.format === "csv" ? dialect.delimiter : undefined;
    const cure = delimiter ? `Put quotes round any cell with ${JSON.stringify(delimiter)} in it.` : "Head each column.";
    const rest = given.slice(width - 1).join(delimiter);
    return { line, cells: cells.with(-1, rest), text: "", fault: `The row has more cells than the header. ${cure}` };
  }
  const text = new RowReader(ONE_TEXT, cells.slice(position)).line("description") ?? "";
  return { line, cells, text, fault: text.length > LIMITS.cell ? pastLimit("The text", LIMITS.cell) : undefined };
}

/** The rows below the header. */
export async function* readTextRows(file: ColumnFile): AsyncGenerator<TextRow> {
  for await (const rows of readTable(file.source, file.table)) yield* rows.map((row) => readRow(row, file));
}
