import { stringify } from "csv-stringify/sync";
import type { Cell } from "./xlsx/write-sheet";

/** Shows as nothing. A cell that starts with it is no formula, to a spreadsheet or to an import. */
export const LITERAL_MARK = "\u200b";

/**
 * Where a formula could begin that the apostrophe of `escape_formulas` does not serve: after a character at which a
 * spreadsheet set to another delimiter starts a cell, after spaces that it may trim, and at a full-width sign, whose
 * apostrophe an import would keep.
 */
const HIDDEN_FORMULA = /(?<=[;\t\n\r])(?=[ "]{0,50}[=+\-@＝＋－＠])|^(?=[＝＋－＠\t\r]|[ "]+[=+\-@])/g;

const OPTIONS = {
  escape_formulas: true,
  record_delimiter: "windows",
  quoted_match: /[\n\r;\t]/,
  cast: { string: (text: string): string => text.replace(HIDDEN_FORMULA, LITERAL_MARK) },
};

/** CSV in which no cell can run as a formula, written as its rows come. */
export async function* writeCsv(header: string[], pages: AsyncIterable<Cell[][]>): AsyncGenerator<Buffer> {
  // Without the byte-order mark, Excel does not read UTF-8.
  yield Buffer.from(stringify([header], { ...OPTIONS, bom: true }));
  for await (const rows of pages) yield Buffer.from(stringify(rows, OPTIONS));
}
