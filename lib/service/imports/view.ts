import type { SicTree } from "@/lib/catalog/sic-tree";
import type { UndoSummary } from "@/lib/directory/undo-import";
import { placeName } from "@/lib/geography/address";
import { cellText, oneLine } from "@/lib/ingest/cell-text";
import type { Mapping } from "@/lib/ingest/columns";
import { entryReader } from "@/lib/ingest/entries";
import { mappingFault } from "@/lib/ingest/mapping";
import { type ImportRecord, isAtWork } from "@/lib/ingest/runs/record";
import { describeTable, type Table, unitOf } from "@/lib/ingest/table";

export interface TableView extends Pick<Table, "rowCount" | "sheets"> {
  sheet?: string;
  /** How the file was read, such as "UTF-8 text, with its header on line 1". */
  reading: string;
  unit: string;
  columns: { label: string; examples: string[] }[];
}

export interface ImportView extends Pick<ImportRecord, "id" | "fileName" | "actor" | "state" | "mapping" | "counts"> {
  /** ISO 8601. */
  createdAt: string;
  hasFile: boolean;
  /** While a job is at work. */
  progress: { done: number; total: number } | null;
  /** Why the last job failed. */
  error: string | null;
  undone: UndoSummary | null;
  table: TableView | null;
}

/** The first rows as a mapping reads them. */
export interface Preview {
  /** Why it cannot be imported so. */
  fault?: string;
  rows: {
    line: number;
    name: string;
    place: string;
    codes: string;
    products: string;
    problem: string;
    isRefused: boolean;
  }[];
}

const EXAMPLES = { count: 3, length: 80 };
const PREVIEWED = 8;

function tableView(table: Table): TableView {
  const { rowCount, sheets, labels, firstRows, dialect } = table;
  const columns = labels.map((label, at) => {
    const texts = firstRows.map(({ cells }) => oneLine(cellText(cells[at]?.slice(0, EXAMPLES.length) ?? "")));
    return { label, examples: [...new Set(texts)].filter(Boolean).slice(0, EXAMPLES.count) };
  });
  return { rowCount, sheets, sheet: dialect.sheet, reading: describeTable(table), unit: unitOf(table), columns };
}

export function importView(record: ImportRecord): ImportView {
  const { id, fileName, actor, state, mapping, counts, job, table } = record;
  return {
    ...{ id, fileName, actor, state, mapping, counts },
    createdAt: record.createdAt.toISOString(),
    hasFile: record.digest !== null,
    progress: job && isAtWork(record) ? { done: job.done, total: job.total } : null,
    error: job?.error ?? null,
    undone: state === "undone" ? ((job?.result ?? null) as UndoSummary | null) : null,
    table: table && tableView(table),
  };
}

export function previewOf(table: Table, mapping: Mapping, sic: SicTree): Preview {
  const fault = mappingFault(table, mapping);
  if (fault) return { fault, rows: [] };
  const rows = table.firstRows
    .slice(0, PREVIEWED)
    .map(entryReader(table, mapping, sic))
    .map(({ line, ...entry }) => {
      if ("refusal" in entry) {
        return { line, name: entry.name, place: "", codes: "", products: "", problem: entry.refusal, isRefused: true };
      }
      const { name, sicCodes, naicsCodes, products } = entry.profile;
      return {
        line,
        name,
        place: placeName(entry.profile),
        codes: [...sicCodes.map((code) => `SIC ${code}`), ...naicsCodes.map((code) => `NAICS ${code}`)].join(", "),
        products: products.map((product) => product.name).join("; "),
        problem: entry.flags.join(" "),
        isRefused: false,
      };
    });
  return { rows };
}
