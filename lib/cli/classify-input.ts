import { EidError } from "@/lib/errors";
import { cellText, quoted } from "@/lib/ingest/cell-text";
import { LIMITS, pastLimit } from "@/lib/ingest/limits";
import { RowReader } from "@/lib/ingest/row-reader";
import { type Row, readRows } from "@/lib/ingest/rows";
import { possibleHeaders } from "@/lib/ingest/table";
import { openTextFile, readLines, type TextFile } from "@/lib/ingest/text-file";
import { words } from "@/lib/text/tokens";

/** A table of any kind, and the column of it to classify. */
export interface ColumnFile extends TextFile {
  delimiter: string;
  header: Row;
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

function keyOf(label: string): string {
  return words(label).join("") || label.trim();
}

/** Finds the column by its header, whatever its case, spaces and punctuation. */
export async function openColumn(path: string, column: string): Promise<ColumnFile> {
  const file = await openTextFile(path);
  const width = ({ cells }: Row): number => cells.filter(Boolean).length;
  // The widest first: a title above the header may name the column too.
  const candidates = (await possibleHeaders(file))
    .map(({ delimiter, row }) => ({ delimiter, header: row }))
    .sort((a, b) => width(b.header) - width(a.header));
  const isColumn = (cell: string): boolean => keyOf(cellText(cell)) === keyOf(column);
  const table = candidates.find(({ header }) => header.cells.some(isColumn));
  if (!table) {
    const { line, cells } = candidates[0]?.header ?? {};
    const labels = cells?.slice(0, 20).map((cell) => quoted(cellText(cell)));
    const found = labels ? `Line ${line} has ${labels.join(", ")}.` : "It is empty.";
    throw new EidError("invalid_file", `${path} has no column ${quoted(column)}. ${found} Give --column a header.`);
  }
  if (table.header.cells.filter(isColumn).length > 1) {
    throw new EidError("invalid_file", `${path} has several columns headed ${quoted(column)}. Rename all but one.`);
  }
  return { ...file, ...table, position: table.header.cells.findIndex(isColumn) };
}

function readRow({ line, lines, cells: parsed, problem }: Row, { header, delimiter, position }: ColumnFile): TextRow {
  const width = header.cells.length;
  // A list with one column has no delimiter, so its commas are text.
  const given = problem || (width === 1 && parsed.length > 1) ? [lines.join("\n")] : parsed;
  const cells = header.cells.map((_, at) => given[at] ?? "");
  if (problem) return { line, cells, text: "", fault: problem };
  if (given.slice(width).some(Boolean)) {
    const fault = `The row has more cells than the header. Put quotes round any cell with ${JSON.stringify(delimiter)} in it.`;
    return { line, cells: cells.with(-1, given.slice(width - 1).join(delimiter)), text: "", fault };
  }
  const reader = new RowReader({ labels: [], positions: new Map([["description", [position]]]), ignored: [] }, cells);
  const text = reader.line("description") ?? "";
  return { line, cells, text, fault: text.length > LIMITS.cell ? pastLimit("The text", LIMITS.cell) : undefined };
}

/** The rows below the header. */
export async function* readTextRows(file: ColumnFile, onRead: (bytes: number) => void): AsyncGenerator<TextRow> {
  for await (const row of readRows(readLines(file, onRead), file.delimiter)) {
    if (row.line > file.header.line) yield readRow(row, file);
  }
}
