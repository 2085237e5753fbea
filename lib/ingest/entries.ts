import type { SicTree } from "@/lib/catalog/sic-tree";
import { identityOf } from "@/lib/directory/identity";
import type { Profile } from "@/lib/directory/profile";
import { cellText, oneLine, quoted } from "./cell-text";
import { LIMITS, pastLimit } from "./limits";
import { readProfile } from "./read-profile";
import { RowReader } from "./row-reader";
import { type Row, readRows } from "./rows";
import type { Table } from "./table";

/** A row that is a company. */
export interface Accepted {
  line: number;
  profile: Profile;
  /** What was left out or is in doubt. */
  flags: string[];
}

export interface Refused {
  line: number;
  /** Empty when the row has none that can be read. */
  name: string;
  refusal: string;
}

function shapeFault(
  { line, lines, cells, problem }: Row,
  { header: { labels }, delimiter }: Table,
): string | undefined {
  if (problem) return problem;
  const named = labels.findLastIndex(Boolean) + 1;
  if (cells.length < named || cells.length > labels.length) {
    const subject = lines.length > 1 ? `The row, which runs to line ${line + lines.length - 1},` : "The row";
    const cure =
      cells.length < named
        ? "Look for a missing cell or a stray quote."
        : `Put quotes round any cell with ${JSON.stringify(delimiter)} in it.`;
    return `${subject} has ${cells.length} ${cells.length === 1 ? "cell" : "cells"} where the header has ${labels.length}. ${cure}`;
  }
  const long = cells.findIndex((cell) => cell.length > LIMITS.cell);
  if (long >= 0) return pastLimit(`The cell under ${quoted(labels[long] ?? "")}`, LIMITS.cell);
  return cells.every((cell, position) => oneLine(cellText(cell)) === labels[position])
    ? "The row repeats the header."
    : undefined;
}

function shapeDoubts({ line, lines, cells }: Row, { header, delimiter }: Table): string[] {
  const doubts: string[] = [];
  // Two stray quotes in one column make valid CSV of several rows. Each line then has a full row's delimiters.
  const width = Math.max(header.labels.length, 2);
  if (lines.length > 1 && lines.every((text) => !text || text.split(delimiter).length >= width)) {
    doubts.push(`Lines ${line} to ${line + lines.length - 1} were read as one row. Look for a stray quote.`);
  }
  // A first column with no header holds row numbers.
  const unheaded = cells.find((cell, position) => position > 0 && cell.trim() && !header.labels[position]);
  if (unheaded) doubts.push(`${quoted(cellText(unheaded))} is in a column with no header, and was left out.`);
  if (lines.some((text) => text.includes("\ufffd"))) {
    doubts.push('Some characters could not be read. Save the file as "CSV UTF-8".');
  }
  return doubts;
}

function readEntry(row: Row, table: Table, sic: SicTree): Accepted | Refused {
  const { line } = row;
  const fault = shapeFault(row, table);
  if (fault) return { line, name: "", refusal: fault };
  const reader = new RowReader(table.header, row.cells);
  const name = reader.line("name") ?? "";
  if (!/[\p{L}\p{N}]/u.test(name)) return { line, name: "", refusal: "The row has no company name." };
  if (name.length > LIMITS.name) return { line, name: "", refusal: pastLimit("The name", LIMITS.name) };
  const profile = readProfile(name, reader, sic);
  if (/^(grand |sub)?totals?:?$/i.test(name) && !profile.city && !profile.country && !profile.website) {
    return { line, name, refusal: "The row is a total. A company of this name needs a city, a country or a website." };
  }
  return { line, profile, flags: [...shapeDoubts(row, table), ...reader.flags] };
}

/** Each row below the header, as a company or with the reason that it is none. */
export async function* readEntries(
  lines: AsyncGenerator<string>,
  table: Table,
  sic: SicTree,
): AsyncGenerator<Accepted | Refused> {
  const firstLines = new Map<string, number>();
  for await (const row of readRows(lines, table.delimiter)) {
    if (row.line <= table.headerLine) continue;
    const entry = readEntry(row, table, sic);
    if ("refusal" in entry) {
      yield entry;
      continue;
    }
    const identity = identityOf(entry.profile);
    const first = firstLines.get(identity);
    firstLines.set(identity, first ?? row.line);
    yield first
      ? { line: row.line, name: entry.profile.name, refusal: `Duplicate of line ${first}: the same name and address.` }
      : entry;
  }
}
