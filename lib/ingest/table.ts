import { EidError } from "@/lib/errors";
import { quoted } from "./cell-text";
import { type Header, readHeader } from "./columns";
import { type Row, readRows } from "./rows";
import { notCsv, readLines, type TextFile } from "./text-file";

/** How a file lays out its companies. */
export interface Table {
  delimiter: string;
  header: Header;
  headerLine: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_SEARCHED = 20;
const BINARY_OR_JSON = /\0|^PK\p{Cc}|^%PDF|^\s*(\[\s*)?\{\s*("|$)|^\s*\[\s*$/u;

/** A title such as "Company" names a column too, so the row that names most is the header. */
function outranks({ header }: Table, best: Table | undefined): boolean {
  return header.positions.size > (best?.header.positions.size ?? -1);
}

/** The first rows as each delimiter would split them: the header is among these. */
export async function possibleHeaders(file: TextFile): Promise<{ delimiter: string; row: Row }[]> {
  const found = [];
  for (const delimiter of DELIMITERS) {
    let searched = 0;
    for await (const row of readRows(readLines(file), delimiter)) {
      if (searched === 0 && BINARY_OR_JSON.test(row.lines[0] ?? "")) throw notCsv(file.path);
      found.push({ delimiter, row });
      if (++searched === ROWS_SEARCHED) break;
    }
  }
  return found;
}

/** Finds the header and the delimiter together. */
export async function findTable(file: TextFile): Promise<Table> {
  let best: Table | undefined;
  for (const { delimiter, row } of await possibleHeaders(file)) {
    const table = { delimiter, header: readHeader(row.cells), headerLine: row.line };
    if (outranks(table, best)) best = table;
  }
  if (!best)
    throw new EidError("invalid_file", `${file.path} is empty. It needs a header row and a row for each company.`);
  if (best.header.positions.has("name")) return best;
  const found = best.header.labels.slice(0, 20).map(quoted).join(", ") || "no readable cells";
  throw new EidError(
    "invalid_file",
    `${file.path} has no column of company names: line ${best.headerLine} has ${found}. ` +
      'Put a header row first, and head that column "name" or "Company Name".',
  );
}
