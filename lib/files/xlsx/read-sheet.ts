import { FILE_LIMITS, tooLong, tooMany } from "../limits";
import { isFilled, type Row } from "../row";
import type { Source } from "../source";
import type { XmlHooks } from "./archive";
import { plainNumber } from "./number-format";
import { openWorkbook, unescaped, type Workbook } from "./workbook";

const MOST_SHEET_BYTES = 3_000_000_000;

interface SheetCell {
  column: number;
  type: string | undefined;
  style: number;
  value: string;
  formula: string;
}

/** `AB7` is in column 27, counting from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

/** No formula is evaluated: a cell gives the result that was saved with it, or else the formula as text. */
function textOf({ type, style, value, formula }: SheetCell, { strings, formats }: Workbook): string {
  const isLink = /^HYPERLINK\("[^"]*"(, ?"[^"]*")?\)$/i.test(formula);
  if (isLink || (formula && !value && type !== "str")) return `=${formula}`;
  if (!value) return "";
  if (type === "s") return strings.at(Number(value));
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  const number = !type || type === "n" ? Number(value) : Number.NaN;
  return Number.isFinite(number) ? (formats[style] ?? plainNumber)(number) : unescaped(value);
}

/** The rows of a sheet, by default the first. */
export async function* readSheet(source: Source, sheet?: string): AsyncGenerator<Row[]> {
  const workbook = await openWorkbook(source);
  const part = sheet === undefined ? workbook?.sheets.values().next().value : workbook?.sheets.get(sheet);
  if (!workbook || !part) return;
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let length = 0;
  let cell: SheetCell = { column: -1, type: undefined, style: 0, value: "", formula: "" };
  let reading: "value" | "formula" | undefined;
  let isGuide = false;

  function grow(characters: number): void {
    length += characters;
    if (length > FILE_LIMITS.stretch) throw tooLong(source.name, `Row ${row.line}`);
  }

  const hooks: XmlHooks = {
    open(tag, attribute): void {
      if (tag === "c") {
        const reference = attribute("r");
        const column = reference ? columnOf(reference) : cell.column + 1;
        cell = { column, type: attribute("t"), style: Number(attribute("s") ?? 0), value: "", formula: "" };
      } else if (tag === "row") {
        // Row numbers name rows in reports, and so must rise.
        row = { line: Math.max(row.line + 1, Number(attribute("r")) | 0), cells: [] };
        if (row.line > FILE_LIMITS.rows) throw tooMany(source.name, "rows");
        cell.column = -1;
        length = 0;
      } else if (tag === "v" || (tag === "t" && !isGuide)) reading = "value";
      else if (tag === "f") reading = "formula";
      else isGuide ||= tag === "rPh";
    },
    text(text): void {
      if (!reading) return;
      cell[reading] += text;
      grow(text.length);
    },
    close(tag): void {
      reading = undefined;
      isGuide &&= tag !== "rPh";
      if (tag === "row" && isFilled(row)) rows.push(row);
      const text = tag === "c" && textOf(cell, workbook);
      if (!text) return;
      if (cell.column >= FILE_LIMITS.columns) throw tooMany(source.name, "columns");
      if (cell.type === "s") grow(text.length);
      while (row.cells.length < cell.column) row.cells.push("");
      row.cells[cell.column] = text;
    },
  };
  for await (const _ of workbook.archive.parse(part, MOST_SHEET_BYTES, hooks)) yield rows.splice(0);
  yield rows;
}
