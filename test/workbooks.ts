import { strToU8, zipSync } from "fflate";
import { bufferSource } from "@/lib/files/source";
import { readSheet } from "@/lib/files/xlsx/read-sheet";

const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

interface Parts {
  /** The XML of each sheet's rows, by the sheet's name. A name in brackets is hidden. */
  sheets: Record<string, string>;
  strings?: string;
  styles?: string;
}

/** A workbook made of XML as other programs write it. */
export function workbookOf({ sheets, strings = "", styles = "" }: Parts) {
  const names = Object.keys(sheets);
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="${LINKS}/${kind}" Target="${target}"/>`;
  const sheet = (name: string, at: number) =>
    `<sheet name="${name}" ${name.startsWith("(") ? 'state="hidden" ' : ""}r:id="s${at}"/>`;
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${LINKS}"><sheets>${names.map(sheet).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => link(`s${at}`, "worksheet", `/xl/s${at}.xml`)).join("")}${link("t", "sharedStrings", "t.xml")}${link("y", "styles", "y.xml")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/s${at}.xml`, `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`]),
    ),
    "xl/t.xml": `<sst>${strings}</sst>`,
    "xl/y.xml": `<styleSheet>${styles}</styleSheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

export function rowsXml(rows: string[][]) {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  return rows.map((cells) => `<row>${cells.map(cell).join("")}</row>`).join("");
}

export async function sheetCells(bytes: Uint8Array) {
  const cells: string[][] = [];
  for await (const rows of readSheet(bufferSource("book.xlsx", Buffer.from(bytes)))) {
    cells.push(...rows.map((row) => row.cells));
  }
  return cells;
}
