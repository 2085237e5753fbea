import { stringify } from "csv-stringify/sync";
import writeExcelFile, { type Cell as SheetCell } from "write-excel-file/node";
import type { Company } from "@/lib/directory/profile";
import { type Cell, EXPORT_COLUMNS, type ExportContext } from "./export-columns";

const HEADER = Object.keys(EXPORT_COLUMNS);
/** In characters. */
const WIDTHS = { least: 10, most: 45 };

/**
 * Where a formula could begin that the apostrophe of `escape_formulas` does not serve: after a character at which a
 * spreadsheet set to another delimiter starts a cell, and at a full-width sign, whose apostrophe an import would keep.
 */
const HIDDEN_FORMULA = /(?<=[;\t\n\r])(?=[ "]*[=+\-@＝＋－＠])|^(?=[＝＋－＠])/g;
/** Makes a cell text, shows as nothing, and is dropped by an import. */
const ZERO_WIDTH_SPACE = "\u200b";

function writeCsv(rows: Cell[][]): Buffer {
  const cast = { string: (text: string): string => text.replace(HIDDEN_FORMULA, ZERO_WIDTH_SPACE) };
  // Without the byte-order mark, Excel does not read UTF-8.
  const options = { bom: true, escape_formulas: true, record_delimiter: "windows", quoted_match: /[\n\r;\t]/, cast };
  return Buffer.from(stringify([HEADER, ...rows], options));
}

/** The format `@` keeps a cell text even after it is edited. */
function sheetCell(value: Cell): SheetCell {
  return typeof value === "string" && value ? { value, type: String, format: "@" } : value === "" ? null : value;
}

function writeXlsx(rows: Cell[][]): Promise<Buffer> {
  const columns = HEADER.map((label, position) => {
    const longest = Math.max(WIDTHS.least, label.length, ...rows.map((row) => `${row[position] ?? ""}`.length));
    return { width: Math.min(longest + 2, WIDTHS.most) };
  });
  const header = HEADER.map((value): SheetCell => ({ value, fontWeight: "bold" }));
  const options = { sheet: "Companies", columns, stickyRowsCount: 1, stickyColumnsCount: 1 };
  return writeExcelFile([header, ...rows.map((row) => row.map(sheetCell))], options).toBuffer();
}

/** A row for each company, in which no cell is a formula. */
export async function writeExport(
  format: "csv" | "xlsx",
  companies: Company[],
  context: ExportContext,
): Promise<Uint8Array<ArrayBuffer>> {
  const rows = companies.map((company) => Object.values(EXPORT_COLUMNS).map((cellOf) => cellOf(company, context)));
  return new Uint8Array(format === "csv" ? writeCsv(rows) : await writeXlsx(rows));
}
