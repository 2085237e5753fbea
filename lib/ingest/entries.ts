import type { SicTree } from "@/lib/catalog/sic-tree";
import type { GivenProfile } from "@/lib/directory/profile";
import { isSlug } from "@/lib/directory/slug";
import { lengthOf, type Row } from "@/lib/files/row";
import type { Source } from "@/lib/files/source";
import { cellText, oneLine, quoted } from "./cell-text";
import { type Header, headerOf, type Mapping } from "./columns";
import { SAMPLE_MARK } from "./export-columns";
import { LIMITS, pastLimit } from "./limits";
import { findCompanyTable, suggestMapping } from "./mapping";
import { readProfile } from "./read-profile";
import { RowReader } from "./row-reader";
import { readTable, type Table } from "./table";

/** A row that is a company. */
export interface Accepted {
  line: number;
  profile: GivenProfile;
  /** What was left out or is in doubt. */
  flags: string[];
}

export interface Refused {
  line: number;
  /** Empty when the row has none that can be read. */
  name: string;
  refusal: string;
  cells: string[];
}

export type Entry = Accepted | Refused;

interface Layout extends Table {
  header: Header;
  mapping: Mapping;
}

/** Only delimiters can be miscounted: a sheet and a record know the column of each cell. */
function countFault({ line, lines = [], cells }: Row, { labels, dialect }: Layout): string | undefined {
  if (dialect.format !== "csv" || cells.length === labels.length) return undefined;
  const isShort = cells.length <= labels.findLastIndex(Boolean);
  if (!isShort && cells.length < labels.length) return undefined;
  const subject = lines.length > 1 ? `The row, which runs to line ${line + lines.length - 1},` : "The row";
  const cure = isShort
    ? "Look for a missing cell or a stray quote."
    : `Put quotes round any cell with ${JSON.stringify(dialect.delimiter)} in it.`;
  return `${subject} has ${cells.length} ${cells.length === 1 ? "cell" : "cells"} where the header has ${labels.length}. ${cure}`;
}

function shapeFault(row: Row, layout: Layout): string | undefined {
  const { labels, mapping } = layout;
  const fault = row.problem ?? countFault(row, layout);
  if (fault) return fault;
  if (lengthOf(row) > LIMITS.row) return pastLimit("The row", LIMITS.row);
  // A list of products is many values, and only the row bounds it.
  const long = row.cells.findIndex(
    (cell, at) => cell.length > LIMITS.cell && mapping[at] && !/products$|product_data/.test(mapping[at]),
  );
  if (long >= 0) return pastLimit(`The cell under ${quoted(labels[long] ?? "")}`, LIMITS.cell);
  const isHeader = labels.every((label, at) => oneLine(cellText(row.cells[at] ?? "")) === label);
  return isHeader ? "The row repeats the header." : undefined;
}

function shapeDoubts({ line, lines = [], cells }: Row, { labels, mapping, dialect }: Layout): string[] {
  const doubts: string[] = [];
  // Two stray quotes in one column make valid CSV of several rows. Each line then has a full row's delimiters.
  const width = Math.max(labels.length, 2);
  if (dialect.format === "csv" && lines.length > 1) {
    if (lines.every((text) => !text || text.split(dialect.delimiter).length >= width)) {
      doubts.push(`Lines ${line} to ${line + lines.length - 1} were read as one row. Look for a stray quote.`);
    }
  }
  // A first column with no header holds row numbers.
  const unheaded = cells.find((cell, at) => at > 0 && !labels[at] && !mapping[at] && cell.trim());
  if (unheaded) doubts.push(`${quoted(cellText(unheaded))} is in a column with no header, and was left out.`);
  if (cells.some((cell) => cell.includes("\ufffd"))) {
    doubts.push('Some characters could not be read. Save the file as "CSV UTF-8".');
  }
  return doubts;
}

/** What an export adds to a profile: the listing that it is, and the industries that an admin chose. */
function addListing(profile: GivenProfile, row: RowReader, sic: SicTree): void {
  const slug = row.value(
    "eid_slug",
    (text) => (isSlug(text) ? text : undefined),
    "the last part of a listing's address",
  );
  if (slug) profile.slug = slug;
  const industries = row
    .list("admin_sic")
    .flatMap(
      (code) =>
        (sic.node(code) ?? sic.node(`0${code}`))?.code ?? row.leaveOut("admin_sic", code, "is not a SIC code") ?? [],
    );
  if (industries.length > 0) profile.industries = [...new Set(industries)];
}

function readEntry(row: Row, layout: Layout, sic: SicTree): Entry {
  const { line, cells } = row;
  const refuse = (refusal: string, name = ""): Refused => ({ line, name, refusal, cells });
  const fault = shapeFault(row, layout);
  if (fault) return refuse(fault);
  const reader = new RowReader(layout.header, cells);
  const name = reader.line("name") ?? "";
  if (!/[\p{L}\p{N}]/u.test(name)) return refuse("The row has no company name.");
  if (name.length > LIMITS.name) return refuse(pastLimit("The name", LIMITS.name));
  if (reader.line("sample") === SAMPLE_MARK) return refuse("The row is a fictional sample, not a company.", name);
  const profile: GivenProfile = readProfile(name, reader, sic);
  addListing(profile, reader, sic);
  if (/^(grand |sub)?totals?:?$/i.test(name) && !(profile.city || profile.country || profile.website || profile.slug)) {
    return refuse("The row is a total. A company of this name needs a city, a country or a website.", name);
  }
  return { line, profile, flags: [...shapeDoubts(row, layout), ...reader.flags] };
}

/** Reads each row of a table as a company, or gives the reason that it is none. */
export function entryReader(table: Table, mapping: Mapping, sic: SicTree): (row: Row) => Entry {
  const layout = { ...table, mapping, header: headerOf(table.labels, mapping) };
  return (row) => readEntry(row, layout, sic);
}

/** A whole file by its suggested mapping, with no database. */
export async function* readCompanies(source: Source, sic: SicTree): AsyncGenerator<Entry> {
  const table = await findCompanyTable(source);
  const readRow = entryReader(table, suggestMapping(table), sic);
  for await (const rows of readTable(source, table)) yield* rows.map(readRow);
}
