import { Readable } from "node:stream";
import { ZipFile } from "yazl";
import { EidError } from "@/lib/errors";

export type Cell = string | number | null;

const MOST_ROWS = 1_048_576;
/** In characters. */
const WIDTHS = { least: 10, most: 45 };

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET_PART = "xl/worksheets/sheet1.xml";

function links(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="${LINKS}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

function contentType(part: string, kind: string): string {
  return `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
}

/** Format 49, `@`, keeps a cell text even after it is edited. */
const STYLE = { text: 1, header: 2 };

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${contentType("xl/workbook.xml", "sheet.main")}${contentType(SHEET_PART, "worksheet")}${contentType("xl/styles.xml", "styles")}</Types>`,
  "_rels/.rels": links({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": links({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets><sheet name="Companies" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf/><xf numFmtId="49" applyNumberFormat="1"/><xf fontId="1" applyFont="1"/></cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

function escaped(text: string): string {
  return text
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(
      /_(?=x[\dA-F]{4}_)|[^\t\n -\ufffd]/gi,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    );
}

function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

function rowXml(cells: Cell[], number: number, style: number): string {
  const xml = cells.map((value, column) => {
    if (value === null || value === "") return "";
    const start = `<c r="${columnName(column)}${number}"`;
    if (typeof value === "number") return `${start}><v>${value}</v></c>`;
    return `${start} s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join("")}</row>`;
}

function sheetStart(header: string[], rows: Cell[][]): string {
  const columns = header.map((label, at) => {
    const longest = Math.max(WIDTHS.least, label.length, ...rows.map((row) => `${row[at] ?? ""}`.length));
    return `<col min="${at + 1}" max="${at + 1}" width="${Math.min(longest + 2, WIDTHS.most)}" customWidth="1"/>`;
  });
  const pane = '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>';
  const views = `<sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>`;
  return `${XML}<worksheet ${MAIN}>${views}<cols>${columns.join("")}</cols><sheetData>${rowXml(header, 1, STYLE.header)}`;
}

export function checkSheetRows(count: number): void {
  if (count < MOST_ROWS) return;
  throw new EidError("file_too_large", "An Excel sheet holds at most 1,048,575 companies. Export to CSV or JSON.");
}

async function* sheetXml(header: string[], pages: AsyncIterable<Cell[][]>): AsyncGenerator<string> {
  let count = 0;
  for await (const rows of pages) {
    if (count === 0 && rows.length > 0) yield sheetStart(header, rows);
    checkSheetRows(count + rows.length);
    yield rows.map((cells) => rowXml(cells, ++count + 1, STYLE.text)).join("");
  }
  yield `${count === 0 ? sheetStart(header, []) : ""}</sheetData></worksheet>`;
}

/** A workbook of one sheet, written as its rows come. Every string is a text cell, so none is a formula. */
export function writeSheet(header: string[], pages: AsyncIterable<Cell[][]>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const sheet = Readable.from(sheetXml(header, pages), { objectMode: false });
  sheet.on("error", (error) => output.destroy(error));
  output.on("close", () => sheet.destroy());
  for (const [part, xml] of Object.entries(FIXED_PARTS)) zip.addBuffer(Buffer.from(XML + xml), part);
  zip.addReadStream(sheet, SHEET_PART);
  zip.end();
  return output;
}
